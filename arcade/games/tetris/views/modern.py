"""What every screen of modern Tetris shows, in the places that the layout gives it."""

from functools import lru_cache
from itertools import groupby
from typing import TypeVar

from arcade.games.tetris.rules.finesse import Way
from arcade.games.tetris.rules.well import CLEAR_KINDS, Well
from arcade.games.tetris.settings import COACH, GHOST, PREVIEWS
from arcade.games.tetris.views import layout
from arcade.games.tetris.views.panel import BLANK, PanelLine, TextPanel
from arcade.games.tetris.views.stack import PieceBox, WellView
from arcade.kit import (
    ACCENT,
    BAD,
    MUTED,
    PLAIN,
    Figures,
    Style,
    View,
    ViewContext,
    counted,
    duration,
    earliest,
    lead_in_words,
    split_figure,
    tenths,
)

_G = TypeVar("_G")
_W = TypeVar("_W", bound=Well)

CLEAR_LABELS = {name.capitalize(): name for name in CLEAR_KINDS} | {"T-spins": "t_spins"}

_SLOW_SOFT_DROP = 8  # steps, from which the key to the floor would have been quicker
PRESS_NAMES = {
    "left": "tap left",
    "right": "tap right",
    "left wall": "to left wall",
    "right wall": "to right wall",
    "cw": "rotate clockwise",
    "ccw": "rotate counter-\nclockwise",
    "half": "rotate 180",
    "soft": "tap down",
    "floor": "to the floor",
    "hold": "swap with Hold",
}


def pace_figures(figures: Figures, ms: int) -> list[tuple[str, str]]:
    pieces = figures["pieces"]
    return [
        ("Pieces/s", f"{1000 * pieces / ms if ms else 0:.2f}"),
        ("Keys/piece", f"{figures['keys'] / (pieces or 1):.1f}"),
        ("Wasted keys", str(figures["wasted_keys"])),
    ]


def attack_per_minute(well: Well, ms: int) -> str:
    """Attack is the garbage that clears made, before any of it cancelled waiting garbage."""
    return f"{60_000 * well.attack / ms:.0f}"


def pace_ms(well: Well, now: int) -> int:
    """The time that a pace is taken over. It changes once a second, and with each piece."""
    ms = max(now - now % 1000, well.locked_ms) if well.outcome == "running" else well.ended_ms
    return max(ms, 1000)


@lru_cache(maxsize=1024)
def _clear_lines(*counts: int) -> list[PanelLine]:
    pairs = zip(CLEAR_LABELS, counts, strict=True)
    return [
        BLANK,
        PanelLine("", "Line clears"),
        *[PanelLine(label, str(count), MUTED) for label, count in pairs],
    ]


def back_to_back_line(well: Well, style: Style = MUTED) -> PanelLine:
    """The first Tetris or T-spin of a run is not back-to-back, and so does not count."""
    return PanelLine("Back-to-back", str(max(well.chain - 1, 0)), style)


def score_and_best(score: int, context: ViewContext) -> list[PanelLine]:
    return [
        PanelLine("Score", str(score), context.score_style(score)),
        PanelLine("Best", context.best),
    ]


