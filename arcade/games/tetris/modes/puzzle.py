"""Puzzles: the lessons, then a series that gets harder, and one a day."""

from collections.abc import Sequence
from typing import TypeVar

from arcade.games.tetris.puzzles.generator import (
    GRADES,
    RECIPES,
    TASKS,
    Recipe,
    generate,
    grade_of,
    recipes_for,
    task_after,
    task_in,
)
from arcade.games.tetris.puzzles.hints import HintFinder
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
from arcade.games.tetris.settings import PUZZLE_KEYS, puzzle_keys_for
from arcade.games.tetris.views import posters
from arcade.games.tetris.views.practice import PuzzleView
from arcade.kit import (
    BOLD,
    RETRY,
    Controls,
    Ending,
    GameSetup,
    Mode,
    Option,
    Options,
    PlayedGame,
    Puzzles,
    Report,
    ResultContents,
    Scoring,
    UsageError,
)

_T = TypeVar("_T", int, str)

_MOST_PIECES = 7
_LAST_NUMBER = 999_999


class _OptionWithoutAFlag(Option[_T]):
    has_a_flag = False


class _PositionOption(_OptionWithoutAFlag[str]):
    """The log holds the puzzle itself, so a replay does not need the generator."""

    def check(self, value: object) -> None:
        start = StartingPosition.parse(value) if isinstance(value, str) else None
        if not (start and start.goal and 1 <= len(start.queue) <= _MOST_PIECES):
            raise UsageError("a puzzle must be a picture, some pieces and a goal")


_POSITION = _PositionOption("position", "", "###....###||I|perfect 1|drop", ())
_NUMBER = _OptionWithoutAFlag("number", "", 0, (), allowed=range(_LAST_NUMBER + 1))
_AFTER = _OptionWithoutAFlag("after", "", "", (), allowed=("", *TASKS))  # the last puzzle's task
_LESSON = Option(
    "lesson",
    f"start at this puzzle lesson, from 1 to {len(LESSONS)}. 0 continues where you left off",
    0,
    range(len(LESSONS) + 1),
    words={0: "next"},
    effect="Which lesson to play. 'next' carries on from where you are.",
)
_KINDS_IN_WORDS = {
    "perfect": "perfect clears",
    "dig": "digging",
    "tsd": "T-spin doubles",
    "tst": "T-spin triples",
    "spin": "S, Z, J and L spins",
}
_KIND = Option(
    "kind",
    "practise one kind of puzzle: perfect clears, digging, T-spin doubles (tsd), T-spin triples"
    " (tst), or spins with other pieces",
    "mixed",
    ("mixed", *_KINDS_IN_WORDS),
    phrase=lambda kind: _KINDS_IN_WORDS[kind],
    words={"tsd": "T double", "tst": "T triple"},
    effect="Practise one kind of puzzle. Such puzzles are not ranked.",
    notes={kind: f"You practise {words}." for kind, words in _KINDS_IN_WORDS.items()},
)
_GRADE = Option(
    "grade",
    f"practise puzzles of one difficulty, from {GRADES[0]} (easy) to {GRADES[-1]} (hard). 0 is"
    " the difficulty that you have reached",
    0,
    range(GRADES[-1] + 1),
    words={0: "current"},
    effect="Practise at one grade, from 1 (easy) to 5. 'current' is the grade that you are on.",
)


def _choices_in(setup: GameSetup) -> Options:
    """The kind and the grade, if the player chose them. The daily puzzle ignores both."""
    names = () if setup.day else (_KIND.name, _GRADE.name)
    return {name: setup.options[name] for name in names if name in setup.options}


def _recipes_for(setup: GameSetup, grade: int) -> Sequence[Recipe]:
    kind = _choices_in(setup).get(_KIND.name)
    if kind:
        return [recipe for recipe in RECIPES if recipe.kind == kind]
    if setup.rules < 3 or setup.deal == "chosen":
        return RECIPES
    if setup.day:  # The days take turns at the tasks.
        return recipes_for(TASKS[setup.day_number % len(TASKS)])
    return recipes_for(task_after(_AFTER.of(setup.options), setup.seed, grade))


class _TetrisPuzzles(Puzzles):
    def following(self, last_puzzle: Options) -> Options:
        start = StartingPosition.parse(str(last_puzzle.get(_POSITION.name)))
        return {_AFTER.name: task_in(start)} if start and task_in(start) in TASKS else {}

    def set_a_puzzle(self, setup: GameSetup, furthest: int, report: Report) -> Options:
        chosen = {} if setup.day else setup.options  # The daily puzzle is the same for everybody.
        is_in_the_series = setup.deal == "random" and not _choices_in(setup)
        lesson = _LESSON.of(chosen)
        if not lesson and is_in_the_series and furthest < len(LESSONS):
            lesson = furthest + 1
        if lesson:
            return {_LESSON.name: lesson, _POSITION.name: LESSONS[lesson - 1].position}
        number = min(max(furthest, len(LESSONS)) + 1, _LAST_NUMBER) if setup.deal == "random" else 0
        grade = _GRADE.of(chosen) or grade_of(setup.seed, number)
        puzzle = generate(setup.seed, grade, report, _recipes_for(setup, grade))
        number = number if is_in_the_series else 0
        return MODE.checked({**chosen, _NUMBER.name: number, _POSITION.name: puzzle.text})

    def score_needed_for(self, options: Options) -> int:
        return max(_NUMBER.of(options) - 1, 0)

    def may_be_an_older_puzzle(self, setup: GameSetup) -> bool:
        """Under rules 1, the puzzle generator could change between releases.

        But no release changed a lesson, or generated a puzzle with only one piece.
        """
        is_generated = not _LESSON.of(setup.options) and len(MODE.start(setup).start.queue) > 1
        return setup.rules == 1 and is_generated


