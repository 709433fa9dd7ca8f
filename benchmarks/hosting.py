"""One host under load. HOSTING names some of the scenes, as "playing:300 spoilers"."""

import random
import sys
import time
from statistics import mean, median, quantiles

from arcade.games.tetris import marathon
from arcade.replay.log import parse
from arcade.scores.journals.unfinished import JournalFolder
from arcade.scores.store import ScoreStore
from benchmarks.common import report, run_scenes
from benchmarks.crowd import MOVE, Crowd
from tests.support.games import recorder_of

SECONDS = 15  # too short for a piece to lock, so every key moves one
HOUR = 3_600_000


def report_keys(label, delays, share):
    cuts = quantiles(delays, n=100)
    report(f"{label}: a key's answer, median", cuts[49], "ms")
    report(f"{label}: a key's answer, 99th percentile", cuts[98], "ms")
    report(f"{label}: the server's processor", share, "cores")


def playing(count, idle=0):
    label = f"{count} playing, {idle} idle"
    with Crowd() as crowd:
        empty, began = crowd.megabytes, time.perf_counter()
        if idle:
            crowd.seat_idlers(idle)
        players = crowd.gather("player", count, "tetris", b"Score")
        report(f"{label}: logins", (count + idle) / (time.perf_counter() - began), "a second")
        crowd.start(players)
        report_keys(label, *crowd.play(players, SECONDS))
        report(f"{label}: memory for each", (crowd.megabytes - empty) / (count + idle), "MB")
        report(f"{label}: the server's memory", crowd.megabytes, "MB")


def cost_of_a_key(crowd, count):
    """Return the server's microseconds for each Tetris key, the keys' delays, and its load."""
    players = crowd.gather("player", count, "tetris", b"Score")
    crowd.start(players)
    delays, share = crowd.play(players, SECONDS)
    return 1e6 * share * SECONDS / sum(player.presses for player in players), delays, share


def cost(count):
    """The processor time for a key, with all else that goes on, beside a bare server's."""
    bare = [sys.executable, "-m", "benchmarks.bare_server"]
    costs = {}
    for name, server in {"bare": bare, "bare, tuned": [*bare, "tuned"], "the host": None}.items():
        with Crowd(server=server) as crowd:
            costs[name], delays, share = cost_of_a_key(crowd, count)
        report_keys(f"{count} playing, {name}", delays, share)
        report(f"{count} playing, {name}: for each key", costs[name], "µs")
    for name in ("bare", "bare, tuned"):
        report(f"the host over {name}", costs["the host"] / costs[name], "times")


def endings(count):
    """The snakes run along the top wall, and all turn into it within half a second."""
    with Crowd() as crowd:
        others = crowd.gather("player", 50, "tetris", b"Score")
        snakes = crowd.gather("snake", count, "snake --mode classic", b"Score")
        crowd.start(others)
        crowd.start(snakes, a_second=count / 4)
        for snake in snakes:
            crowd.later(random.random() / 2, lambda snake=snake: snake.press(b"\x1b[A"))
        report_keys(f"50 playing, {count} endings", *crowd.play(others, 10))
        report(f"{count} snakes paused instead", sum(b"Paused" in one.output for one in snakes))
        report(f"{count} endings in a second: stored", len(ScoreStore(str(crowd.folder)).entries()))


def spoilers():
    long_game = recorder_of("tetris", "marathon", bot=True, player="long")
    long_game.advance(10 * HOUR)
    with Crowd() as crowd:
        claiming = crowd.arrive("long", "")
        crowd.until(lambda: b"marathon" in claiming.output)
        JournalFolder(str(crowd.folder)).start(long_game.log.setup).save(long_game.log)
        players = crowd.gather("player", 50, "tetris", b"Score")
        toys = crowd.gather("toy", 6, "bounce", b"Earth", (600, 200))
        for toy in toys:
            for number, key in enumerate(b"++++++++f"):
                crowd.later(0.4 * number, lambda toy=toy, key=key: toy.press(bytes([key])))
        crowd.listen(4)
        crowd.start(players)
        resumer, began = crowd.arrive("long", "tetris"), time.perf_counter()
        report_keys("50 playing, beside spoilers", *crowd.play(players, SECONDS))
        crowd.until(lambda: b"Resume?" in resumer.output)
        report("their ten-hour resume", resumer.heard_at - began, "s")


def thinker():
    with Crowd() as crowd:
        players = crowd.gather("player", 50, "tetris", b"Score")
        crowd.start(players)
        crowd.arrive("bot", "snake --size 200x200 --speed 9 --demo", (600, 200))
        report_keys("50 playing, beside a bot on 200x200", *crowd.play(players, SECONDS))


def top_bots(matches):
    """Each match has one visitor and seven bots of level 20."""
    with Crowd() as crowd:
        players = crowd.gather("player", 50, "tetris", b"Score")
        rivals = crowd.gather("rival", matches, "tetris --mode versus --level 20 --bots 7", b"Rows")
        before = crowd.megabytes
        crowd.start(players + rivals)
        label = f"50 playing, beside {7 * matches} top bots"
        report_keys(label, *crowd.play(players + rivals, SECONDS, MOVE))
        report(f"{label}: the server's memory grew by", crowd.megabytes - before, "MB")
        logs = [parse(path.read_bytes()) for path in crowd.folder.glob("unfinished*/*versus*")]
        paces = [sum("drop" in action for action in log.actions) / log.clock for log in logs]
        report(f"{label}: a bot's pace", 1000 * mean(paces) / 7, "pieces/s")


def sizes():
    seeds = {marathon(seed).piece.shape: seed for seed in range(60)}
    for label, settings in (("default look", ""), ("no ghost", "ghost = false")):
        with Crowd() as crowd:
            (crowd.folder / "host" / "config.toml").write_text(settings)
            players = []
            for shape, seed in seeds.items():
                players += crowd.gather(shape, 1, f"tetris --seed {seed}", b"Score")
            crowd.start(players)
            crowd.play(players, 6)
            moves = [median(player.sizes) for player in players]
            report(f"a sideways move, {label}: mean of the shapes", mean(moves), "bytes")


def run():
    usual = "cost:200 cost:500 playing:300 playing:400 playing:300:700 endings:300 spoilers thinker"
    usual += " top_bots:1 top_bots:10 sizes"
    run_scenes("HOSTING", usual, playing, cost, endings, spoilers, thinker, top_bots, sizes)
