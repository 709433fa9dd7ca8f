"""The top Tetris bots, and what else their search does. SEARCH names some of the scenes."""

import json
import os
import random
import subprocess
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from itertools import cycle
from statistics import median, quantiles

from arcade.games.tetris.puzzles.generator import GRADES, generate, is_obvious
from benchmarks.bots import bot
from benchmarks.common import installed, report
from benchmarks.crowd import SIDEWAYS
from benchmarks.matches import MOVE
from benchmarks.terminal import Terminal

DUELS, LONG_DUELS = 100, 50  # two bots that search last for minutes
PUZZLES = 200


def alone(*levels):
    """Ten marathons of 1,000 pieces, with the simple bot's timed before and after."""

    def ten_games(*flags):
        figures = bot("tetris", "--games", 10, "--pieces", 1000, *flags)
        return figures, 1000 * figures["seconds"] / figures["pieces"]

    for level in levels or range(15, 21):
        (_, before), (figures, ms), (_, after) = (
            ten_games(*flags) for flags in ([], ["--strength", level], [])
        )
        report(
            f"level {level}: rows sent for 100 pieces", 100 * figures["sent"] / figures["pieces"]
        )
        report(f"level {level}: top-outs", figures["top_outs"])
        report(f"level {level}: a piece", ms, "ms")
        report(f"level {level}: against the simple bot's time", 2 * ms / (before + after), "times")


def duels(*levels):
    def count(level):
        return LONG_DUELS if level > 16 else DUELS

    def wins(level):
        flags = "--strength", level, "--against", level - 1, "--games", count(level)
        return bot("tetris", *flags)["wins"]

    levels = levels or range(2, 21)
    installed("tetris")  # before the threads all ask for it
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        for level, won in zip(levels, pool.map(wins, levels), strict=True):
            report(f"level {level} against {level - 1}: wins in {count(level)}", won)


def keys():
    """Each match is left after 15 s, before the player's first piece locks."""
    delays = []
    for seed in range(5):
        flags = f"tetris --mode versus --level 20 --bots 7 --seed {seed}".split()
        with Terminal([installed("tetris"), *flags]) as terminal:
            terminal.listen(1)
            terminal.press(SIDEWAYS[1])
            for _, key in zip(range(200), cycle(SIDEWAYS), strict=False):
                delays.append(terminal.press(key, random.uniform(0.05, 0.09), answer=MOVE)[0])
    report("seven bots of level 20: a key's answer, median", median(delays), "ms")
    report("seven bots of level 20: 99th percentile", quantiles(delays, n=100)[98], "ms")
    report("seven bots of level 20: slowest", max(delays), "ms")


def timed(work, *arguments):
    """Its result, and the milliseconds that it took."""
    began = time.perf_counter()
    return work(*arguments), 1000 * (time.perf_counter() - began)


def reviews():
    def review(log):
        command = [installed("tetris"), "replay", log, "--review", "--json"]
        return json.loads(subprocess.run(command, capture_output=True, check=True).stdout)

    for level in (5, 15, 20):
        with tempfile.TemporaryDirectory() as folder:
            log = os.path.join(folder, "ultra.log")
            game = bot("tetris", "--mode", "ultra", "--strength", level, "--export", log)
            moves, ms = timed(review, log)
        report(f"a review of level {level}'s two minutes, {game['pieces']} pieces", ms / 1000, "s")
        report(f"a review of level {level}'s two minutes: moves named", len(moves))


def puzzles():
    for grade in GRADES:
        made, times = zip(*[timed(generate, seed, grade) for seed in range(PUZZLES)], strict=True)
        label = f"{PUZZLES} puzzles of grade {grade}"
        report(f"{label}: median", median(times), "ms")
        report(f"{label}: slowest", max(times), "ms")
        report(f"{label}: obvious", sum(map(is_obvious, made)))


def run():
    scenes = {scene.__name__: scene for scene in (alone, duels, keys, reviews, puzzles)}
    for wanted in os.environ.get("SEARCH", " ".join(scenes)).split():
        name, *numbers = wanted.split(":")
        scenes[name](*map(int, numbers))
