"""Puzzles from a seed. The bot plays until it meets a goal; its last few moves are the puzzle."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from arcade.core.game import Rng
from arcade.core.progress import Report, unreported
from arcade.games.tetris.bots.evaluation import TIDY, weights_for
from arcade.games.tetris.bots.keys import presses_for
from arcade.games.tetris.bots.moves import Move, entry
from arcade.games.tetris.bots.placements import all_placements
from arcade.games.tetris.bots.search import BeamSearch, Position
from arcade.games.tetris.puzzles.lessons import LESSONS
from arcade.games.tetris.puzzles.solver import proved, solve
from arcade.games.tetris.rules.board import GRID, SHAPES, Board
from arcade.games.tetris.rules.garbage import GarbageHoles
from arcade.games.tetris.rules.goal import Goal
from arcade.games.tetris.rules.practice import PracticeWell
from arcade.games.tetris.rules.start import StartingPosition

GRADES = range(1, 6)

_STREAM, _GRADE_STREAM = 20, 21  # past those of a match
_PUZZLES_A_GRADE = 6
_PERFECT_ROWS = 4
_GARBAGE_ROWS = 4
_TALLEST_STACK = 9
_FIRST_HARD_GRADE = 3
_FUSSY_TRIES = 20  # after so many, an obvious puzzle will do, so that none takes long


class _Turn(NamedTuple):
    board: Board
    goal: Goal
    move: Move


# Given how many pieces: endless lines of play that meet a goal. One may be empty, for a failed try.
_Supply = Callable[[Rng, int], Iterator[list[_Turn]]]


def grade_of(seed: int, number: int) -> int:
    """The series climbs through the grades. A puzzle with no number is the same for everybody."""
    rng = Rng(seed, _GRADE_STREAM)
    if not number:
        return rng.choice(GRADES[1:])
    grade = GRADES[0] + (number - len(LESSONS) - 1) // _PUZZLES_A_GRADE
    return grade if grade in GRADES else rng.choice(GRADES[-3:])


def generate(seed: int, grade: int, report: Report = unreported) -> StartingPosition:
    rng = Rng(seed, _STREAM)
    supply, pieces_by_grade = rng.choice(_KINDS)
    pieces = pieces_by_grade[grade - 1]
    for tries, line in enumerate(supply(rng, pieces)):
        report(tries / (tries + _FUSSY_TRIES))
        if len(line) < pieces:
            continue
        first, moves = line[-pieces], [turn.move for turn in line[-pieces:]]
        queue = [move.piece.shape for move in moves]
        if grade > 1:  # then it may take the hold
            late = rng.below(pieces)
            queue.insert(rng.below(late + 1), queue.pop(late))
        puzzle = StartingPosition(first.board, "", "".join(queue), first.goal)
        must_be_hard = grade >= _FIRST_HARD_GRADE and tries < _FUSSY_TRIES
        if (must_be_hard and is_obvious(puzzle)) or has_a_piece_to_spare(puzzle):
            continue
        if solved := proved(puzzle, moves):
            return solved
    raise AssertionError("a supply has no end")


def is_obvious(puzzle: StartingPosition) -> bool:
    """Whether the move that looks best is right every time."""
    return bool(solve(puzzle, width=1))


def has_a_piece_to_spare(puzzle: StartingPosition) -> bool:
    if puzzle.goal and puzzle.goal.kind == "perfect":  # which takes every cell
        return False
    queue = puzzle.queue
    shorter = dict.fromkeys(queue[:index] + queue[index + 1 :] for index in range(len(queue)))
    return any(solve(puzzle._replace(queue=fewer), width=3) for fewer in shorter)


def _played(well: PracticeWell, moves: list[Move], goal: Goal) -> list[_Turn]:
    """Make the moves, and count the goal down with them."""
    line = []
    for move in moves:
        line.append(_Turn(well.board, goal, move))
        last_clear = well.last_clear
        presses_for(well, [move])
        if well.last_clear and well.last_clear is not last_clear:
            goal = goal.after(well.last_clear)
    return line


def _plan(well: PracticeWell, goal: Goal, width: int) -> tuple[list[Move], bool]:
    """The bot's moves for the pieces in sight, and whether they meet the goal."""
    best = BeamSearch(Position.of(well)._replace(goal=goal), weights_for(goal), width).run()
    return (best.moves, best.meets_the_goal) if best else ([], False)


def _perfect_clears(rng: Rng, pieces: int) -> Iterator[list[_Turn]]:
    """Four pieces are stacked as a tidy player might. The bot has seven more for the other six."""
    goal = Goal("perfect", _PERFECT_ROWS)
    while True:
        board = Board()
        for shape in rng.shuffled(SHAPES)[:4]:
            found = all_placements(board.bits, entry(board.bits, shape), TIDY, _PERFECT_ROWS)
            whole = [one for one in found if not GRID.covered(one.stack) & ~one.stack]
            chosen = rng.choice(whole[:4] or found)
            board, _ = board.lock(Move.at(shape, chosen.rotation, chosen.place).piece)
        held, *queue = rng.shuffled(SHAPES)
        well = PracticeWell(0, start=StartingPosition(board, held, "".join(queue)))
        moves, is_met = _plan(well, goal, width=12)
        is_whole = is_met and len(moves) >= pieces
        line = _played(well, moves, goal) if is_whole else []
        yield line if line and line[-pieces].goal.rows > 1 else []


def _digs(rng: Rng, pieces: int) -> Iterator[list[_Turn]]:
    holes = GarbageHoles(rng.below(2**32))
    while True:
        board, goal = Board(), Goal("dig", _GARBAGE_ROWS)
        for _ in range(goal.rows):
            board = board.raised(holes.next())
        well = PracticeWell(rng.below(2**32), start=StartingPosition(board))
        moves, is_met = _plan(well, goal, width=6)
        line = _played(well, moves, goal) if is_met and len(moves) >= pieces else []
        yield line if line and line[-pieces].goal.rows > 1 else []


def _t_spins(rng: Rng, pieces: int) -> Iterator[list[_Turn]]:
    goal = Goal("spin", 2)
    while True:
        well, line = PracticeWell(rng.below(2**32)), list[_Turn]()
        while len(well.board.rows) <= _TALLEST_STACK:
            moves, is_met = _plan(well, goal, width=3)
            line += _played(well, moves if is_met else moves[:3], goal)
            is_on_a_stack = len(line) >= pieces + 3
            yield line if is_met and is_on_a_stack and _builds_its_slot(line[-pieces:]) else []


def _builds_its_slot(line: list[_Turn]) -> bool:
    """Whether all the pieces before the one T lie no higher than the slot's roof."""
    *building, spin = [turn.move.piece for turn in line]
    roof = spin.y + 2
    return all(piece.shape != "T" and min(y for _, y in piece.cells) <= roof for piece in building)


# Each kind, with its number of pieces by grade.
_KINDS: tuple[tuple[_Supply, tuple[int, ...]], ...] = (
    (_perfect_clears, (2, 3, 4, 5, 6)),
    (_t_spins, (2, 3, 3, 4, 4)),
    (_digs, (2, 3, 4, 4, 5)),
)
