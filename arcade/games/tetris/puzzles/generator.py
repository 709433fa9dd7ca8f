"""Puzzles from a seed: positions of a random kind are tried until one is proved, and not dull."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import count
from typing import NamedTuple

from arcade.games.tetris.puzzles import kinds
from arcade.games.tetris.puzzles.lessons import LESSONS
from arcade.games.tetris.puzzles.solver import Line, proved, solve
from arcade.games.tetris.rules.start import StartingPosition
from arcade.kit import Report, Rng, unreported

GRADES = range(1, 6)

_STREAM, _GRADE_STREAM, _TASK_STREAM = 20, 21, 22  # past those of a match
_PUZZLES_A_GRADE = 6
_FUSSY_TRIES = 30  # after so many, an obvious puzzle will do, so that none takes long


class Recipe(NamedTuple):
    kind: str  # what a player asks for, to practise it
    task: str  # what the player is told to do, as `task_in` names it
    try_a_line: Callable[[Rng, int], Line | None]  # takes the number of pieces
    pieces: tuple[int, ...]  # by grade, with 0 where the series has none of this kind


RECIPES = (
    Recipe("perfect", "perfect", kinds.perfect_clear, (3, 4, 4, 5, 6)),
    Recipe("perfect", "perfect", kinds.perfect_clear, (0, 3, 5, 6, 6)),
    Recipe("dig", "dig", kinds.dig, (3, 3, 4, 4, 5)),
    Recipe("tsd", "tsd", partial(kinds.spin, kinds.DOUBLE), (2, 3, 3, 4, 5)),
    Recipe("tst", "tst", partial(kinds.spin, kinds.TRIPLE), (0, 2, 3, 3, 4)),
    Recipe("spin", "dig", partial(kinds.spin, kinds.OTHER_SPINS), (2, 2, 3, 3, 0)),
)
TASKS = tuple(dict.fromkeys(recipe.task for recipe in RECIPES))


def task_in(puzzle: StartingPosition) -> str:
    """Two kinds with one task look alike to a player, so the series varies the task."""
    kind, rows = puzzle.goal or ("", 0)
    return ("tsd" if rows < 3 else "tst") if kind == "spin" else kind


def recipes_for(task: str) -> list[Recipe]:
    return [recipe for recipe in RECIPES if recipe.task == task]


def task_after(last_task: str, seed: int, grade: int) -> str:
    """Any other task that this grade has."""
    offered = {recipe.task for recipe in RECIPES if recipe.pieces[grade - 1]} - {last_task}
    return Rng(seed, _TASK_STREAM).choice(sorted(offered))


def grade_of(seed: int, number: int) -> int:
    """The series climbs through the grades. A puzzle with no number is the same for everybody."""
    rng = Rng(seed, _GRADE_STREAM)
    if not number:
        return rng.choice(GRADES[1:])
    grade = GRADES[0] + (number - len(LESSONS) - 1) // _PUZZLES_A_GRADE
    return grade if grade in GRADES else rng.choice(GRADES[-3:])


def generate(
    seed: int, grade: int, report: Report = unreported, recipes: Sequence[Recipe] = RECIPES
) -> StartingPosition:
    """If none of the recipes has this grade, it uses the nearest grade that one has."""
    rng = Rng(seed, _STREAM)
    possible = [one for one in GRADES if any(recipe.pieces[one - 1] for recipe in recipes)]
    grade = min(max(grade, possible[0]), possible[-1])
    recipe = rng.choice([recipe for recipe in recipes if recipe.pieces[grade - 1]])
    try_a_line, pieces = recipe.try_a_line, recipe.pieces[grade - 1]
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
