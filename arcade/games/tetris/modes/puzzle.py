"""Puzzles: the lessons, then a series that gets harder, and one a day."""

from collections.abc import Sequence
from typing import Any

from arcade.core.errors import UsageError
from arcade.core.game import AutoPlayer
from arcade.core.progress import Report
from arcade.core.setup import GameSetup, Options
from arcade.games.modes import PuzzleMode, Summary
from arcade.games.options import Option
from arcade.games.tetris.puzzles.lessons import LESSONS
from arcade.games.tetris.rules.puzzle import (
    FULL_POINTS,
    NO_HINT_FOUND,
    NO_SOLUTION,
    POINTS_A_HINT,
    POINTS_AN_UNDO,
    PuzzleWell,
    Rules1PuzzleWell,
    hinted_moves,
)
from arcade.games.tetris.rules.start import StartingPosition
from arcade.games.tetris.settings import PUZZLE_KEYS
from arcade.games.tetris.views import posters
from arcade.games.tetris.views.practice import PuzzleView

_MOST_PIECES = 7
_LAST_NUMBER = 999_999


class _PositionOption(Option[str]):
    """The log holds the puzzle itself, so a replay does not need the generator."""

    has_a_flag = False

    def check(self, value: object) -> None:
        start = StartingPosition.parse(value) if isinstance(value, str) else None
        if not (start and start.goal and 1 <= len(start.queue) <= _MOST_PIECES):
            raise UsageError("a puzzle must be a picture, some pieces and a goal")


class _NumberOption(Option[int]):
    has_a_flag = False


_POSITION = _PositionOption("position", "", "###....###||I|perfect 1|drop", ())
_NUMBER = _NumberOption("number", "", 0, (), allowed=range(_LAST_NUMBER + 1))
_LESSON = Option(
    "lesson",
    f"play this one of the {len(LESSONS)} lessons, and go on from there",
    0,
    range(len(LESSONS) + 1),
    words={0: "next"},
)


class TetrisPuzzleMode(PuzzleMode):
    name = "puzzle"
    poster = posters.PUZZLE
    blurb = "perfect clears, T-spins and digs"
    help = (
        f"Meet the goal with the pieces that you are given, in any way. {len(LESSONS)} lessons come"
        " first. After them, each puzzle that you solve with no help takes you on to harder ones."
        f" The day's puzzle pays {FULL_POINTS}, less {POINTS_AN_UNDO} for each undo or retry and"
        f" {POINTS_A_HINT} for each hint."
    )
    keymap = PUZZLE_KEYS
    view = PuzzleView
    rules = 2
    options = (_LESSON, _NUMBER, _POSITION)
    figure_help = (
        ("T-spin", "a T that is turned into its slot as the last press before the drop"),
        ("Worth", "what the puzzle pays if you solve it now. The series counts puzzles instead"),
    )

    def start(self, setup: GameSetup) -> PuzzleWell:
        start = StartingPosition.parse(_POSITION.of(setup.options))
        assert start
        lesson = _LESSON.of(setup.options)
        kind = Rules1PuzzleWell if setup.rules == 1 else PuzzleWell
        return kind(start, lesson or _NUMBER.of(setup.options), is_a_lesson=bool(lesson))

    def actions(self, setup: GameSetup) -> Sequence[str]:
        answers = () if setup.rules == 1 else (NO_SOLUTION, NO_HINT_FOUND, *hinted_moves())
        return (*super().actions(setup), *answers)

    def opponents(self, setup: GameSetup) -> list[AutoPlayer[Any]]:
        """Like an opponent, the hint finder acts by itself, and its actions are logged."""
        from arcade.games.tetris.puzzles.hints import HintFinder

        return [] if setup.rules == 1 else [HintFinder()]

    def help_for(self, setup: GameSetup) -> str:
        lesson = _LESSON.of(setup.options)
        return LESSONS[lesson - 1].advice if lesson else self.help

    def set_a_puzzle(self, setup: GameSetup, furthest: int, report: Report) -> Options:
        lesson = 0 if setup.deal == "daily" else _LESSON.of(setup.options)
        if not lesson and setup.deal == "random" and furthest < len(LESSONS):
            lesson = furthest + 1
        if lesson:
            return {_LESSON.name: lesson, _POSITION.name: LESSONS[lesson - 1].position}
        from arcade.games.tetris.puzzles.generator import generate, grade_of

        number = min(furthest + 1, _LAST_NUMBER) if setup.deal == "random" else 0
        puzzle = generate(setup.seed, grade_of(setup.seed, number), report)
        return self.checked({_NUMBER.name: number, _POSITION.name: puzzle.text})

    def question_before(self, game: PuzzleWell, action: str) -> tuple[str, str] | None:
        if action != "solution" or game.is_a_lesson or not game.points:
            return None
        cost = "will not count" if game.number else f"will be worth 0 points, not {game.points}"
        return f"If you see the solution, this puzzle {cost}.", "Show it?"

    def score_needed_for(self, options: Options) -> int:
        return max(_NUMBER.of(options) - 1, 0)

    def may_be_an_older_puzzle(self, setup: GameSetup) -> bool:
        """Rules 1 allowed any generator. But none changed a lesson, or set only one piece."""
        is_generated = not _LESSON.of(setup.options) and len(self.start(setup).start.queue) > 1
        return setup.rules == 1 and is_generated

    def options_after(self, game: PuzzleWell) -> Options:
        lesson = game.number + (game.status().outcome == "won") if game.is_a_lesson else 0
        return {_LESSON.name: lesson} if 1 <= lesson <= len(LESSONS) else {}

    def what_it_means(self, game: PuzzleWell) -> str:
        score, outcome, _ = game.status()
        if game.is_a_lesson and outcome != "won":
            return "Next: this lesson again"
        if game.is_a_lesson:
            is_last = game.number == len(LESSONS)
            return "That was the last lesson" if is_last else f"Next: {LESSONS[game.number].title}"
        if game.number and not score:
            return f"Solve one with no help to get past puzzle {game.number}"
        return f"Next: puzzle {game.number + 1}" if game.number else ""

    def summary(self, game: PuzzleWell, ms: int) -> Summary:
        return [("Undos", str(game.undos)), ("Hints", str(game.hints))]


MODE = TetrisPuzzleMode()
