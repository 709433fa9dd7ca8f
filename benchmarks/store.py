"""The store with 100 games and with 100,000, all in one table and by one player."""

import itertools
import random
import tempfile
from statistics import median

from arcade.store.scores import Scores
from benchmarks.common import installed, median_ms, report
from benchmarks.terminal import Terminal
from tests.support.games import entry_of, finished


def measure(count):
    recorder, numbers = finished("tetris", "marathon"), itertools.count()
    entry, log = entry_of(recorder), recorder.log.encode()

    def game():
        return entry._replace(uid=str(next(numbers)), score=random.randrange(100_000)), log

    with tempfile.TemporaryDirectory() as folder:
        scores, launches = Scores(folder), []
        scores.add_all(game() for _ in range(count))
        for _ in range(15):
            with Terminal([installed(), "tetris", "--name", "ada"], scores=folder) as terminal:
                launches.append(terminal.launch_ms)
        report(f"{count:,} games: launch", median(launches), "ms")
        report(f"{count:,} games: store and judge", median_ms(lambda: scores.add(*game())), "ms")
        report(f"{count:,} games: top ten", median_ms(lambda: scores.top(entry.table)), "ms")
        report(f"{count:,} games: bests", median_ms(lambda: scores.bests(entry.table)), "ms")


def run():
    for count in (100, 100_000):
        measure(count)
