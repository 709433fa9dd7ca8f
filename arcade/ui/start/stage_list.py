"""How far a player has come in a mode's stages: each with its best time and its stars."""

from collections.abc import Sequence
from typing import NamedTuple

from arcade.draw.look import ACCENT, BOLD, MUTED, PLAIN, Style
from arcade.draw.region import Region
from arcade.draw.text import fit, tenths
from arcade.kit.game import Figures
from arcade.kit.stages import MOST_STARS, Stage
from arcade.ui.widgets.lines import StyledLine

STAGE_LIST_WIDTH = 24

_NAME_WIDTH = 11
_TIME_WIDTH = 8
_STARS = Style("yellow", bold=True)


class StageProgress(NamedTuple):
    stages: Sequence[Stage] = ()
    bests: Figures = {}  # by each stage's figure
    note: str = ""

    def _total(self) -> StyledLine:
        times = {stage: self.bests.get(stage.figure) for stage in self.stages}
        cleared = sum(ms is not None for ms in times.values())
        stars = sum(stage.stars(ms) for stage, ms in times.items())
        return [
            (f"{cleared}/{len(times)}", BOLD),
            (" cleared, ", MUTED),
            (str(stars), BOLD),
            (" star" if stars == 1 else " stars", MUTED),
        ]

    def lines(self, region: Region) -> list[StyledLine]:
        rows = [self._line(stage, region) for stage in self.stages]
        return [self._total(), *rows, [(self.note, MUTED)]]

    def _line(self, stage: Stage, region: Region) -> StyledLine:
        ms = self.bests.get(stage.figure)
        stars, won = region.in_its_look(stage.drawn_stars(ms)), stage.stars(ms)
        name_style = MUTED if ms is None else ACCENT if won == MOST_STARS else PLAIN
        time = ("-" if ms is None else tenths(ms)).rjust(_TIME_WIDTH)
        return [
            (fit(stage.name, _NAME_WIDTH), name_style),
            (f"{time}  ", MUTED if ms is None else PLAIN),
            (stars[:won], _STARS),
            (stars[won:], MUTED),
        ]
