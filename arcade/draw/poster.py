"""Small pictures in square cells, such as the one that each mode shows on the start screen."""

from collections.abc import Mapping
from typing import NamedTuple

from arcade.draw.grid import HalfBlockGrid, TileGrid
from arcade.draw.look import GROUNDS, Appearance, Style
from arcade.draw.region import Rect, Region, Tile

POSTER_WIDTH, POSTER_HEIGHT = 12, 10  # in cells


class PosterInk(NamedTuple):
    colour: str
    pair: str = "[]"  # the two characters that are drawn when the colour is not available


class Poster(NamedTuple):
    picture: str  # The rows are separated by white space, and "." is the background.
    legend: Mapping[str, PosterInk]


def poster_size(scale: int) -> tuple[int, int]:
    """Return a poster's size in columns and rows. At scale 0 a cell is half a character."""
    if not scale:
        return POSTER_WIDTH, POSTER_HEIGHT // 2
    return 2 * scale * POSTER_WIDTH, scale * POSTER_HEIGHT


def paint_poster(region: Region, x: int, y: int, scale: int, poster: Poster) -> None:
    look, area = region.look, Rect(x, y, *poster_size(scale))
    cells = {
        (column, row): char
        for row, line in enumerate(poster.picture.split())
        for column, char in enumerate(line)
    }
    if scale:
        tiles = {char: _tile(ink, look, scale) for char, ink in poster.legend.items()}
        tiles["."] = Tile.of("  ", scale, Style(paper=GROUNDS[1] if look.shaded else ""))
        TileGrid(region, area, scale, tiles).show(cells)
    else:
        colours = {char: ink.colour for char, ink in poster.legend.items()}
        colours["."] = GROUNDS[1] if look.shaded else ""
        HalfBlockGrid(region, area).show({cell: colours[char] for cell, char in cells.items()})


def _tile(ink: PosterInk, look: Appearance, scale: int) -> Tile:
    if look.has(ink.colour) and not look.ascii:
        return Tile.solid(look, ink.colour, scale)
    return Tile.of(ink.pair, scale, Style(ink.colour))
