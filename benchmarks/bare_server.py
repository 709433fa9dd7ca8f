"""The least that an SSH server can do for a key: asyncssh as it comes, answering with 100 bytes.

It has the host's ciphers. With `tuned`, it also has the host's event loop and patches.
"""

import asyncio
import sys

import asyncssh
import uvloop

from arcade.host.ssh import patches
from arcade.host.ssh.server import CIPHERS, MACS

ANSWER = b"[]".ljust(100)


class Session(asyncssh.SSHServerSession):
    def connection_made(self, channel):
        self._channel = channel

    def exec_requested(self, command):
        return True

    def session_started(self):
        self._channel.write(b"Score")

    def data_received(self, data, datatype):
        self._channel.write(ANSWER)


class Server(asyncssh.SSHServer):
    def begin_auth(self, username):
        return False

    def session_requested(self):
        return Session()


async def serve():
    server = await asyncssh.create_server(
        Server,
        "127.0.0.1",
        0,
        server_host_keys=[asyncssh.generate_private_key("ssh-ed25519")],
        encryption_algs=CIPHERS,
        mac_algs=MACS,
        compression_algs=["none"],
        encoding=None,
        line_editor=False,
    )
    print(f"ssh -p {server.get_port()} \nHost key", flush=True)
    await server.wait_closed()


if __name__ == "__main__":
    if "tuned" in sys.argv:
        patches.apply()
        uvloop.run(serve())
    else:
        asyncio.run(serve())
