"""Tunes the versus bot's weights by self-play: `python -m benchmarks.tune MINUTES [LEVEL]`.

Each trial nudges every weight up or down at random, and makes a second bot with the opposite
nudges. The two play a duel, and each plays alone on the same pieces. The weights then move toward
the one that did better (this is SPSA). It prints them as it goes, to be pasted over ATTACK.
"""

import gc
import os
import random
import sys
import time
from concurrent.futures import ProcessPoolExecutor

from arcade.games.tetris.bots.evaluation import ATTACK
from arcade.games.tetris.bots.ladder import LadderBot
from arcade.kit.matches.match import SeatedAutoPlayer
from tests.support.games import bots_match, recorder_of

FIXED = ("row_sent", "haste")  # the unit, and what only breaks ties
TUNED = [name for name, weight in ATTACK._asdict().items() if weight and name not in FIXED]
NUDGE = 0.25  # of a weight
LEAST_NUDGE = 0.01
STEP = 0.02  # of a nudge, for each point by which one bot did better
TRIALS_A_ROUND = 8
SOLO_MS = 120_000
ROWS_A_POINT = 0.06  # sent a piece. A duel that is won is one point too
MOST_POINTS = 3


def rows_a_piece(weights, level, seed):
    recorder = recorder_of("tetris", "ultra", seed=seed)
    recorder.auto_players.append(LadderBot(seed, 0, level, weights))
    recorder.advance(SOLO_MS)
    well = recorder.game
    return well.attack / well.figures["pieces"] if well.outcome == "won" else 0


def duel(pair, level, seed):
    """1 if the first wins, -1 if the second does, and 0 for a draw."""
    recorder = bots_match("tetris", [level, level], seed)
    recorder.auto_players = [
        SeatedAutoPlayer(LadderBot(seed, seat, level, weights), seat)
        for seat, weights in enumerate(pair)
    ]
    while not recorder.over:
        recorder.advance(recorder.log.clock + 60_000)
    return recorder.game.place_of(1) - recorder.game.place_of(0)


def moved(weights, nudges, times):
    return weights._replace(
        **{name: getattr(weights, name) + times * nudge for name, nudge in nudges.items()}
    )


def trial(weights, level, seed):
    """The nudges, by how many points they beat their opposites, and the rows sent a piece."""
    gc.set_threshold(100_000)
    signs = random.Random(seed)
    nudges = {
        name: signs.choice((-1, 1)) * max(NUDGE * abs(getattr(weights, name)), LEAST_NUDGE)
        for name in TUNED
    }
    pair = moved(weights, nudges, 1), moved(weights, nudges, -1)
    first, second = (rows_a_piece(one, level, seed) for one in pair)
    points = duel(pair, level, seed) + (first - second) / ROWS_A_POINT
    return nudges, max(-MOST_POINTS, min(points, MOST_POINTS)), (first + second) / 2


def main(minutes, level=17):
    weights, trials, end = ATTACK, 0, time.monotonic() + 60 * minutes
    first_seed = random.randrange(10**6, 10**9)  # the figures are measured on small seeds
    with ProcessPoolExecutor(int(os.environ.get("WORKERS", os.cpu_count()))) as pool:
        while time.monotonic() < end:
            seeds = range(first_seed + trials, first_seed + trials + TRIALS_A_ROUND)
            results = [pool.submit(trial, weights, level, seed) for seed in seeds]
            sent = 0
            for nudges, points, rows in (result.result() for result in results):
                weights, sent = moved(weights, nudges, STEP * points), sent + rows
            trials += TRIALS_A_ROUND
            tuned = ", ".join(f"{name}={getattr(weights, name):.3f}" for name in TUNED)
            print(f"{trials} trials, {sent / TRIALS_A_ROUND:.3f} rows a piece: {tuned}", flush=True)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
