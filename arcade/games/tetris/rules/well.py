"""One player's modern Tetris in time: the bag, gravity, lock delay, hold and the score."""

from arcade.games.tetris.rules.board import FORMS, HEIGHT, SHAPES, VISIBLE, Board, Piece, spawned
from arcade.games.tetris.rules.finesse import (
    BOUND,
    NONE_UNBOUND,
    REPEAT,
    SHIFTS,
    TURNS,
    UNBOUND,
    Fault,
    FinesseJudge,
)
from arcade.games.tetris.rules.goal import Goal
from arcade.games.tetris.rules.scoring import LineClear, Spin, is_difficult, spin_of
from arcade.kit import Figures, GameStatus, Outcome, Rng

# Milliseconds a row at levels 1 to 15: (0.8 - 0.007 (L - 1)) ** (L - 1) seconds.
GRAVITY_MS = (1000, 793, 618, 473, 355, 262, 190, 135, 94, 64, 43, 28, 18, 11, 7)
LOCK_DELAY_MS = 500
LOCK_RESETS = 15
PREVIEWS = 5
FINESSE_FIGURES = "keys", "faults", "wasted_keys"  # A fault is a piece with wasted key presses.
CLEAR_KINDS = ("singles", "doubles", "triples", "tetrises")


class Well:
    """The rules of modern Tetris for one player. This is the marathon; other modes extend it."""

    has_hold = has_ghost = has_kicks = True
    judge_kind = FinesseJudge

    # Of the piece in play:
    piece: Piece
    drop_distance: int  # rows that it can still fall
    _due: int | None  # its next fall, or its lock
    _kick: int | None  # if its last action was a turn: which offset it took, and 0 for no kick
    _judge: FinesseJudge

    last_lock: tuple[Board, Piece]  # the last piece placed, and the stack that it came down on
    last_spin: Spin = ""  # of that piece

    def __init__(self, seed: int, level: int = 1) -> None:
        self.board = Board()
        self.level = level
        self.score = 0
        self.outcome: Outcome = "running"
        self.ended_ms = self.locked_ms = 0
        self.self_locked_ms: int | None = None  # when a piece last locked with no hard drop
        self.held: str | None = None
        self.can_hold = True
        self.previews: tuple[str, ...] = ()
        self.last_clear: LineClear | None = None
        self.fault: Fault | None = None  # of the last piece
        self.soft_drop_steps = 0  # of the last piece; those at one moment count as one
        self.unbound = NONE_UNBOUND
        self.figures: Figures = dict.fromkeys(
            ("lines", "pieces", *FINESSE_FIGURES, *CLEAR_KINDS, "t_spins", "perfect_clears"), 0
        )
        self._first_level = level
        self._rng = Rng(seed)
        self._bag: list[str] = []
        self.chain = 0  # difficult clears in a row. All but the first are back-to-back.
        self.combo = 0  # clears in a row
        self.attack = 0  # rows of garbage that all its clears were worth
        self._spawn(0, self._deal())

    @property
    def gravity_ms(self) -> int:
        return GRAVITY_MS[min(self.level, len(GRAVITY_MS)) - 1]

    @property
    def is_grounded(self) -> bool:
        return not self.drop_distance

    @property
    def spin(self) -> Spin:
        """What the piece in play would count as, if it locked where it is."""
        return spin_of(self.board, self.piece, self._kick)

    @property
    def bag_after_previews(self) -> list[str]:
        """The shapes that can follow the last preview. They are sorted, to hide their order."""
        return sorted(self._bag[PREVIEWS:] or SHAPES)

    @property
    def rows_waiting(self) -> int:
        """Of garbage, in a mode that sends any."""
        return 0

    @property
    def goal_left(self) -> Goal | None:
        """What is still to do, in a mode that is won by clearing rows."""
        return None

    def can_shift(self, dx: int) -> bool:
        return self.board.fits(self.piece.moved(dx, 0))

    def due(self) -> int | None:
        return self._due

    def tick(self) -> None:
        assert self._due is not None
        if self.drop_distance:
            self._fall(self._due)
        else:
            self._lock_by_itself(self._due)

    def act(self, now: int, action: str) -> None:
        if action.startswith(UNBOUND):
            self.unbound |= {action.removeprefix(UNBOUND)}
        elif action.startswith(BOUND):
            self.unbound -= {action.removeprefix(BOUND)}
        elif self.outcome == "running":
            self._press(now, action)

    def status(self) -> GameStatus:
        return GameStatus(self.score, self.outcome, {**self.figures, "level": self.level})

    def end(self, now: int, outcome: Outcome) -> None:
        self.outcome, self.ended_ms, self._due = outcome, now, None

    def add_garbage(self, now: int, hole: int) -> None:
        self.board = self.board.raised(hole)
        if len(self.board.rows) > HEIGHT:
            self.end(now, "lost")

    def lift_the_piece(self, now: int) -> None:
        """Call this after garbage has risen under the piece in play. The stack pushes it up."""
        was_falling = bool(self.drop_distance)
        while not self.board.fits(self.piece) and self.piece.y < VISIBLE:
            self.piece, self._kick = self.piece.moved(0, 1), None
        if not self.board.fits(self.piece):
            self.end(now, "lost")
            return
        self.drop_distance = self.board.room_below(self.piece)
        if was_falling and not self.drop_distance:
            self._touch_down(now, with_delay=True)

    def after_lock(self, now: int, clear: LineClear | None) -> None:
        """Called between a lock and the next spawn. A mode overrides it to check its goal."""
        self.level = self._first_level + self.figures["lines"] // 10

    def _press(self, now: int, action: str) -> None:
        if action in SHIFTS:
            self._judge.note_press(now, action)
            self._shift(now, action)
        elif action.startswith(REPEAT):
            self._judge.note_repeat()
            self._shift(now, action.removeprefix(REPEAT))
        elif action in TURNS:
            self._judge.note_press(now, action)
            turned, kick = self.board.kick(self.piece, TURNS[action])
            if turned and (self.has_kicks or not kick):
                self._steer(now, turned, kick)
        elif action == "soft":
            self._soft_drop_times.add(now)
            if self.drop_distance:
                self.score += 1
                self._fall(now)
        elif action == "drop":
            self.figures["keys"] += 1
            if self.drop_distance:
                self.score += 2 * self.drop_distance
                self.piece, self._kick = self.piece.moved(0, -self.drop_distance), None
            self._lock(now)
        elif action == "hold" and self.has_hold and self.can_hold:
            self.figures["keys"] += 1 + self._judge.presses
            self.can_hold = False
            shape, self.held = self.held or self._deal(), self.piece.shape
            self._spawn(now, shape)

    def _shift(self, now: int, side: str) -> None:
        moved = self.piece.moved(SHIFTS[side], 0)
        if self.board.fits(moved):
            self._steer(now, moved, None)

    def _deal(self) -> str:
        if len(self._bag) <= PREVIEWS:
            self._bag += self._rng.shuffled(SHAPES)
        shape = self._bag.pop(0)
        self.previews = tuple(self._bag[:PREVIEWS])
        return shape

    def _spawn(self, now: int, shape: str) -> None:
        self.piece = spawned(shape)
        self.drop_distance = 0
        self._soft_drop_times: set[int] = set()
        self._kick = None
        self._lowest = VISIBLE
        self._resets = LOCK_RESETS
        self._landed = False  # since it reached its lowest row
        self._due = now + LOCK_DELAY_MS
        if self.board.fits(self.piece):
            self.drop_distance = self.board.room_below(self.piece)
            if self.drop_distance:
                self._fall(now)
        else:
            self.end(now, "lost")
        self._judge = self.judge_kind(self.piece, self.has_kicks)

    def _fall(self, now: int) -> None:
        self.piece, self._kick = self.piece.moved(0, -1), None
        self.drop_distance -= 1
        self._note_depth()
        if self.drop_distance:
            self._due = now + self.gravity_ms
        else:
            self._touch_down(now, self._resets > 0)

    def _steer(self, now: int, piece: Piece, kick: int | None) -> None:
        was_grounded, may_restart = not self.drop_distance, self._resets > 0
        self._judge.note_move(self.piece, was_grounded)
        if was_grounded or self._landed:
            self._resets -= 1
        self.piece, self._kick, self.drop_distance = piece, kick, self.board.room_below(piece)
        deeper = self._note_depth()
        if not self.drop_distance:
            self._touch_down(now, may_restart or deeper)
        elif was_grounded:
            self._landed = not deeper
            self._due = now + self.gravity_ms

    def _note_depth(self) -> bool:
        shape, rotation, _, y = self.piece
        row = y + FORMS[shape][rotation].bottom
        if row >= self._lowest:
            return False
        self._lowest, self._resets, self._landed = row, LOCK_RESETS, False
        return True

    def _touch_down(self, now: int, with_delay: bool) -> None:
        self._landed = True
        if with_delay:
            self._due = now + LOCK_DELAY_MS
        else:
            self._lock_by_itself(now)

    def _lock_by_itself(self, now: int) -> None:
        self.self_locked_ms, judge = now, self._judge
        self._lock(now)
        self._judge.continue_from(judge)

    def _lock(self, now: int) -> None:
        piece, spin = self.piece, self.spin
        self._judge_finesse()
        self.last_lock, self.last_spin = (self.board, piece), spin
        self.board, rows = self.board.lock(piece)
        self.figures["pieces"] += 1
        self.locked_ms = now
        clear = None
        if rows or spin:
            keeps_chain = is_difficult(len(rows), spin)
            chained = bool(rows) and keeps_chain and self.chain > 0
            combo = self.combo if rows else 0
            clear = LineClear(now, rows, spin, chained, combo, not self.board.bits)
            if rows:
                self.chain = self.chain + 1 if keeps_chain else 0
            self._count(clear)
        self.combo = self.combo + 1 if rows else 0
        if piece.y + FORMS[piece.shape][piece.rotation].bottom >= VISIBLE:
            self.end(now, "lost")
            return
        self.after_lock(now, clear)
        if self.outcome == "running":
            self.can_hold = True
            self._spawn(now, self._deal())

    def _count(self, clear: LineClear) -> None:
        self.last_clear = clear
        self.score += clear.points(self.level)
        self.attack += clear.garbage()
        self.figures["lines"] += len(clear.rows)
        self.figures["perfect_clears"] += clear.perfect
        self.figures["t_spins" if clear.spin else CLEAR_KINDS[len(clear.rows) - 1]] += 1

    def _judge_finesse(self) -> None:
        self.figures["keys"] += self._judge.presses + bool(self._soft_drop_times)
        self.soft_drop_steps = len(self._soft_drop_times)
        self.fault = self._judge.fault(self.board, self.piece, self.unbound)
        if self.fault:
            used, way = self.fault
            self.figures["faults"] += 1
            self.figures["wasted_keys"] += used - len(way)
