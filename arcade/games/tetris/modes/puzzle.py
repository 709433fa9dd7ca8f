"""Puzzles: the lessons, then a series that gets harder, and one a day."""

from collections.abc import Sequence

from arcade.games.tetris.puzzles.generator import generate, grade_of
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
    Puzzles,
    Report,
    ResultContents,
    UsageError,
)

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
    effect="Which lesson to play. 'next' carries on from where you are.",
)


class _TetrisPuzzles(Puzzles):
    def set_a_puzzle(self, setup: GameSetup, furthest: int, report: Report) -> Options:
        lesson = 0 if setup.deal == "daily" else _LESSON.of(setup.options)
        if not lesson and setup.deal == "random" and furthest < len(LESSONS):
            lesson = furthest + 1
        if lesson:
            return {_LESSON.name: lesson, _POSITION.name: LESSONS[lesson - 1].position}
        number = min(furthest + 1, _LAST_NUMBER) if setup.deal == "random" else 0
        puzzle = generate(setup.seed, grade_of(setup.seed, number), report)
        return MODE.checked({_NUMBER.name: number, _POSITION.name: puzzle.text})

    def score_needed_for(self, options: Options) -> int:
        return max(_NUMBER.of(options) - 1, 0)

    def may_be_an_older_puzzle(self, setup: GameSetup) -> bool:
        """Under rules 1, the puzzle generator could change between releases.

        But no release changed a lesson, or generated a puzzle with only one piece.
        """
        is_generated = not _LESSON.of(setup.options) and len(MODE.start(setup).start.queue) > 1
        return setup.rules == 1 and is_generated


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
    rules = 2
    clock = "waits for each key"
    puzzles, race = _TetrisPuzzles(), None
    options = (_LESSON, _NUMBER, _POSITION)
    figure_help = (
        ("T-spin", "a T that you rotate into its slot, just before you drop it"),
        ("Worth", "what the daily puzzle scores if you solve it now"),
    )

    def start(self, setup: GameSetup) -> PuzzleWell:
        start = StartingPosition.parse(_POSITION.of(setup.options))
        assert start
        lesson = _LESSON.of(setup.options)
        kind = Rules1PuzzleWell if setup.rules == 1 else PuzzleWell
        return kind(start, lesson or _NUMBER.of(setup.options), is_a_lesson=bool(lesson))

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
        """The options only hold the puzzle, and all puzzles share one score table."""
        return []

    describe = labels

    def next_round(self, setup: GameSetup, game: PuzzleWell) -> GameSetup:
        lesson = game.number + (game.status().outcome == "won") if game.is_a_lesson else 0
        return setup._replace(options={_LESSON.name: lesson} if 1 <= lesson <= len(LESSONS) else {})

    def result(self, ending: Ending) -> ResultContents:
        game: PuzzleWell = ending.game
        figures = [("Undos", str(game.undos)), ("Hints", str(game.hints))]
        contents = ResultContents("SOLVED", "Not solved", figures=figures)
        if ending.setup.day:
            return contents
        # In the series, the score is only the puzzle's number.
        headline, has_points = [(_what_comes_next(game), BOLD)], ending.setup.deal != "random"
        return contents._replace(headline=headline, facts=(), shows_the_ranked_figure=has_points)


MODE = TetrisPuzzleMode()
