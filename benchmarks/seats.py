"""Whether any seat wins by its number, and how the Snake bot's levels compare."""

import time
from collections import Counter

from arcade import games
from benchmarks.common import report
from tests.support.games import bots_match

MATCHES = 1000
SEATS = 4
LEVEL = 3
DUELS = 200


def winner(game, levels, seed):
    """Its seat, or None for a draw."""
    recorder = bots_match(game, levels, seed)
    while not recorder.over:
        recorder.advance(recorder.log.clock + 60_000)
    leaders = recorder.game.leaders
    return leaders[0] if len(leaders) == 1 else None


def shares(game):
    wins = Counter(winner(game, [LEVEL] * SEATS, seed) for seed in range(MATCHES))
    for seat in (*range(SEATS), None):
        what = "draws" if seat is None else f"seat {seat + 1} wins"
        report(
            f"{game}, {MATCHES:,} matches at level {LEVEL}: {what}", 100 * wins[seat] / MATCHES, "%"
        )


def snake_levels():
    for level in (3, 6, 9, 12, 15):
        wins = sum(winner("snake", [level, 1], seed) == 0 for seed in range(DUELS))
        report(f"snake, {DUELS} matches: level {level} beats level 1", 100 * wins / DUELS, "%")
    began, recorder = time.process_time(), bots_match("snake", [15] * 8, seed=1)
    decisions = 0
    while not recorder.over:
        decisions += len(recorder.game.living)
        recorder.advance(recorder.game.due())
    ms = 1000 * (time.process_time() - began) / decisions
    report("snake, eight at level 15: a decision and its step", ms, "ms")


def run():
    for definition in games.every():
        if definition.match_mode:
            shares(definition.name)
    snake_levels()
