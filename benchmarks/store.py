"""The store with many games of one player in one table, and with an office's many of both."""

import itertools
import random
import subprocess
import tempfile
from statistics import median

from arcade.store.scores import ScoreStore
from benchmarks.common import installed, median_ms, report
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
            with Terminal([installed(), "tetris", "--name", "ada"], scores=folder) as terminal:
                launches.append(terminal.launch_ms)
        report(f"{count:,} games: launch", median(launches), "ms")
        report(f"{count:,} games: store and judge", median_ms(lambda: scores.add(*game())), "ms")
        report(f"{count:,} games: top ten", median_ms(lambda: scores.top(entry.table)), "ms")
        report(f"{count:,} games: bests", median_ms(lambda: scores.leaders(entry.table)), "ms")


def measure_listing(rows, players, tables):
    recorder, chance = finished("tetris", "marathon"), random.Random(1)
    entry, log = entry_of(recorder), recorder.log.encode()

    def game(number):
        table = entry.table._replace(variant=f"daily {chance.randrange(tables)}")
        player, score = f"p{chance.randrange(players)}", chance.randrange(100_000)
        return entry._replace(uid=str(number), table=table, player=player, score=score), log

    with tempfile.TemporaryDirectory() as folder:
        ScoreStore(folder).add_all(map(game, range(rows)))
        command = [installed(), "scores", "--scores", folder]
        ms = median_ms(lambda: subprocess.run(command, capture_output=True, check=True), times=5)
        report(f"arcade scores: {rows:,} rows, {players:,} players, {tables} tables", ms, "ms")


def run():
    for count in (100, 100_000):
        measure(count)
    for scale in (1, 10):
        measure_listing(10_000 * scale, 500 * scale, 73 * scale)
