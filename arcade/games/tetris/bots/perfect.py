"""Looking for a perfect clear. The usual search seldom finds one, as the way there looks messy."""

from collections.abc import Callable

from arcade.games.tetris.bots.evaluation import TIDY
from arcade.games.tetris.bots.moves import Move
from arcade.games.tetris.bots.search import CELLS_A_PIECE, BeamSearch, Position
from arcade.games.tetris.rules.board import GRID, WIDTH
from arcade.games.tetris.rules.goal import Goal

# The search tries every way to place this many pieces, and so misses no perfect clear.
SURE_PIECES = 4
_ROOM_FOR_EVERY_WAY = 10**6
_WIDTH_FOR_MORE_PIECES = 40


def perfect_clear(
    position: Position, most_pieces: int = 7, may_begin: Callable[[Move], bool] | None = None
) -> list[Move]:
    """The moves of the shortest perfect clear that it finds with the pieces in sight, if any."""
    in_hand, blocks = 1 + len(position.held), position.stack.bit_count()
    for pieces in range(1, min(most_pieces, in_hand + len(position.previews)) + 1):
        rows, spare_cells = divmod(blocks + CELLS_A_PIECE * pieces, WIDTH)
        if spare_cells or rows < GRID.height(position.stack):
            continue
        # One piece more than it needs can wait in the hold.
        previews = position.previews[: pieces + 1 - in_hand]
        puzzle = position._replace(previews=previews, goal=Goal("perfect", rows), rows_waiting=0)
        width = _ROOM_FOR_EVERY_WAY if pieces <= SURE_PIECES else _WIDTH_FOR_MORE_PIECES
        best = BeamSearch(puzzle, TIDY, width, may_begin, is_thorough=True).run()
        if best and best.meets_the_goal:
            return best.moves
    return []
