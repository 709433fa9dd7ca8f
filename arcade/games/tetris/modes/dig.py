"""Dig: rows of garbage against the clock."""

from arcade.games.tetris.modes.common import (
    BEST_TIME_HELP,
    DETAILS_HELP,
    LEVEL,
    TimedLinesMode,
)
from arcade.games.tetris.rules.board import GARBAGE
from arcade.games.tetris.rules.garbage import GarbageHoles
from arcade.games.tetris.rules.goal import Goal
from arcade.games.tetris.rules.scoring import LineClear
from arcade.games.tetris.rules.well import Well
from arcade.games.tetris.views import posters
from arcade.kit import GameSetup, Option

DIG_ROWS = 18
DIG_ROWS_SHOWN = 10
_ROWS = Option(
    "rows",
    f"in dig, how many rows of garbage to clear (default: {DIG_ROWS})",
    DIG_ROWS,
    (10, DIG_ROWS, 100),
    label="{} rows",
    effect="How many rows of garbage you must clear.",
)


class DigWell(Well):
    def __init__(self, seed: int, level: int = 1, rows: int = DIG_ROWS) -> None:
        super().__init__(seed, level)
        self._holes = GarbageHoles(seed)
        self._to_come = self.rows_left = rows
        self.after_lock(0, None)
        self.drop_distance = self.board.room_below(self.piece)

    @property
    def goal_left(self) -> Goal:
        return Goal("dig", self.rows_left - self._to_come)

    def after_lock(self, now: int, clear: LineClear | None) -> None:
        shown = sum(GARBAGE in row for row in self.board.rows)
        self.rows_left = shown + self._to_come
        for _ in range(min(DIG_ROWS_SHOWN - shown, self._to_come)):
            self._to_come -= 1
            self.add_garbage(now, self._holes.next())
        if not self.rows_left:
            self.end(now, "won")


class DigMode(TimedLinesMode):
    name = "dig"
    poster = posters.DIG
    blurb = "clear 10, 18 or 100 rows of grey blocks, fast"
    help = "Clear the rows of garbage as fast as you can. Ten are on the board at a time."
    options = (LEVEL, _ROWS)
    figure_help = (
        ("Lines left", "grey rows still to clear, counting those that have yet to rise"),
        BEST_TIME_HELP,
        *DETAILS_HELP,
    )

    def start(self, setup: GameSetup) -> DigWell:
        return DigWell(setup.seed, LEVEL.of(setup.options), _ROWS.of(setup.options))


MODE = DigMode()
