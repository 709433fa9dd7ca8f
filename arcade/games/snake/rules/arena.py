"""Where a snake lives: a board, its obstacles, and the place to start."""

from typing import NamedTuple

from arcade.kit import Cell

HEADINGS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}
OPPOSITE = {"left": "right", "right": "left", "up": "down", "down": "up"}
MAX_SIDE = 200


class SnakeArena(NamedTuple):
    width: int
    height: int
    head: Cell
    heading: str = "right"
    length: int = 3
    wraps: bool = False
    obstacles: frozenset[Cell] = frozenset()
    barren: frozenset[Cell] = frozenset()  # open cells on which no food lands
    name: str = ""

    def step(self, cell: Cell, heading: str) -> Cell | None:
        """The next cell that way, or None for a wall or an obstacle."""
        dx, dy = HEADINGS[heading]
        x, y = cell[0] + dx, cell[1] + dy
        if self.wraps:
            x, y = x % self.width, y % self.height
        inside = 0 <= x < self.width and 0 <= y < self.height
        return (x, y) if inside and (x, y) not in self.obstacles else None

    def distance(self, one: Cell, other: Cell) -> int:
        """In steps, as if there were no obstacles."""
        across, down = abs(one[0] - other[0]), abs(one[1] - other[1])
        if self.wraps:
            return min(across, self.width - across) + min(down, self.height - down)
        return across + down

    def neighbours(self, cell: Cell) -> list[Cell]:
        return [beside for heading in HEADINGS if (beside := self.step(cell, heading))]

    def cells(self) -> list[Cell]:
        everywhere = ((x, y) for y in range(self.height) for x in range(self.width))
        return [cell for cell in everywhere if cell not in self.obstacles]

    def first_body(self) -> list[Cell]:
        """Tail first. It trails straight behind the head, as far as there is room."""
        body = [self.head]
        while len(body) < self.length and (cell := self.step(body[0], OPPOSITE[self.heading])):
            body.insert(0, cell)
        return body
