"""A host with many stored matches. LEAGUE is how many, 100000 by default.

LEAGUE_PLAYERS is among how many players, 300 by default.
"""

import os
import random
import subprocess
import time
from functools import partial
from statistics import median

from arcade.core.progress import unreported
from arcade.host.league.reader import LeagueReader
from arcade.kit.setup import Seat
from arcade.scores.entries import ScoreEntry
from arcade.scores.for_hosts import moderation
from arcade.scores.store import ScoreStore
from benchmarks.common import milliseconds, report
from benchmarks.crowd import Crowd, host_program
from benchmarks.hosting import report_keys
from tests.support.players import match_between
from tests.support.real.ssh import ssh

PLAYERS = int(os.environ.get("LEAGUE_PLAYERS", 300))
YEAR = 365 * 24 * 3600


def store_matches(count, folder):
    """Of two to four seats, most of two, spread over the last year."""
    chance, began, names = random.Random(1), time.time() - YEAR, [f"p{n}" for n in range(PLAYERS)]
    recorders = {seats: match_between(*map(Seat, names[:seats])) for seats in (2, 3, 4)}
    kinds = {n: (ScoreEntry.all_of(one), one.log.encode()) for n, one in recorders.items()}

    def rows():
        for number in range(count):
            entries, log = kinds[chance.choice([2, 2, 2, 3, 4])]
            date = time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime(began + YEAR * number / count))
            match = chance.randbytes(12).hex()
            for entry, name in zip(entries, chance.sample(names, len(entries)), strict=True):
                uid = entry.uid.replace(entries[0].uid, match)
                yield entry._replace(uid=uid, player=name, date=date), log

    scores = ScoreStore(str(folder))
    scores.add_all(rows())
    with scores.players(write=True) as record:
        for name in names:
            record.add_key(name, f"key of {name}")


def seconds_until(crowd, visitor, words):
    began = time.perf_counter()
    crowd.until(lambda: words in visitor.output)
    return time.perf_counter() - began


def a_result(crowd, number):
    """The milliseconds from giving a seat up to the room with the change of rating."""
    pair = crowd.gather(f"r{number}", 2, f"tetris --room r{number}", b"friend")
    for player in pair:
        player.press(b"\r")
    crowd.listen(3.5)
    pair[1].press(b"qy")
    return 1000 * seconds_until(crowd, pair[0], b"+59")


def run():
    count = int(os.environ.get("LEAGUE", 100_000))
    with Crowd(prepare=partial(store_matches, count)) as crowd:
        report(f"{count:,} matches: the host listens after", time.perf_counter() - crowd.began, "s")
        asking = [*ssh(crowd.port, "ada", None, "-o", "LogLevel=error")]

        def ask(words):
            subprocess.run([*asking, words], capture_output=True, check=True)

        report(
            "from then until ssh host league answers", milliseconds(partial(ask, "league")), "ms"
        )
        others = crowd.gather("player", 20, "tetris", b"Score")
        crowd.start(others)
        moderation.remove(str(crowd.folder), 1)  # so that it reads every match again
        report_keys("20 playing while it rates", *crowd.play(others, 5))
        report("the host's memory", crowd.megabytes, "MB")
        results = [a_result(crowd, number) for number in range(3)]
        report("a result's rating, with 1,500 on the final board", median(results), "ms")

        for words in ("league", "results", "results"):  # the second time, it knows the changes
            report(f"ssh host {words}", milliseconds(partial(ask, words)), "ms")
        others = crowd.gather("later", 20, "tetris", b"Score")
        crowd.start(others)
        listings = [
            subprocess.Popen([*asking, command], stdout=subprocess.DEVNULL)
            for command in ("scores --json", "league --json", "results") * 3
        ]
        report_keys("20 playing beside nine printouts", *crowd.play(others, 8))
        for listing in listings:
            listing.kill()
            listing.wait()

        def read():
            return LeagueReader(ScoreStore(str(crowd.folder))).read(unreported)

        def every_month():
            league = read()
            return [league.rows("tetris", month) for month in league.months("tetris")]

        report("the league, unthrottled", milliseconds(read), "ms")
        report("the same, with every month's table", milliseconds(every_month), "ms")
        for words in (["league"], ["league", "--json"], ["scores"]):
            command = [host_program(), *words, "--scores", crowd.folder]
            work = partial(subprocess.run, command, capture_output=True, check=True)
            report(f"arcade {' '.join(words)}", milliseconds(work), "ms")
