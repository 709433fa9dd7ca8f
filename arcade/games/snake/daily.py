"""Which game of Snake is the daily game."""

from arcade.games.snake.rules.levels import NAMES
from arcade.kit import DailyGame

_DAYS_A_MAZE = 3
_FIRST_MAZES = NAMES[:-2]  # A run from a later maze is so short that many players would tie.
_TWISTS: tuple[DailyGame, ...] = (
    ("normal", {"fruit": 3}),
    ("wrap", {"walls": "on"}),
    ("normal", {"portals": "on"}),
    ("wrap", {"fruit": 5}),
    ("normal", {"walls": "on"}),
    ("wrap", {"portals": "on"}),
    ("normal", {}),
)


def daily_snake(day_number: int) -> list[DailyGame]:
    """Every third day has a maze, and the twists take turns on the days between."""
    mazes, days_after_one = divmod(day_number, _DAYS_A_MAZE)
    if not days_after_one:
        return [("maze", {"level": _FIRST_MAZES[mazes % len(_FIRST_MAZES)]})]
    return [_TWISTS[(day_number - mazes) % len(_TWISTS)]]
