"""Dig: rows of garbage against the clock."""

from arcade.games.tetris.modes.common import (
    BEST_TIME_HELP,
    DETAILS_HELP,
    TimedLinesMode,
)
from arcade.games.tetris.rules.board import GARBAGE
from arcade.games.tetris.rules.garbage import GarbageHoles
from arcade.games.tetris.rules.goal import Goal
from arcade.games.tetris.rules.scoring import LineClear
from arcade.games.tetris.rules.well import Well
from arcade.games.tetris.views import posters

DIG_ROWS = 18
DIG_ROWS_SHOWN = 10


class DigWell(Well):
    def __init__(self, seed: int, level: int = 1) -> None:
        super().__init__(seed, level)
        self._holes = GarbageHoles(seed)
        self._to_come = self.rows_left = DIG_ROWS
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
    blurb = "clear 18 rows of grey blocks as fast as you can"
    help = "Clear 18 rows of garbage as fast as you can. Ten are on the board at a time."
    well_kind = DigWell
    figure_help = (
        ("Lines left", "grey rows still to clear, counting those that have yet to rise"),
        BEST_TIME_HELP,
        *DETAILS_HELP,
    )


MODE = DigMode()
