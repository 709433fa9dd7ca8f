"""A board for a small window: a cell is one column wide and half a row tall."""

from functools import lru_cache

from arcade.core.game import Cell
from arcade.draw.look import Look, Style
from arcade.draw.region import Rect, Region, Tile
from arcade.games.snake.views.parts import FLOOR, OWN_INK, Part, Run, two_pixels

# Where colours cannot share a character, shapes tell things apart: for the top, the bottom, both.
_SHAPES = {"wall": "╨╥╫", "snake": "▀▄█", "fruit": "°o", "snake and wall": "▓"}
_ASCII_SHAPES = {"wall": '"_#', "snake": "'.:", "fruit": "*o", "snake and wall": "%"}
HEADS = {"left": "◄", "right": "►", "up": "▲", "down": "▼"}


class HalfCells:
    def __init__(self, region: Region, area: Rect) -> None:
        self._region, self._area = region, area
        self._shown: dict[Cell, Part] = {}

    def put(self, cell: Cell, part: Part) -> None:
        self._shown[cell] = part
        x, row = cell[0], cell[1] // 2
        top, bottom = (self._shown.get((x, 2 * row + half), FLOOR) for half in (0, 1))
        text, style = _character(top, bottom, self._region.look)
        self._region.move(self._area.x + x, self._area.y + row).block(Tile((text,), style))


@lru_cache(maxsize=1024)
def _character(top: Part, bottom: Part, look: Look) -> Run:
    if look.coloured and not look.ascii:
        return two_pixels(_colour(top), _colour(bottom), coloured=True)
    shapes = _ASCII_SHAPES if look.ascii else _SHAPES
    there = {part.kind: part for part in (top, bottom) if part != FLOOR}
    if not there:
        return " ", Style()
    is_full = FLOOR not in (top, bottom)
    # A head or a fruit takes the whole character, in reverse if it hides something.
    if "head" in there and "fruit" in there:
        return "8", Style("fruit", bold=True)
    if head := there.get("head"):
        face = "X" if head.dead else "@" if look.ascii else HEADS[head.heading]
        return face, Style(bold=True, reverse=is_full)
    if "fruit" in there:
        return shapes["fruit"][bottom.kind == "fruit"], Style("fruit", bold=True, reverse=is_full)
    half = 2 if is_full else 0 if bottom == FLOOR else 1
    wall = there.pop("wall", None)
    if not there:
        return shapes["wall"][half], Style("wall")
    _, snake = there.popitem()
    shape = shapes["snake and wall"] if wall else shapes["snake"][half]
    return shape, Style(_colour(snake), bold=look.ascii)


def _colour(part: Part) -> str:
    """With no room for a face, the head has the strongest colour that there is."""
    return OWN_INK if part.kind == "head" and not part.dead else part.colour
