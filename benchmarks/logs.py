"""Resuming, seeking, verifying and refusing. The games are the bot's: two pieces a second."""

import random
import subprocess
import tempfile
import time
from pathlib import Path

from arcade.replay.timeline import ReplayTimeline
from arcade.scores.journals.unfinished import JournalFolder
from benchmarks.common import installed, median_ms, milliseconds, report
from benchmarks.terminal import Terminal
from tests.support.games import finished, recorder_of

HOUR = 3_600_000


def verify_ms(folder, data, status):
    (folder / "log").write_bytes(data)
    command = [installed(), "replay", "--verify", folder / "log"]

    def work():
        assert subprocess.run(command, capture_output=True).returncode == status

    return median_ms(work, 3)


def run():
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        recorder = recorder_of("tetris", "marathon", bot=True)
        recorder.advance(HOUR)
        JournalFolder(name).start(recorder.log.setup).save(recorder.log)
        command, began = [installed(), "tetris", "--name", "ada"], time.perf_counter()
        with Terminal(command, scores=name) as terminal:
            while b"Resume?" not in terminal.output:
                terminal.listen(0.005)
            report(
                "launch to `Resume?`, an hour's game", 1000 * (time.perf_counter() - began), "ms"
            )

        timeline = ReplayTimeline(recorder.log)
        report("the first seek to its end", milliseconds(lambda: timeline.seek(HOUR)), "ms")
        seeks = [milliseconds(lambda: timeline.seek(random.randrange(HOUR))) for _ in range(300)]
        report("the slowest of 300 seeks after that", max(seeks), "ms")

        for hours in (1, 10):
            data = finished("tetris", "marathon", hours * HOUR).log.encode()
            report(f"--verify, {hours} h, {len(data):,} bytes", verify_ms(folder, data, 0), "ms")
        header = data[: data.index(b"\n") + 1]
        for label, body in {
            "a year of play": b"0 left\n31536000000 end 0\n",
            "too many lines": b"0 left\n" * 1_000_000,
            "too many bytes": b"0" * 2**25,
            "a long line": b"0" * 2**24,
            "a late last line": b"0 left\n" * 999_990 + b"31536000000 end 0\n",
        }.items():
            report(f"refusing {label}", verify_ms(folder, header + body, 1), "ms")
