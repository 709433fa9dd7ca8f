"""The Tetris screens: where the well, the boxes and the figures go."""

from typing import TypeVar

from arcade.core.game import Cell, Figures, earliest
from arcade.draw.field import largest_scale
from arcade.draw.look import ACCENT, BAD, GOOD, MUTED, PLAIN, Style
from arcade.draw.region import Rect, Region
from arcade.draw.text import duration, fit, stopwatch
from arcade.draw.view import View
from arcade.games.tetris import classic
from arcade.games.tetris.board import WIDTH
from arcade.games.tetris.modes import ULTRA_MS, Dig, Fighter, Sprint, Versus
from arcade.games.tetris.settings import COACH, GHOST, PREVIEWS
from arcade.games.tetris.stack_view import (
    COLOURS,
    SHOWN_ROWS,
    PieceBox,
    StackView,
    WellView,
    cells_of,
    field_of,
)
from arcade.games.tetris.well import CLEAR_KINDS, Well

_G = TypeVar("_G")

Lines = list[tuple[str, Style]]

CLEAR_LABELS = {name.capitalize(): name for name in CLEAR_KINDS} | {"T-spins": "t_spins"}

_CALLOUT_MS = 2000
_CLASSIC_COLOURS = COLOURS | {"L": "red", "J": "red", "Z": "green"}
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


def _draw_title(region: Region, title: str, right: int, y: int) -> None:
    """The mode, with what sets its table apart on a row of its own."""
    for row, line in enumerate(reversed(title.split(", ", 1))):
        line = fit(line, right).rstrip()
        region.move(right - len(line), y - row).colour(ACCENT).text(line)


