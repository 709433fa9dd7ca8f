"""`arcade serve` on loopback, and two clients for it: OpenSSH's and asyncssh's."""

import asyncio
import re
import shlex
import subprocess

import asyncssh

from tests.support.games import ROOT
from tests.support.ssh import ssh
from tests.support.terminals import ARCADE, PATIENCE, until


class Server:
    def __init__(self, log, *flags):
        self._log = log
        with log.open("w") as output:
            command = [*ARCADE, "serve", "--port", "0", *map(str, flags)]
            self.process = subprocess.Popen(command, stdout=output, stderr=output, cwd=ROOT)
        found = until(lambda: re.search(r"-p (\d+) NAME@127.0.0.1\nHost key: (\S+)", self.log))
        self.port, self.fingerprint = int(found[1]), found[2]

    @property
    def log(self):
        return self._log.read_text()

    def visit(self, tmux, user, key, command=""):
        return tmux.run(
            shlex.join([*ssh(self.port, user, key, "-t", "-o", "LogLevel=error"), command])
        )

    def close(self):
        self.process.terminate()
        self.process.wait()
        assert "Traceback" not in self.log


def attempt(server, key, *options, command="", user="ada"):
    client = [*ssh(server.port, user, key, *options), command]
    return subprocess.run(client, input="", capture_output=True, text=True, timeout=30)


def connect(server, user, key):
    return asyncssh.connect(
        "127.0.0.1",
        server.port,
        username=user,
        client_keys=key and [str(key)],
        password="",  # without one, asyncssh does not try the guests' door
        known_hosts=None,
        config=None,
        agent_path=None,
    )


async def start(connection, command="tetris", **how):
    """Return the game once it shows a score."""
    game = await connection.create_process(command, term_type="xterm", encoding=None, **how)
    await asyncio.wait_for(game.stdout.readuntil(b"Score"), PATIENCE)
    return game


def name_given(server, user, key):
    async def visit():
        async with connect(server, user, key) as connection:
            await start(connection)

    asyncio.run(visit())
    return re.findall(r"Z \S+ (.*) arrives with ", server.log)[-1]
