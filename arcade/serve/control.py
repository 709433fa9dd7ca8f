"""How `arcade admin` reaches a running server: a Unix socket in the host's private folder.

It carries no commands. On any connection the server reads its files again, and says who is on.
"""

import asyncio
import json
import os
import socket
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, chdir, suppress
from glob import glob
from typing import NamedTuple

from arcade.core.errors import ArcadeError

_PATIENCE_SECONDS = 10


class Present(NamedTuple):
    name: str
    key: str | None
    address: str
    activity: str
    seconds: int


@asynccontextmanager
async def listening(
    host_folder: str, look_again: Callable[[], Awaitable[list[Present]]]
) -> AsyncIterator[None]:
    async def answer(_: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        writer.write(json.dumps(await look_again()).encode())
        writer.close()

    name, listener = f"admin-{os.urandom(4).hex()}.sock", socket.socket(socket.AF_UNIX)
    with chdir(host_folder):  # a socket's whole path may have only some 100 bytes
        listener.bind(name)
    server = await asyncio.start_unix_server(answer, sock=listener)
    try:
        yield
    finally:
        server.close()
        with suppress(OSError):
            os.remove(os.path.join(host_folder, name))


def tell_servers(host_folder: str) -> list[Present] | None:
    """Return who is on, or None if no server runs."""
    answers = []
    for name in glob("admin-*.sock", root_dir=host_folder):
        with socket.socket(socket.AF_UNIX) as link:
            link.settimeout(_PATIENCE_SECONDS)
            try:
                _connect(link, os.path.join(host_folder, name))
                answers.append(json.load(link.makefile("rb")))
            except (ConnectionRefusedError, FileNotFoundError):  # its server was killed
                with suppress(FileNotFoundError):
                    os.remove(os.path.join(host_folder, name))
            except (TimeoutError, ConnectionError, ValueError):
                raise ArcadeError("the server does not answer; restart it") from None
    return [Present(*row) for rows in answers for row in rows] if answers else None


def _connect(link: socket.socket, path: str) -> None:
    with chdir(os.path.dirname(path)):
        link.connect(os.path.basename(path))
