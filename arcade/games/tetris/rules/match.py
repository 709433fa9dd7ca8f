"""The rules of a match: two to eight wells, and the garbage that passes between them."""

from collections.abc import Sequence

from arcade.games.tetris.rules.garbage import GarbageAttack, MatchWell
from arcade.kit import Figures, Match, Seat, earliest

SUDDEN_DEATH_MS = 180_000

_FIRST_GAP_MS = 5000
_LEAST_GAP_MS = 100
_BLAME_MS = 10_000  # for which garbage that has risen counts as the cause of a top-out


class TetrisMatch(Match):
    well_kind = MatchWell
    sudden_death_ms = SUDDEN_DEATH_MS

    def __init__(self, seed: int, seats: Sequence[Seat]) -> None:
        super().__init__(seats)
        self.wells = [self.well_kind(seed, seat.share) for seat in seats]
        self.changes = 0  # so that a view can tell at a glance that there are none
        self._gap_ms = _FIRST_GAP_MS
        self._next_row_ms = self.sudden_death_ms + _FIRST_GAP_MS

    def playfield(self, seat: int) -> MatchWell:
        return self.wells[seat]

    def score_of(self, seat: int) -> tuple[int, Figures]:
        score, _, figures = self.wells[seat].status()
        return score, figures

    def how_it_ended(self, seat: int) -> str:
        risen = self.wells[seat].last_risen
        if seat in self.given_up:
            return "gave up"
        if not risen or self.out_ms[seat] > risen.ms + _BLAME_MS:
            return "hit the top"
        if risen.sender is None:
            return "sudden death"
        return f"buried by {self.seats[risen.sender].name}"

    def due_for(self, seat: int) -> int | None:
        return self.due() if self.ended_ms else self.wells[seat].due()

    def next_event(self) -> int:
        return earliest([well.due() for well in self.wells] + [self._next_row_ms]) or 0

    def happen(self, now: int) -> None:
        seats = [seat for seat, well in enumerate(self.wells) if well.due() == now]
        for seat in seats:
            self.wells[seat].tick()
        self._settle(now, seats)
        if now == self._next_row_ms:
            for seat in self.living:
                self.wells[seat].receive(now, 1, None)
            self._gap_ms = max(self._gap_ms * 9 // 10, _LEAST_GAP_MS)
            self._next_row_ms += self._gap_ms

    def press(self, seat: int, now: int, action: str) -> None:
        self.wells[seat].act(now, action)
        self._settle(now, [seat])

    def take_off(self, seat: int, now: int) -> None:
        self.wells[seat].end(now, "lost")
        self.changes += 1

    def close(self, now: int) -> None:
        for seat in self.living:
            self.wells[seat].end(now, self.status(seat).outcome)
        self.changes += 1

    def target_of(self, seat: int) -> int | None:
        """Whom this seat's next attack would hit."""
        opponents = self.opponents_of(seat)
        return min(opponents, key=lambda other: self.wells[other].received, default=None)

    def _settle(self, now: int, seats: list[int]) -> None:
        """Deliver the attacks of wells that moved at one moment. All aim before any hits."""
        self.changes += 1
        for seat in seats:
            if self.wells[seat].outcome == "lost":
                self.put_out(seat, now)
        targets = {seat: self.target_of(seat) for seat in seats if self.wells[seat].outgoing}
        for target in set(targets.values()):
            if target is not None:
                for seat in self.seats_after(target):
                    if targets.get(seat) == target:
                        self._deliver(now, seat, target)
        for seat in targets:
            self.wells[seat].outgoing = 0

    def _deliver(self, now: int, seat: int, target: int) -> None:
        well = self.wells[seat]
        well.figures["sent"] += well.outgoing
        well.last_dealt = GarbageAttack(now, well.outgoing, target)
        self.wells[target].receive(now, well.outgoing, seat)
