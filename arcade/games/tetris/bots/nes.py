"""The bot for the NES rules. It taps twelve times a second, and saves up for four-line clears."""

from collections.abc import Iterator
from itertools import product, zip_longest

from arcade.games.tetris.bots.rating import RATER, ROWS, landing_worth
from arcade.games.tetris.rules.board import FORMS, GRID, WIDTH, Board, Piece
from arcade.games.tetris.rules.finesse import SHIFTS, TURNS
from arcade.games.tetris.rules.nes import NesTetris, frame_at, ms_of, turned
from arcade.kit import PRESS

_FRAMES_A_TAP = 5
_WAYS_TO_TURN: tuple[list[str], ...] = ([], ["cw"], ["ccw"], ["cw", "cw"])
_WAYS_TO_SHIFT = [[shift] * count for count in range(WIDTH // 2 + 1) for shift in SHIFTS]
_SAFE_HEIGHT = 10
_SAFE_HEIGHT_AT_SPEED = 5  # from level 19, where a piece falls far on its way to a wall

# While it saves up for a four-line clear:
_RIGHT_COLUMN = GRID.column(WIDTH - 1, ROWS)
_COST_OF_BLOCKING_THE_COLUMN = 40
_COST_OF_WASTING_AN_I = 12
_WORTH_OF_THE_CLEAR = 1000

_Taps = list[list[str]]  # for each moment, the buttons that go down together


class NesBot:
    def __init__(self) -> None:
        self._plan: list[tuple[int, str]] = []  # times and actions
        self._planned_for = -1

    def due(self, game: NesTetris) -> int | None:
        if not game.piece:
            return None
        if self._planned_for != game.pieces:
            return 0
        return self._plan[0][0] if self._plan else None

    def move(self, game: NesTetris, now: int) -> str | None:
        if self._planned_for == game.pieces:
            return self._plan.pop(0)[1]
        self._planned_for = game.pieces
        self._plan = [
            (ms_of(frame_at(now) + _FRAMES_A_TAP * number), action)
            for number, together in enumerate([*_best_taps(game), [PRESS + "soft"]])
            for action in together
        ]
        return None


def _best_taps(game: NesTetris) -> _Taps:
    board, safe_height = game.board, _SAFE_HEIGHT if game.level < 19 else _SAFE_HEIGHT_AT_SPEED
    is_saving = len(board.rows) < safe_height and not RATER.holes(board.bits)
    worths = [(_worth(board, piece, is_saving), taps) for piece, taps in _landings(game)]
    return max(worths, key=lambda choice: choice[0], default=(0, []))[1]


def _worth(board: Board, piece: Piece, is_saving: bool) -> int:
    worth, lines = landing_worth(board, piece)
    if not is_saving:
        return worth
    if lines == 4:
        return worth + _WORTH_OF_THE_CLEAR
    # Judge the stack as if the right column were wall, and keep out of that column.
    form, bits = FORMS[piece.shape][piece.rotation], GRID.of_cells(piece.cells)
    twice_landing_height = 2 * (piece.y + form.bottom) + form.height
    worth = -2 * RATER.mess(board.bits | bits | _RIGHT_COLUMN) - twice_landing_height
    if bits & _RIGHT_COLUMN:
        worth -= _COST_OF_BLOCKING_THE_COLUMN
    if piece.shape == "I":
        worth -= _COST_OF_WASTING_AN_I
    return worth


def _landings(game: NesTetris) -> Iterator[tuple[Piece, _Taps]]:
    for turns, shifts in product(_WAYS_TO_TURN, _WAYS_TO_SHIFT):
        taps = [list(filter(None, pair)) for pair in zip_longest(turns, shifts)]
        if piece := _after(game, taps):
            yield piece.moved(0, -game.board.room_below(piece)), taps


def _after(game: NesTetris, taps: _Taps) -> Piece | None:
    """Where the taps leave the piece, which falls meanwhile. None if anything is in its way."""
    board, piece, fallen = game.board, game.piece, 0
    assert piece
    for number, together in enumerate(taps):
        rows = number * _FRAMES_A_TAP // game.frames_a_row - fallen
        if rows and board.room_below(piece) < rows:
            return None
        piece, fallen = piece.moved(0, -rows), fallen + rows
        for tap in together:
            piece = turned(piece, TURNS[tap]) if tap in TURNS else piece.moved(SHIFTS[tap], 0)
            if not board.fits(piece):
                return None
    return piece if board.fits(piece) else None
