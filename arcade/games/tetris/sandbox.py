"""The small well on the settings screen. Pieces move as usual, but never fall or lock."""

from arcade.games.tetris.rules.board import FORMS, VISIBLE, WIDTH, Board
from arcade.games.tetris.rules.practice import PracticeWell
from arcade.games.tetris.settings import GHOST, MODERN_KEYS, SHIFT_DELAY, SHIFT_REPEAT, SOFT_DROP
from arcade.games.tetris.views.cells import COLOURS, FULL, GHOST_CELL, grid_of
from arcade.games.tetris.views.stack import cells_of
from arcade.kit import GameSetup, Mode, Rect, Sandbox, View

_ORDER = "TIJLOSZ"
_STACK = ("J.......OO", "JJJSS.ZZOO", "..SS...ZZL", "IIII...LLL")
_ROWS_FOR_A_STACK = 10


class KeyRepeatTestWell(PracticeWell):
    rows = VISIBLE

    def act(self, now: int, action: str) -> None:
        if action.isdecimal() and int(action) != self.rows:  # from the view's `fitting`
            self.rows = int(action)
            self.board = Board.from_picture(_STACK if self.rows >= _ROWS_FOR_A_STACK else ())
            self._spawn(now, _ORDER[0])
        elif action in ("drop", "hold"):
            self._spawn(now, _ORDER[(_ORDER.index(self.piece.shape) + 1) % len(_ORDER)])
        else:
            super().act(now, action)

    def _spawn(self, now: int, shape: str) -> None:
        super()._spawn(now, shape)
        box_rows = max(y for form in FORMS[shape] for _, y in form.cells) + 1
        self.piece = self.piece._replace(y=self.rows - box_rows)
        self.drop_distance = self.board.room_below(self.piece)


class KeyRepeatTestView(View[KeyRepeatTestWell]):
    @staticmethod
    def needs(game: KeyRepeatTestWell) -> tuple[int, int]:
        return 2 * WIDTH + 2, game.rows + 1

    @staticmethod
    def fitting(width: int, height: int) -> str:
        return str(height - 1)  # the last row is the floor

    def lay_out(self) -> None:
        self.board = Rect(1, 0, 2 * WIDTH, self.game.rows)
        # The top edge is outside the region, so the well is open.
        self.region.box(self.board.grown(1))
        self._grid = grid_of(self.region, self.board, FULL, self.game.rows, self.game.rows)

    def draw(self, now: int) -> int | None:
        well, top = self.game, self.game.rows - 1
        kinds = cells_of(reversed(well.board.rows), COLOURS, well.rows - len(well.board.rows))
        piece, shape = well.piece.cells, well.piece.shape
        if GHOST.read(self.context.settings):
            kinds |= {(x, top - y + well.drop_distance): GHOST_CELL for x, y in piece}
        kinds |= {(x, top - y): COLOURS[shape] for x, y in piece}
        self._grid.show(kinds)
        return None


class KeyRepeatTestToy(Mode):
    name, scoring = "toy", None
    blurb = help = ""
    keymap = MODERN_KEYS
    view = KeyRepeatTestView

    def start(self, setup: GameSetup) -> KeyRepeatTestWell:
        return KeyRepeatTestWell(setup.seed)


SANDBOX = Sandbox((SHIFT_DELAY, SHIFT_REPEAT, SOFT_DROP), KeyRepeatTestToy())
