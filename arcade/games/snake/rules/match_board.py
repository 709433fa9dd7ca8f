"""The board of a match. A set of cells is one integer, with a bit for each."""

from collections import defaultdict
from collections.abc import Iterable
from itertools import combinations

from arcade.games.snake.rules.arena import HEADINGS, SnakeArena
from arcade.kit import Cell, Rng

WIDTH, HEIGHT = 39, 20
_FIRST_HEAD_X = 4  # of a snake that starts on the left
_STEPS_TO_THE_FIRST_FRUIT = range(10, 25)
_STRIDE = WIDTH + 1  # a spare bit after each row, so that no shift leads round an edge

BOARD = SnakeArena(WIDTH, HEIGHT, head=(0, 0))  # for its size alone
BITS = {(x, y): 1 << (y * _STRIDE + x) for y in range(HEIGHT) for x in range(WIDTH)}


def bits_of(cells: Iterable[Cell]) -> int:
    """A set of distinct cells as bits. Those beyond the walls are left out."""
    return sum(BITS.get(cell, 0) for cell in cells)


EVERYWHERE = bits_of(BITS)


def beside(bits: int) -> int:
    """One step from these cells. It may reach past the walls, so mask it."""
    return bits << 1 | bits >> 1 | bits << _STRIDE | bits >> _STRIDE


def ahead(cell: Cell, heading: str) -> Cell:
    dx, dy = HEADINGS[heading]
    return cell[0] + dx, cell[1] + dy


def lanes(count: int) -> list[SnakeArena]:
    """A row for each snake, from alternate sides. The lower half mirrors the upper."""
    rows = [(2 * lane + 1) * HEIGHT // (2 * count) for lane in range(count)]
    for lane in range(count // 2):
        rows[-1 - lane] = HEIGHT - 1 - rows[lane]
    sides = (_FIRST_HEAD_X, "right"), (WIDTH - 1 - _FIRST_HEAD_X, "left")
    starts = []
    for lane, y in enumerate(rows):
        x, heading = sides[lane % 2]
        starts.append(SnakeArena(WIDTH, HEIGHT, (x, y), heading))
    return starts


def on_one_colour(start: SnakeArena) -> SnakeArena:
    """Move a start onto a white cell of the chessboard.

    Every step changes a head's colour, so only heads that start on one colour can meet.
    """
    is_on_black = sum(start.head) % 2
    return start._replace(head=ahead(start.head, start.heading)) if is_on_black else start


def steps_to_the_wall(start: SnakeArena) -> int:
    x, _ = start.head
    return WIDTH - 1 - x if start.heading == "right" else x


def first_fruit(starts: list[SnakeArena], count: int, rng: Rng) -> list[Cell]:
    """Places for the first fruit, such that every head is equally far from its nearest."""
    # By their steps from the nearest head, and then by the heads that are that near.
    cells: dict[int, dict[tuple[Cell, ...], list[Cell]]] = defaultdict(dict)
    for x, y in BITS:
        steps = {start.head: BOARD.distance((x, y), start.head) for start in starts}
        fewest = min(steps.values())
        nearest = tuple(head for head in steps if steps[head] == fewest)
        cells[fewest].setdefault(nearest, []).append((x, y))
    for distance in rng.shuffled(_STEPS_TO_THE_FIRST_FRUIT):
        for groups in combinations(rng.shuffled(list(cells[distance])), count):
            if len({head for group in groups for head in group}) == len(starts):
                return [rng.choice(cells[distance][group]) for group in groups]
    raise ValueError("these lanes leave no fair place for the fruit")
