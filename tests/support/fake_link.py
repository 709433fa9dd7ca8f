"""A slow link between a fake terminal and the arcade, on the terminal's clock."""

import heapq
import itertools
import pickle
import random
from functools import partial
from typing import NamedTuple

from arcade.core.events import Key, TerminalNotice
from arcade.kit.mode import DrawableGame
from arcade.ui.game_screen.screen import GameScreen


class Picture(NamedTuple):
    """One frame."""

    text: str
    shown: DrawableGame | None = None  # with a copy of the game. None on other screens.

    @property
    def game(self):
        return self.shown and self.shown.game


class FakeLink:
    """Both directions keep their order. The keys of a Player who has one take time to arrive."""

    def __init__(self, round_trip_ms, jitter_ms=0, lost_answers=0.0, seed=0):
        """Each round trip takes up to `jitter_ms` more or less. `lost_answers` is a probability."""
        self.round_trip_ms, self._jitter_ms = round_trip_ms, jitter_ms
        self.lost_answers = lost_answers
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

    def press(self, key, after_ms=0):
        """A frame that arrives in the same millisecond is seen first."""
        events = [key if isinstance(key, Key) else Key(key)]
        self.later(after_ms, lambda: self.later(0, lambda: self.send(events)))

    def stall(self, ms):
        self._clear_at = {way: max(at, self.now + ms) for way, at in self._clear_at.items()}

    def send(self, events):
        self._carry("up", partial(self._arrived.extend, events))

    def take_output(self):
        terminal = self._player.terminal
        picture = self._picture() if terminal.frames != self._frames else None
        if picture or terminal.probes:
            self._carry("down", partial(self._show, picture, terminal.probes))
        self._frames, terminal.probes = terminal.frames, 0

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
        screen = self._player.app.loop._painted
        if not isinstance(screen, GameScreen) or screen.controller.skips_this_frame():
            return Picture(text)
        shown = screen._shown
        return Picture(text, shown._replace(game=pickle.loads(pickle.dumps(shown.game))))

    def _show(self, picture, probes):
        for _ in range(probes):
            if self._random.random() >= self.lost_answers:
                self.send([TerminalNotice("probe answered")])
        if picture:
            self.pictures.append(picture)
            self.on_picture(picture)
