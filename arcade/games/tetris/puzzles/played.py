"""Perfect clears and digs. The bot solves a long one, and its last few moves are the puzzle."""

from arcade.games.tetris.bots.evaluation import TIDY
from arcade.games.tetris.bots.keys import presses_for
from arcade.games.tetris.bots.moves import Move, entry
from arcade.games.tetris.bots.placements import all_placements
from arcade.games.tetris.puzzles.solver import Line, solve
from arcade.games.tetris.rules.board import GRID, SHAPES, Board
from arcade.games.tetris.rules.garbage import GarbageHoles
from arcade.games.tetris.rules.goal import Goal
from arcade.games.tetris.rules.puzzle import PuzzleWell
from arcade.games.tetris.rules.start import StartingPosition
from arcade.kit import Rng

_ROWS = 4


def perfect_clear(rng: Rng, pieces: int) -> Line | None:
    """Four pieces are stacked as a tidy player might. The bot has seven more for the other six."""
    board = Board()
    for shape in rng.shuffled(SHAPES)[:4]:
        found = all_placements(board.bits, entry(board.bits, shape), TIDY, _ROWS)
        whole = [one for one in found if not GRID.holes(one.stack)]
        if not whole:
            return None
        chosen = rng.choice(whole[:4])
        board, _ = board.lock(Move.at(shape, chosen.rotation, chosen.place).piece)
    return _ending(board, Goal("perfect", _ROWS), rng, pieces, width=12)


def dig(rng: Rng, pieces: int) -> Line | None:
    board, holes = Board(), GarbageHoles(rng.below(2**32))
    for _ in range(_ROWS):
        board = board.raised(holes.next())
    line = _ending(board, Goal("dig", _ROWS), rng, pieces, width=6)
    return line if line and line.goal.rows < pieces else None  # a piece for each hole is dull


def _ending(board: Board, goal: Goal, rng: Rng, pieces: int, width: int) -> Line | None:
    held, *queue = rng.shuffled(SHAPES)
    start = StartingPosition(board, held, "".join(queue), goal)
    moves, well = solve(start, width), PuzzleWell(start)
    if len(moves) < pieces:
        return None
    presses_for(well, moves[:-pieces])
    left = well.goal_left
    return Line(well.board, left, moves[-pieces:]) if left and left.rows > 1 else None
