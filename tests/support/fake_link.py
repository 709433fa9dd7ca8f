"""A slow link between a fake terminal and the arcade, on the terminal's clock."""

import heapq
import itertools
import pickle
import random
from functools import partial
from typing import NamedTuple

from arcade.core.events import Key, TerminalNotice


class Picture(NamedTuple):
    """One frame."""

    text: str
    game: object  # a copy of the game that it shows, or None on other screens
    ms: int


class FakeLink:
    """Both directions keep their order. The keys of a Player who has one take time to arrive."""

    def __init__(self, round_trip_ms, jitter_ms=0, lost_answers=0.0, seed=0):
        """Each round trip takes up to `jitter_ms` more or less. `lost_answers` is a probability."""
        self.round_trip_ms, self._jitter_ms, self._lost = round_trip_ms, jitter_ms, lost_answers
        self._random, self._timers, self._order = random.Random(seed), [], itertools.count()
        self._clear_at = {"down": 0, "up": 0}
        self._arrived, self._frames = [], 0
        self.pictures = []  # all that have reached the player
        self.on_picture = lambda picture: None
        self.reads_text = True

    def attach(self, player):
        self._player, player.terminal.is_remote = player, True

    @property
    def now(self):
        return self._player.terminal.clock

    @property
    def due(self):
        return self._timers[0][0] if self._timers else None

    def later(self, ms, deed):
        heapq.heappush(self._timers, (self.now + ms, next(self._order), deed))

    def press(self, *names, after_ms=0):
        self.later(after_ms, lambda: self.send(list(map(Key, names))))

    def stall(self, ms):
        self._clear_at = {way: max(at, self.now + ms) for way, at in self._clear_at.items()}

    def send(self, events):
        self._carry("up", partial(self._arrived.extend, events))

    def take_output(self):
        terminal = self._player.terminal
        if terminal.frames != self._frames:
            self._frames = terminal.frames
            self._carry("down", partial(self._show, self._picture()))
        for _ in range(terminal.probes):
            self._carry("down", self._answer)
        terminal.probes = 0

    def run(self):
        """Do all that is due. Return the events that have reached the arcade, as one read."""
        while self._timers and self._timers[0][0] <= self.now:
            heapq.heappop(self._timers)[2]()
        events, self._arrived[:] = self._arrived[:], []
        return events

    def _carry(self, way, deed):
        jitter = self._random.randint(-self._jitter_ms, self._jitter_ms)
        arrives_at = self.now + max(self.round_trip_ms + jitter, 0) // 2
        self._clear_at[way] = max(self._clear_at[way], arrives_at)
        self.later(self._clear_at[way] - self.now, deed)

    def _picture(self):
        text = self._player.screen if self.reads_text else ""
        driver = getattr(self._player.app.loop._painted, "controller", None)
        if not hasattr(driver, "shown"):
            return Picture(text, None, 0)
        shown = driver.shown()
        return Picture(text, pickle.loads(pickle.dumps(shown.game)), shown.ms)

    def _show(self, picture):
        self.pictures.append(picture)
        self.on_picture(picture)

    def _answer(self):
        if self._random.random() >= self._lost:
            self.send([TerminalNotice("probe answered")])
