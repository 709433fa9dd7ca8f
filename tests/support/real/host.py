"""`arcade serve` on loopback, and two clients for it: OpenSSH's and asyncssh's."""

import asyncio
import re
import shlex
import subprocess
import sys

import asyncssh

from tests.support.games import ROOT
from tests.support.real.ssh import ssh
from tests.support.real.terminals import ARCADE, TIMEOUT, until


class Server:
    def __init__(self, log, *flags, prelude=""):
        """`prelude` is Python that runs in the server first, to stage what a test cannot cause."""
        self._log = log
        arcade = [sys.executable, "-c", f"{prelude}\nimport arcade.__main__"] if prelude else ARCADE
        with log.open("w") as output:
            command = [*arcade, "serve", "--port", "0", *map(str, flags)]
            self.process = subprocess.Popen(command, stdout=output, stderr=output, cwd=ROOT)
        found = until(lambda: re.search(r"-p (\d+) NAME@127.0.0.1\nHost key: (\S+)", self.log))
        self.port, self.fingerprint = int(found[1]), found[2]

    @property
    def log(self):
        return self._log.read_text()

    def expect(self, words, times=1):
        until(lambda: self.log.count(words) >= times, lambda: f"for {words!r} in:\n{self.log}")
        return self

    def visit(self, tmux, user, key, command="", link=None):
        client = ssh(link.port if link else self.port, user, key, "-t", "-o", "LogLevel=error")
        return tmux.run(shlex.join([*client, command]))

    def close(self):
        self.process.terminate()
        try:
            self.process.wait(TIMEOUT)
        finally:
            self.process.kill()
        assert "Traceback" not in self.log


def attempt(server, key, *options, command="", user="ada", typed=""):
    client = [*ssh(server.port, user, key, *options), command]
    return subprocess.run(client, input=typed, capture_output=True, text=True, timeout=30)


def connect(server, user, key, **options):
    return asyncssh.connect(
        "127.0.0.1",
        server.port,
        username=user,
        client_keys=key and [str(key)],
        password="",  # without one, asyncssh does not try the guests' door
        known_hosts=None,
        config=None,
        agent_path=None,
        **options,
    )


async def start(connection, command="tetris", **how):
    """Return the game once it shows a score."""
    game = await connection.create_process(command, term_type="xterm", encoding=None, **how)
    await asyncio.wait_for(game.stdout.readuntil(b"Score"), TIMEOUT)
    return game


def name_given(server, user, key):
    def arrivals():
        return re.findall(r"^\S+ \S+ (.*) arrives with ", server.log, re.M)

    async def visit():
        async with connect(server, user, key) as connection:
            await start(connection)

    earlier = len(arrivals())
    asyncio.run(visit())
    return until(lambda: arrivals()[earlier:], lambda: server.log)[-1]
