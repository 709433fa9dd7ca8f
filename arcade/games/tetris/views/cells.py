"""How a cell looks, at every size and in every look.

A cell's kind is the name of its colour: "piece T", "ghost T", STONE or FLASH.
"""

from collections.abc import Mapping
from functools import cache
from itertools import chain
from typing import NamedTuple

from arcade.kit import (
    BOLD,
    DOTS,
    GRID_DOT,
    MUTED,
    PLAIN,
    Appearance,
    Grid,
    HalfBlockGlyphs,
    HalfRowGrid,
    Rect,
    Region,
    StyledText,
    Tile,
    TileGrid,
    define_colour,
    half_block,
    shades_of,
)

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
# A ghost is an outline in the terminal's ink. Cells that end mid-row get these dull shades instead.
GHOSTS = {
    "I": define_colour("ghost I", (66, "")),
    "J": define_colour("ghost J", (60, "")),
    "L": define_colour("ghost L", (137, "")),
    "O": define_colour("ghost O", (101, "")),
    "S": define_colour("ghost S", (65, "")),
    "T": define_colour("ghost T", (96, "")),
    "Z": define_colour("ghost Z", (95, "")),
}
# For the NES rules, by level: two colours, and a pale one where the console has white.
_NES_SHADES = (
    ((27, "blue"), (38, "cyan"), (146, "")),
    ((28, "green"), (106, "yellow"), (108, "")),
    ((127, "magenta"), (205, "red"), (176, "")),
    ((27, "blue"), (34, "green"), (110, "")),
    ((161, "magenta"), (36, "green"), (175, "")),
    ((35, "cyan"), (69, "blue"), (109, "")),
    ((160, "red"), (242, "cyan"), (174, "")),
    ((93, "magenta"), (125, "red"), (140, "")),
    ((27, "blue"), (160, "red"), (247, "")),
    ((160, "red"), (208, "yellow"), (180, "")),
)
NES_PALETTES = [
    [define_colour(f"nes {level} {number}", shade) for number, shade in enumerate(shades)]
    for level, shades in enumerate(_NES_SHADES)
]
STONE = define_colour("stone", (243, ""))  # garbage, a lost stack, and a hold that is spent
PALE_STONE = define_colour("pale stone", (246, ""))
FLASH = define_colour("flash", (250, "white"))  # a row that is being cleared
HINT = "hint"  # only for cells that are whole rows tall

_DOT = "dot"
_GHOST_KINDS = frozenset(GHOSTS.values())
_ASCII_BLOCKS = HalfBlockGlyphs('"', "o", "8")  # heavier than the dots of a ghost


class CellSize(NamedTuple):
    """A square: so many columns wide, and as many half rows tall."""

    columns: int

    @property
    def has_whole_rows(self) -> bool:
        return self.columns % 2 == 0

    def rows(self, cells: int) -> int:
        """How many rows so many cells reach into."""
        return (cells * self.columns + 1) // 2


HALF = CellSize(1)
FULL = CellSize(2)


def stone(y: int) -> str:
    """Rows take turns at two shades, so that they can be counted."""
    return PALE_STONE if y % 2 else STONE


def sizes_for(look: Appearance, rows: int) -> list[CellSize]:
    """The sizes that this look can draw, from those about `rows` tall down to the smallest."""
    sizes = [CellSize(columns) for columns in range(2 * rows + 1, 0, -1)]
    return [size for size in sizes if look.shaded or size.has_whole_rows or size == HALF]


def grid_of(
    region: Region, area: Rect, size: CellSize, height: int, dotted_rows: int = 0
) -> Grid[str]:
    """A grid that is `height` cells tall. In its lowest `dotted_rows`, empty cells show a dot."""
    across = range(area.width // size.columns)
    dotted = [(x, y) for x in across for y in range(height - dotted_rows, height)]
    if size.has_whole_rows:
        tiles = tiles_for(region.look, scale := size.rows(1))
        return TileGrid(region, area, scale, tiles, dict.fromkeys(dotted, _DOT))
    top_margin = 2 * area.height - height * size.columns  # so that cells rest on the floor
    grid = _HalfRowTetrisGrid(region, area, "", size.columns, top_margin)
    grid.first_dotted_row = area.height - size.rows(dotted_rows)
    grid.redraw(dotted)
    return grid


@cache  # a PieceBox makes a new grid for every piece that it shows
def tiles_for(look: Appearance, scale: int) -> Mapping[str, Tile]:
    """The ghost and the smallest dots have no colour, which keeps a move within its bytes."""
    tiles = dict.fromkeys(GHOSTS.values(), _outline(look, scale))
    colours = chain(COLOURS.values(), *NES_PALETTES)
    tiles |= {colour: Tile.solid(look, colour, scale) for colour in colours}
    if look.ascii or look.shaded:
        tiles |= {shade: Tile.solid(look, shade, scale) for shade in (STONE, PALE_STONE)}
        tiles[FLASH] = Tile.of("==", scale) if look.ascii else Tile.solid(look, FLASH, scale)
    else:  # textures, because a block of the terminal's ink would look like a piece
        textures = {STONE: "▓▓", PALE_STONE: "▒▒", FLASH: "░░"}
        tiles |= {kind: Tile.of(pair, scale) for kind, pair in textures.items()}
    rows = [" " * 2 * scale] * scale
    rows[scale // 2] = ("." if look.ascii else GRID_DOT).rjust(scale + 1).ljust(2 * scale)
    tiles[_DOT] = Tile(tuple(rows), MUTED if scale > 1 else PLAIN)
    return tiles | {HINT: Tile.of("<>", scale, BOLD)}


def _outline(look: Appearance, scale: int) -> Tile:
    if look.ascii or scale == 1:
        return Tile.of("::" if look.ascii else "[]", scale)
    inside = 2 * scale - 2
    return Tile((f"┌{'─' * inside}┐", *[f"│{' ' * inside}│"] * (scale - 2), f"└{'─' * inside}┘"))


class _HalfRowTetrisGrid(HalfRowGrid[str]):
    first_dotted_row: int

    def _tile(self, top: str, bottom: str, x: int, row: int) -> Tile:
        look, side = self._region.look, self._side
        # Without shades the ghost is dots, and the grid's would hide it.
        has_a_dot = look.shaded and row >= self.first_dotted_row and (side > 1 or x % 2)
        if has_a_dot and not (top or bottom):
            return Tile((GRID_DOT.center(side),), MUTED)
        char, style = half_block(top, bottom, look) if look.shaded else _unshaded(top, bottom, look)
        return Tile((char * side,), style)


def _unshaded(top: str, bottom: str, look: Appearance) -> StyledText:
    """A character cannot hold both a ghost's dots and a block, so the block wins."""
    top_block, bottom_block = ("" if kind in _GHOST_KINDS else kind for kind in (top, bottom))
    if not (top_block or bottom_block):
        return DOTS.pick(bool(top), bool(bottom)), PLAIN
    if {top, bottom} == {STONE, PALE_STONE} and not look.ascii:
        return "▒", PLAIN
    return half_block(top_block, bottom_block, look, in_ascii=_ASCII_BLOCKS)
