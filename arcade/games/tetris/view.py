"""The Tetris screens: where the well, the boxes and the figures go."""

from arcade.cabinet import Scene, View
from arcade.canvas import Canvas, Rect
from arcade.field import Cell, largest_scale
from arcade.game import Figures, earliest
from arcade.games.tetris import classic
from arcade.games.tetris.board import WIDTH
from arcade.games.tetris.modes import SPRINT_LINES, ULTRA_MS, Dig, Fighter, Sprint, Ultra, Versus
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
from arcade.look import ACCENT, BAD, GOOD, MUTED, PLAIN, Style
from arcade.text import clock, fit, stopwatch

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


def _draw_title(canvas: Canvas, title: str, right: int, y: int) -> None:
    """The mode, with what sets its table apart on a row of its own."""
    for row, line in enumerate(reversed(title.split(", ", 1))):
        line = fit(line, right).rstrip()
        canvas.move(right - len(line), y - row).colour(ACCENT).text(line)


class ModernView(View):
    NEEDS = (64, 24)
    _CELLS_ACROSS = WIDTH + 8  # with the hold and the previews
    _VALUE_ROOM = 9

    def __init__(self, well: Well, canvas: Canvas, scene: Scene) -> None:
        self._well, self._canvas, self._scene = well, canvas, scene
        scale = max(
            largest_scale(self._CELLS_ACROSS, SHOWN_ROWS, canvas.width - 20, canvas.height - 2), 1
        )
        self._scale = scale
        frame = canvas.area.centre(2 * WIDTH * scale, SHOWN_ROWS * scale + 2)
        self._main = WellView(well, canvas, self._well_column(frame), frame.y, scale)
        self.board, self.bar_row = self._main.inside, frame.bottom - 1
        board, box_width = self.board, PieceBox.width(scale)
        self._hold = PieceBox(canvas, board.x - 2 - box_width, board.y, scale, "Hold", 1)
        self._next = PieceBox(canvas, board.right + 2, board.y, scale, "Next", canvas.look.previews)
        self._values_x = board.x - 1 - self._VALUE_ROOM
        self._figures_y = self._hold.area.bottom
        self._callouts = Rect(board.x - 18, board.bottom - 5, 15, 5)
        self._advice = Rect(board.right + 3, board.bottom - 4, 17, 5)
        _draw_title(canvas, scene.title, board.x - 2, board.y - 1)

    def draw(self, now: int) -> int | None:
        well, canvas = self._well, self._canvas
        wake = None if self._scene.covered else self._main.draw(now)
        running = well.outcome == "running"
        ms = now if running else well.ended_ms
        if canvas.changed("piece", (well.figures["pieces"], well.can_hold, running)):
            self._draw_between_pieces(ms)
        if canvas.changed("clock", (well.score, ms // 1000, running)):
            canvas.figure(self._values_x, self._figures_y, "Score", well.score)
            canvas.figure(self._values_x, self._figures_y + 3, "Time", self._time(ms))
        clear = well.last_clear
        fresh = clear if clear and now < clear.ms + _CALLOUT_MS else None
        if canvas.changed("callout", fresh):
            self._write(
                self._callouts, [(name, ACCENT) for name in fresh.names()] if fresh else [], ">"
            )
        return wake or (fresh and fresh.ms + _CALLOUT_MS)

    def _well_column(self, frame: Rect) -> int:
        return frame.x

    def _draw_between_pieces(self, ms: int) -> None:
        well = self._well
        if not self._scene.covered:
            self._hold.show(well.held or "", greyed=not well.can_hold)
            self._next.show(well.previews)
        self._canvas.figure(self._values_x, self._figures_y + 1, "Best", self._scene.best)
        figures = [*self._progress(), *self._pace(ms)]
        for y, (label, value) in enumerate(figures, self._figures_y + 4):
            self._canvas.figure(self._values_x, y, label, value)
        self._draw_clears()
        advice = self._coaching() or self._split()
        if self._canvas.changed("advice", advice):
            self._write(self._advice, advice, "<")

    def _draw_clears(self) -> None:
        x = self._next.area.right + 11
        if x + 5 <= self._canvas.width:
            for y, (label, name) in enumerate(CLEAR_LABELS.items(), self.board.y + 1):
                self._canvas.figure(x, y, label, self._well.figures[name], 5)

    def _time(self, ms: int) -> str:
        if isinstance(self._well, Ultra):
            return clock(ULTRA_MS - ms + 999)
        return clock(ms) if self._well.outcome == "running" else stopwatch(ms)

    def _progress(self) -> list[tuple[str, str]]:
        well, lines = self._well, self._well.figures["lines"]
        if isinstance(well, Dig):
            return [("To dig", str(well.rows_left)), ("Lines", str(lines))]
        goal = f"/{SPRINT_LINES}" if isinstance(well, Sprint) else ""
        return [("Level", str(well.level)), ("Lines", f"{lines}{goal}")]

    def _pace(self, ms: int) -> list[tuple[str, str]]:
        return pace_figures(self._well.figures, ms)

    def _coaching(self) -> Lines:
        if not self._well.fault or "coach" not in self._canvas.look.switches:
            return []
        used, way = self._well.fault
        steps = [*[_PRESS_NAMES[press] for press in way], "drop"]
        return [(f"{used} presses, not {len(way)}", BAD), *[(step, PLAIN) for step in steps]]

    def _split(self) -> Lines:
        lines = self._well.figures["lines"] // 10 * 10
        ms, best = (f.get(f"ms_to_{lines}") for f in (self._well.figures, self._scene.own_best))
        if ms is None:
            return []
        split = [(f"{lines} in {stopwatch(ms)}", PLAIN)]
        if best is not None:
            word, style = ("behind", BAD) if ms > best else ("ahead of", GOOD)
            split += [(f"{abs(ms - best) / 1000:.3f} {word}", style), ("your best", MUTED)]
        return split

    def _write(self, area: Rect, lines: Lines, align: str) -> None:
        self._canvas.erase(area)
        for y, (text, style) in enumerate(lines[: area.height], area.y):
            x = area.right - len(text) if align == ">" else area.x
            self._canvas.move(x, y).colour(style).text(text)


class VersusView(ModernView):
    NEEDS = (80, 24)
    _CELLS_ACROSS = 2 * WIDTH + 10

    def __init__(self, game: Versus, canvas: Canvas, scene: Scene) -> None:
        super().__init__(game.player, canvas, scene)
        self._game = game
        top = self._main.area.y
        self._rival = WellView(game.rival, canvas, self._next.area.right + 5, top, self._scale)
        self._advice = self._advice._replace(x=self._advice.x - 1, width=16)
        for name, view in (("You", self._main), ("Bot", self._rival)):
            canvas.centred(view.area, view.area.bottom, f" {name} ", ACCENT)

    def draw(self, now: int) -> int | None:
        if self._scene.covered:
            return super().draw(now)
        wake = earliest([super().draw(now), self._rival.draw(now)])
        self._draw_meter(self._game.player, self._main.inside)
        self._draw_meter(self._game.rival, self._rival.inside)
        return wake

    def _well_column(self, frame: Rect) -> int:
        left = max(PieceBox.width(self._scale) + 2, 19)
        whole = left + 2 * frame.width + PieceBox.width(self._scale) + 8
        return (self._canvas.width - whole) // 2 + left

    def _progress(self) -> list[tuple[str, str]]:
        return [("Sent", str(self._well.figures["sent"])), super()._progress()[1]]

    def _pace(self, ms: int) -> list[tuple[str, str]]:
        return [(label.replace("piece", "pc"), value) for label, value in super()._pace(ms)]

    def _draw_clears(self) -> None:
        """The rival's well has their place."""

    def _draw_meter(self, well: Fighter, inside: Rect) -> None:
        """A bar beside the left wall, as tall as the garbage that waits."""
        canvas, rows = self._canvas, sum(well.waiting) * self._scale
        if canvas.changed(("meter", inside), rows):
            meter = "!" if canvas.look.ascii else "█"
            for height in range(inside.height):
                char, style = (meter, BAD) if height < rows else (" ", PLAIN)
                canvas.move(inside.x - 2, inside.bottom - 1 - height).colour(style).text(char)


class ClassicView(View):
    NEEDS = (56, 17)

    def __init__(self, game: classic.Classic, canvas: Canvas, scene: Scene) -> None:
        self._game, self._canvas = game, canvas
        size = classic.WIDTH, classic.HEIGHT
        scale = largest_scale(size[0] + 8, size[1], canvas.width - 14, canvas.height - 3)
        across = 2 * scale or 1  # columns a cell
        frame = canvas.area.centre(size[0] * across + 2, size[1] * across // 2 + 3)
        self.board = board = frame._replace(height=frame.height - 1).grown(-1)
        self.bar_row = frame.bottom - 1
        canvas.box(board.grown(1))
        self._stack = StackView(canvas, board, scale, size)
        self._rows: tuple[str, ...] = ()
        self._cells: dict[Cell, str] = {}

        preview_scale = scale or 1
        box = Rect(board.right + 2, frame.y, PieceBox.width(preview_scale), 4 * preview_scale + 2)
        canvas.box(box, "Next")
        self._preview = field_of(canvas, box.grown(-1)._replace(x=box.x + 2), preview_scale)
        _draw_title(canvas, scene.title, board.x - 3, board.y)
        canvas.figure(board.x - 10, board.y + 3, "Best", scene.best)

    def draw(self, now: int) -> int | None:
        game, running = self._game, self._game.outcome == "running"
        if game.rows is not self._rows:
            self._rows, self._cells = game.rows, cells_of(game.rows, _CLASSIC_COLOURS)
        self._preview.show(self._coloured(game.preview._replace(x=0)))
        for row, label, value in (
            (2, "Score", game.lines * classic.LINE_POINTS),
            (5, "Time", clock(now if running else game.ended_ms)),
            (6, "Lines", game.lines),
        ):
            self._canvas.figure(self.board.x - 10, self.board.y + row, label, value)
        piece = self._coloured(game.block) if running else {}
        ending = game.ended_ms, game.outcome
        return self._stack.draw(now, self._cells, piece, game.last_clear, ending)

    @staticmethod
    def _coloured(block: classic.Block) -> dict[Cell, str]:
        return dict.fromkeys(block.cells, _CLASSIC_COLOURS[block.shape])
