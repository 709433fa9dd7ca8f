"""Two colours in one character, one above the other. That doubles the rows of a picture.

The colour "" means that nothing is there, and the terminal's background shows.
"""

from functools import lru_cache
from typing import NamedTuple

from arcade.draw.look import Appearance, Style, StyledText

_LOWER_QUARTERS = " ▂▄▆"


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
    """The ink is one colour and the paper the other. If neither can be paper, the top one shows."""
    if top and bottom and not look.ascii:
        if top == bottom and look.has(top):
            return " ", Style(paper=top)
        if look.has(bottom):
            return BLOCKS.top, Style(top, bottom)
        if look.has(top):
            return BLOCKS.bottom, Style(bottom, top)
    shapes = in_ascii if look.ascii else BLOCKS
    return shapes.pick(bool(top), bool(bottom)), Style(top or bottom)


def quarter_block(top: str, bottom: str, bottom_quarters: int, look: Appearance) -> StyledText:
    """The two colours meet at any quarter of the row. The look must be `shaded`."""
    if top == bottom or (top and bottom_quarters == 2):
        return half_block(top, bottom, look)
    if bottom_quarters == 2:  # in some fonts "▄" leaves a gap above the next row
        return BLOCKS.top, Style(bottom, reverse=True)
    if bottom:
        return _LOWER_QUARTERS[bottom_quarters], Style(bottom, top)
    # Fonts have no blocks for the upper quarters, so we reverse a lower one.
    return _LOWER_QUARTERS[bottom_quarters], Style(top, reverse=True)
