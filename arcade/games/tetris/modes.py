"""The modern modes that give a well a goal."""

from arcade.core.game import Rng, Status
from arcade.games.tetris.rules.board import GARBAGE, WIDTH
from arcade.games.tetris.rules.finesse import Unbound
from arcade.games.tetris.rules.scoring import LineClear
from arcade.games.tetris.rules.well import Well

SPRINT_LINES = 40
ULTRA_MS = 120_000
DIG_ROWS = 18
DIG_ROWS_SHOWN = 10
RIVAL = "rival "  # starts each of the bot's actions in a versus log

_GARBAGE_STREAM = 1


class SprintWell(Well):
    def __init__(self, seed: int, level: int = 1, goal: int = SPRINT_LINES) -> None:
        super().__init__(seed, level)
        self.goal = goal

    def after_lock(self, now: int, clear: LineClear | None) -> None:
        lines = self.figures["lines"]
        if lines >= 10:
            self.figures.setdefault(f"ms_to_{lines // 10 * 10}", now)
        if lines >= self.goal:
            self.end(now, "won")


class UltraWell(Well):
    def due(self) -> int | None:
        due = super().due()
        return None if due is None else min(due, ULTRA_MS)

    def tick(self) -> None:
        if self.due() == ULTRA_MS:
            self.end(ULTRA_MS, "won")
        else:
            super().tick()

    def after_lock(self, now: int, clear: LineClear | None) -> None:
        """The level stays."""


class GarbageHoles:
    """Columns for the holes in garbage, never the same one twice running."""

    def __init__(self, seed: int) -> None:
        self._rng = Rng(seed, _GARBAGE_STREAM)
        self._last = self._rng.below(WIDTH)

    def next(self) -> int:
        self._last = (self._last + 1 + self._rng.below(WIDTH - 1)) % WIDTH
        return self._last


class DigWell(Well):
    def __init__(self, seed: int, level: int) -> None:
        super().__init__(seed, level)
        self._holes = GarbageHoles(seed)
        self._to_come = self.rows_left = DIG_ROWS
        self.after_lock(0, None)
        self.drop_distance = self.board.room_below(self.piece)

    def after_lock(self, now: int, clear: LineClear | None) -> None:
        shown = sum(GARBAGE in row for row in self.board.rows)
        self.rows_left = shown + self._to_come
        for _ in range(min(DIG_ROWS_SHOWN - shown, self._to_come)):
            self._to_come -= 1
            self.add_garbage(now, self._holes.next())
        if not self.rows_left:
            self.end(now, "won")


class DuelWell(Well):
    """One side of a versus game."""

    opponent: "DuelWell"

    def __init__(self, seed: int) -> None:
        super().__init__(seed)
        self.waiting: list[int] = []  # the rows of each attack received
        self.figures["sent"] = 0
        self._holes = GarbageHoles(seed)

    def after_lock(self, now: int, clear: LineClear | None) -> None:
        if clear and clear.rows:
            self._attack(clear.garbage())
            return
        for rows in self.waiting:
            hole = self._holes.next()
            for _ in range(rows):
                self.add_garbage(now, hole)
        self.waiting.clear()

    def _attack(self, rows: int) -> None:
        while rows and self.waiting:
            cancelled = min(rows, self.waiting[0])
            rows -= cancelled
            self.waiting[0] -= cancelled
            if not self.waiting[0]:
                del self.waiting[0]
        if rows:
            self.figures["sent"] += rows
            self.opponent.waiting.append(rows)


class Versus:
    """Two wells with the same pieces. The rules know nothing of who plays the second."""

    def __init__(self, seed: int) -> None:
        self.player, self.rival = DuelWell(seed), DuelWell(seed)
        self.player.opponent, self.rival.opponent = self.rival, self.player

    @property
    def gravity_ms(self) -> int:
        return self.player.gravity_ms

    @property
    def is_grounded(self) -> bool:
        return self.player.is_grounded

    @property
    def self_locked_ms(self) -> int | None:
        return self.player.self_locked_ms

    @property
    def unbound(self) -> Unbound:
        return self.player.unbound

    def can_shift(self, dx: int) -> bool:
        return self.player.can_shift(dx)

    def due(self) -> int | None:
        mine, theirs = self.player.due(), self.rival.due()
        return None if mine is None or theirs is None else min(mine, theirs)

    def tick(self) -> None:
        well = self.player if self.player.due() == self.due() else self.rival
        well.tick()
        self._crown(well)

    def act(self, now: int, action: str) -> None:
        well = self.rival if action.startswith(RIVAL) else self.player
        well.act(now, action.removeprefix(RIVAL))
        self._crown(well)

    def status(self) -> Status:
        return self.player.status()

    def _crown(self, well: DuelWell) -> None:
        if well.outcome == "lost":
            well.opponent.end(well.ended_ms, "won")
