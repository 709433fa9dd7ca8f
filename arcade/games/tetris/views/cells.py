"""How a cell looks, at every size and in every look.

A cell's kind is the name of its colour, such as STONE or FLASH, or else GHOST_CELL, HINT, HOLE,
or a shape's kind in OUTLINES, GHOST_OVER or MARKED.
"""

from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

from arcade.kit import (
    ACCENT,
    BAD,
    CHOSEN,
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
    Style,
    StyledText,
    Tile,
    TileGrid,
    define_colour,
    half_block,
)

COLOURS = {
    "I": define_colour("piece_i", "cyan"),
    "J": define_colour("piece_j", "blue"),
    "L": define_colour("piece_l", "orange"),
    "O": define_colour("piece_o", "yellow"),
    "S": define_colour("piece_s", "green"),
    "T": define_colour("piece_t", "magenta"),
    "Z": define_colour("piece_z", "red"),
}
# The NES has two colours for each level, and draws its other pieces in white. Ours take the colour
# of the terminal's text instead, which shows on a light terminal too.
_NES_WHITE = define_colour("nes_white", (None, ""))
NES_PALETTES = [
    (first, second, _NES_WHITE)
    for first, second in (
        ("blue", "cyan"),
        ("green", "yellow"),
        ("magenta", "red"),
        ("blue", "green"),
        ("red", "green"),
        ("green", "cyan"),
        ("red", "cyan"),
        ("magenta", "yellow"),
        ("blue", "red"),
        ("red", "yellow"),
    )
]
STONE = define_colour("stone", (243, ""))  # garbage, a lost stack, and a hold that is spent
PALE_STONE = define_colour("pale_stone", (246, ""))
FLASH = define_colour("flash", (250, "white"))  # a row that is being cleared
# Each change of colour adds to a move's bytes. So the ghost has no colour, and the grid's dots take
# the terminal's own grey, which has a short code.
GRID = define_colour("grid", (8, ""))
GHOST_CELL, HINT, HOLE = "ghost", "hint", "hole"
OUTLINES = {shape: f"outline of {shape}" for shape in COLOURS}  # where a piece is to go
GHOST_OVER = {outline: f"ghost over the {outline}" for outline in OUTLINES.values()}
MARKED = {shape: f"marked {shape}" for shape in COLOURS}  # a piece that stands out from its stack

_DOT = "dot"
_ASCII_BLOCKS = HalfBlockGlyphs('"', "o", "8")  # heavier than the dots of a ghost


class CellSize(NamedTuple):
    """A square: so many columns wide, and as many half rows tall."""

    columns: int

    def rows(self, cells: int) -> int:
        """How many rows so many cells reach into."""
        return (cells * self.columns + 1) // 2


HALF = CellSize(1)
FULL = CellSize(2)


def stone(y: int) -> str:
    """Rows take turns at two shades, so that they can be counted."""
    return PALE_STONE if y % 2 else STONE


def sizes_up_to(rows: int) -> list[CellSize]:
    """The sizes of cells, from those that are `rows` tall down to the smallest.

    Only the smallest ends halfway down a row, because many fonts then draw a hairline through it.
    """
    return [*[CellSize(2 * height) for height in range(rows, 0, -1)], HALF]


