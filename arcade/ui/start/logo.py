"""The arcade's name, with a colour for each letter."""

from arcade.draw.look import Style
from arcade.draw.region import Region

_LETTERS = (
    ".####. #####. .##### .####. #####. ######",
    "##..## ##..## ##.... ##..## ##..## ##....",
    "###### #####. ##.... ###### ##..## #####.",
    "##..## ##.##. ##.... ##..## ##..## ##....",
    "##..## ##..## .##### ##..## #####. ######",
)
_COLOURS = ("red", "yellow", "green", "cyan", "blue", "magenta")
_GAP = ".."
_WIDTH = sum(len(letter + _GAP) for letter in _LETTERS[0].split()) - len(_GAP)
_LEAST_WINDOW_FOR_DOUBLE_WIDTH = 110


def logo_height(region: Region, spare_rows: int) -> int:
    """The height of the largest logo that fits, or 0 if none does."""
    if region.width >= _WIDTH + 2 and spare_rows >= len(_LETTERS):
        return len(_LETTERS)
    return 1 if spare_rows >= 1 else 0


def paint_logo(region: Region, top: int, height: int) -> None:
    if height == 1:
        region.move((region.width - 16) // 2, top)
        for letter, colour in zip("ARCADE", _COLOURS, strict=True):
            region.colour(Style(colour, bold=True)).text(f"{letter}  ")
        return
    columns = 2 if region.width >= _LEAST_WINDOW_FOR_DOUBLE_WIDTH else 1
    for y, row in enumerate(_LETTERS, top):
        region.move((region.width - columns * _WIDTH) // 2, y)
        for letter, colour in zip(row.split(), _COLOURS, strict=True):
            region.pixels("".join(pixel * columns for pixel in letter + _GAP), colour)
