"""Whether any seat wins by its number."""

from collections import Counter

from arcade import games
from benchmarks.common import report
from tests.support.games import bots_match

MATCHES = 1000
SEATS = 4
LEVEL = 3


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


def run():
    for definition in games.every():
        if definition.match_mode:
            shares(definition.name)
