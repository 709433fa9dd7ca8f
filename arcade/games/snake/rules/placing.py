"""Where fruit, portals and growing walls land."""

from array import array
from collections.abc import Callable, Collection
from itertools import product

from arcade.games.snake.rules.arena import HEADINGS, SnakeArena
from arcade.kit import Cell, Rng

SAFE_STEPS = 3  # nothing that could kill appears so near the head

_TRIES = 200  # a board so crowded that they all fail gets no wall or portal this time
_NOT_FREE = 0xFFFF  # the largest board has 40,000 cells


class FreeCells:
    """A set that can be drawn from at random in constant time, however few cells are left.

    Cells are numbered row by row, and kept in arrays. On 200x200, a list of pairs would take 10 ms
    to make, and as long to copy for a replay's snapshot.
    """

    def __init__(self, arena: SnakeArena) -> None:
        self._width, size = arena.width, arena.width * arena.height
        self._cells = array("H", range(size))
        self._places = self._cells[:]  # by cell: its index in `_cells`
        if arena.obstacles or arena.barren:
            self._cells, self._places = array("H"), array("H", [_NOT_FREE]) * size
            for cell in arena.cells():
                if cell not in arena.barren:
                    self.add(cell)

    def add(self, cell: Cell) -> None:
        number = cell[1] * self._width + cell[0]
        self._places[number] = len(self._cells)
        self._cells.append(number)

    def discard(self, cell: Cell) -> None:
        number = cell[1] * self._width + cell[0]
        if (place := self._places[number]) != _NOT_FREE:
            last = self._cells.pop()
            if last != number:
                self._cells[place], self._places[last] = last, place
            self._places[number] = _NOT_FREE

    def draw(self, rng: Rng, food: Collection[Cell]) -> Cell | None:
        """One that has no food on it. The cells of `food` are still in the set."""
        while len(self._cells) > len(food):
            y, x = divmod(rng.choice(self._cells), self._width)
            if (x, y) not in food:
                return x, y
        return None

    def draw_fitting(
        self, rng: Rng, food: Collection[Cell], fits: Callable[[Cell], bool]
    ) -> Cell | None:
        draws = (self.draw(rng, food) for _ in range(_TRIES))
        return next((cell for cell in draws if cell and fits(cell)), None)


def suits_a_portal(arena: SnakeArena, keep_away_from: Collection[Cell], cell: Cell) -> bool:
    """A head may come out going any way, and needs time to turn from a wall or another portal."""
    is_apart = all(arena.distance(cell, other) > SAFE_STEPS for other in keep_away_from)
    return is_apart and len(_straight_from(arena, cell)) == len(HEADINGS) * SAFE_STEPS


def suits_a_wall(arena: SnakeArena, head: Cell, portals: Collection[Cell], cell: Cell) -> bool:
    """A wall touches no edge and no other wall, even by a corner.

    So there is a way round each one, and walls can form no dead end and shut no cell off.
    """
    x, y = cell
    is_inland = 0 < x < arena.width - 1 and 0 < y < arena.height - 1
    around = product((x - 1, x, x + 1), (y - 1, y, y + 1))
    if not (is_inland and arena.obstacles.isdisjoint(around)):
        return False
    blocks_a_portal = any(cell in _straight_from(arena, portal) for portal in portals)
    return arena.distance(cell, head) > SAFE_STEPS and not blocks_a_portal


def _straight_from(arena: SnakeArena, start: Cell) -> list[Cell]:
    """The open cells within SAFE_STEPS in each of the four directions."""
    cells = []
    for heading in HEADINGS:
        cell: Cell | None = start
        for _ in range(SAFE_STEPS):
            if cell and (cell := arena.step(cell, heading)):
                cells.append(cell)
    return cells
