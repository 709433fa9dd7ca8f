"""A mode's stages on the start screen: a picture of the chosen one, and the stars of them all."""

from collections.abc import Sequence
from itertools import zip_longest
from typing import NamedTuple

from arcade.draw.look import ACCENT, BOLD, GOLD, MUTED, PLAIN, StyledText
from arcade.draw.poster import Poster, paint_poster
from arcade.draw.region import Rect, Region
from arcade.draw.text import counted, fit, tenths
from arcade.kit.game import Figures
from arcade.kit.stages import Stage
from arcade.ui.widgets.lines import StyledLine, paint_lines

_NAME_WIDTH = 10
_TWO_COLUMNS = 29


class StageProgress(NamedTuple):
    stages: Sequence[Stage]
    bests: Figures  # the best times, by the name of each stage's figure
    chosen: Stage  # where a game would start
    picture: Poster

    def paint_picture(self, region: Region, area: Rect) -> None:
        place = paint_poster(region, area, self.picture)
        ms = self.bests.get(self.chosen.figure)
        best = "not cleared" if ms is None else f"best {tenths(ms)}"
        caption: list[StyledLine] = [[(f"{self.chosen.name.capitalize()} ", BOLD), (best, MUTED)]]
        caption.append([(f"3 stars: beat {tenths(self.chosen.par_ms)}", MUTED)])
        paint_lines(
            region, place._replace(y=place.bottom, height=area.bottom - place.bottom), caption
        )

    def lines(self, space: int, rows: int) -> list[StyledLine]:
        """The fullest list that fits: with times, in two columns, or only the total."""
        times = [self.bests.get(stage.figure) for stage in self.stages]
        cleared = sum(ms is not None for ms in times)
        stars = sum(map(Stage.stars, self.stages, times))
        of = " of " if space >= _TWO_COLUMNS else "/"
        total = [(f"{cleared}{of}{len(times)} cleared, {counted(stars, 'star')}", BOLD)]
        entries = list(map(self._entry, self.stages, times))
        half = (len(entries) + 1) // 2
        if rows > len(entries):
            shown = ["" if ms is None else f"  {tenths(ms)}" for ms in times]
            return [
                total,
                *[[*one, (time, PLAIN)] for one, time in zip(entries, shown, strict=True)],
            ]
        if rows >= half and space >= _TWO_COLUMNS:
            pairs = zip_longest(entries[:half], entries[half:], fillvalue=list[StyledText]())
            return [*[total] * (rows > half), *[[*a, ("   ", PLAIN), *b] for a, b in pairs]]
        return [total]

    def _entry(self, stage: Stage, ms: int | None) -> list[StyledText]:
        stars, won = stage.drawn_stars(ms), stage.stars(ms)
        style = ACCENT if stage == self.chosen else MUTED if ms is None else PLAIN
        return [(fit(stage.name, _NAME_WIDTH), style), (stars[:won], GOLD), (stars[won:], MUTED)]
