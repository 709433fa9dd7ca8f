"""The small well of the settings screen. Nothing falls by itself there, and nothing locks."""

from arcade.core.game import Status
from arcade.draw.look import MUTED
from arcade.draw.region import Rect, Tile
from arcade.draw.view import View
from arcade.games.definition import HandlingSandbox
from arcade.games.tetris.keys import MODERN
from arcade.games.tetris.rules.board import FORMS, WIDTH, Board, Piece, spawned
from arcade.games.tetris.rules.finesse import SHIFTS, TURNS
from arcade.games.tetris.rules.well import GRAVITY_MS
from arcade.games.tetris.settings import GHOST, SHIFT_DELAY, SHIFT_REPEAT, SOFT_DROP
from arcade.games.tetris.views.cells import COLOURS, GHOSTS, tiles_for

_ORDER = "TIJLOSZ"
_STACK = ("J.......OO", "JJJSS.ZZOO", "..SS...ZZL", "IIII...LLL")
_ROWS_FOR_A_STACK = 10


class SandboxWell:
    gravity_ms = GRAVITY_MS[0]  # what a soft drop is a multiple of
    piece: Piece

    def __init__(self, view_rows: int) -> None:
        self.rows = view_rows - 1  # the last is the floor
        self.board = Board.from_picture(_STACK if self.rows >= _ROWS_FOR_A_STACK else ())
        self._deal(_ORDER[0])

    @property
    def is_grounded(self) -> bool:
        return not self.board.room_below(self.piece)

    def can_shift(self, dx: int) -> bool:
        return self.board.fits(self.piece.moved(dx, 0))

    def due(self) -> int | None:
        return None

    def tick(self) -> None:
        """There is no gravity, so that nothing wakes the program while no key is down."""

    def act(self, now: int, action: str) -> None:
        if action in SHIFTS and self.can_shift(SHIFTS[action]):
            self.piece = self.piece.moved(SHIFTS[action], 0)
        elif action in TURNS:
            self.piece = self.board.rotate(self.piece, TURNS[action]) or self.piece
        elif action == "soft" and not self.is_grounded:
            self.piece = self.piece.moved(0, -1)
        elif action in ("drop", "hold"):
            self._deal(_ORDER[(_ORDER.index(self.piece.shape) + 1) % len(_ORDER)])

    def status(self) -> Status:
        return Status(0, "running", {})

    def _deal(self, shape: str) -> None:
        box_rows = max(y for form in FORMS[shape] for _, y in form.cells) + 1
        self.piece = spawned(shape)._replace(y=self.rows - box_rows)


class SandboxView(View[SandboxWell]):
    @staticmethod
    def needs(game: SandboxWell) -> tuple[int, int]:
        return 2 * WIDTH + 2, game.rows + 1

    def lay_out(self) -> None:
        self.board = Rect(1, 0, 2 * WIDTH, self.game.rows)
        self.region.box(self.board.grown(1))  # its top falls outside, and so it is open

    def draw(self, now: int) -> int | None:
        tiles, empty = self._tiles(), Tile((" .",), MUTED)
        for y in range(self.game.rows):
            for x in range(WIDTH):
                tile = tiles.get((x, y), empty)
                if self.changed((x, y), tile):
                    self.region.move(self.board.x + 2 * x, self.board.bottom - 1 - y).block(tile)
        return None

    def _tiles(self) -> dict[tuple[int, int], Tile]:
        board, piece = self.game.board, self.game.piece
        palette = tiles_for(self.region.look, scale=1)
        solid = {shape: palette[colour] for shape, colour in COLOURS.items()}
        tiles = {
            (x, y): solid[shape]
            for y, row in enumerate(board.rows)
            for x, shape in enumerate(row)
            if shape in solid
        }
        if GHOST.read(self.context.settings):
            landed = piece.moved(0, -board.room_below(piece))
            tiles |= dict.fromkeys(landed.cells, palette[GHOSTS[piece.shape]])
        return tiles | dict.fromkeys(piece.cells, solid[piece.shape])


SANDBOX = HandlingSandbox((SHIFT_DELAY, SHIFT_REPEAT, SOFT_DROP), MODERN, SandboxWell, SandboxView)
