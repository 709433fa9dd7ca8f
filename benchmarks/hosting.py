"""Visitors on loopback, each playing Tetris at five keys a second. Their clients run here too."""

import asyncio
import os
import random
import re
import subprocess
import tempfile
import time
from statistics import quantiles

import asyncssh

from arcade.store.scores import Scores
from benchmarks.common import installed, proportional_mb, report, schedule
from tests.support.terminals import children_of

CROWDS = [int(count) for count in os.environ.get("VISITORS", "10 100 200").split()]
SECONDS = 15  # too short for a piece to land, so every key moves one


class Visitor(asyncssh.SSHClientSession):
    def __init__(self):
        self.output, self.delays, self._sent = b"", [], None

    def connection_made(self, channel):
        self.channel = channel

    def data_received(self, data, datatype):
        self.output = self.output[-4000:] + data
        if b"\x1b[5n" in data:
            self.channel.write(b"\x1b[0n")
        if self._sent and data != b"\x1b[5n":
            self.delays.append(1000 * (time.perf_counter() - self._sent))
            self._sent = None

    async def until(self, words):
        while words not in self.output:
            await asyncio.sleep(0.02)

    async def play(self):
        await asyncio.sleep(random.uniform(0, 2))
        for key in ([b"\x1b[D", b"\x1b[C"] * 5 * SECONDS)[: 5 * SECONDS]:
            self._sent = self._sent or time.perf_counter()
            self.channel.write(key)
            await asyncio.sleep(random.uniform(0.15, 0.25))

    async def lose(self):
        while b"Another round" not in self.output:
            self.channel.write(b"p" if b"Paused" in self.output else b" ")
            self.output = self.output.replace(b"Paused", b"")
            await asyncio.sleep(0.2)


async def crowd(server, port, count):
    visitors, connections = [], []
    for number in range(count):
        key = asyncssh.generate_private_key("ssh-ed25519")
        connection = await asyncssh.connect(
            "127.0.0.1",
            port,
            username=f"v{number}",
            client_keys=[key],
            known_hosts=None,
            config=None,
        )
        terminal = {"term_type": "xterm-256color", "term_size": (80, 24), "encoding": None}
        visitors.append((await connection.create_session(Visitor, "tetris", **terminal))[1])
        connections.append(connection)
        await visitors[-1].until(b"Score")
    processes = [server.pid, *children_of(server.pid)]
    began, busy = time.perf_counter(), sum(schedule(pid)[0] for pid in processes)
    await asyncio.gather(*(visitor.play() for visitor in visitors))
    cores = (sum(schedule(pid)[0] for pid in processes) - busy) / (time.perf_counter() - began)
    cuts = quantiles([delay for visitor in visitors for delay in visitor.delays], n=100)
    report(f"{count} visitors: a key's answer, median", cuts[49], "ms")
    report(f"{count} visitors: a key's answer, 99th percentile", cuts[98], "ms")
    report(f"{count} visitors: processor, server and games", cores, "cores")
    report(f"{count} visitors: memory each", sum(map(proportional_mb, processes[1:])) / count, "MB")
    report(f"{count} visitors: the server's memory", proportional_mb(server.pid), "MB")
    await asyncio.gather(*(visitor.lose() for visitor in visitors))
    for connection in connections:
        connection.close()


def run():
    for count in CROWDS:
        with tempfile.TemporaryDirectory() as folder:
            flags = "--port", "0", "--max-players", str(count), "--scores", folder
            command = [installed("asyncssh"), "serve", *flags]
            with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
                port = int(re.search(r"-p (\d+)", server.stdout.readline())[1])
                try:
                    asyncio.run(asyncio.wait_for(crowd(server, port, count), 300))
                finally:
                    server.terminate()
                    server.communicate()
            report(f"{count} visitors: finished games stored", len(Scores(folder).entries()))
