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

    def __init__(self, default: str) -> None:
        words = {size: name for name, size in _NAMED_SIZES.items()}
        effect = ", ".join(f"{name} is {size}" for name, size in _NAMED_SIZES.items()).capitalize()
        help = f"the board: {_ANY_SIZE}"
        super().__init__(
            "size", help, default, _SIZES, words=words, effect=f"{effect}. More follow."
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
    return Option("speed", "how fast the snake starts", default, range(1, len(STEP_MS) + 1))


GOAL = Option("goal", "in a sprint, how many fruit to eat (default: 25)", 25, (25, 50, 100))

# The twists.
FRUIT = Option(
    "fruit",
    "how many fruit lie on the board at once",
    1,
    (1, 3, 5),
    label="{} fruit",
    effect="How many lie on the board at once.",
)
WALLS = off_or_on(
    "walls", "every second fruit leaves a wall", effect="Every second fruit leaves a wall."
)
PORTALS = off_or_on(
    "portals",
    "fruit come in pairs: eat one, and you come out of the other",
    effect="Fruit come in pairs. Eat one, and you come out of the other.",
)
TWISTS = (FRUIT, WALLS, PORTALS)
