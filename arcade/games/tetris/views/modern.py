"""The Tetris screens: what each mode shows in the places that the layout gives it."""

from typing import TypeVar

from arcade.core.game import Cell, Figures, earliest
from arcade.draw.look import ACCENT, BAD, BOLD, GOOD, MUTED
from arcade.draw.text import duration, fit, stopwatch
from arcade.draw.view import View
from arcade.games.tetris.modes import ULTRA_MS, DigWell, SprintWell, Versus
from arcade.games.tetris.rules import classic
from arcade.games.tetris.rules.finesse import Way
from arcade.games.tetris.rules.well import CLEAR_KINDS, Well
from arcade.games.tetris.settings import COACH, GHOST, PREVIEWS
from arcade.games.tetris.views import layout
from arcade.games.tetris.views.cells import COLOURS
from arcade.games.tetris.views.panel import PanelLine, TextPanel
from arcade.games.tetris.views.stack import PieceBox, StackView, WellView, cells_of

_G = TypeVar("_G")

CLEAR_LABELS = {name.capitalize(): name for name in CLEAR_KINDS} | {"T-spins": "t_spins"}

_CALLOUT_MS = 2000
_CLASSIC_COLOURS = COLOURS | {"L": COLOURS["Z"], "J": COLOURS["Z"], "Z": COLOURS["S"]}
_PRESS_NAMES = {
    "left": "tap left",
    "right": "tap right",
    "left wall": "hold left",
    "right wall": "hold right",
    "cw": "turn right",
    "ccw": "turn left",
    "half": "half turn",
}


def pace_figures(figures: Figures, ms: int) -> list[tuple[str, str]]:
    pieces = figures["pieces"]
    return [
        ("Pieces/s", f"{1000 * pieces / ms if ms else 0:.2f}"),
        ("Keys/piece", f"{figures['keys'] / (pieces or 1):.1f}"),
        ("Faults", str(figures["faults"])),
    ]


def steps_of(way: Way) -> list[PanelLine]:
    return [*[PanelLine("", _PRESS_NAMES[press]) for press in way], PanelLine("", "drop")]


def advice_on(used: int, way: Way) -> list[PanelLine]:
    return [PanelLine("", f"{used} presses, not {len(way)}", BAD), *steps_of(way)]


class ModernView(View[_G]):
    """One well with its boxes and figures. Each mode says what its goal is."""

    @staticmethod
    def needs(game: _G) -> tuple[int, int]:
        return 40, 13

    def _lay_out_round(self, well: Well, has_rival: bool = False) -> None:
        region, previews = self.region, PREVIEWS.read(self.context.settings)
        self._take_places(well, layout.modern(region.area, region.look, previews, has_rival))

    def _take_places(self, well: Well, places: layout.TetrisLayout) -> None:
        region, settings = self.region, self.context.settings
        self._well, self._places = well, places
        self.board, self.bar_row = places.well.area, places.bar_row
        self._main = WellView(well, region, places.well, GHOST.read(settings))
        self._hold = PieceBox(region, places.hold, "Hold")
        self._next = PieceBox(region, places.next, "Next")
        self._figures = TextPanel(region, places.figures, self.board)
        self._details = TextPanel(region, places.details, self.board)
        TextPanel(region, places.title, self.board).show_title(self.context.shorter_titles())

    def draw(self, now: int) -> int | None:
        well, wake = self._well, None
        if not self.context.covered:
            wake = self._main.draw(now)
            self._hold.show(well.held or "", is_spent=not well.can_hold)
            self._next.show(well.previews)
        clear = well.last_clear
        fresh = clear if clear and now < clear.ms + _CALLOUT_MS else None
        # The figures move on with each second and each piece, so they need no frames of their own.
        is_running = well.outcome == "running"
        ms = max(now - now % 1000, well.locked_ms) if is_running else well.ended_ms
        state = ms, well.score, well.figures["pieces"], well.figures["keys"], is_running, fresh
        if self.changed("figures", (state, self._other_figures())):
            callouts = [PanelLine("", name, ACCENT) for name in fresh.names()] if fresh else []
            self._draw_figures(ms, callouts)
        return wake or (fresh and fresh.ms + _CALLOUT_MS)

    def _other_figures(self) -> object:
        """Whatever the figures show that does not come from the well."""
        return None

    def _draw_figures(self, ms: int, callouts: list[PanelLine]) -> None:
        counts = self._well.figures
        goal, *figures = self._standing(ms)
        pace = [PanelLine(*figure, MUTED) for figure in pace_figures(counts, max(ms, 1000))]
        advice = self._coaching() or self._split()
        if self._details.area.height:
            clears = [
                PanelLine(label, str(counts[name]), MUTED) for label, name in CLEAR_LABELS.items()
            ]
            self._details.show_with_notes([*pace, PanelLine(), *clears], advice, len(pace))
            notes = callouts
        else:
            figures, notes = figures + pace, callouts + advice
        self._figures.show_goal(goal, figures, notes, tall=self._places.well.size.columns > 2)

    def _standing(self, ms: int) -> list[PanelLine]:
        """The goal, and then the other figures. Those at the end are the first to be dropped."""
        return [*self._score_and_best(), self._level(), self._lines(), self._time(ms)]

    def _score_and_best(self) -> list[PanelLine]:
        return [PanelLine("Score", str(self._well.score)), PanelLine("Best", self.context.best)]

    def _race(self, ms: int) -> list[PanelLine]:
        return [*self._score_and_best(), self._time(ms)]

    def _level(self) -> PanelLine:
        return PanelLine("Level", str(self._well.level))

    def _lines(self) -> PanelLine:
        return PanelLine("Lines", str(self._well.figures["lines"]))

    def _time(self, ms: int) -> PanelLine:
        return PanelLine("Time", duration(ms) if self._well.outcome == "running" else stopwatch(ms))

    def _coaching(self) -> list[PanelLine]:
        if not self._well.fault or not COACH.read(self.context.settings):
            return []
        return advice_on(*self._well.fault)

    def _split(self) -> list[PanelLine]:
        lines = self._well.figures["lines"] // 10 * 10
        ms, best = (f.get(f"ms_to_{lines}") for f in (self._well.figures, self.context.own_best))
        if ms is None:
            return []
        split = [PanelLine(f"{lines} in", stopwatch(ms))]
        if best == ms:
            split.append(PanelLine("", "as your best", MUTED))
        elif best is not None:
            # The last line may be cut off, so the others read well without it.
            word, style = ("behind", BAD) if ms > best else ("ahead", GOOD)
            rest = "your best" if ms > best else "of your best"
            gap = f"{abs(ms - best) / 1000:.3f} {word}"
            split += [PanelLine("", gap, style), PanelLine("", rest, MUTED)]
        return split


