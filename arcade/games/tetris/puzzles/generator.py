"""Puzzles from a seed: positions of a random kind are tried until one is proved, and not dull."""

from collections.abc import Callable
from functools import partial
from itertools import count

from arcade.games.tetris.puzzles import kinds
from arcade.games.tetris.puzzles.lessons import LESSONS
from arcade.games.tetris.puzzles.solver import Line, proved, solve
from arcade.games.tetris.rules.start import StartingPosition
from arcade.kit import Report, Rng, unreported

GRADES = range(1, 6)

_STREAM, _GRADE_STREAM = 20, 21  # past those of a match
_PUZZLES_A_GRADE = 6
_FUSSY_TRIES = 30  # after so many, an obvious puzzle will do, so that none takes long

# Each kind: one try at a line of so many pieces, and its pieces by grade (0 for none of that kind).
_KINDS: tuple[tuple[Callable[[Rng, int], Line | None], tuple[int, ...]], ...] = (
    (kinds.perfect_clear, (3, 4, 4, 5, 6)),
    (kinds.perfect_clear, (0, 3, 5, 6, 6)),
    (kinds.dig, (3, 3, 4, 4, 5)),
    (partial(kinds.spin, kinds.DOUBLE), (2, 3, 3, 4, 5)),
    (partial(kinds.spin, kinds.TRIPLE), (0, 2, 3, 3, 4)),
    (partial(kinds.spin, kinds.OTHER_SPINS), (2, 2, 3, 3, 0)),
)


def grade_of(seed: int, number: int) -> int:
    """The series climbs through the grades. A puzzle with no number is the same for everybody."""
    rng = Rng(seed, _GRADE_STREAM)
    if not number:
        return rng.choice(GRADES[1:])
    grade = GRADES[0] + (number - len(LESSONS) - 1) // _PUZZLES_A_GRADE
    return grade if grade in GRADES else rng.choice(GRADES[-3:])


def generate(seed: int, grade: int, report: Report = unreported) -> StartingPosition:
    rng = Rng(seed, _STREAM)
    offered = [(kind, pieces[grade - 1]) for kind, pieces in _KINDS if pieces[grade - 1]]
    try_a_line, pieces = rng.choice(offered)
    for tries in count():
        report(tries / (tries + _FUSSY_TRIES))
        if not (line := try_a_line(rng, pieces)):
            continue
        queue = [move.piece.shape for move in line.moves]
        if grade > 1:  # then it may take the hold
            late = rng.below(pieces)
            queue.insert(rng.below(late + 1), queue.pop(late))
        puzzle = StartingPosition(line.board, "", "".join(queue), line.goal)
        must_be_hard = grade > 1 and tries < _FUSSY_TRIES
        if (must_be_hard and is_obvious(puzzle)) or has_a_piece_to_spare(puzzle):
            continue
        if solved := proved(puzzle, line.moves):
            return solved
    raise AssertionError("a count has no end")


def is_obvious(puzzle: StartingPosition) -> bool:
    """Whether the move that looks best is right every time."""
    return bool(solve(puzzle, width=1))


def has_a_piece_to_spare(puzzle: StartingPosition) -> bool:
    if puzzle.goal and puzzle.goal.kind == "perfect":  # which takes every cell
        return False
    queue = puzzle.queue
    shorter = dict.fromkeys(queue[:index] + queue[index + 1 :] for index in range(len(queue)))
    return any(solve(puzzle._replace(queue=fewer), width=3) for fewer in shorter)
