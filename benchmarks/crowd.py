"""A host on loopback, and a crowd of real OpenSSH clients whose terminals we are."""

import gc
import heapq
import itertools
import multiprocessing
import os
import random
import re
import resource
import selectors
import subprocess
import sys
import tempfile
import termios
import time
from functools import partial
from pathlib import Path

import asyncssh

from benchmarks.common import ROOT, installed, proportional_mb, report
from tests.support.real.ssh import Link, ssh

PROBE = b"\x1b[5n"
REPLIES = {PROBE: b"\x1b[0n", b"\x1b[c": b"\x1b[?1;2c"}
_QUERY = re.compile(b"|".join(map(re.escape, REPLIES)))
SIDEWAYS = (b"\x1b[D", b"\x1b[C")
# Only a player's own move draws its ghost, so that tells the answer to a key from other frames.
MOVE = "░".encode()
_CORES = sorted(os.sched_getaffinity(0))


def host_program():
    return os.environ.get("ARCADE_UNDER_TEST") or installed(f"{ROOT}[serve]")


class Visitor:
    def __init__(self, command, size, term="xterm-256color"):
        self.fd, terminal = os.openpty()
        termios.tcsetwinsize(self.fd, size[::-1])
        self.process = subprocess.Popen(
            command,
            stdin=terminal,
            stdout=terminal,
            stderr=terminal,
            env={"TERM": term},
        )
        os.close(terminal)
        self.output, self.received, self.frames, self.presses = b"", 0, 0, 0
        self.answer, self.drawn_at = b"", 0.0  # what the answer to a key is known by
        self.delays, self.sizes, self.heard_at, self._sent = [], [], 0.0, None
        self.awaited = b""  # words, until they are read
        self.on_output = lambda data: None

    def press(self, key):
        """The time to the next output is noted in `delays`, and its length in `sizes`."""
        self._sent = self._sent or time.perf_counter()
        self.presses += 1
        os.write(self.fd, key)

    def read(self):
        data, self.heard_at = os.read(self.fd, 65536), time.perf_counter()
        self.output, self.received = self.output[-20_000:] + data, self.received + len(data)
        if self.awaited in self.output[-len(data) - len(self.awaited) :]:
            self.awaited = b""
        if queries := _QUERY.findall(data):
            os.write(self.fd, b"".join(map(REPLIES.get, queries)))
        self.on_output(data)
        if data != PROBE:
            self.drawn_at, self.frames = self.heard_at, self.frames + 1
        if self._sent and data != PROBE and self.answer in data:
            self.delays.append(1000 * (self.heard_at - self._sent))
            self.sizes.append(len(data))
            self._sent = None


