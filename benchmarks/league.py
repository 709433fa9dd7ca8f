"""A host with 100,000 stored matches. LEAGUE names the scenes, as "among:50" for 50 players."""

import subprocess
import time
from functools import partial
from statistics import median

from arcade.scores.for_hosts import moderation
from benchmarks import club
from benchmarks.common import milliseconds, report, run_scenes
from benchmarks.crowd import Crowd
from benchmarks.hosting import report_keys
from tests.support.real.ssh import ssh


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


def among(players):
    print(f"among {players} players", flush=True)
    prepare = partial(club.fill, count=100_000, players=players, days=365, match_share=1)
    with Crowd(prepare=prepare) as crowd:
        report("the host listens after", time.perf_counter() - crowd.began, "s")
        asking = [*ssh(crowd.port, "ada", None, "-o", "LogLevel=error")]

        def ask(words):
            subprocess.run([*asking, words], capture_output=True, check=True)

        report(
            "from then until ssh host league answers", milliseconds(partial(ask, "league")), "ms"
        )
        others = crowd.gather("player", 20, "tetris", b"Score")
        crowd.start(others)
        moderation.remove(str(crowd.folder), 2)  # so that it reads every match again
        report_keys("20 playing while it rates", *crowd.play(others, 5))
        report("the host's memory", crowd.megabytes, "MB")
        results = [a_result(crowd, number) for number in range(3)]
        report("a result's rating, with 1,500 on the final board", median(results), "ms")

        for attempt in ("first", "second"):  # The second time, it knows the changes of rating.
            report(f"ssh host results, {attempt} time", milliseconds(partial(ask, "results")), "ms")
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


def run():
    run_scenes("LEAGUE", "among:50 among:300", among)