class _PuzzleScoring(Scoring):
    def table_options(self, setup: GameSetup) -> Options:
        """All puzzles share one table."""
        return {}

    def why_unranked(self, played: PlayedGame) -> str:
        return "you chose its kind or its grade" if _choices_in(played.setup) else ""


def _what_comes_next(game: PuzzleWell) -> str:
    score, outcome, _ = game.status()
    if game.is_a_lesson and outcome != "won":
        return "Next: this lesson again"
    if game.is_a_lesson:
        is_last = game.number == len(LESSONS)
        return "That was the last lesson" if is_last else f"Next: {LESSONS[game.number].title}"
    if game.number and not score:
        return f"Solve one with no help to get past puzzle {game.number}"
    return f"Next: puzzle {game.number + 1}" if game.number else ""


class TetrisPuzzleMode(Mode):
    name = "puzzle"
    poster = posters.PUZZLE
    blurb = "solve a board with a few pieces. Lessons come first"
    help = (
        f"Meet the goal with the pieces that you are given, in any way. {len(LESSONS)} lessons come"
        " first. After them, each puzzle that you solve with no help takes you on to harder ones."
        f" The daily puzzle scores {FULL_POINTS}, minus {POINTS_AN_UNDO} for each undo or retry and"
        f" {POINTS_A_HINT} for each hint."
    )
    keymap = PUZZLE_KEYS
    view = PuzzleView
    rules = 3  # Under rules 2, the kind of puzzle depended on the seed alone.
    clock = "waits for each key"
    puzzles, race = _TetrisPuzzles(), None
    scoring = _PuzzleScoring()
    options = (_LESSON, _KIND, _GRADE, _NUMBER, _AFTER, _POSITION)
    figure_help = (
        ("T-spin", "a T that you rotate into its slot, just before you drop it"),
        ("Worth", "what the daily puzzle scores if you solve it now"),
    )

    def start(self, setup: GameSetup) -> PuzzleWell:
        start = StartingPosition.parse(_POSITION.of(setup.options))
        assert start
        lesson = _LESSON.of(setup.options)
        kind = Rules1PuzzleWell if setup.rules == 1 else PuzzleWell
        number = lesson or _NUMBER.of(setup.options)
        return kind(start, number, bool(lesson), is_practice=bool(_choices_in(setup)))

    def checked(self, options: Options) -> Options:
        options = super().checked(options)
        if _LESSON.name in options and options.keys() & {_KIND.name, _GRADE.name}:
            raise UsageError("choose a lesson, or a kind and a grade, but not both")
        return options

    def controls(self, setup: GameSetup) -> Controls:
        """Like an opponent, the hint finder acts by itself, and its actions are logged."""
        lesson = _LESSON.of(setup.options)
        controls = Controls(self.keymap, self.help)
        if lesson:
            advice, needed = LESSONS[lesson - 1].advice, self.start(setup).start.solution
            controls = Controls(puzzle_keys_for(needed), advice)
        return controls if setup.rules == 1 else controls._replace(opponents=lambda: [HintFinder()])

    def actions(self, setup: GameSetup) -> Sequence[str]:
        answers = () if setup.rules == 1 else (NO_SOLUTION, NO_HINT_FOUND, *hinted_moves())
        return (*self.keymap.actions, RETRY, *answers)

    def labels(self, setup: GameSetup) -> list[str]:
        """The other options only hold the puzzle."""
        return super().labels(setup._replace(options=_choices_in(setup)))

    def describe(self, setup: GameSetup) -> list[str]:
        return super().describe(setup._replace(options=_choices_in(setup)))

    def next_round(self, setup: GameSetup, game: PuzzleWell) -> GameSetup:
        lesson = game.number + (game.status().outcome == "won") if game.is_a_lesson else 0
        is_a_lesson = 1 <= lesson <= len(LESSONS)
        options = {_LESSON.name: lesson} if is_a_lesson else _choices_in(setup)
        return setup._replace(options=options)

    def result(self, ending: Ending) -> ResultContents:
        game: PuzzleWell = ending.game
        figures = [("Undos", str(game.undos)), ("Hints", str(game.hints))]
        contents = ResultContents("SOLVED", "Not solved", figures=figures)
        if ending.setup.day:
            return contents
        if game.is_practice:
            return contents._replace(headline=(), facts=(), shows_the_ranked_figure=False)
        # In the series, the score is only the puzzle's number.
        headline, has_points = [(_what_comes_next(game), BOLD)], ending.setup.deal != "random"
        return contents._replace(headline=headline, facts=(), shows_the_ranked_figure=has_points)


MODE = TetrisPuzzleMode()
