"""The rules of Tetris on the NES (NTSC). They count in frames, so that no rounding adds up."""

from collections import Counter

from arcade.games.tetris.rules.board import VISIBLE, Board, Piece
from arcade.games.tetris.rules.finesse import SHIFTS, TURNS
from arcade.kit import PRESS, RELEASE, GameStatus, Outcome, Rng

FIRST_LEVELS = range(20)
CLEAR_FRAMES = 18
SHAPES = "TJZOSLI"  # in the console's order

_FRAMES_IN_10_000_SECONDS = 600_988
_FRAMES_A_ROW = (48, 43, 38, 33, 28, 23, 18, 13, 8, 6, *[5] * 3, *[4] * 3, *[3] * 3, *[2] * 10, 1)
_FIRST_FALL_FRAME = 97
_FULL_CHARGE = 16  # the frames for which an arrow is held before it repeats
_CHARGE_AFTER_A_REPEAT = 10
_SOFT_DROP_FRAMES = 2
_LONGEST_REPEAT_GAP = 7  # frames. Taps of Down that come as fast are a key that is held
_LINE_POINTS = (0, 40, 100, 300, 1200)
_SHAPE_NUMBERS = dict(zip(SHAPES, (2, 7, 8, 10, 11, 14, 18), strict=True))

# The console's pieces are among the modern ones. They spawn as those lie after a half turn, and the
# three with two states stand upright as those do after a turn to the right.
_FLAT, _UPRIGHT = 2, 1
_PIVOT_ROW = 1  # in every piece's box


def ms_of(frame: int) -> int:
    return frame * 10_000_000 // _FRAMES_IN_10_000_SECONDS


def frame_at(ms: int) -> int:
    """The last frame that has begun by then."""
    return ((ms + 1) * _FRAMES_IN_10_000_SECONDS - 1) // 10_000_000


def level_after(lines: int, first_level: int) -> int:
    first_rise = min(10 * first_level + 10, max(100, 10 * first_level - 50))
    return first_level if lines < first_rise else first_level + 1 + (lines - first_rise) // 10


def spawned(shape: str) -> Piece:
    return Piece(shape, _FLAT, 3 if shape == "I" else 4, VISIBLE - 1 - _PIVOT_ROW)


def turned(piece: Piece, turns: int) -> Piece:
    if piece.shape == "O":
        return piece
    if piece.shape in "ISZ":
        return piece._replace(rotation=_UPRIGHT if piece.rotation == _FLAT else _FLAT)
    return piece._replace(rotation=(piece.rotation + turns) % 4)


def draw_shape(rng: Rng, last: str) -> str:
    """A repeat is drawn again, once. So is the eighth choice, which is no piece."""
    number = rng.below(8)
    if number < len(SHAPES) and SHAPES[number] != last:
        return SHAPES[number]
    return SHAPES[(rng.below(8) + _SHAPE_NUMBERS.get(last, 0)) % len(SHAPES)]