class Crowd:
    def __init__(self, *flags, server=None, prepare=lambda folder: None):
        """`server` is a command to run in the host's place."""
        most_files = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
        resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
        self._top = tempfile.TemporaryDirectory()
        self.folder, self._log = Path(self._top.name, "scores"), Path(self._top.name, "log")
        command = server or [
            host_program(),
            "serve",
            "--port",
            "0",
            "--scores",
            self.folder,
            *flags,
        ]
        prepare(self.folder)
        self.began = time.perf_counter()
        with self._log.open("w") as log:
            # With PYTHONPATH, any `arcade` command could run this checkout.
            environment = os.environ | {"PYTHONPATH": ""}
            self.server = subprocess.Popen(command, stdout=log, cwd=ROOT, env=environment)
        # The clients leave one core to the server, as they would on a real host.
        os.sched_setaffinity(0, _CORES[1:] or _CORES)
        self._visitors, self._selector = [], selectors.DefaultSelector()
        self._timers, self._order, self._idlers = [], itertools.count(), None
        self.until(lambda: "Host key" in self._log.read_text(), seconds=10)
        self.port = re.search(r"-p (\d+)", self._log.read_text())[1]
        self._links, self._door = [], self.port

    def __enter__(self):
        return self

    def __exit__(self, *_):
        if self._idlers:
            self._idlers.kill()
            self._idlers.communicate()
        for visitor in self._visitors:
            visitor.process.kill()
        for visitor in self._visitors:
            visitor.process.wait()
            os.close(visitor.fd)
        for link in self._links:
            link.close()
        self.server.terminate()
        self.server.wait()
        self._top.cleanup()
        os.sched_setaffinity(0, _CORES)

    def link_to(self, port, round_trip_ms, jitter_ms=0):
        """Return a port that leads to `port` through a slow link."""
        worker = multiprocessing.get_context("fork").Process
        self._links.append(Link(int(port), round_trip_ms / 1000, jitter_ms / 1000, worker))
        return self._links[-1].port

    def move_away(self, round_trip_ms, jitter_ms=0):
        """Those who arrive from now on are this far from the host."""
        self._door = (
            self.link_to(self.port, round_trip_ms, jitter_ms) if round_trip_ms else self.port
        )

    def arrive(self, name, command, size=(80, 24)):
        key = Path(self._top.name, name)
        if not key.exists():
            asyncssh.generate_private_key("ssh-ed25519").write_private_key(key)
            key.chmod(0o600)
        client = ssh(self._door, name, key, "-t", "-o", "LogLevel=error")
        return self.add(Visitor([*client, command], size))

    def add(self, visitor):
        self._visitors.append(visitor)
        self._selector.register(visitor.fd, selectors.EVENT_READ, visitor)
        return visitor

    def dismiss(self, visitor):
        self._selector.unregister(visitor.fd)
        visitor.process.kill()

    def gather(self, prefix, count, command, words, size=(80, 24)):
        """They arrive ten at a time. Return them once all see the words."""
        arrived = []
        while len(arrived) < count:
            numbers = range(len(arrived), min(len(arrived) + 10, count))
            group = [self.arrive(f"{prefix}{number}", command, size) for number in numbers]
            self.until(lambda group=group: all(words in one.output for one in group))
            arrived += group
        return arrived

    def seat_idlers(self, count):
        command = [sys.executable, "-m", "benchmarks.idlers", self.port, str(count)]
        self._idlers = subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE)
        assert self._idlers.stdout.readline() == b"seated\n"

    def later(self, seconds, deed):
        heapq.heappush(self._timers, (time.perf_counter() + seconds, next(self._order), deed))

    def start(self, players, a_second=150):
        """The first key repaints the screen, and a real crowd does not press it all at once."""
        for number, player in enumerate(players):
            self.later(number / a_second, lambda player=player: player.press(SIDEWAYS[1]))
        self.until(lambda: not self._timers)
        self.listen(0.2)

    def plan_keys(self, players, seconds):
        """Five sideways keys a second each.

        Each key plans the next. Planning them all would stall us, and then many would go at once.
        """
        end = time.perf_counter() + seconds

        def press(player, keys):
            if time.perf_counter() < end:
                player.press(next(keys))
                self.later(random.uniform(0.15, 0.25), partial(press, player, keys))

        for player in players:
            self.later(random.uniform(0, 0.2), partial(press, player, itertools.cycle(SIDEWAYS)))

    def play(self, players, seconds, answer=b""):
        """Return the delays of the keys, and the server's share of a core."""
        for player in players:
            player.delays, player.sizes, player.answer, player._sent = [], [], answer, None
            player.presses = 0
        self.plan_keys(players, seconds)
        share = self.measure(seconds)
        return [delay for player in players for delay in player.delays], share

    def measure(self, seconds):
        """Let the visitors play. Return the server's share of a core."""
        gc.disable()  # our own pauses would count as the server's
        began, busy, stolen = time.perf_counter(), self._busy_seconds(), _stolen_seconds()
        self.listen(seconds)
        gc.enable()
        report("taken by other virtual machines", (_stolen_seconds() - stolen) / seconds, "cores")
        share = (self._busy_seconds() - busy) / (time.perf_counter() - began)
        self.until(lambda: not self._timers)
        self.listen(0.5)
        assert not self._idlers or self._idlers.poll() is None, "the idlers have gone"
        return share

    @property
    def megabytes(self):
        return proportional_mb(self.server.pid)

    def listen(self, seconds):
        end = time.perf_counter() + seconds
        while (now := time.perf_counter()) < end:
            if self._timers and self._timers[0][0] <= now:
                heapq.heappop(self._timers)[2]()
            wake = min(end, self._timers[0][0]) if self._timers else end
            for key, _ in self._selector.select(max(wake - now, 0)):
                try:
                    key.data.read()
                except OSError:
                    raise SystemExit(f"a visitor was let go: {key.data.output[-200:]}") from None

    def until(self, condition, seconds=120):
        end = time.perf_counter() + seconds
        while not condition():
            assert time.perf_counter() < end, "gave up waiting"
            self.listen(0.02)

    def _busy_seconds(self):
        """Of all its threads, also those that have ended."""
        fields = Path(f"/proc/{self.server.pid}/stat").read_text().rpartition(")")[2].split()
        return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def _stolen_seconds():
    return int(Path("/proc/stat").read_text().split()[8]) / os.sysconf("SC_CLK_TCK")
