"""Small pictures in square cells, such as the one that each mode shows on the start screen."""

from collections.abc import Mapping
from itertools import product
from typing import NamedTuple

from arcade.draw.grid import HalfBlockGrid, TileGrid, largest_scale
from arcade.draw.look import GROUNDS, Appearance, Style
from arcade.draw.region import Rect, Region, Tile

POSTER_WIDTH, POSTER_HEIGHT = 12, 10  # in cells, for a mode's poster

_BLOCK = "[]"
_QUARTERS = " ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█"


class PosterInk(NamedTuple):
    colour: str
    pair: str = _BLOCK  # the two characters that are drawn when the colour is not available


class Poster(NamedTuple):
    picture: str  # The rows are separated by white space, and "." is the background.
    legend: Mapping[str, PosterInk]


def poster_size(scale: int) -> tuple[int, int]:
    """Return a poster's size in columns and rows. At scale 0 a cell is half a character."""
    if not scale:
        return POSTER_WIDTH, POSTER_HEIGHT // 2
    return 2 * scale * POSTER_WIDTH, scale * POSTER_HEIGHT


def paint_poster(region: Region, within: Rect, poster: Poster) -> Rect:
    """Paint it as large as fits, from the area's top. Return where it is."""
    look, rows = region.look, poster.picture.split()
    cells = {(x, y): char for y, row in enumerate(rows) for x, char in enumerate(row)}
    width, height, ground = len(rows[0]), len(rows), GROUNDS[1] if look.shaded else ""
    colours = {char: ink.colour for char, ink in poster.legend.items()} | {".": ground}

    def area_of(columns: int, lines: int) -> Rect:
        return within.centre(columns, 0)._replace(y=within.y, height=lines)

    if scale := largest_scale(width, height, within.width, within.height):
        area = area_of(2 * scale * width, scale * height)
        tiles = {char: _tile(ink, look, scale) for char, ink in poster.legend.items()}
        tiles["."] = Tile.of("  ", scale, Style(paper=ground))
        TileGrid(region, area, scale, tiles).show(cells)
    elif width <= within.width:
        area = area_of(width, (height + 1) // 2)
        HalfBlockGrid(region, area).show({cell: colours[char] for cell, char in cells.items()})
    else:
        area = area_of((width + 1) // 2, (height + 1) // 2)
        for x, y in product(range(area.width), range(area.height)):
            four = [cells.get((2 * x + dx, 2 * y + dy), ".") for dy in (0, 1) for dx in (0, 1)]
            region.stamp(area.x + x, area.y + y, _in_quarters(four, colours, look))
    return area


def _in_quarters(four: list[str], colours: Mapping[str, str], look: Appearance) -> Tile:
    """One character for four cells. It has only one colour besides the ground's."""
    filled = [char for char in four if char != "."]
    number = sum(2**place for place, char in enumerate(four) if char != ".")
    char = " #"[bool(filled)] if look.ascii else _QUARTERS[number]
    return Tile((char,), Style(colours[filled[0]] if filled else "", colours["."]))


def _tile(ink: PosterInk, look: Appearance, scale: int) -> Tile:
    """Among coloured blocks, a plain block that has no colour is solid too."""
    is_solid = look.has(ink.colour) or (look.coloured and ink.pair == _BLOCK)
    if is_solid and not look.ascii:
        return Tile.solid(look, ink.colour, scale)
    return Tile.of(ink.pair, scale, Style(ink.colour))
