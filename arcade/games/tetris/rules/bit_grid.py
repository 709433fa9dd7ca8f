"""A set of cells as one integer, so that a whole stack is moved or compared in one step."""

from collections.abc import Iterable


class BitGrid:
    """Cell (x, y) is bit y * stride + x, with y up from the floor."""

    def __init__(self, width: int) -> None:
        self.width = width
        self.stride = width + 1  # the spare bit lets a bot put a wall between rows
        self.full_row = (1 << width) - 1

    def of_cells(self, cells: Iterable[tuple[int, int]]) -> int:
        return sum(self.moved(1, x, y) for x, y in cells)

    def column(self, x: int, rows: int) -> int:
        return self.of_cells((x, y) for y in range(rows))

    def moved(self, bits: int, right: int, up: int) -> int:
        return bits << (up * self.stride + right)

    def lowered(self, bits: int, rows: int) -> int:
        """What goes through the floor is dropped."""
        return bits >> (rows * self.stride)

    def row(self, bits: int, y: int) -> int:
        return self.lowered(bits, y) & self.full_row

    def without_row(self, bits: int, y: int) -> int:
        rows_below = self.moved(1, 0, y) - 1
        above = self.lowered(bits, y + 1)
        return self.moved(above, 0, y) | (bits & rows_below)
