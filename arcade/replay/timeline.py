"""A recorded game that can be moved to any moment, in either direction."""

import pickle
from bisect import bisect_left, bisect_right

from arcade.cabinet import AnyCabinet
from arcade.game import Game, catch_up
from arcade.replay.log import Log
from arcade.replay.session import run_inputs

_MIN_GAP_MS = 20_000
_MAX_SNAPSHOTS = 300


class Timeline:
    """Plays the log once, keeping snapshots, so that a seek replays only a short stretch."""

    def __init__(self, cabinet: AnyCabinet, log: Log) -> None:
        self.log = log
        self.game: Game = cabinet.start(log.setup)
        self.clock = 0
        self._inputs = 0
        self._gap = max(_MIN_GAP_MS, log.clock // _MAX_SNAPSHOTS)
        self._snapshots: list[tuple[int, bytes]] = []
        for ms in range(0, log.clock + 1, self._gap):
            self._run_to(ms)
            self._snapshots.append((self._inputs, pickle.dumps(self.game)))
        self.seek(0)

    def seek(self, ms: int) -> None:
        """Go to this moment. A jump replaces `game` with another object."""
        ms = min(max(ms, 0), self.log.clock)
        if not self.clock <= ms < self.clock + self._gap:
            self._inputs, snapshot = self._snapshots[ms // self._gap]
            self.game = pickle.loads(snapshot)
        self._run_to(ms)

    def next_moment(self) -> int:
        """When something next happens."""
        upcoming = [self.log.clock, *self.log.times[self._inputs : self._inputs + 1]]
        due = self.game.due()
        return min(upcoming if due is None else [*upcoming, due])

    def step_back(self) -> None:
        """Go to the last moment before this one at which something happened."""
        now = self.clock
        earlier = bisect_left(self.log.times, now)
        self.seek(max(self.log.times[earlier - 1] if earlier else 0, now - self._gap))
        while self.next_moment() < now:
            self._run_to(self.next_moment())

    def _run_to(self, ms: int) -> None:
        last = bisect_right(self.log.times, ms)
        run_inputs(self.game, self.log, self._inputs, last)
        catch_up(self.game, ms)
        self._inputs, self.clock = last, ms