class ModernTetrisView(View[_G]):
    """One well with its boxes and figures. A mode with another goal has its own `standing`."""

    clock_step_ms = 1000

    @staticmethod
    def needs(game: _G) -> tuple[int, int]:
        return 40, 13

    def _take_places(self, well: Well, places: layout.TetrisLayout) -> None:
        region, settings = self.region, self.context.settings
        self._well, self._places = well, places
        self.board, self.bar_row = places.well.area, places.bar_row
        self._main = WellView(well, region, places.well, well.has_ghost and GHOST.read(settings))
        self._hold = PieceBox(region, places.hold if well.has_hold else layout.NO_CELLS, "Hold")
        self._next = PieceBox(region, places.next, "Next")
        self._figures = TextPanel(region, places.figures, self.board)
        self._details = TextPanel(region, places.details, self.board)
        self._shortcuts = [self._shortcut(action, MUTED) for action in self.context.shortcut_keys]
        TextPanel(region, places.title, self.board).show_title(self.context.title.shorter())

    def draw(self, now: int) -> int | None:
        well, wake = self._well, None
        if not self.context.covered:
            wake = self._main.draw(now)
            self._hold.show(well.held or "", is_spent=not well.can_hold)
            self._next.show(well.previews)
        # The figures move on with each second and each piece, so they need no frames of their own.
        is_running = well.outcome == "running"
        ms = max(now - now % self.clock_step_ms, well.locked_ms) if is_running else well.ended_ms
        clear = self._main.unnamed_clear
        state = ms, well.score, well.figures["pieces"], well.figures["keys"], is_running, clear
        if self.changed("figures", (state, self._other_figures())):
            callouts = [PanelLine("", name, ACCENT) for name in clear.names()] if clear else []
            self._draw_figures(ms, callouts)
        if is_running and self.clock_step_ms < 1000:
            wake = earliest([wake, now - now % self.clock_step_ms + self.clock_step_ms])
        return wake

    def _other_figures(self) -> object:
        """Whatever the figures show that does not come from the well."""
        return None

    def _draw_figures(self, ms: int, callouts: list[PanelLine]) -> None:
        counts = self._well.figures
        goal, *figures = self.standing(ms)
        pace = [
            PanelLine(*figure, MUTED) for figure in pace_figures(counts, pace_ms(self._well, ms))
        ]
        pace.append(back_to_back_line(self._well))
        advice = self._coaching() or self._split()
        if self._details.area.height:
            clears = _clear_lines(*map(counts.get, CLEAR_LABELS.values()))
            self._details.show_with_notes([*pace, *clears], advice or self._shortcuts, len(pace))
            self._figures.show_goal(goal, figures, callouts)
        else:
            self._figures.show_goal(goal, figures + pace, callouts + advice)

    def standing(self, ms: int) -> list[PanelLine]:
        """The goal, and then the other figures. Those at the end are the first to be dropped."""
        return [self.lines_line(), *self.score_and_best(), self.level_line(), self.time_line(ms)]

    def score_and_best(self) -> list[PanelLine]:
        return score_and_best(self._well.score, self.context)

    def level_line(self) -> PanelLine:
        return PanelLine("Level", str(self._well.level))

    def lines_line(self) -> PanelLine:
        return PanelLine("Lines", str(self._well.figures["lines"]))

    def time_line(self, ms: int) -> PanelLine:
        return PanelLine("Time", tenths(ms) if self.clock_step_ms < 1000 else duration(ms))

    def steps_of(self, way: Way) -> list[PanelLine]:
        steps = []
        for press, run in groupby(way):
            times = len(list(run))
            is_long = press == "soft" and times > 1
            steps += [PanelLine("", f"{times} rows down")] if is_long else self._step(press) * times
        return [*steps, PanelLine("", "then drop" if way else "just drop")]

    def advice_on(self, used: int, way: Way) -> list[PanelLine]:
        words = counted(used - len(way), "wasted key")
        return [
            PanelLine("", words, BAD),
            PanelLine("", "A shorter way:", MUTED),
            *self.steps_of(way),
        ]

    def _step(self, press: str) -> list[PanelLine]:
        action = press.replace(" ", "_")
        if action in self.context.shortcut_keys:
            return [self._shortcut(action)]
        return [PanelLine("", line) for line in PRESS_NAMES[press].splitlines()]

    def _shortcut(self, action: str, style: Style = PLAIN) -> PanelLine:
        key = self.context.shortcut_keys[action]
        return PanelLine("", f"{key}: {PRESS_NAMES[action.replace('_', ' ')]}", style)

    def _coaching(self) -> list[PanelLine]:
        well = self._well
        if not COACH.read(self.context.settings):
            return []
        if well.fault:
            return self.advice_on(*well.fault)
        if well.soft_drop_steps >= _SLOW_SOFT_DROP and "floor" in self.context.shortcut_keys:
            return [PanelLine("", "A quicker way:", BAD), self._shortcut("floor")]
        return []

    def _split(self) -> list[PanelLine]:
        lines = self._well.figures["lines"] // 10 * 10
        figure = split_figure(lines)
        ms, best = self._well.figures.get(figure), self.context.own_best.get(figure)
        if ms is None:
            return []
        lead = [] if best is None else lead_in_words(ms, best)
        return [PanelLine(f"{lines} lines", tenths(ms)), *[PanelLine("", *part) for part in lead]]


class SoloTetrisView(ModernTetrisView[_W]):
    def lay_out(self) -> None:
        region, previews = self.region, PREVIEWS.read(self.context.settings)
        self._take_places(self.game, layout.modern(region.area, previews))

    def follow(self, corrected: _W) -> bool:
        self.game = self._well = self._main.well = corrected
        return True
