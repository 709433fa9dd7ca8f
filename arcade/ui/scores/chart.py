"""A player's figures in one table, and a chart of their recent games there."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import NamedTuple

from arcade import games
from arcade.core.errors import UsageError
from arcade.draw.look import ACCENT, GOOD, MUTED, PLAIN, Style
from arcade.draw.region import Rect, Region
from arcade.draw.space import Share, split_columns, split_rows
from arcade.draw.text import fit, in_minutes
from arcade.kit.rankings import Chart
from arcade.scores.table_id import ScoreTableId
from arcade.scores.tables.personal import PlayerHistory

RECENT_GAMES = 30

_FIGURES_WIDTH = 28
_LABEL_WIDTH = 8
_EIGHTHS = " ▁▂▃▄▅▆▇"
_WIDEST_STEP = 4  # columns from one bar to the next
_LOWEST_BAR = 5  # eighths of a row
# The chart's scale ignores a game that is this many typical deviations worse than the median. Such
# a game would make all the other bars look alike.
_SPREADS_SHOWN = 6


class _ChartSeries(NamedTuple):
    label: str
    values: list[float]
    show: Callable[[float], str]
    lower_is_better: bool = False


class ScoreChartPanel:
    def __init__(self, table: ScoreTableId, player: str, history: PlayerHistory) -> None:
        self._table, self._player, self._history = table, player, history
        charts = [table.ranking.chart] if table.ranking.chart else []
        with suppress(UsageError):  # A newer release may have made a table for a mode of its own.
            scoring = games.find(table.game).mode(table.mode).scoring
            charts += scoring.charts if scoring else ()
        self._series = [self._of(chart) for chart in charts]
        self._shown = 0

    def next_chart(self) -> bool:
        """Switch to the next chart. Return False on going back to the first chart."""
        self._shown = (self._shown + 1) % len(self._series)
        return self._shown > 0

    def paint(self, region: Region, area: Rect) -> None:
        history, table = self._history, self._table
        if not history.recent:
            region.centred(area, area.y + 1, "You have no ranked game here yet.", MUTED)
            return
        form_label, form = table.ranking.form(history.last_few)
        if area.width < 60:
            text, chart = split_rows(area, 1, Share())
            region.move(text.x, text.y).colour(MUTED).text(f"{form_label} ")
            region.colour(PLAIN).text(form)
        else:
            text, chart = split_columns(area, _FIGURES_WIDTH, Share(), gap=2)
            figures = {
                "Ranked games": history.games,
                "Your best": table.ranking.show(history.best),
                form_label: form,
                "Time played": in_minutes(history.ms),
            }
            region.move(text.x, text.y).colour(ACCENT).text(fit(self._player, text.width))
            for y, (label, value) in enumerate(figures.items(), text.y + 2):
                region.move(text.x, y).colour(MUTED).text(f"{label:<18}")
                region.colour(PLAIN).text(str(value))
        _paint_chart(region, chart, self._series[self._shown])

    def _of(self, chart: Chart) -> _ChartSeries:
        values = []
        for entry in self._history.recent:
            with suppress(KeyError):  # an imported record has no figures
                values.append(chart.value(entry))
        return _ChartSeries(chart.label, values, chart.format.format, chart.lower_is_better)


def _paint_chart(region: Region, area: Rect, series: _ChartSeries) -> None:
    """A better game is a taller bar.

    The axis starts at the worst game, so that close results look different.
    """
    _, plot, floor = split_rows(area, 1, Share(), 1)
    labels, axis, bars = split_columns(plot, _LABEL_WIDTH, 1, Share())
    sign = -1 if series.lower_is_better else 1
    merits = [sign * value for value in series.values[-(bars.width // 2) :]]
    heading = f"{series.label}, oldest first"
    heading += "; taller is better" if len(heading) + 18 <= bars.width else ""
    region.move(axis.x, area.y).colour(MUTED).text(heading)
    if not merits:
        return
    worst, best = _worst_usual(merits), max(merits)
    for y in range(axis.y, axis.bottom):
        region.move(axis.x, y).symbols("│")
    region.move(axis.x, floor.y).symbols("└" + "─" * bars.width)
    ticks = {axis.bottom - 1: worst, axis.y: best} if worst < best else {axis.y: best}
    for y, merit in ticks.items():
        label = series.show(sign * merit).rjust(labels.width)
        region.move(labels.x, y).text(fit(label, labels.width)).symbols("┤")
    step, eighths = min(bars.width // len(merits), _WIDEST_STEP), 8 * bars.height
    for number, merit in enumerate(merits):
        part = (merit - worst) / (best - worst) if best > worst else float(merit == best)
        height = max(_LOWEST_BAR + round(part * (eighths - _LOWEST_BAR)), 1)
        colour = GOOD.ink if merit == best else ACCENT.ink if merit >= worst else MUTED.ink
        bar = bars._replace(x=bars.x + 1 + step * number, width=step - 1)
        _paint_bar(region, bar, height, colour)


def _paint_bar(region: Region, area: Rect, eighths: int, colour: str) -> None:
    rows, rest = divmod(eighths, 8)
    whole = ("#", Style(colour)) if region.look.ascii else (" ", region.look.block_of(colour))
    for y in range(area.bottom - rows, area.bottom):
        region.move(area.x, y).colour(whole[1]).text(whole[0] * area.width)
    if rest:
        region.move(area.x, area.bottom - rows - 1).colour(Style(colour))
        region.symbols(_EIGHTHS[rest] * area.width)


def _worst_usual(merits: list[float]) -> float:
    middle = _median(merits)
    spread = _median(abs(merit - middle) for merit in merits)
    return min(merit for merit in merits if not spread or middle - merit <= _SPREADS_SHOWN * spread)


def _median(values: Iterable[float]) -> float:
    """The `statistics` module would add a megabyte and two milliseconds to every launch."""
    in_order = sorted(values)
    return (in_order[len(in_order) // 2] + in_order[(len(in_order) - 1) // 2]) / 2
