"""The board of a match. A set of cells is one integer, with a bit for each."""

from collections.abc import Iterable

from arcade.core.game import Cell
from arcade.games.snake.rules.arena import HEADINGS, Arena

WIDTH, HEIGHT = 39, 20
FIRST_HEAD_X = 4  # of a snake that starts on the left

_STRIDE = WIDTH + 1  # a spare bit after each row, so that no shift leads round an edge

BITS = {(x, y): 1 << (y * _STRIDE + x) for y in range(HEIGHT) for x in range(WIDTH)}


def bits_of(cells: Iterable[Cell]) -> int:
    """The cells must differ. Those beyond the walls are left out."""
    return sum(BITS.get(cell, 0) for cell in cells)


EVERYWHERE = bits_of(BITS)


def beside(bits: int) -> int:
    """One step from these cells. It may reach past the walls, so mask it."""
    return bits << 1 | bits >> 1 | bits << _STRIDE | bits >> _STRIDE


def ahead(cell: Cell, heading: str) -> Cell:
    dx, dy = HEADINGS[heading]
    return cell[0] + dx, cell[1] + dy


def lanes(count: int) -> list[Arena]:
    """A row for each snake, from alternate sides. The lower half mirrors the upper."""
    rows = [(2 * lane + 1) * HEIGHT // (2 * count) for lane in range(count)]
    for lane in range(count // 2):
        rows[-1 - lane] = HEIGHT - 1 - rows[lane]
    sides = (FIRST_HEAD_X, "right"), (WIDTH - 1 - FIRST_HEAD_X, "left")
    starts = []
    for lane, y in enumerate(rows):
        x, heading = sides[lane % 2]
        starts.append(Arena(WIDTH, HEIGHT, (x, y), heading))
    return starts