class MarathonView(ModernView[Well]):
    def lay_out(self) -> None:
        self._lay_out_round(self.game)


class SprintView(MarathonView):
    game: SprintWell

    def _standing(self, ms: int) -> list[PanelLine]:
        lines, goal = self.game.figures["lines"], self.game.goal
        to_go = PanelLine("To go", str(max(goal - lines, 0)))
        level = self._level()._replace(style=MUTED)
        return [to_go, *self._race(ms), PanelLine("Lines", f"{lines}/{goal}"), level]


class UltraView(MarathonView):
    def _standing(self, ms: int) -> list[PanelLine]:
        left = PanelLine("Time left", duration(max(ULTRA_MS - ms, 0) + 999))
        return [left, *self._score_and_best(), self._level(), self._lines()]


class DigView(ModernView[DigWell]):
    def lay_out(self) -> None:
        self._lay_out_round(self.game)

    def _standing(self, ms: int) -> list[PanelLine]:
        return [PanelLine("To dig", str(self.game.rows_left)), *self._race(ms), self._lines()]


class VersusView(ModernView[Versus]):
    @staticmethod
    def needs(game: Versus) -> tuple[int, int]:
        return 44, 13

    def lay_out(self) -> None:
        game, region, context = self.game, self.region, self.context
        wells = [game.player, game.rival]
        names = [context.player if context.is_watched else "You", "Bot"]
        if context.seat:
            wells.reverse()
            names.reverse()
        self._near, self._far = wells
        self._lay_out_round(self._near, has_rival=True)
        places = self._places
        self._rival = WellView(self._far, region, places.rival, GHOST.read(context.settings))
        for name, well in zip(names, (places.well.area, places.rival.area), strict=True):
            region.centred(well, well.bottom, f" {fit(name, well.width - 2).rstrip()} ", BOLD)

    def draw(self, now: int) -> int | None:
        if self.context.covered:
            return super().draw(now)
        self._main.draw_meter(sum(self._near.waiting))
        self._rival.draw_meter(sum(self._far.waiting))
        return earliest([super().draw(now), self._rival.draw(now)])

    def _standing(self, ms: int) -> list[PanelLine]:
        return [PanelLine("Sent", str(self._well.figures["sent"])), *self._race(ms), self._lines()]


class ClassicView(View[classic.ClassicTetris]):
    @staticmethod
    def needs(game: classic.ClassicTetris) -> tuple[int, int]:
        return 40, 16

    def lay_out(self) -> None:
        region = self.region
        places = layout.wide_well(region.area, region.look)
        self.board, self.bar_row = places.well.area, places.bar_row
        region.box(self.board.grown(1))
        self._stack = StackView(region, places.well, (classic.WIDTH, classic.HEIGHT))
        self._next = PieceBox(region, places.next, "Next")
        self._figures = TextPanel(region, places.figures, self.board)
        self._has_tall_digits = places.well.size.columns > 2
        TextPanel(region, places.title, self.board).show_title(self.context.shorter_titles())
        self._rows: tuple[str, ...] = ()
        self._cells: dict[Cell, str] = {}

    def draw(self, now: int) -> int | None:
        game, running = self.game, self.game.outcome == "running"
        if game.rows is not self._rows:
            self._rows, self._cells = game.rows, cells_of(game.rows, _CLASSIC_COLOURS)
        self._next.show_one(game.preview.cells, _CLASSIC_COLOURS[game.preview.shape])
        time = duration(now if running else game.ended_ms)
        if self.changed("figures", (game.lines, time)):
            score = PanelLine("Score", str(game.lines * classic.LINE_POINTS))
            best, lines = PanelLine("Best", self.context.best), PanelLine("Lines", str(game.lines))
            figures = [best, lines, PanelLine("Time", time)]
            self._figures.show_goal(score, figures, tall=self._has_tall_digits)
        colour = _CLASSIC_COLOURS[game.block.shape]
        piece = dict.fromkeys(game.block.cells, colour) if running else {}
        ending = game.ended_ms, game.outcome
        return self._stack.draw(now, self._cells, piece, game.last_clear, ending)