def grid_of(
    region: Region, area: Rect, size: CellSize, height: int, dotted_rows: int = 0
) -> Grid[str]:
    """A grid that is `height` cells tall. In its lowest `dotted_rows`, empty cells show dots."""
    step = 2 if size == FULL else 1  # A dot in each of these cells would be busy, and cost bytes.
    across = range(0, area.width // size.columns, step)
    dotted = [(x, y) for x in across for y in range(height - dotted_rows, height)[::-step]]
    if size != HALF:
        tiles = tiles_for(region.look, scale := size.rows(1))
        return TileGrid(region, area, scale, tiles, dict.fromkeys(dotted, _DOT))
    top_margin = 2 * area.height - height  # so that cells rest on the floor
    grid = _HalfRowTetrisGrid(region, area, "", top_margin)
    grid.first_dotted_row = area.height - size.rows(dotted_rows)
    grid.redraw(dotted)
    return grid


@cache  # a PieceBox makes a new grid for every piece that it shows
def tiles_for(look: Appearance, scale: int) -> Mapping[str, Tile]:
    colours = {*COLOURS.values(), *[colour for palette in NES_PALETTES for colour in palette]}
    tiles = {colour: Tile.solid(look, colour, scale) for colour in colours}
    tiles[GHOST_CELL] = Tile.of("::" if look.ascii else "░░", scale)
    if look.ascii or look.shaded:
        tiles |= {shade: Tile.solid(look, shade, scale) for shade in (STONE, PALE_STONE)}
        tiles[FLASH] = Tile.of("==", scale) if look.ascii else Tile.solid(look, FLASH, scale)
    else:  # textures, because a block of the terminal's ink would look like a piece
        textures = {STONE: "▓▓", PALE_STONE: "▒▒", FLASH: "══"}
        tiles |= {kind: Tile.of(pair, scale) for kind, pair in textures.items()}
    rows = [" " * 2 * scale] * scale
    rows[scale // 2] = ("." if look.ascii else GRID_DOT).rjust(scale + 1).ljust(2 * scale)
    hint = _outline(look, scale)
    for shape, colour in COLOURS.items():
        # With too few colours to tell the pieces apart, an outline is made of its piece's letter.
        outline = hint if look.shaded else Tile.of(shape.lower() * 2, scale)
        tiles[OUTLINES[shape]] = outline._replace(style=Style(colour))
        ghost = tiles[GHOST_CELL] if look.shaded else Tile.of(f"{shape.lower()}:", scale)
        tiles[GHOST_OVER[OUTLINES[shape]]] = ghost._replace(style=Style(colour))
        tiles[MARKED[shape]] = hint._replace(style=look.painted(colour)) if look.shaded else hint
    hole = Tile.of("xx" if look.ascii else "××", scale, BAD)  # noqa: RUF001 (it is a cross)
    return tiles | {_DOT: Tile(tuple(rows), Style(GRID)), HINT: hint, HOLE: hole}


def _outline(look: Appearance, scale: int) -> Tile:
    if look.ascii or scale == 1:
        return Tile.of("<>" if look.ascii else "⊏⊐", scale, ACCENT)
    inside = 2 * scale - 2
    sides = [f"│{' ' * inside}│"] * (scale - 2)
    return Tile((f"┌{'─' * inside}┐", *sides, f"└{'─' * inside}┘"), ACCENT)


class _HalfRowTetrisGrid(HalfRowGrid[str]):
    first_dotted_row: int

    def _tile(self, top: str, bottom: str, x: int, row: int) -> Tile:
        look = self._region.look
        if not look.shaded:  # The ghost is dots here, so the grid has none.
            char, style = _unshaded(top, bottom, look)
        elif top or bottom:  # The hint is no colour, and so takes that of the terminal's text.
            top, bottom = (MUTED.ink if kind == GHOST_CELL else kind for kind in (top, bottom))
            char, style = half_block(top, bottom, look)
        else:
            char, style = GRID_DOT if x % 2 and row >= self.first_dotted_row else " ", Style(GRID)
        return Tile((char,), style)


def _unshaded(top: str, bottom: str, look: Appearance) -> StyledText:
    """A character cannot hold both a ghost's dots and a block, so the block wins."""
    top_block, bottom_block = ("" if kind in (GHOST_CELL, HINT) else kind for kind in (top, bottom))
    if HINT in (top, bottom) and not (top_block or bottom_block):
        return DOTS.pick(top == HINT, bottom == HINT), CHOSEN
    if not (top_block or bottom_block):
        return DOTS.pick(bool(top), bool(bottom)), PLAIN
    if {top, bottom} == {STONE, PALE_STONE} and not look.ascii:
        return "▒", PLAIN
    return half_block(top_block, bottom_block, look, in_ascii=_ASCII_BLOCKS)
