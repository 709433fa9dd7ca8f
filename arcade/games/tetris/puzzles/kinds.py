"""The kinds of puzzle. Each function makes one try at a position and the moves that solve it.

For a perfect clear or a dig, the bot solves a long problem, and its last few moves are the puzzle.
For a spin, a finished slot is set in a random stack, and the pieces that built it are cut out
again. So every piece has work to do, and the player always has to build the slot's roof.
"""

from collections.abc import Iterator
from typing import NamedTuple

from arcade.games.tetris.bots.evaluation import TIDY
from arcade.games.tetris.bots.keys import presses_for
from arcade.games.tetris.bots.moves import STRIDE, Move, each_place, entry
from arcade.games.tetris.bots.placements import all_placements
from arcade.games.tetris.puzzles.solver import Line, solve
from arcade.games.tetris.rules.board import FORMS, GARBAGE, GRID, MIRRORED, SHAPES, WIDTH, Board
from arcade.games.tetris.rules.garbage import GarbageHoles
from arcade.games.tetris.rules.goal import Goal
from arcade.games.tetris.rules.puzzle import PuzzleWell
from arcade.games.tetris.rules.start import StartingPosition
from arcade.kit import Rng

_ROWS = 4  # of a perfect clear or a dig
_ROOF = "R"
_EXTRA_HEIGHTS = (0, 0, 0, 1, 1, 2)  # of the columns beside a slot, over the rows that will clear


class _Slot(NamedTuple):
    picture: str
    shape: str
    goal: Goal


DOUBLE = (_Slot("#R.. #... ##.#", "T", Goal("spin", 2)),)
TRIPLE = (_Slot("#R... #.... #.### #..## #.###", "T", Goal("spin", 3)),)
OTHER_SPINS = (
    _Slot("#R..# #..##", "S", Goal("dig", 2)),
    _Slot("#..R# #...# #.###", "L", Goal("dig", 2)),
)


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


def spin(slots: tuple[_Slot, ...], rng: Rng, pieces: int) -> Line | None:
    slot = rng.choice(slots)
    rows, shape = _set_in_a_stack(slot, rng), slot.shape
    if rng.below(2):
        rows, shape = [row[::-1] for row in rows], shape.translate(MIRRORED)
    finished = Board.from_picture(row.replace(_ROOF, GARBAGE) for row in rows)
    moves = solve(StartingPosition(finished, "", shape, slot.goal), width=1)
    stack = finished.bits
    wanted = stack ^ Board.from_picture(row.replace(_ROOF, ".") for row in rows).bits
    while 0 < len(moves) < pieces:
        used = {move.piece.shape for move in moves}
        choices = [move for move in _on_top_of(stack, wanted) if move.piece.shape not in used]
        if not choices:
            return None
        moves.insert(0, rng.choice(choices))
        stack ^= moves[0].bits
        wanted = GRID.column(0, slot.goal.rows) * GRID.full_row  # the rows that will clear
    return Line(_board_of(stack), slot.goal, moves) if moves else None


def _set_in_a_stack(slot: _Slot, rng: Rng) -> list[str]:
    """The rows from the top down."""
    own = slot.picture.split()[::-1]
    left, columns = rng.below(WIDTH - len(own[0]) + 1), len(own[0])
    heights = [slot.goal.rows + rng.choice(_EXTRA_HEIGHTS) for _ in range(WIDTH)]
    rows = []
    for y in range(max(*heights, len(own))):
        row = "".join(GARBAGE if y < height else "." for height in heights)
        middle = own[y] if y < len(own) else "." * columns
        rows.append(row[:left] + middle + row[left + columns :])
    return rows[::-1]


def _on_top_of(stack: int, wanted: int) -> Iterator[Move]:
    """The pieces that could have been placed last, with a cell among those that are `wanted`."""
    for shape in SHAPES:
        for rotation, form in enumerate(FORMS[shape]):
            for place in each_place(stack | stack >> 1 | stack >> 2):
                bits = form.bits * place
                rest = stack & ~bits
                is_inside = bits & stack == bits and bits & wanted
                is_held_up = is_inside and bits & (rest << STRIDE | GRID.full_row)
                if is_held_up and not bits & GRID.covered(rest):
                    yield Move.at(shape, rotation, place)


def _board_of(stack: int) -> Board:
    return Board.from_picture(
        "".join(GARBAGE if GRID.row(stack, y) >> x & 1 else "." for x in range(WIDTH))
        for y in reversed(range(GRID.height(stack)))
    )
