"""The strength of the Tetris bot's levels. LADDER names some of the scenes, as "duels:16"."""

import os
from concurrent.futures import ThreadPoolExecutor

from benchmarks.bots import bot
from benchmarks.common import installed, report, run_scenes
from tests.support.games import bots_match

DUELS = 100
PIECES_FOR_A_LABEL = 6000


def duels(*levels):
    def wins(level):
        flags = "--strength", level, "--against", level - 1, "--games", DUELS
        return bot("tetris", *flags)["wins"]

    levels = levels or range(2, 21)
    installed("tetris")  # before the threads all ask for it
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        for level, won in zip(levels, pool.map(wins, levels), strict=True):
            report(f"level {level} against {level - 1}: wins in {DUELS}", won)


def labels(*levels):
    """A level's label gives its attack in duels between two bots of that level."""
    for level in levels or range(1, 21):
        attack = pieces = minutes = seed = 0
        while pieces < PIECES_FOR_A_LABEL:
            seed += 1
            recorder = bots_match("tetris", [level, level], seed)
            recorder.advance(10**7)
            attack += sum(well.attack for well in recorder.game.wells)
            pieces += sum(well.figures["pieces"] for well in recorder.game.wells)
            minutes += 2 * recorder.log.clock / 60_000
        report(f"level {level}: attack per minute", attack / minutes)


def run():
    run_scenes("LADDER", "", duels, labels)
