"""A day whose daily games somebody else has played."""

from pathlib import Path

from arcade.replay.dealing import daily_seed
from tests.support.fake_terminal import Player
from tests.support.games import finished, keep, setup_of

DAY, NEXT_DAY = "2026-12-29", "2026-12-30"
SPRINT = "tetris --mode sprint --daily"
SEED = daily_seed(setup_of("tetris", "sprint", deal="daily"), DAY)


def daily_game(mode, player="bob", day=DAY, **fields):
    seed = daily_seed(setup_of("tetris", mode, deal="daily"), day)
    usual = {"deal": "daily", "seed": seed, "date": f"{day}T10:00:00Z", "player": player}
    return finished("tetris", mode, **usual | fields)


def keep_bobs_games(scores):
    """Bob's sprint is game 1, and bob.log in the current folder. His puzzle is game 2."""
    keep(scores, daily_game("sprint"))
    keep(scores, daily_game("puzzle"))
    Path("bob.log").write_bytes(scores.log(1))


def has_the_attempt(name="ada", **how):
    return "Not ranked" not in Player(SPRINT, name=name, **how).sees("Move to start").screen
