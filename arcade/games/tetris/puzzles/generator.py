"""Puzzles from a seed. Each kind has an endless supply of positions; the first good one is taken."""

from collections.abc import Callable, Iterator
from itertools import count

from arcade.core.game import Rng
from arcade.core.progress import Report, unreported
from arcade.games.tetris.bots.evaluation import ATTACK, TIDY
from arcade.games.tetris.bots.keys import presses_for
from arcade.games.tetris.bots.moves import Move, entry
from arcade.games.tetris.bots.placements import all_placements
from arcade.games.tetris.bots.search import BeamSearch, Position
from arcade.games.tetris.puzzles.solver import proved, solve
from arcade.games.tetris.rules.board import GRID, HEIGHT, SHAPES, Board
from arcade.games.tetris.rules.garbage import GarbageHoles
from arcade.games.tetris.rules.goal import Goal
from arcade.games.tetris.rules.practice import PracticeWell
from arcade.games.tetris.rules.start import StartingPosition

GRADES = range(1, 6)

_STREAM = 20  # past those of a match
_PERFECT_ROWS = 4
_PIECES_IN_SIGHT = 6
_TALLEST_STACK = 10
_QUEUES_A_STACK = 4
_FUSSY_TRIES = 6  # after so many that were too easy, an easy one will do

# Given the random numbers and how many pieces: positions, and None for each try that gave none.
_Supply = Callable[[Rng, int], Iterator[StartingPosition | None]]


def generate(seed: int, grade: int, report: Report = unreported) -> StartingPosition:
    rng = Rng(seed, _STREAM)
    supply, pieces_by_grade = rng.choice(_KINDS)
    pieces, too_easy = pieces_by_grade[grade - 1], 0
    for puzzle in supply(rng, pieces):
        report(0)
        moves = solve(puzzle) if puzzle else []
        if not puzzle or len(moves) != pieces:
            continue
        if too_easy < _FUSSY_TRIES and _is_too_easy(puzzle, grade):
            too_easy += 1
        elif solved := proved(puzzle, moves):
            return solved
    raise AssertionError("the supply has no end")


def _is_too_easy(puzzle: StartingPosition, grade: int) -> bool:
    """Whether a piece is to spare or, past the first grade, the obvious move always works."""
    if grade > 1 and solve(puzzle, width=1):
        return True
    queue = puzzle.queue
    shorter = dict.fromkeys(queue[:index] + queue[index + 1 :] for index in range(len(queue)))
    return any(solve(puzzle._replace(queue=fewer), width=4) for fewer in shorter)


def _bags(rng: Rng) -> str:
    return "".join(rng.shuffled(SHAPES) + rng.shuffled(SHAPES))


def _stacked(board: Board, shapes: str, ceiling: int, rng: Rng) -> Board | None:
    """The shapes placed as a tidy player might, with no clear and no new hole."""
    for shape in shapes:
        holes = GRID.covered(board.bits) & ~board.bits
        tidy = [
            one
            for one in all_placements(board.bits, entry(board.bits, shape), TIDY, ceiling)
            if not one.cleared and not GRID.covered(one.stack) & ~one.stack & ~holes
        ]
        if not tidy:
            return None
        chosen = rng.choice(tidy[:3])
        board, _ = board.lock(Move.at(shape, chosen.rotation, chosen.place).piece)
    return board


def _perfect_clears(rng: Rng, pieces: int) -> Iterator[StartingPosition | None]:
    while True:
        board = _stacked(Board(), _bags(rng)[: 10 - pieces], _PERFECT_ROWS, rng)
        for _ in range(_QUEUES_A_STACK):
            queue = "".join(rng.shuffled(SHAPES)[:pieces])
            yield board and StartingPosition(board, "", queue, Goal("perfect", _PERFECT_ROWS))


def _digs(rng: Rng, pieces: int) -> Iterator[StartingPosition | None]:
    """Garbage under rubble. Each row must be opened before the next can be."""
    rows = min(pieces, 3)
    holes = GarbageHoles(rng.below(2**32))
    while True:
        garbage = Board()
        for _ in range(rows):
            garbage = garbage.raised(holes.next())
        board = _stacked(garbage, _bags(rng)[: 1 + rng.below(3)], HEIGHT, rng)
        for _ in range(_QUEUES_A_STACK):
            queue = "".join(rng.shuffled(SHAPES)[:pieces])
            yield board and StartingPosition(board, "", queue, Goal("dig", rows))


def _t_spins(rng: Rng, pieces: int) -> Iterator[StartingPosition | None]:
    """From a game of the bot's: the moments a few pieces before each T-spin double."""
    while True:
        well, history = PracticeWell(rng.below(2**32)), list[tuple[Board, Move]]()
        for _ in count():
            best = BeamSearch(Position.of(well), ATTACK, width=2).run()
            if not best or len(well.board.rows) > _TALLEST_STACK:
                break
            for move in best.moves[:3]:
                history.append((well.board, move))
                lines = well.figures["lines"]
                presses_for(well, [move])
                is_a_double = move.spin == "full" and well.figures["lines"] == lines + 2
                is_late_enough = len(history) > pieces + 2
                yield _before(history[-pieces:], rng) if is_a_double and is_late_enough else None


def _before(history: list[tuple[Board, Move]], rng: Rng) -> StartingPosition | None:
    """The position before these moves, if each of them helps to build the slot."""
    *building, (_, spin) = history
    slot_rows = {y for _, y in spin.piece.cells} | {spin.piece.y + 2}
    if any(min(y for _, y in move.piece.cells) > max(slot_rows) for _, move in building):
        return None
    queue = [move.piece.shape for _, move in history]
    if len(queue) > 2 and rng.below(2):  # so that it takes the hold
        queue.insert(rng.below(len(queue) - 1), queue.pop())
    return StartingPosition(history[0][0], "", "".join(queue), Goal("spin", 2))


# Each kind, with its number of pieces by grade.
_KINDS: tuple[tuple[_Supply, tuple[int, ...]], ...] = (
    (_perfect_clears, (2, 3, 4, 5, 6)),
    (_t_spins, (2, 3, 3, 4, 5)),
    (_digs, (2, 3, 4, 4, 5)),
)
