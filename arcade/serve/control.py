"""How `arcade admin` reaches a running server: a Unix socket in the host's private folder.

It carries no commands. On any connection the server reads its files again, and says who is on.
"""

import asyncio
import json
import os
import socket
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress
from glob import glob
from typing import NamedTuple

from arcade.core.errors import ArcadeError

_TIMEOUT_SECONDS = 10
_SILENT = "a server on this folder does not answer; it follows any change once it does"


class VisitorInfo(NamedTuple):
    name: str
    key: str | None
    address: str
    activity: str
    seconds: int


@asynccontextmanager
async def listening(
    host_folder: str, look_again: Callable[[], Awaitable[list[VisitorInfo]]]
) -> AsyncIterator[None]:
    async def answer(_: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        writer.write(json.dumps(await look_again()).encode())
        writer.close()

    name, listener = f"admin-{os.urandom(4).hex()}.sock", socket.socket(socket.AF_UNIX)
    with _inside(host_folder):
        listener.bind(name)
        listener.listen()  # at once, or it would be taken for a killed server's
        os.chmod(name, 0o600)
    server = await asyncio.start_unix_server(answer, sock=listener)
    try:
        yield
    finally:
        server.close()
        with suppress(OSError):
            os.remove(os.path.join(host_folder, name))


def tell_servers(host_folder: str) -> list[VisitorInfo] | None:
    """Return who is on, or None if no server runs."""
    answers = []
    for name in glob("admin-*.sock", root_dir=host_folder):
        with socket.socket(socket.AF_UNIX) as link:
            link.settimeout(_TIMEOUT_SECONDS)
            try:
                with _inside(host_folder):
                    link.connect(name)
                answers.append(json.load(link.makefile("rb")))
            except (ConnectionRefusedError, FileNotFoundError):  # its server was killed
                with suppress(FileNotFoundError):
                    os.remove(os.path.join(host_folder, name))
            except PermissionError:  # another account's server, which finds the change by itself
                pass
            except (TimeoutError, ConnectionError, ValueError):
                raise ArcadeError(_SILENT) from None
    return [VisitorInfo(*row) for rows in answers for row in rows] if answers else None


@contextmanager
def _inside(folder: str) -> Iterator[None]:
    """A socket's whole path may have only some 100 bytes, so it is named from its folder."""
    before = folder
    with suppress(FileNotFoundError):
        before = os.getcwd()
    os.chdir(folder)
    try:
        yield
    finally:
        with suppress(PermissionError):  # sudo leaves us in a folder of somebody else's
            os.chdir(before)