class _ModernView(View[_G]):
    """One well with its boxes and figures. Each mode says how far the game has come."""

    _CELLS_ACROSS = WIDTH + 8  # with the hold and the previews
    _VALUE_ROOM = 9
    _well: Well

    @staticmethod
    def needs(game: _G) -> tuple[int, int]:
        return 64, 24

    def _lay_out_round(self, well: Well) -> None:
        self._well, region, scene = well, self.region, self.scene
        scale = max(
            largest_scale(self._CELLS_ACROSS, SHOWN_ROWS, region.width - 20, region.height - 2), 1
        )
        self._scale = scale
        frame = region.area.centre(2 * WIDTH * scale, SHOWN_ROWS * scale + 2)
        self._main = WellView(
            well, region, self._well_column(frame), frame.y, scale, GHOST.read(scene.settings)
        )
        self.board, self.bar_row = self._main.inside, frame.bottom - 1
        board, box_width = self.board, PieceBox.width(scale)
        self._hold = PieceBox(region, board.x - 2 - box_width, board.y, scale, "Hold", 1)
        self._next = PieceBox(
            region, board.right + 2, board.y, scale, "Next", PREVIEWS.read(scene.settings)
        )
        self._values_x = board.x - 1 - self._VALUE_ROOM
        self._figures_y = self._hold.area.bottom
        self._callouts = Rect(board.x - 18, board.bottom - 5, 15, 5)
        self._advice = Rect(board.right + 3, board.bottom - 4, 17, 5)
        _draw_title(region, scene.title, board.x - 2, board.y - 1)

    def draw(self, now: int) -> int | None:
        well = self._well
        wake = None if self.scene.covered else self._main.draw(now)
        running = well.outcome == "running"
        ms = now if running else well.ended_ms
        if self.changed("piece", (well.figures["pieces"], well.can_hold, running)):
            self._draw_between_pieces(ms)
        if self.changed("clock", (well.score, ms // 1000, running)):
            self.figure(self._values_x, self._figures_y, "Score", well.score)
            self.figure(self._values_x, self._figures_y + 3, "Time", self._time(ms))
        clear = well.last_clear
        fresh = clear if clear and now < clear.ms + _CALLOUT_MS else None
        if self.changed("callout", fresh):
            self._write(
                self._callouts, [(name, ACCENT) for name in fresh.names()] if fresh else [], ">"
            )
        return wake or (fresh and fresh.ms + _CALLOUT_MS)

    def _well_column(self, frame: Rect) -> int:
        return frame.x

    def _draw_between_pieces(self, ms: int) -> None:
        well = self._well
        if not self.scene.covered:
            self._hold.show(well.held or "", greyed=not well.can_hold)
            self._next.show(well.previews)
        self.figure(self._values_x, self._figures_y + 1, "Best", self.scene.best)
        figures = [*self._progress(), *self._pace(ms)]
        for y, (label, value) in enumerate(figures, self._figures_y + 4):
            self.figure(self._values_x, y, label, value)
        self._draw_clears()
        advice = self._coaching() or self._split()
        if self.changed("advice", advice):
            self._write(self._advice, advice, "<")

    def _draw_clears(self) -> None:
        x = self._next.area.right + 11
        if x + 5 <= self.region.width:
            for y, (label, name) in enumerate(CLEAR_LABELS.items(), self.board.y + 1):
                self.figure(x, y, label, self._well.figures[name], 5)

    def _time(self, ms: int) -> str:
        return duration(ms) if self._well.outcome == "running" else stopwatch(ms)

    def _progress(self) -> list[tuple[str, str]]:
        return [("Level", str(self._well.level)), ("Lines", str(self._well.figures["lines"]))]

    def _pace(self, ms: int) -> list[tuple[str, str]]:
        return pace_figures(self._well.figures, ms)

    def _coaching(self) -> Lines:
        if not self._well.fault or not COACH.read(self.scene.settings):
            return []
        used, way = self._well.fault
        steps = [*[_PRESS_NAMES[press] for press in way], "drop"]
        return [(f"{used} presses, not {len(way)}", BAD), *[(step, PLAIN) for step in steps]]

    def _split(self) -> Lines:
        lines = self._well.figures["lines"] // 10 * 10
        ms, best = (f.get(f"ms_to_{lines}") for f in (self._well.figures, self.scene.own_best))
        if ms is None:
            return []
        split = [(f"{lines} in {stopwatch(ms)}", PLAIN)]
        if best is not None:
            word, style = ("behind", BAD) if ms > best else ("ahead of", GOOD)
            split += [(f"{abs(ms - best) / 1000:.3f} {word}", style), ("your best", MUTED)]
        return split

    def _write(self, area: Rect, lines: Lines, align: str) -> None:
        self.region.erase(area)
        for y, (text, style) in enumerate(lines[: area.height], area.y):
            x = area.right - len(text) if align == ">" else area.x
            self.region.move(x, y).colour(style).text(text)


class MarathonView(_ModernView[Well]):
    def lay_out(self) -> None:
        self._lay_out_round(self.game)


class SprintView(MarathonView):
    game: Sprint

    def _progress(self) -> list[tuple[str, str]]:
        lines = f"{self.game.figures['lines']}/{self.game.goal}"
        return [("Level", str(self.game.level)), ("Lines", lines)]


class UltraView(MarathonView):
    def _time(self, ms: int) -> str:
        return duration(ULTRA_MS - ms + 999)


class DigView(_ModernView[Dig]):
    def lay_out(self) -> None:
        self._lay_out_round(self.game)

    def _progress(self) -> list[tuple[str, str]]:
        return [("To dig", str(self.game.rows_left)), ("Lines", str(self.game.figures["lines"]))]


class VersusView(_ModernView[Versus]):
    _CELLS_ACROSS = 2 * WIDTH + 10

    @staticmethod
    def needs(game: Versus) -> tuple[int, int]:
        return 80, 24

    def lay_out(self) -> None:
        game, region, ghost = self.game, self.region, GHOST.read(self.scene.settings)
        self._lay_out_round(game.player)
        top = self._main.area.y
        self._rival = WellView(
            game.rival, region, self._next.area.right + 5, top, self._scale, ghost
        )
        self._advice = self._advice._replace(x=self._advice.x - 1, width=16)
        for name, view in (("You", self._main), ("Bot", self._rival)):
            region.centred(view.area, view.area.bottom, f" {name} ", ACCENT)

    def draw(self, now: int) -> int | None:
        if self.scene.covered:
            return super().draw(now)
        wake = earliest([super().draw(now), self._rival.draw(now)])
        self._draw_meter(self.game.player, self._main.inside)
        self._draw_meter(self.game.rival, self._rival.inside)
        return wake

    def _well_column(self, frame: Rect) -> int:
        left = max(PieceBox.width(self._scale) + 2, 19)
        whole = left + 2 * frame.width + PieceBox.width(self._scale) + 8
        return (self.region.width - whole) // 2 + left

    def _progress(self) -> list[tuple[str, str]]:
        return [("Sent", str(self._well.figures["sent"])), super()._progress()[1]]

    def _pace(self, ms: int) -> list[tuple[str, str]]:
        return [(label.replace("piece", "pc"), value) for label, value in super()._pace(ms)]

    def _draw_clears(self) -> None:
        """The rival's well has their place."""

    def _draw_meter(self, well: Fighter, inside: Rect) -> None:
        """A bar beside the left wall, as tall as the garbage that waits."""
        region, rows = self.region, sum(well.waiting) * self._scale
        if self.changed(("meter", inside), rows):
            meter = "!" if region.look.ascii else "█"
            for height in range(inside.height):
                char, style = (meter, BAD) if height < rows else (" ", PLAIN)
                region.move(inside.x - 2, inside.bottom - 1 - height).colour(style).text(char)


class ClassicView(View[classic.Classic]):
    @staticmethod
    def needs(game: classic.Classic) -> tuple[int, int]:
        return 56, 17

    def lay_out(self) -> None:
        region, scene = self.region, self.scene
        size = classic.WIDTH, classic.HEIGHT
        scale = largest_scale(size[0] + 8, size[1], region.width - 14, region.height - 3)
        across = 2 * scale or 1  # columns a cell
        frame = region.area.centre(size[0] * across + 2, size[1] * across // 2 + 3)
        self.board = board = frame._replace(height=frame.height - 1).grown(-1)
        self.bar_row = frame.bottom - 1
        region.box(board.grown(1))
        self._stack = StackView(region, board, scale, size)
        self._rows: tuple[str, ...] = ()
        self._cells: dict[Cell, str] = {}

        preview_scale = scale or 1
        box = Rect(board.right + 2, frame.y, PieceBox.width(preview_scale), 4 * preview_scale + 2)
        region.box(box, "Next")
        self._preview = field_of(region, box.grown(-1)._replace(x=box.x + 2), preview_scale)
        _draw_title(region, scene.title, board.x - 3, board.y)
        self.figure(board.x - 10, board.y + 3, "Best", scene.best)

    def draw(self, now: int) -> int | None:
        game, running = self.game, self.game.outcome == "running"
        if game.rows is not self._rows:
            self._rows, self._cells = game.rows, cells_of(game.rows, _CLASSIC_COLOURS)
        self._preview.show(self._coloured(game.preview._replace(x=0)))
        for row, label, value in (
            (2, "Score", game.lines * classic.LINE_POINTS),
            (5, "Time", duration(now if running else game.ended_ms)),
            (6, "Lines", game.lines),
        ):
            self.figure(self.board.x - 10, self.board.y + row, label, value)
        piece = self._coloured(game.block) if running else {}
        ending = game.ended_ms, game.outcome
        return self._stack.draw(now, self._cells, piece, game.last_clear, ending)

    @staticmethod
    def _coloured(block: classic.Block) -> dict[Cell, str]:
        return dict.fromkeys(block.cells, _CLASSIC_COLOURS[block.shape])