def entry_frames(piece: Piece) -> int:
    """The wait for the next piece grows by two frames with every fourth row of height."""
    pivot_row = piece.y + _PIVOT_ROW
    return min(10 + 2 * ((pivot_row + 2) // 4), 18)


class NesTetris:
    """A key counts in the frame in which it arrives. Frames in which nothing moves are skipped."""

    def __init__(self, seed: int, first_level: int = 0) -> None:
        self.first_level = self.level = first_level
        self.board = Board()
        self.piece: Piece | None = None  # between a lock and the next spawn
        self.score = self.lines = self.pieces = self.tetrises = self.ended_ms = 0
        self.drought = self.longest_drought = 0  # pieces in a row that were no I
        self.dealt = Counter[str]()
        self.outcome: Outcome = "running"
        self.last_clear: tuple[int, tuple[int, ...]] = (0, ())  # its frame, and its rows
        self.buttons_down: list[str] = []  # only the last counts, as a D-pad has one way
        self._rng = Rng(seed)
        self._frame = 0
        self._charge = 0  # of the auto-shift
        self._is_soft_dropping = False
        self._soft_frame = self._spawn_frame = 0  # when each is next due
        self._soft_rows = 0  # of the unbroken soft drop
        self._last_down_tap: int | None = None  # its frame, while more may follow it
        self._ignores_down_taps = False
        self.preview = draw_shape(self._rng, "")
        self._spawn()
        self._gravity_frame = _FIRST_FALL_FRAME

    @property
    def frames_a_row(self) -> int:
        return _FRAMES_A_ROW[min(self.level, len(_FRAMES_A_ROW) - 1)]

    def due(self) -> int | None:
        return ms_of(self._next_frame()) if self.outcome == "running" else None

    def tick(self) -> None:
        self._go_to(self._next_frame())
        if not self.piece:
            self._spawn()
            return
        if (dx := self._held_shift) and self._charge == _FULL_CHARGE:
            self._shift(dx, _CHARGE_AFTER_A_REPEAT)
        is_soft = self._is_soft_dropping and self._frame == self._soft_frame
        if is_soft or self._frame == self._gravity_frame:
            self._fall(is_soft)

    def act(self, now: int, action: str) -> None:
        self._go_to(frame_at(now))
        if action.startswith(RELEASE):
            self._release(action.removeprefix(RELEASE))
        elif action.startswith(PRESS):
            self._press(action.removeprefix(PRESS))
        elif action == "soft":
            self._tap_down()
        elif self.piece and action in SHIFTS:
            self._shift(SHIFTS[action], 0)
        elif self.piece:
            self._try(turned(self.piece, TURNS[action]))

    def status(self) -> GameStatus:
        figures = {"lines": self.lines, "pieces": self.pieces, "level": self.level}
        figures |= {"tetrises": self.tetrises, "longest_drought": self.longest_drought}
        return GameStatus(self.score, self.outcome, figures)

    # Time

    def _next_frame(self) -> int:
        if not self.piece:
            return self._spawn_frame
        frames = [self._gravity_frame]
        if self._is_soft_dropping:
            frames.append(self._soft_frame)
        if self._held_shift and self.board.fits(self.piece.moved(self._held_shift, 0)):
            frames.append(self._frame + max(_FULL_CHARGE - self._charge, 1))
        return min(frames)

    def _go_to(self, frame: int) -> None:
        """Between pieces the charge neither grows nor is lost."""
        if self.piece and self._held_shift:
            self._charge = min(self._charge + frame - self._frame, _FULL_CHARGE)
        if self._last_down_tap is not None and frame > self._last_down_tap + _LONGEST_REPEAT_GAP:
            self._end_soft_drop()
        self._frame = frame

    # Buttons

    @property
    def _held_shift(self) -> int:
        return SHIFTS.get(self.buttons_down[-1], 0) if self.buttons_down else 0

    def _press(self, button: str) -> None:
        self._release(button)
        self.buttons_down.append(button)
        self._end_soft_drop()
        if self.piece and button in SHIFTS:
            self._shift(SHIFTS[button], 0)
        elif self.piece:
            self._is_soft_dropping, self._soft_frame = True, self._frame + _SOFT_DROP_FRAMES
            self._gravity_frame = min(self._gravity_frame, self._frame + self.frames_a_row)

    def _release(self, button: str) -> None:
        if button in self.buttons_down:
            self.buttons_down.remove(button)
        if button == "soft":
            self._end_soft_drop()

    def _end_soft_drop(self) -> None:
        self._is_soft_dropping = self._ignores_down_taps = False
        self._soft_rows, self._last_down_tap = 0, None

    def _tap_down(self) -> None:
        """Where keys cannot be held, a run of taps is a soft drop, and so ends with its piece."""
        self._last_down_tap = self._frame
        if not self.piece:
            self._ignores_down_taps = True
        elif not self._ignores_down_taps:
            self._fall(is_soft=True)

    # The piece

    def _try(self, piece: Piece) -> bool:
        fits = self.board.fits(piece)
        if fits:
            self.piece = piece
        return fits

    def _shift(self, dx: int, charge_after: int) -> None:
        assert self.piece
        self._charge = charge_after if self._try(self.piece.moved(dx, 0)) else _FULL_CHARGE

    def _fall(self, is_soft: bool) -> None:
        assert self.piece
        self._gravity_frame = self._frame + self.frames_a_row
        if is_soft:
            self._soft_frame = self._frame + _SOFT_DROP_FRAMES
        if self._try(self.piece.moved(0, -1)):
            self._soft_rows += is_soft
        else:
            self._lock(self.piece)

    def _lock(self, piece: Piece) -> None:
        if not self.board.fits(piece):
            self.outcome, self.ended_ms = "lost", ms_of(self._frame)
            return
        board, rows = self.board.lock(piece)
        kept = board.rows[: VISIBLE - len(rows)]  # cells above the well are lost
        self.board = board if kept == board.rows else Board.from_picture(reversed(kept))
        self.pieces += 1
        self.lines += len(rows)
        self.tetrises += len(rows) == 4
        self.level = level_after(self.lines, self.first_level)
        self.score += self._soft_rows + _LINE_POINTS[len(rows)] * (self.level + 1)
        if rows:
            self.last_clear = self._frame, rows
        self.piece, self._is_soft_dropping, self._soft_rows = None, False, 0
        self._spawn_frame = self._frame + entry_frames(piece) + (CLEAR_FRAMES if rows else 0)

    def _spawn(self) -> None:
        shape, self.preview = self.preview, draw_shape(self._rng, self.preview)
        self.piece, self._gravity_frame = spawned(shape), self._frame + self.frames_a_row
        self.dealt[shape] += 1
        self.drought = 0 if shape == "I" else self.drought + 1
        self.longest_drought = max(self.longest_drought, self.drought)
