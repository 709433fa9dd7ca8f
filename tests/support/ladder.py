"""Stored matches against bots."""

from tests.support.games import entry_of
from tests.support.results import bot_game

WIN = bot_game("tetris", "versus")


def add_matches(scores, *matches):
    """Each is a player, a level and an outcome."""
    for player, level, outcome in matches:
        number = len(scores.entries())
        options = {"level": level} if level > 1 else {}
        row = entry_of(WIN, uid=str(number), player=player, options=options, outcome=outcome)
        scores.add(row._replace(ms=60_000 - 1000 * number), WIN.log.encode())
