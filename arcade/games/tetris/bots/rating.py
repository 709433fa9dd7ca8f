"""How good a stack is, by Dellacherie's features. The whole stack is one integer."""

from arcade.games.tetris.rules.board import FORMS, GRID, BitboardLayout, Board, Piece

ROWS = 32  # that are rated


class StackRater:
    def __init__(self, grid: BitboardLayout) -> None:
        self._grid = grid
        self._cells = sum(grid.column(x, ROWS) for x in range(grid.width))
        self._walls = grid.column(grid.width, ROWS)  # each ends one row and starts the next

    def placement(self, stack: int, piece: int, bottom: int, height: int) -> tuple[int, int]:
        """The worth of locking `piece`, doubled to keep it whole, and the lines cleared."""
        grid = self._grid
        stack |= piece
        lines = cells_cleared = 0
        for y in reversed(range(bottom, bottom + height)):
            if grid.row(stack, y) == grid.full_row:
                lines += 1
                cells_cleared += grid.row(piece, y).bit_count()
                stack = grid.without_row(stack, y)
        twice_landing_height = 2 * bottom + height
        return 2 * (lines * cells_cleared - self.mess(stack)) - twice_landing_height, lines

    def mess(self, stack: int) -> int:
        stride = self._grid.stride
        filled = stack | self._walls
        filled_on_the_left = (filled << 1) | 1
        filled_on_the_right = filled >> 1
        filled_below = (stack << stride) | self._grid.full_row
        row_transitions = (filled ^ filled_on_the_left).bit_count()
        column_transitions = (stack ^ filled_below).bit_count()
        wells = self._cells & ~stack & filled_on_the_left & filled_on_the_right
        well_depths = 0
        while wells:  # a cell counts once, and once more for each well cell on top of it
            well_depths += wells.bit_count()
            wells &= wells >> stride
        return row_transitions + column_transitions + 4 * self.holes(stack) + well_depths

    def holes(self, stack: int) -> int:
        return self._grid.holes(stack).bit_count()


RATER = StackRater(GRID)  # for a well that is ten wide


def landing_worth(board: Board, piece: Piece) -> tuple[int, int]:
    """The worth of locking the piece where it is, and the lines that it clears."""
    form = FORMS[piece.shape][piece.rotation]
    bottom = piece.y + form.bottom
    bits = GRID.moved(form.bits, piece.x + form.left, bottom)
    return RATER.placement(board.bits, bits, bottom, form.height)
