"""Large digits, for the one figure that leads a screen."""

from collections.abc import Sequence
from functools import lru_cache

from arcade.draw.half_blocks import BLOCKS

_GLYPHS = "0123456789:"
_PIXELS = (
    "### ##. ### ### #.# ### ### ### ### ### .",
    "#.# .#. ..# ..# #.# #.. #.. ..# #.# #.# #",
    "#.# .#. ### ### ### ### ### ..# ### ### .",
    "#.# .#. #.. ..# ..# ..# #.# ..# #.# ..# #",
    "### ### ### ### ..# ### ### ..# ### ### .",
)
_SEGMENTS = (
    "._. ... ._. ._. ... ._. ._. ._. ._. ._. .",
    "|.| ..| ._| ._| |_| |_. |_. ..| |_| |_| o",
    "|_| ..| |_. ._| ..| ._| |_| ..| |_| ._| o",
)


@lru_cache(maxsize=256)
def large_digits(text: str, rows: int, space: int, ascii: bool) -> Sequence[str]:
    """Digits and colons, as large as fits so many rows and columns: five rows, three, or none."""
    if ascii:
        pictures = [[row.replace(".", " ") for row in _spell(text, _SEGMENTS)]]
    else:
        pixels = _spell(text, _PIXELS)
        doubled = [row.replace(".", "  ").replace("#", "██") for row in pixels]
        pictures = [doubled, _halved(["." * len(pixels[0]), *pixels])]
    for picture in pictures:
        if len(picture) <= rows and len(picture[0]) <= space:
            return picture
    return []


def _spell(text: str, font: tuple[str, ...]) -> list[str]:
    places = [_GLYPHS.index(char) for char in text]
    return [".".join(row.split()[place] for place in places) for row in font]


def _halved(pixels: list[str]) -> list[str]:
    rows = []
    for upper, lower in zip(pixels[::2], pixels[1::2], strict=True):
        pairs = zip(upper, lower, strict=True)
        rows.append("".join(BLOCKS.pick(top == "#", bottom == "#") for top, bottom in pairs))
    return rows
