"""How a cell looks, at every size and in every look.

A cell's kind is the name of its colour: "piece T", "ghost T", STONE or FLASH. A "foot T" looks
like a "piece T".
"""

from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

from arcade.core.game import Cell
from arcade.draw.grid import TileGrid
from arcade.draw.look import BOLD, PLAIN, Look, Style
from arcade.draw.region import Rect, Region, Tile
from arcade.games.tetris.rules.board import SHAPES

STONE = "stone"  # garbage, a lost stack, and a hold that is spent
PALE_STONE = "pale stone"
FLASH = "silver"
HINT = "hint"  # only for cells that are whole rows tall
COLOURS = {shape: f"piece {shape}" for shape in SHAPES}
GHOSTS = {shape: f"ghost {shape}" for shape in SHAPES}
FEET = {shape: f"foot {shape}" for shape in SHAPES}

_GHOST_INKS = {GHOSTS[shape]: COLOURS[shape] for shape in SHAPES}
_LOWER_QUARTERS = " ▂▄▆"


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


def sizes_for(look: Look, rows: int) -> list[CellSize]:
    """The squares that this look can draw, from those about `rows` tall down to the smallest."""
    if not look.shaded:
        return [*[CellSize(2 * scale, 4 * scale) for scale in range(rows, 0, -1)], HALF]
    return [CellSize(columns, 2 * columns) for columns in range(2 * rows + 1, 0, -1)]


def grid_of(region: Region, area: Rect, size: CellSize, height: int) -> "TileGrid | SlicedGrid":
    """A field that is `height` cells tall."""
    if size.quarters % 4:
        return SlicedGrid(region, area, size, height)
    scale = size.quarters // 4
    return TileGrid(region, area, scale, tiles_for(region.look, scale))


@cache  # each piece in a box needs them
def tiles_for(look: Look, scale: int) -> Mapping[str, Tile]:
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
    else:  # textures, for solid ink is a piece's
        dark, pale, flash = (Tile.of(pair, scale) for pair in ("▓▓", "▒▒", "░░"))
    tiles[HINT] = Tile.of("<>", scale, BOLD)
    return tiles | {STONE: dark, PALE_STONE: pale, FLASH: flash}


class SlicedGrid:
    """Cells that end partway down a row, so that one character may show parts of two."""

    def __init__(self, region: Region, area: Rect, size: CellSize, height: int) -> None:
        self._region, self._area, self._size = region, area, size
        self._spare = 4 * area.height - height * size.quarters  # above, for cells rest on the floor
        self._shown: dict[Cell, str] = {}

    def show(self, cells: dict[Cell, str]) -> None:
        """Show exactly these cells. The field keeps the dict."""
        changed = {
            (x, row) for (x, y), _ in cells.items() ^ self._shown.items() for row in self._rows(y)
        }
        self._shown = cells
        for x, row in changed:
            if 0 <= row < self._area.height:
                self._paint(x, row)

    def _rows(self, y: int) -> range:
        top = self._spare + y * self._size.quarters
        return range(top // 4, (top + self._size.quarters + 3) // 4)

    def _paint(self, x: int, row: int) -> None:
        look, (columns, quarters) = self._region.look, self._size
        first_quarter = 4 * row - self._spare
        upper = first_quarter // quarters
        lower, depth = divmod(first_quarter + 3, quarters)
        above, below = self._shown.get((x, upper), ""), self._shown.get((x, lower), "")
        if not look.shaded:
            char, style = _halves(look, above, below)
        elif self._size == HALF:  # too small for dots, so a ghost is a dull shade
            char, style = _slice(above, below, depth + 1)
        elif _solid(above) or _solid(below):
            char, style = _slice(_solid(above), _solid(below), depth + 1)
        else:
            char, style = _dots(above, below)
        self._region.move(self._area.x + x * columns, self._area.y + row)
        self._region.block(Tile((char * columns,), style))


def _slice(above: str, below: str, quarters_below: int) -> tuple[str, Style]:
    if above == below:
        return " ", Style(paper=above)
    if quarters_below == 2:  # in some fonts "▄" stops short of the next row
        return "▀", Style(above, below) if above else Style(below, reverse=True)
    if below:
        return _LOWER_QUARTERS[quarters_below], Style(below, above)
    return _LOWER_QUARTERS[quarters_below], Style(above, reverse=True)  # fonts have no upper ones


def _halves(look: Look, above: str, below: str) -> tuple[str, Style]:
    """Two half cells, with no shades to draw them in. A ghost is dots, and yields to a block."""
    top, bottom = _solid(above), _solid(below)
    if not (top or bottom):
        return _dots(above, below)
    if look.ascii:
        return _pick('"o8', top, bottom), Style(top or bottom)
    if top and look.has(bottom):
        return "▀", Style(top, bottom)
    if bottom and look.has(top):
        return "▄", Style(bottom, top)
    if {top, bottom} == {STONE, PALE_STONE}:
        return "▒", PLAIN
    return _pick("▀▄█", top, bottom), Style(top or bottom)


def _solid(kind: str) -> str:
    return "" if kind in _GHOST_INKS else kind


def _dots(above: str, below: str) -> tuple[str, Style]:
    if not (above or below):
        return " ", PLAIN
    return _pick("'.:", above, below), Style(_GHOST_INKS[above or below])


def _pick(chars: str, top: str, bottom: str) -> str:
    upper, lower, both = chars[0], chars[1], chars[2]
    return both if top and bottom else upper if top else lower
