"""Two colours in one character, one above the other. That doubles the rows of a picture.

The colour "" means that nothing is there, and the terminal's background shows.
"""

from functools import lru_cache
from typing import NamedTuple

from arcade.draw.look import Appearance, Style, StyledText


class HalfBlockGlyphs(NamedTuple):
    """The characters for a thing that is in the top half, in the bottom half, or in both."""

    top: str
    bottom: str
    both: str

    def pick(self, in_top: bool, in_bottom: bool) -> str:
        if in_top:
            return self.both if in_bottom else self.top
        return self.bottom if in_bottom else " "


BLOCKS = HalfBlockGlyphs("▀", "▄", "█")
DOTS = HalfBlockGlyphs("'", ".", ":")


@lru_cache(maxsize=4096)
def half_block(
    top: str, bottom: str, look: Appearance, in_ascii: HalfBlockGlyphs = DOTS
) -> StyledText:
    """Return a character whose ink shows one of the colours, and whose paper shows the other.

    The ink is the lower half if possible, because "▀" leaves a seam above it in common fonts.
    """
    if look.ascii or not (top and bottom):
        shapes = in_ascii if look.ascii else BLOCKS
        return shapes.pick(bool(top), bool(bottom)), Style(top or bottom)
    if top != bottom and look.has(top):
        return BLOCKS.bottom, Style(bottom, top)
    if top != bottom and look.has(bottom):
        return BLOCKS.top, Style(top, bottom)
    return " ", look.block_of(top)
