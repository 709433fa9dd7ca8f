"""Sprint: so many lines against the clock."""

from arcade.core.game import Figures
from arcade.core.setup import GameSetup
from arcade.games.modes import Summary
from arcade.games.options import Option
from arcade.games.splits import split_figure, split_rows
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

_USUAL_LINES = 40
_LINES = Option(
    "lines",
    f"in a sprint, how many to clear (default: {_USUAL_LINES})",
    _USUAL_LINES,
    (20, _USUAL_LINES, 100),
    label="{} lines",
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
    blurb = "40 lines against the clock, or 20 or 100"
    help = "Clear the lines as fast as you can: 40 of them, unless you choose 20 or 100."
    options = (LEVEL, _LINES)
    figure_help = (
        ("To go", "lines still to clear"),
        BEST_TIME_HELP,
        *DETAILS_HELP,
    )

    def start(self, setup: GameSetup) -> SprintWell:
        return SprintWell(setup.seed, LEVEL.of(setup.options), _LINES.of(setup.options))

    def highlights(self, game: SprintWell, own_best: Figures) -> Summary:
        """The splits."""
        step = 10 if game.goal <= _USUAL_LINES else 20  # ten rows would not fit
        return split_rows(range(step, game.goal + 1, step), "lines", game.figures, own_best)


MODE = SprintMode()
