"""How good a stack is, by Dellacherie's features. The whole stack is one integer."""

from arcade.games.tetris.board import without_row

_ROWS = 32


class Judge:
    """For stacks whose cell (x, y) is bit y * (width + 1) + x, with y up from the floor."""

    def __init__(self, width: int) -> None:
        self._stride = width + 1
        self._row = (1 << width) - 1
        self._left_column = sum(1 << y * self._stride for y in range(_ROWS))
        self._cells = self._row * self._left_column
        self._walls = self._left_column << width  # the spare bit ends one row and starts the next

    def placement(self, stack: int, piece: int, bottom: int, height: int) -> tuple[int, int]:
        """The worth of locking `piece`, and the lines that it clears."""
        stride, row = self._stride, self._row
        stack |= piece
        lines = eroded = 0
        for y in range(bottom + height - 1, bottom - 1, -1):
            if stack >> y * stride & row == row:
                lines += 1
                eroded += (piece >> y * stride & row).bit_count()
                stack = without_row(stack, y, stride)
        twice_landing_height = 2 * bottom + height
        return 2 * (lines * eroded - self.mess(stack)) - twice_landing_height, lines

    def mess(self, stack: int) -> int:
        walled = stack | self._walls
        left_filled = walled << 1 | 1
        row_transitions = (walled ^ left_filled).bit_count()
        column_transitions = (stack ^ (stack << self._stride | self._row)).bit_count()
        wells, well_depths = left_filled & walled >> 1 & self._cells & ~stack, 0
        while wells:
            well_depths += wells.bit_count()
            wells &= wells >> self._stride
        return row_transitions + column_transitions + 4 * self.holes(stack) + well_depths

    def holes(self, stack: int) -> int:
        covered = stack >> self._stride
        for rows in (1, 2, 4, 8, 16):
            covered |= covered >> rows * self._stride
        return (covered & ~stack).bit_count()
