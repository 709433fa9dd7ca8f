"""How a cell looks, at every size and in every look.

A cell's kind is the name of its colour: "piece T", "ghost T", STONE or FLASH. A "foot T" is in the
lowest row of the falling piece. It looks like a "piece T", but is drawn in ink and not on paper.
"""

from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

from arcade.draw.grid import Grid, PartialRowGrid, TileGrid
from arcade.draw.half_blocks import DOTS, HalfBlockGlyphs, half_block, quarter_block
from arcade.draw.look import BOLD, PLAIN, Appearance, Style, StyledText, define_colour, shades_of
from arcade.draw.region import Rect, Region, Tile
from arcade.games.tetris.rules.board import SHAPES

# Of the basic eight colours only six show on both black and white, so among those the seventh piece
# and the stone take the terminal's own ink.
COLOURS = {
    "I": define_colour("piece I", *shades_of("cyan")),
    "J": define_colour("piece J", *shades_of("blue")),
    "L": define_colour("piece L", (202, ""), colorblind=(166, "")),
    "O": define_colour("piece O", *shades_of("yellow")),
    "S": define_colour("piece S", *shades_of("green")),
    "T": define_colour("piece T", *shades_of("magenta")),
    "Z": define_colour("piece Z", *shades_of("red")),
}
# A ghost is dots in its piece's colour. These dull shades are for cells too small to hold dots.
GHOSTS = {
    "I": define_colour("ghost I", (66, "")),
    "J": define_colour("ghost J", (60, "")),
    "L": define_colour("ghost L", (137, "")),
    "O": define_colour("ghost O", (101, "")),
    "S": define_colour("ghost S", (65, "")),
    "T": define_colour("ghost T", (96, "")),
    "Z": define_colour("ghost Z", (95, "")),
}
STONE = define_colour("stone", (243, ""))  # garbage, a lost stack, and a hold that is spent
PALE_STONE = define_colour("pale stone", (246, ""))
FLASH = define_colour("flash", (250, "white"))  # a row that is being cleared
HINT = "hint"  # only for cells that are whole rows tall
FEET = {shape: f"foot {shape}" for shape in SHAPES}

_GHOST_INKS = {GHOSTS[shape]: COLOURS[shape] for shape in SHAPES}
_ASCII_BLOCKS = HalfBlockGlyphs('"', "o", "8")  # heavier than the dots of a ghost


class CellSize(NamedTuple):
    columns: int
    quarters: int  # its height, in quarters of a row

    def rows(self, cells: int) -> int:
        """How many rows so many cells reach into."""
        return (cells * self.quarters + 3) // 4


HALF = CellSize(1, 2)
FULL = CellSize(2, 4)
SQUAT = CellSize(2, 3)


def stone(y: int) -> str:
    """Rows take turns at two shades, so that they can be counted."""
    return PALE_STONE if y % 2 else STONE


def sizes_for(look: Appearance, rows: int) -> list[CellSize]:
    """The squares that this look can draw, from those about `rows` tall down to the smallest."""
    if not look.shaded:
        return [*[CellSize(2 * scale, 4 * scale) for scale in range(rows, 0, -1)], HALF]
    return [CellSize(columns, 2 * columns) for columns in range(2 * rows + 1, 0, -1)]


def grid_of(region: Region, area: Rect, size: CellSize, height: int) -> Grid[str]:
    """A grid that is `height` cells tall."""
    if size.quarters % 4:
        top_margin = 4 * area.height - height * size.quarters  # so that cells rest on the floor
        return _PartialRowTetrisGrid(region, area, "", size, top_margin)
    scale = size.quarters // 4
    return TileGrid(region, area, scale, tiles_for(region.look, scale))


@cache  # a PieceBox makes a new grid for every piece that it shows
def tiles_for(look: Appearance, scale: int) -> Mapping[str, Tile]:
    tiles = {ghost: Tile.of("::", scale, Style(ink)) for ghost, ink in _GHOST_INKS.items()}
    if look.colours < 256:  # dots of the basic blue are lost on black, but bold makes it lighter
        tiles[GHOSTS["J"]] = Tile.of("::", scale, Style(COLOURS["J"], bold=True))
    for colour in COLOURS.values():
        if look.ascii or look.has(colour):
            tiles[colour] = Tile.solid(look, colour, scale)
        else:
            tiles[colour] = Tile.of("██", scale)
    tiles |= {FEET[shape]: Tile.of("██", scale, Style(COLOURS[shape])) for shape in SHAPES}
    if look.ascii:
        dark = pale = Tile.solid(look, STONE, scale)
        flash = Tile.of("==", scale)
    elif look.shaded:
        seam, body = ("▇▇" if scale == 1 else "▆▆") * scale, "██" * scale
        dark = pale = Tile((seam, *[body] * (scale - 1)), Style(STONE))
        flash = Tile.solid(look, FLASH, scale)
    else:  # textures, because solid ink would look like a piece
        dark, pale, flash = (Tile.of(pair, scale) for pair in ("▓▓", "▒▒", "░░"))
    tiles[HINT] = Tile.of("<>", scale, BOLD)
    return tiles | {STONE: dark, PALE_STONE: pale, FLASH: flash}


class _PartialRowTetrisGrid(PartialRowGrid[str]):
    def _character(self, top: str, bottom: str, bottom_quarters: int) -> StyledText:
        look = self._region.look
        if look.shaded and (self._columns, self._quarters) == HALF:  # too small for dots
            return quarter_block(top, bottom, bottom_quarters, look)
        # A character cannot hold both a ghost's dots and a block, so the block wins.
        top_block, bottom_block = _without_ghost(top), _without_ghost(bottom)
        if not (top_block or bottom_block):
            return DOTS.pick(bool(top), bool(bottom)), Style(_GHOST_INKS.get(top or bottom, ""))
        if look.shaded:
            return quarter_block(top_block, bottom_block, bottom_quarters, look)
        if {top, bottom} == {STONE, PALE_STONE} and not look.ascii:
            return "▒", PLAIN
        return half_block(top_block, bottom_block, look, in_ascii=_ASCII_BLOCKS)


def _without_ghost(kind: str) -> str:
    return "" if kind in _GHOST_INKS else kind
