"""Costs of the score file that the `everything` benchmark does not show."""

import itertools
import shutil
import subprocess
import tempfile
import time

from arcade.kit.stages import stage_times_in
from arcade.scores.store import ScoreStore
from benchmarks import club
from benchmarks.common import installed, median_ms, milliseconds, report
from benchmarks.terminal import Terminal
from tests.support.games import entry_of, finished


def storing(size):
    recorder, numbers = finished("tetris", "marathon"), itertools.count()
    entry, log = entry_of(recorder), recorder.log.encode()
    with tempfile.TemporaryDirectory() as folder:
        scores = ScoreStore(shutil.copytree(club.sample(size), folder, dirs_exist_ok=True))
        ms = median_ms(lambda: scores.add(entry._replace(uid=str(next(numbers))), log))
    report(f"{size}: store and rank a game", ms, "ms")


def memory_of_a_listing(size):
    # A child would inherit this process's size as its peak, so GNU time starts it.
    command = ["/usr/bin/time", "-f", "%M", installed(), "scores", "--json"]
    command += ["--scores", club.sample(size)]
    done = subprocess.run(command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, check=True)
    report(f"{size}: scores --json, peak memory", int(done.stderr.split()[-1]) / 1024, "MB")


def importing(count):
    """Each game is verified, so these are real games of a minute or two."""
    recorders = [finished("tetris", "marathon", 60_000, seed=seed) for seed in range(count)]
    with tempfile.TemporaryDirectory() as theirs, tempfile.TemporaryDirectory() as ours:
        ScoreStore(theirs).add_all((entry_of(one), one.log.encode()) for one in recorders)
        command = [installed(), "scores", "--import", theirs, "--scores", ours]
        for attempt in ("first", "second"):
            ms = milliseconds(lambda: subprocess.run(command, capture_output=True, check=True))
            report(f"importing a folder of {count:,} games: {attempt} time", ms / 1000, "s")


def mazes_with_no_times(count):
    """The first launch has to replay each of these games, to find its time in each maze."""
    recorder = finished("snake", "maze", bot_ms=60_000)
    figures = recorder.status().figures
    figures = {name: figures[name] for name in figures.keys() - stage_times_in(figures).keys()}
    rows = [entry_of(recorder, uid=str(number), figures=figures) for number in range(count)]
    with tempfile.TemporaryDirectory() as folder:
        ScoreStore(folder).add_all((row, recorder.log.encode()) for row in rows)
        for launch in ("first", "second"):
            command = [installed(), "snake", "--mode", "maze", "--name", "ada"]
            began = time.perf_counter()
            with Terminal(command, scores=folder, answer=b"your best"):
                seconds = time.perf_counter() - began
            report(f"{count:,} mazes with no times: {launch} launch", seconds, "s")


def run():
    for size in club.SIZES:
        storing(size)
        memory_of_a_listing(size)
    importing(1000)
    mazes_with_no_times(1000)
