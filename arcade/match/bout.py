"""One match in a room. It runs on the host's clock, and never pauses."""

from typing import cast

from arcade.core.setup import Setup
from arcade.games.match import LEAVE, Match, from_seat
from arcade.replay.log import Log
from arcade.replay.recorder import Recorder

COUNT_IN_MS = 3000


class Bout:
    """Whoever looks at it advances it first. The result does not depend on who does, or when."""

    def __init__(self, setup: Setup, now: int) -> None:
        self.recorder = Recorder(Log(setup))
        self.match = cast(Match, self.recorder.game)
        self.origin = now + COUNT_IN_MS  # the console's time at the game's 0

    @property
    def is_over(self) -> bool:
        return self.recorder.over

    def due(self) -> int:
        return self.origin + (self.recorder.due() or 0)

    def advance(self, now: int) -> None:
        if now >= self.origin:
            self.recorder.advance(max(now - self.origin, self.recorder.log.clock))

    def give_up(self, seat: int, now: int) -> None:
        self.advance(now)
        if self.match.is_in(seat):
            self.recorder.act(from_seat(seat, LEAVE))
