"""The arcade's name, with a colour for each letter."""

from arcade.draw.grid import HalfBlockGrid, TileGrid
from arcade.draw.look import Style
from arcade.draw.region import Rect, Region, Tile

_PICTURE = (
    ".####.. #####.. .#####. .####.. #####.. ######",
    "##..##. ##..##. ##..... ##..##. ##..##. ##....",
    "##..##. ##..##. ##..... ##..##. ##..##. #####.",
    "######. #####.. ##..... ######. ##..##. ##....",
    "##..##. ##.##.. ##..... ##..##. ##..##. ##....",
    "##..##. ##..##. .#####. ##..##. #####.. ######",
)
_COLOURS = ("red", "yellow", "green", "cyan", "blue", "magenta")
_LETTER_WIDTH = 8
_WIDTH, _HEIGHT = len(_PICTURE[0]), len(_PICTURE)


def logo_height(region: Region, spare_rows: int) -> int:
    """The height of the largest logo that fits, or 0 if none does."""
    if region.width >= 2 * _WIDTH + 8 and spare_rows >= _HEIGHT:
        return _HEIGHT
    if region.width >= _WIDTH + 2 and spare_rows >= _HEIGHT // 2 and not region.look.ascii:
        return _HEIGHT // 2
    return 1 if spare_rows >= 1 else 0


def paint_logo(region: Region, y: int, height: int) -> None:
    if height == 1:
        region.move((region.width - 16) // 2, y)
        for letter, colour in zip("ARCADE", _COLOURS, strict=True):
            region.colour(Style(colour, bold=True)).text(f"{letter}  ")
        return
    cells = {
        (x, row): _COLOURS[x // _LETTER_WIDTH]
        for row, line in enumerate(_PICTURE)
        for x, char in enumerate(line)
        if char == "#"
    }
    width = 2 * _WIDTH if height == _HEIGHT else _WIDTH
    area = Rect((region.width - width) // 2, y, width, height)
    if height == _HEIGHT:
        tiles = {colour: Tile.solid(region.look, colour, 1) for colour in _COLOURS}
        TileGrid(region, area, 1, tiles).show(cells)
    else:
        HalfBlockGrid(region, area).show(cells)
