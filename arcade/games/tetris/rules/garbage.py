"""Rows of garbage: where their holes are, and the wells that take and send them."""

from typing import NamedTuple

from arcade.games.tetris.rules.board import WIDTH
from arcade.games.tetris.rules.scoring import LineClear
from arcade.games.tetris.rules.well import Well
from arcade.kit import Rng

WAIT_MS = 500  # before garbage can rise
MOST_ROWS_A_LOCK = 8

_GARBAGE_STREAM = 1


class GarbageHoles:
    """Columns for the holes in garbage, never the same one twice running."""

    def __init__(self, seed: int) -> None:
        self._rng = Rng(seed, _GARBAGE_STREAM)
        self._last = self._rng.below(WIDTH)

    def next(self) -> int:
        self._last = (self._last + 1 + self._rng.below(WIDTH - 1)) % WIDTH
        return self._last


class WaitingGarbage(NamedTuple):
    ms: int
    rows: int
    sender: int | None  # None for sudden death, which cannot be cancelled
    hole: int


class GarbageAttack(NamedTuple):
    ms: int
    rows: int
    seat: int  # the other one


class GarbageWell(Well):
    """A well in which garbage waits. A clear cancels it, and any other lock lets it rise."""

    def __init__(self, seed: int) -> None:
        super().__init__(seed)
        self.waiting: list[WaitingGarbage] = []  # the oldest first
        self.outgoing = 0  # what cancelling left of the last attack, until a match delivers it
        self.last_risen: WaitingGarbage | None = None  # with the time at which it rose
        self._holes = GarbageHoles(seed)

    @property
    def rows_waiting(self) -> int:
        return sum(garbage.rows for garbage in self.waiting)

    def after_lock(self, now: int, clear: LineClear | None) -> None:
        if clear and clear.rows:
            self.outgoing = self._cancel(clear.garbage())
        else:
            self._rise(now)

    def _cancel(self, rows: int) -> int:
        """Return what is left of the attack."""
        kept = []
        for garbage in self.waiting:
            cancelled = 0 if garbage.sender is None else min(rows, garbage.rows)
            rows -= cancelled
            if cancelled < garbage.rows:
                kept.append(garbage._replace(rows=garbage.rows - cancelled))
        self.waiting = kept
        return rows

    def _rise(self, now: int) -> None:
        for _ in range(MOST_ROWS_A_LOCK):
            if not self.waiting or now < self.waiting[0].ms + WAIT_MS:
                return
            garbage = self.waiting.pop(0)
            self.add_garbage(now, garbage.hole)
            self.last_risen = garbage._replace(ms=now)
            if garbage.rows > 1:
                self.waiting.insert(0, garbage._replace(rows=garbage.rows - 1))


class MatchWell(GarbageWell):
    """One seat's well."""

    def __init__(self, seed: int, share: int) -> None:
        super().__init__(seed)
        self.figures["sent"] = 0
        self.received = 0  # rows from opponents, before the handicap
        self.last_dealt: GarbageAttack | None = None
        self.last_taken: GarbageAttack | None = None
        self._share = share
        self._carried = 0  # hundredths of a row

    def receive(self, now: int, rows: int, sender: int | None) -> None:
        taken, self._carried = divmod(self._carried + rows * self._share, 100)
        if taken:
            self.waiting.append(WaitingGarbage(now, taken, sender, self._holes.next()))
        if sender is not None:
            self.received += rows
            if taken:
                self.last_taken = GarbageAttack(now, taken, sender)
