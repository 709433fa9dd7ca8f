"""The options of Snake's modes, other than the first maze."""

import re

from arcade.games.snake.rules.arena import MAX_SIDE
from arcade.games.snake.rules.solo import STEP_MS
from arcade.kit import Option, Options, UsageError, off_or_on

# Each has twice the cells of the one before. In 80x24 the small one's cells are twice as large.
SMALL, MEDIUM, LARGE = "19x10", "24x16", "39x20"

_NAMED_SIZES = {"small": SMALL, "medium": MEDIUM, "large": LARGE}
_SIZES = (*_NAMED_SIZES.values(), "58x30", "78x40", "10x10", "15x15", "20x20", "30x20")
_MIN_SIDE = 4
_ANY_SIZE = f"{', '.join(_NAMED_SIZES)} or WxH, each side from {_MIN_SIDE} to {MAX_SIDE}"


class BoardSizeOption(Option[str]):
    metavar = "WxH"

    def __init__(self, default: str, usual: str | None = None) -> None:
        words = {size: name for name, size in _NAMED_SIZES.items()}
        sizes = ", ".join(f"{name} is {size}" for name, size in _NAMED_SIZES.items())
        super().__init__(
            "size",
            f"the size of the board: {_ANY_SIZE}",
            default,
            _SIZES,
            usual=usual,
            caption="Board",
            phrase=lambda size: f"{words.get(size, size)} board",
            words=words,
            effect=f"The board's size in cells: {sizes}.",
        )

    def read(self, text: str, may_open_a_file: bool) -> str:
        size = _NAMED_SIZES.get(text.lower(), text.lower())
        self.check(size)
        return size

    def check(self, value: object) -> None:
        sides = re.fullmatch(r"([1-9][0-9]{0,2})x([1-9][0-9]{0,2})", str(value))
        if not sides or not all(_MIN_SIDE <= int(side) <= MAX_SIDE for side in sides.groups()):
            raise UsageError(f"size must be {_ANY_SIZE}")

    def sides(self, options: Options) -> tuple[int, int]:
        width, height = self.of(options).split("x")
        return int(width), int(height)


def speed_option(default: int) -> Option[int]:
    speeds = range(1, len(STEP_MS) + 1)
    return Option("speed", f"how fast the snake moves, from 1 to {speeds[-1]}", default, speeds)


GOAL = Option(
    "goal",
    "in sprint, how many fruit to eat (default: 25)",
    25,
    (25, 50, 100),
    phrase="eat {}".format,
    effect="How many fruit you must eat.",
)

# The twists.
FRUIT = Option(
    "fruit",
    "how many fruit are on the board at once",
    1,
    (1, 3, 5),
    label="{} fruit",
)
WALLS = off_or_on("walls", "a new wall appears after every second fruit", "Extra walls")
PORTALS = off_or_on(
    "portals", "each fruit is a pair of portals: eat one, and come out of the other"
)
TWISTS = (FRUIT, WALLS, PORTALS)
