"""A hall whose visitors sit at fake terminals, all on one clock."""

import os

from arcade.match.hall import Hall
from arcade.match.person import Person
from arcade.settings.store import SettingsStore
from arcade.store.finishing import store
from arcade.store.journals import Journals
from arcade.ui.shared_venue import SharedVenue
from tests.support.fake_terminal import Player


class Visitor(Player):
    """Whatever it does, and however long it waits, the others keep up."""

    def __init__(self, host, name, command, key, address="192.0.2.1", **how):
        self._host, self.is_nudged, self.stalled = host, False, False
        self.person = Person(name, key, lambda: setattr(self, "is_nudged", True), address)
        self.venue = SharedVenue(host.hall, self.person)
        host.hall.arrive(self.person)
        own = SettingsStore(is_visitor=True)
        super().__init__(command, name, store=own, venue=self.venue, clock=host.clock, **how)

    def wait(self, ms):
        self._host.wait(ms)
        return self

    @property
    def due(self):
        return None if self.stalled else 0 if self.is_nudged else self.terminal.deadline


class FakeHost:
    def __init__(self):
        self.clock, self.visitors, self._bouts = 1_000_000, [], {}
        self.hall = Hall(lambda: None, lambda room, bout: self._bouts.update({bout: room}))
        self._is_waiting = False

    def visit(self, name, command="", key="their own", **how):
        visitor = Visitor(
            self, name, command, f"key of {name}" if key == "their own" else key, **how
        )
        self.visitors.append(visitor)
        return visitor.wait(0)

    def wait(self, ms):
        if self._is_waiting:  # a visitor that was woken is answering a probe
            return self
        self._is_waiting, end = True, self.clock + ms
        for _ in range(100_000):
            self._see_to_the_hall()
            waiting = [one for one in self.visitors if one.due is not None and one.due <= end]
            first = min(waiting, key=lambda one: one.due, default=None)
            if not first and self.clock == end:
                self._is_waiting = False
                return self
            self.clock = max(self.clock, first.due if first else end)
            for visitor in self.visitors:
                visitor.terminal.clock = self.clock
            if first:
                first.is_nudged = False
                first._wake([])
        raise AssertionError("a screen never goes to sleep")

    def _see_to_the_hall(self):
        for visitor in [visitor for visitor in self.visitors if visitor.has_left]:
            self.visitors.remove(visitor)
            self.hall.depart(visitor.person)
        for bout, room in list(self._bouts.items()):
            if room.bout is bout:
                room.advance(self.clock)
            if bout.is_over:
                folder = os.environ["ARCADE_SCORES"]
                store(folder, bout.recorder, Journals(folder).start(bout.recorder.log.setup))
            if room.bout is not bout:
                del self._bouts[bout]
        self.hall.tell_lookers(len(self.visitors))
