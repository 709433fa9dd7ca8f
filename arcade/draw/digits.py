"""Large digits, for the main figure of a screen. `Region.pixels` paints their rows."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import groupby

from arcade.draw.look import PLAIN, Appearance, Style, StyledText

DIGIT_ROWS = 5

_PIXEL_WIDTHS = ((2, 2, 2), (1, 2, 1), (1, 1, 1))  # of a digit's left, middle and right, in columns
_GLYPHS = "0123456789:."
_FONT = (
    "### .#. ### ### #.# ### ### ### ### ### . .",
    "#.# ##. ..# ..# #.# #.. #.. ..# #.# #.# # .",
    "#.# .#. ### ### ### ### ### ..# ### ### . .",
    "#.# .#. #.. ..# ..# ..# #.# ..# #.# ..# # .",
    "### ### ### ### ..# ### ### ..# ### ### . #",
)


@lru_cache(maxsize=256)
def large_digits(text: str, space: int) -> Sequence[str]:
    """Return the rows of the widest digits that fit the space, or [] if none fit."""
    places = [_GLYPHS.index(char) for char in text]
    for widths in _PIXEL_WIDTHS:
        rows = [
            ".".join(_widened(glyphs[place], widths) for place in places)
            for glyphs in map(str.split, _FONT)
        ]
        if len(rows[0]) <= space:
            return rows
    return []


def in_pixels(row: str, colour: str, look: Appearance) -> list[StyledText]:
    """A block of the colour for each "#" in the row, and a blank for every other character."""
    block = ("#", Style(colour)) if look.ascii else (" ", look.block_of(colour))
    runs = [(block if char == "#" else (" ", PLAIN), len(list(run))) for char, run in groupby(row)]
    return [(char * length, style) for (char, style), length in runs]


def _widened(pixels: str, widths: tuple[int, ...]) -> str:
    return "".join(pixel * columns for pixel, columns in zip(pixels, widths, strict=False))
