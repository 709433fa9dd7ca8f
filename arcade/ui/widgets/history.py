"""A player's figures in one table, and a chart of their recent games there."""

from collections.abc import Callable
from contextlib import suppress
from statistics import median
from typing import NamedTuple

from arcade import games
from arcade.core.errors import UsageError
from arcade.draw.look import ACCENT, MUTED, PLAIN, Style
from arcade.draw.region import Rect, Region
from arcade.draw.text import duration, fit
from arcade.games.modes import ChartedFigure, ScoredMode
from arcade.store.records import ScoreTableId
from arcade.store.scores import PlayerHistory

RECENT_GAMES = 30

_FIGURES_WIDTH = 26
_EIGHTHS = " ▁▂▃▄▅▆▇█"
_SPREADS_SHOWN = 6  # a game further out than this is cut short, or it would flatten the rest


class _ChartSeries(NamedTuple):
    label: str
    values: list[float]
    show: Callable[[float], str]


class ScoreChartPanel:
    def __init__(self, table: ScoreTableId, player: str, history: PlayerHistory) -> None:
        self._table, self._player, self._history = table, player, history
        if table.by_time:
            times = [entry.ms / 1000 for entry in history.recent]
            self._series = [_ChartSeries("Time", times, lambda seconds: f"{seconds:.1f} s")]
        else:
            points: list[float] = [entry.score for entry in history.recent]
            self._series = [_ChartSeries("Score", points, lambda score: f"{score:.0f}")]
        with suppress(UsageError):  # a table of a newer version's has only that one
            mode = games.find(table.game).mode(table.mode)
            self._series += map(self._of, mode.charts if isinstance(mode, ScoredMode) else ())
        self._shown = 0

    def next_chart(self) -> bool:
        """Return False if it has gone round to the first."""
        self._shown = (self._shown + 1) % len(self._series)
        return self._shown > 0

    def paint(self, region: Region, area: Rect) -> None:
        history, table = self._history, self._table
        if not history.recent:
            region.centred(area, area.y + 1, "You have no ranked game here yet.", MUTED)
            return
        if area.width >= 60:
            mean = sum(entry.merit for entry in history.recent) // len(history.recent)
            figures = {
                "Games": history.games,
                "Your best": table.show(history.best),
                "Recent mean": table.show(mean),
                "Played": duration(history.ms),
            }
            region.move(area.x, area.y).colour(ACCENT).text(fit(self._player, _FIGURES_WIDTH - 2))
            for y, (label, value) in enumerate(figures.items(), area.y + 2):
                region.move(area.x, y).colour(MUTED).text(f"{label:>11} ")
                region.colour(PLAIN).text(str(value))
            area = area._replace(x=area.x + _FIGURES_WIDTH, width=area.width - _FIGURES_WIDTH)
        _paint_chart(region, area, self._series[self._shown])

    def _of(self, chart: ChartedFigure) -> _ChartSeries:
        values = []
        for entry in self._history.recent:
            with suppress(KeyError):  # an imported record has no figures
                values.append(chart.value(entry.figures, entry.ms))
        return _ChartSeries(chart.label, values, lambda value: f"{value:.{chart.decimals}f}")


def _paint_chart(region: Region, area: Rect, series: _ChartSeries) -> None:
    """The axis spans only what the games do, so that close results look different."""
    axis_x = area.x + 8
    values = series.values[-((area.right - axis_x - 1) // 2) :]
    region.move(axis_x, area.y).colour(MUTED).text(f"{series.label}, oldest first")
    if not values:
        return
    low, high = _span(values)
    top, floor = area.y + 1, area.bottom - 1
    for y in range(top, floor):
        region.move(axis_x, y).symbols("│")
    region.move(axis_x, floor).symbols("└" + "─" * (area.right - axis_x - 1))
    for y, value in {top: high, floor - 1: low}.items():
        region.move(area.x, y).text(fit(series.show(value).rjust(8), 8)).symbols("┤")
    steps = 8 * (floor - top)
    for number, value in enumerate(values):
        part = (value - low) / (high - low) if high > low else 0
        height = min(max(2 + round(part * (steps - 2)), 1), steps)
        region.colour(Style("accent") if low <= value <= high else MUTED)
        for y in range(top, floor):
            filled = height - 8 * (floor - 1 - y)
            region.move(axis_x + 2 + 2 * number, y).symbols(_EIGHTHS[min(max(filled, 0), 8)])


def _span(values: list[float]) -> tuple[float, float]:
    middle = median(values)
    spread = median(abs(value - middle) for value in values)
    near = [value for value in values if abs(value - middle) <= _SPREADS_SHOWN * spread]
    shown = near if spread else values
    return min(shown) if min(shown) < max(shown) else 0, max(shown)
