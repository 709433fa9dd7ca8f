"""How `arcade admin` reaches a running server: a Unix socket in the host's private folder.

Every request makes the server read the players again and answer with its status. Changes to players
and games go through the score file, so the only other requests are `say` and `stop`.
"""

import asyncio
import json
import os
import socket
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator
from contextlib import asynccontextmanager, closing, contextmanager, suppress
from glob import glob
from typing import Any, Literal, NamedTuple

from arcade.core.errors import ArcadeError

_TIMEOUT_SECONDS = 10
_NO_ANSWER = "a server on this folder does not answer; it follows any change once it does"
_OTHER_RELEASE = "a server on this folder runs another release; end it with SIGTERM, and restart it"

Admission = Literal["anybody", "any key", "listed keys"]


class VisitorStatusRow(NamedTuple):
    name: str
    key: str | None
    address: str
    activity: str
    seconds: int


class ServerStatus(NamedTuple):
    process: int
    visitors: list[VisitorStatusRow]
    matches: int  # the number of running matches
    only_in_memory: list[str]  # a description of each finished match that could not be written
    admits: Admission


class ControlRequest(NamedTuple):
    say: str = ""
    stop: str | None = None  # the reason, which may be ""


_RELOAD_ONLY = ControlRequest()


@asynccontextmanager
async def listening(
    host_folder: str, obey: Callable[[ControlRequest], Awaitable[ServerStatus]]
) -> AsyncIterator[None]:
    async def answer(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        with closing(writer), suppress(ValueError, TypeError, ConnectionError):
            request = ControlRequest(*json.loads(await reader.readline()))
            writer.write(json.dumps((await obey(request))._asdict()).encode())

    name, listener = f"admin-{os.urandom(4).hex()}.sock", socket.socket(socket.AF_UNIX)
    with _working_directory(host_folder):
        listener.bind(name)
        listener.listen()  # Listen at once, or `tell_servers` would delete the socket as stale.
        os.chmod(name, 0o600)
    server = await asyncio.start_unix_server(answer, sock=listener)
    try:
        yield
    finally:
        server.close()
        with suppress(OSError):
            os.remove(os.path.join(host_folder, name))


def tell_servers(host_folder: str, request: ControlRequest = _RELOAD_ONLY) -> list[ServerStatus]:
    """Have each running server read the players again, and return the status of each."""
    answers = []
    for name in glob("admin-*.sock", root_dir=host_folder):
        with socket.socket(socket.AF_UNIX) as client:
            client.settimeout(_TIMEOUT_SECONDS)
            try:
                with _working_directory(host_folder):
                    client.connect(name)
                client.sendall(f"{json.dumps(request)}\n".encode())
                answers.append(json.load(client.makefile("rb")))
            except (ConnectionRefusedError, FileNotFoundError):  # its server was killed
                with suppress(FileNotFoundError):
                    os.remove(os.path.join(host_folder, name))
            except PermissionError:
                # Another account's server will see the change in the score file.
                pass
            except (TimeoutError, ConnectionError, ValueError):
                raise ArcadeError(_NO_ANSWER) from None
    return list(map(_status_from, answers))


def visitors_of(servers: list[ServerStatus]) -> list[VisitorStatusRow]:
    return [visitor for server in servers for visitor in server.visitors]


def _status_from(answer: Any) -> ServerStatus:
    try:
        status = ServerStatus(**answer)
        return status._replace(visitors=[VisitorStatusRow(*row) for row in status.visitors])
    except TypeError:
        raise ArcadeError(_OTHER_RELEASE) from None


@contextmanager
def _working_directory(folder: str) -> Iterator[None]:
    """Work inside a folder, because a socket's path is limited to about 100 bytes."""
    before = folder
    with suppress(FileNotFoundError):
        before = os.getcwd()
    os.chdir(folder)
    try:
        yield
    finally:
        with suppress(PermissionError):  # under sudo, we may have begun in another account's folder
            os.chdir(before)
