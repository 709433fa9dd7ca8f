"""The store with many games of one player in one table, and with an office's many of both."""

import itertools
import os
import random
import subprocess
import tempfile
import time
from datetime import date, timedelta
from statistics import median

from arcade.kit.stages import stage_times_in
from arcade.scores.store import ScoreStore
from benchmarks.common import installed, median_ms, report
from benchmarks.launch import until_it_takes_keys
from benchmarks.terminal import Terminal
from tests.support.games import entry_of, finished


def measure(count):
    recorder, numbers = finished("tetris", "marathon"), itertools.count()
    entry, log = entry_of(recorder), recorder.log.encode()

    def game():
        return entry._replace(uid=str(next(numbers)), score=random.randrange(100_000)), log

    with tempfile.TemporaryDirectory() as folder:
        scores, launches = ScoreStore(folder), []
        scores.add_all(game() for _ in range(count))
        for _ in range(15):
            with until_it_takes_keys([installed(), "tetris", "--name", "ada"], folder) as terminal:
                launches.append(terminal.launch_ms)
        report(f"{count:,} games: launch", median(launches), "ms")
        report(f"{count:,} games: store and judge", median_ms(lambda: scores.add(*game())), "ms")
        report(f"{count:,} games: top ten", median_ms(lambda: scores.top(entry.table)), "ms")
        report(f"{count:,} games: bests", median_ms(lambda: scores.leaders(entry.table)), "ms")


def measure_listing(rows, players, tables):
    recorder, chance = finished("tetris", "marathon"), random.Random(1)
    entry, log = entry_of(recorder), recorder.log.encode()

    def game(number):
        table = entry.table._replace(
            day=str(date(2026, 1, 1) - timedelta(chance.randrange(tables)))
        )
        player, score = f"p{chance.randrange(players)}", chance.randrange(100_000)
        return entry._replace(uid=str(number), table=table, player=player, score=score), log

    with tempfile.TemporaryDirectory() as folder:
        ScoreStore(folder).add_all(map(game, range(rows)))
        command = [installed(), "scores", "--scores", folder]
        ms = median_ms(lambda: subprocess.run(command, capture_output=True, check=True), times=5)
        report(f"arcade scores: {rows:,} rows, {players:,} players, {tables} tables", ms, "ms")


def wait_for(terminal, words, key=b""):
    """The milliseconds until the program has written these words."""
    began, mark = time.perf_counter(), len(terminal.output) if key else 0
    os.write(terminal.fd, key)
    while words not in terminal.output[mark:]:
        assert time.perf_counter() - began < 60, f"no {words} in {terminal.output[-2000:]}"
        terminal.listen(0.001)
    return 1000 * (time.perf_counter() - began)


def ms_to_open(folder, keys, words):
    """The keys choose an item on the Scores tab, and the words show that it has opened."""
    openings = []
    for _ in range(5):
        with Terminal([installed(), "--name", "ada"], scores=folder) as terminal:
            for key in (b"", b"\x1b[F", b"\x1b[D", *keys):  # End and Left lead to that tab.
                os.write(terminal.fd, key)
                terminal.listen(1)
            openings.append(wait_for(terminal, words, b"\r"))
    return median(openings)


def measure_a_long_history(count, days):
    """One player's games, of which three a day are daily ones."""
    recorder, daily = finished("tetris", "marathon"), finished(deal="daily", seed=20260102)
    entry, log = entry_of(recorder), recorder.log.encode()

    def game(number):
        day = date(2026, 1, 1) - timedelta(number // 3)
        table, options = entry.table, {}
        if number < 3 * days:
            options = {"level": 2 + number % 3}
            table = table._replace(options=f"level {options['level']}", day=str(day))
        return entry._replace(uid=str(number), seed=number, table=table, options=options), log

    with tempfile.TemporaryDirectory() as folder:
        scores, label, numbers = ScoreStore(folder), f"{count:,} games", itertools.count(count)
        scores.add_all(map(game, range(count)))

        def store_a_daily_game():
            number = next(numbers)
            table = entry_of(daily).table._replace(options=f"speed {number}", day="2026-01-02")
            scores.add(entry_of(daily, uid=str(number), table=table), log)

        report(f"{label}: store a daily game", median_ms(store_a_daily_game), "ms")
        index = ms_to_open(folder, [b"\x1b[B"], b"By")
        report(f"{label}: open the index of {3 * days:,} tables", index, "ms")
        report(f"{label}: open your page", ms_to_open(folder, [], b"Last games"), "ms")
        # A child would inherit this process's size as its peak, so GNU time starts it.
        command = [
            "/usr/bin/time",
            "-f",
            "%e %M",
            installed(),
            "scores",
            "--json",
            "--scores",
            folder,
        ]
        done = subprocess.run(
            command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, check=True
        )
        seconds, kilobytes = done.stderr.split()[-2:]
        report(f"{label}: scores --json", float(seconds), "s")
        report(f"{label}: scores --json, peak memory", int(kilobytes) / 1024, "MB")


def measure_old_mazes(count):
    """As a release stored them that kept no time for each maze."""
    recorder = finished("snake", "maze", bot_ms=60_000)
    figures = recorder.status().figures
    figures = {name: figures[name] for name in figures.keys() - stage_times_in(figures).keys()}
    rows = [entry_of(recorder, uid=str(number), figures=figures) for number in range(count)]
    with tempfile.TemporaryDirectory() as folder:
        ScoreStore(folder).add_all((row, recorder.log.encode()) for row in rows)
        for launch in ("first", "second"):
            command = [installed(), "snake", "--mode", "maze", "--name", "ada"]
            with Terminal(command, scores=folder) as terminal:
                ms = terminal.launch_ms + wait_for(terminal, b"your best")
            report(f"{count:,} old mazes: {launch} launch", ms, "ms")


def run():
    for count, days in ((100, 10), (100_000, 1000)):
        measure_a_long_history(count, days)
    measure_old_mazes(1000)
    for count in (100, 100_000):
        measure(count)
    for scale in (1, 10):
        measure_listing(10_000 * scale, 500 * scale, 73 * scale)
