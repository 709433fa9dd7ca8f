"""The NES rules' screen: each level has colours of its own, and the figures are its players'."""

from arcade.games.tetris.rules.board import VISIBLE, WIDTH
from arcade.games.tetris.rules.nes import CLEAR_FRAMES, SHAPES, NesTetris, ms_of, spawned
from arcade.games.tetris.views import layout
from arcade.games.tetris.views.cells import NES_PALETTES
from arcade.games.tetris.views.layout import SHOWN_ROWS
from arcade.games.tetris.views.modern import score_and_best
from arcade.games.tetris.views.panel import PanelLine, TextPanel
from arcade.games.tetris.views.stack import PieceBox, StackView, cells_of
from arcade.games.tetris.views.walls import WellWalls
from arcade.kit import BAD, MUTED, PLAIN, Cell, Figures, Style, View, duration, earliest

_LONG_DROUGHT = 13  # from which players call it one
_LONGEST_BAR = 8
_TOP = SHOWN_ROWS - 1


def tetris_rate(figures: Figures) -> float:
    """The percentage of lines that came from four-line clears."""
    return 400 * figures["tetrises"] / max(figures["lines"], 1)


def colours_at(level: int) -> dict[str, str]:
    first, second, pale = NES_PALETTES[level % len(NES_PALETTES)]
    return {
        **dict.fromkeys("JS", first),
        **dict.fromkeys("LZ", second),
        **dict.fromkeys("IOT", pale),
    }


class NesView(View[NesTetris]):
    @staticmethod
    def needs(game: NesTetris) -> tuple[int, int]:
        return 40, 13

    def lay_out(self) -> None:
        region = self.region
        places = layout.without_hold(layout.modern(region.area, previews=1))
        self.board, self.bar_row = places.well.area, places.bar_row
        self._walls = WellWalls(region, places.well)
        self._stack = StackView(region, layout.with_sky(places.well), (WIDTH, SHOWN_ROWS), VISIBLE)
        self._next = PieceBox(region, places.next, "Next")
        self._figures = TextPanel(region, places.figures, self.board)
        self._details = TextPanel(region, places.details, self.board)
        TextPanel(region, places.title, self.board).show_title(self.context.title.shorter())

    def follow(self, corrected: NesTetris) -> bool:
        self.game = corrected
        self.forget("figures")
        return True

    def draw(self, now: int) -> int | None:
        game = self.game
        time = duration(now if game.outcome == "running" else game.ended_ms)
        if self.changed("figures", (game.pieces, game.dealt.total(), time)):
            self._draw_figures(time)
        return None if self.context.covered else self._draw_well(now)

    def _draw_well(self, now: int) -> int | None:
        """Cleared rows leave a gap until the console would let the stack fall."""
        game, colours = self.game, colours_at(self.game.level)
        frame, cleared = game.last_clear
        falls_ms = ms_of(frame + CLEAR_FRAMES)
        gaps = cleared if now < falls_ms else ()
        if self.changed("stack", (game.board.rows, gaps)):
            rows = list(game.board.rows)
            for y in gaps:
                rows.insert(y, "")
            self._cells = cells_of(reversed(rows), colours, SHOWN_ROWS - len(rows))
        piece: dict[Cell, str] = {}
        if game.piece and game.outcome == "running":
            piece = {(x, _TOP - y): colours[game.piece.shape] for x, y in game.piece.cells}
        coming = [(x, -y) for x, y in spawned(game.preview).cells]
        self._next.show_one(coming, colours[game.preview])
        is_lit = len(gaps) == 4 and self.region.look.animations
        self._walls.show(light=colours["I"] if is_lit else "")
        clear, ending = (ms_of(frame), [_TOP - y for y in gaps]), (game.ended_ms, game.outcome)
        wake = self._stack.draw(now, self._cells, piece, clear, ending)
        return earliest([wake, falls_ms if gaps else None])

    def _draw_figures(self, time: str) -> None:
        game = self.game
        rate = f"{tetris_rate(game.status().figures):.0f}%"
        width, wait = self._figures.area.width, game.drought
        since = "Pieces since last I" if width >= len("Pieces since last I 100") else "Since I"
        figures = [
            *score_and_best(game.score, self.context),
            PanelLine("Level", str(game.level)),
            PanelLine("4-line rate" if width >= layout.PANEL else "4-lines", rate),
            PanelLine(since, str(wait), BAD if wait >= _LONG_DROUGHT else PLAIN),
            PanelLine("Time", time),
        ]
        self._figures.show_goal(PanelLine("Lines", str(game.lines)), figures)
        clears = [
            PanelLine("Tetrises", str(game.tetrises), MUTED),
            PanelLine("Other lines", str(game.lines - 4 * game.tetrises), MUTED),
        ]
        heading = PanelLine("", "Pieces so far")
        self._details.show([*clears, PanelLine(), heading, *map(self._count_of, SHAPES)])

    def _count_of(self, shape: str) -> PanelLine:
        count, most = self.game.dealt[shape], max(*self.game.dealt.values(), _LONGEST_BAR)
        bar = self.region.in_its_look("■" * (_LONGEST_BAR * count // most))
        return PanelLine(f"{shape} {count:>3}", bar, Style(colours_at(self.game.level)[shape]))
