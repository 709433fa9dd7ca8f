"""Classic: the C original."""

from arcade.games.tetris.bots.classic import ClassicTetrisBot
from arcade.games.tetris.modes.common import (
    BEST_SCORE_HELP,
    LINES_HELP,
    PACE,
    TOPPED_OUT,
    TetrisScoring,
)
from arcade.games.tetris.rules import classic
from arcade.games.tetris.rules.classic import ClassicTetris
from arcade.games.tetris.settings import CLASSIC_KEYS
from arcade.games.tetris.views import layout, posters
from arcade.games.tetris.views.cells import COLOURS
from arcade.games.tetris.views.modern import score_and_best
from arcade.games.tetris.views.panel import PanelLine, TextPanel
from arcade.games.tetris.views.stack import PieceBox, StackView, cells_of
from arcade.kit import BY_SCORE, Cell, Ending, GameSetup, Mode, ResultContents, View, duration

_CLASSIC_COLOURS = COLOURS | {"L": COLOURS["Z"], "J": COLOURS["Z"], "Z": COLOURS["S"]}


class ClassicTetrisView(View[classic.ClassicTetris]):
    @staticmethod
    def needs(game: classic.ClassicTetris) -> tuple[int, int]:
        return 40, 16

    def lay_out(self) -> None:
        region = self.region
        places = layout.wide_well(region.area)
        self.board, self.bar_row = places.well.area, places.bar_row
        region.box(self.board.grown(1))
        self._stack = StackView(
            region, places.well, (classic.WIDTH, classic.HEIGHT), classic.HEIGHT
        )
        self._next = PieceBox(region, places.next, "Next")
        self._figures = TextPanel(region, places.figures, self.board)
        TextPanel(region, places.title, self.board).show_title(self.context.title.shorter())
        self._rows: tuple[str, ...] = ()
        self._cells: dict[Cell, str] = {}

    def follow(self, corrected: classic.ClassicTetris) -> bool:
        self.game = corrected
        return True

    def draw(self, now: int) -> int | None:
        game, running = self.game, self.game.outcome == "running"
        if game.rows is not self._rows:
            self._rows, self._cells = game.rows, cells_of(game.rows, _CLASSIC_COLOURS)
        self._next.show_one(game.preview.cells, _CLASSIC_COLOURS[game.preview.shape])
        time = duration(now if running else game.ended_ms)
        if self.changed("figures", (game.lines, time)):
            figures = score_and_best(game.lines * classic.LINE_POINTS, self.context)
            lines = PanelLine("Lines", str(game.lines))
            self._figures.show_goal(lines, [*figures, PanelLine("Time", time)])
        colour = _CLASSIC_COLOURS[game.block.shape]
        piece = dict.fromkeys(game.block.cells, colour) if running else {}
        ending = game.ended_ms, game.outcome
        return self._stack.draw(now, self._cells, piece, game.last_clear, ending)


class ClassicTetrisMode(Mode):
    name = "classic"
    poster = posters.CLASSIC
    blurb = "a wide board and the simplest rules"
    help = (
        "Fill rows to clear them, for 10 points each. There is no hold, ghost or hard drop, and a"
        " piece rotates only where it has room. The game ends when the stack reaches the second row"
        " from the top."
    )
    keymap = CLASSIC_KEYS
    view = ClassicTetrisView
    figure_help = (("Score", "10 points for each line"), BEST_SCORE_HELP, LINES_HELP)
    scoring = TetrisScoring(BY_SCORE, (PACE,), starts_with_a_record_of_zero=True)

    def start(self, setup: GameSetup) -> ClassicTetris:
        return ClassicTetris(setup.seed)

    def bot(self, seed: int) -> ClassicTetrisBot:
        return ClassicTetrisBot()

    def result(self, ending: Ending) -> ResultContents:
        return ResultContents(cause=TOPPED_OUT)


MODE = ClassicTetrisMode()
