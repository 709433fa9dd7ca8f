"""A recorded game that can be moved to any moment, in either direction."""

import pickle
from bisect import bisect_left, bisect_right

from arcade import games
from arcade.core.progress import Report, unreported
from arcade.kit.game import Game
from arcade.replay.log import GameLog, LogPosition
from arcade.replay.recorder import run_inputs

_MIN_GAP_MS = 20_000
_MAX_SNAPSHOTS = 300
_MAX_SNAPSHOT_BYTES = 3 * 2**20


class ReplayTimeline:
    """Seeks in a log. It keeps snapshots, so going back replays only a short stretch."""

    def __init__(self, log: GameLog) -> None:
        self.log, self.mode = log, games.mode_of(log.setup)
        self.game: Game = self.mode.start(log.setup)
        self.clock = 0
        self._inputs = 0
        self._gap = max(_MIN_GAP_MS, log.clock // _MAX_SNAPSHOTS)
        self._snapshots: list[bytes] = []  # the pickled game at each multiple of `_gap`
        self._run_to(0, unreported)

    def seek(self, ms: int, report: Report = unreported) -> None:
        """Go to this moment. A jump replaces `game` with another object."""
        ms = min(max(ms, 0), self.log.clock)
        nearest = min(ms // self._gap, len(self._snapshots) - 1)
        if ms < self.clock or (nearest - 1) * self._gap >= self.clock:
            self.game, self.clock = pickle.loads(self._snapshots[nearest]), nearest * self._gap
            self._inputs = bisect_right(self.log.times, self.clock)
        self._run_to(ms, report)

    def next_moment(self) -> int:
        """When something next happens."""
        upcoming = [self.log.clock, *self.log.times[self._inputs : self._inputs + 1]]
        due = self.game.due()
        return min(upcoming if due is None else [*upcoming, due])

    def step_back(self, report: Report = unreported) -> None:
        """Go to the last moment before this one at which something happened."""
        now = self.clock
        earlier = bisect_left(self.log.times, now)
        self.seek(max(self.log.times[earlier - 1] if earlier else 0, now - _MIN_GAP_MS), report)
        while self.next_moment() < now:
            self._run_to(self.next_moment(), report)

    def _run_to(self, ms: int, report: Report) -> None:
        while (snapshot_ms := len(self._snapshots) * self._gap) <= ms:
            self._play_to(snapshot_ms, ms, report)
            self._snapshots.append(pickle.dumps(self.game))
            if sum(map(len, self._snapshots)) > _MAX_SNAPSHOT_BYTES:
                self._snapshots, self._gap = self._snapshots[::2], 2 * self._gap
        self._play_to(ms, ms, report)

    def _play_to(self, ms: int, goal: int, report: Report) -> None:
        def report_on_the_goal(done: float) -> None:
            report(done * ms / max(goal, 1))

        report_on_the_goal(self.clock / max(ms, 1))
        run_inputs(
            self.game, self.log, LogPosition(self._inputs, self.clock), ms, report_on_the_goal
        )
        self._inputs, self.clock = bisect_right(self.log.times, ms), ms
