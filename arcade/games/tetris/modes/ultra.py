"""Ultra: the most points in two minutes."""

from arcade.games.tetris.modes.common import (
    BEST_SCORE_HELP,
    DETAILS_HELP,
    FIXED_LEVEL_HELP,
    LINES_HELP,
    SCORE_HELP,
    SCORING_HELP,
    ModernTetrisMode,
)
from arcade.games.tetris.rules.scoring import LineClear
from arcade.games.tetris.rules.well import Well
from arcade.games.tetris.views import posters
from arcade.games.tetris.views.modern import SoloTetrisView
from arcade.games.tetris.views.panel import PanelLine
from arcade.kit import Ending, ResultContents, duration

ULTRA_MS = 120_000


class UltraWell(Well):
    def due(self) -> int | None:
        due = super().due()
        return None if due is None else min(due, ULTRA_MS)

    def tick(self) -> None:
        if self.due() == ULTRA_MS:
            self.end(ULTRA_MS, "won")
        else:
            super().tick()

    def after_lock(self, now: int, clear: LineClear | None) -> None:
        """The level never rises in this mode."""


class UltraView(SoloTetrisView[UltraWell]):
    def standing(self, ms: int) -> list[PanelLine]:
        left = PanelLine("Time left", duration(max(ULTRA_MS - ms, 0) + 999))
        return [left, *self.score_and_best(), self.level_line(), self.lines_line()]


class UltraMode(ModernTetrisMode):
    name = "ultra"
    poster = posters.ULTRA
    blurb = "score all you can in two minutes"
    help = f"You have two minutes. {SCORING_HELP}"
    well_kind, view = UltraWell, UltraView
    clock = "hides in a pause"
    figure_help = (
        ("Time left", "of your two minutes"),
        SCORE_HELP,
        BEST_SCORE_HELP,
        FIXED_LEVEL_HELP,
        LINES_HELP,
        *DETAILS_HELP,
    )

    def result(self, ending: Ending) -> ResultContents:
        contents = super().result(ending)
        return contents._replace(cause=contents.cause or "Your time is up.")


MODE = UltraMode()
