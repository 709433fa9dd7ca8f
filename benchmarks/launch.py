"""What it costs to launch a game, until it answers a key."""

import os
import signal
from pathlib import Path
from statistics import median

from benchmarks.common import installed, report, schedule
from benchmarks.terminal import Terminal

LAUNCHES = 41


def peak_mb(pid):
    lines = Path(f"/proc/{pid}/status").read_text().splitlines()
    return next(int(line.split()[1]) for line in lines if line.startswith("VmHWM:")) / 1024


def measure(game):
    """Press the pause key at once, and wait for the frame that answers it."""
    with Terminal([installed(), game], key=b"p", answer=b"Paused") as terminal:
        # The kernel's count of CPU time is exact only while the process is not running.
        os.kill(terminal.pid, signal.SIGSTOP)
        os.waitpid(terminal.pid, os.WUNTRACED)
        return terminal.launch_ms, 1000 * schedule(terminal.pid)[0], peak_mb(terminal.pid)


def run():
    for game in ("tetris", "snake"):
        launches = [measure(game) for _ in range(LAUNCHES)]
        wall_ms, processor_ms, megabytes = map(median, zip(*launches, strict=True))
        report(f"{game}: until it takes keys", wall_ms, "ms")
        report(f"{game}: processor time", processor_ms, "ms")
        report(f"{game}: peak memory", megabytes, "MB")
