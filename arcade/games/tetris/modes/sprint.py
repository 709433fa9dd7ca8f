"""Sprint: clear a set number of lines as fast as possible."""

from arcade.games.tetris.modes.common import (
    BEST_TIME_HELP,
    DETAILS_HELP,
    LEVEL,
    TimedLinesMode,
)
from arcade.games.tetris.rules.goal import Goal
from arcade.games.tetris.rules.scoring import LineClear
from arcade.games.tetris.rules.well import Well
from arcade.games.tetris.views import posters
from arcade.kit import Ending, GameSetup, Option, ResultContents, split_figure, split_rows

_USUAL_LINES = 40
_LINES = Option(
    "lines",
    f"in sprint, how many lines to clear (default: {_USUAL_LINES})",
    _USUAL_LINES,
    (20, _USUAL_LINES, 100),
    label="{} lines",
    effect="How many lines you must clear.",
)


class SprintWell(Well):
    def __init__(self, seed: int, level: int = 1, goal: int = _USUAL_LINES) -> None:
        super().__init__(seed, level)
        self.goal = goal

    @property
    def rows_left(self) -> int:
        return max(self.goal - self.figures["lines"], 0)

    @property
    def goal_left(self) -> Goal:
        return Goal("lines", self.rows_left)

    def after_lock(self, now: int, clear: LineClear | None) -> None:
        lines = self.figures["lines"]
        if lines >= 10:
            self.figures.setdefault(split_figure(lines // 10 * 10), now)
        if lines >= self.goal:
            self.end(now, "won")


class SprintMode(TimedLinesMode):
    name = "sprint"
    poster = posters.SPRINT
    blurb = "clear 20, 40 or 100 lines as fast as you can"
    help = "Clear the lines as fast as you can: 40 of them, unless you choose 20 or 100."
    options = (LEVEL, _LINES)
    figure_help = (
        ("Lines left", "lines still to clear"),
        BEST_TIME_HELP,
        *DETAILS_HELP,
    )

    def start(self, setup: GameSetup) -> SprintWell:
        return SprintWell(setup.seed, LEVEL.of(setup.options), _LINES.of(setup.options))

    def result(self, ending: Ending) -> ResultContents:
        well: SprintWell = ending.game
        step = 10 if well.goal <= _USUAL_LINES else 20  # Ten rows of splits would not fit.
        splits = split_rows(range(step, well.goal, step), "lines", well.figures, ending.own_best)
        return super().result(ending)._replace(highlights=splits)


MODE = SprintMode()
