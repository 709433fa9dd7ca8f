"""A lobby whose visitors sit at fake terminals, all on one clock."""

import os
import types
from contextlib import contextmanager, suppress

from arcade.core.progress import unreported
from arcade.host.league.reader import LeagueReader
from arcade.host.rooms.lobby import Lobby
from arcade.host.rooms.match_runner import MatchRunner
from arcade.host.rooms.person import OnlinePlayer
from arcade.host.rooms.session import HostedApp, LobbySession
from arcade.host.ssh import remote
from arcade.host.start_screen.extras import HostStartExtras
from arcade.scores.database import StoreError
from arcade.scores.players.snapshot import PlayersSnapshot
from arcade.scores.store import ScoreStore
from arcade.settings.store import SettingsStore
from tests.support.fake_terminal import Player


class FakeSession(LobbySession):
    def start_extras(self):
        return HostStartExtras(self.app)


class Visitor(Player):
    """Whatever it does, and however long it waits, the others keep up."""

    app_class, flow_for = HostedApp, staticmethod(remote.flow_for)

    def __init__(self, host, name, command, key, address="192.0.2.1", **how):
        self._host, self.is_woken, self.stalled = host, False, False
        self.person = OnlinePlayer(
            name, key, lambda: setattr(self, "is_woken", True), address, host.lobby.players
        )
        self.session = FakeSession(host.lobby, self.person)
        host.lobby.arrive(self.person)
        own = SettingsStore(is_visitor=True)
        super().__init__(command, name, store=own, session=self.session, clock=host.clock, **how)

    def wait(self, ms):
        self._host.wait(ms)
        return self

    @property
    def _screen_due(self):
        return None if self.stalled else 0 if self.is_woken else self.terminal.deadline

    def _wake(self, events):
        self.is_woken = False
        super()._wake(events)


class FakeHost(MatchRunner):
    """The real runner sees its matches to their end, on the visitors' clock."""

    def __init__(self):
        self.clock, self.visitors, self.logged = 1_000_000, [], []
        folder = os.environ["ARCADE_SCORES"]
        super().__init__(folder, lambda: self.clock, self.sleep, self.run_slow, self.logged.append)
        self._runs = {}  # of the matches, each with the time at which it next wakes
        self.players = PlayersSnapshot()
        self.lobby = Lobby(lambda: None, self._start, lambda: self.players)
        self._is_waiting = False
        self._scores = ScoreStore(folder, timeout=0)
        self._league_reader = LeagueReader(self._scores)

    def register(self, *names):
        """Put their keys in the score file, as a real host does, so that they can be rated."""
        with self._scores.players(write=True) as record:
            for name in names:
                record.add_key(name, f"key of {name}")
            self.players = record.snapshot()

    @contextmanager
    def changing_the_players(self):
        """Change the record, and then tell the lobby, as a real host does."""
        with self._scores.players(write=True) as record:
            yield record
            self.players = record.snapshot()
        self.lobby.note_changed_tables(self.clock)

    def rename(self, old, new):
        with self.changing_the_players() as record:
            record.rename(old, new)
        return self.wait(100)

    @types.coroutine
    def sleep(self, ms):
        yield self.clock + ms

    async def run_slow(self, job):
        return job()

    def read_the_league(self):
        with suppress(StoreError):
            self.lobby.set_league(self._league_reader.read(unreported))
        return self

    def close(self):
        """End what a test left running. Visitors go first, as one who leaves can start a match."""
        for visitor in self.visitors:
            visitor._flow.close()
        for run in self._runs:
            run.close()

    def _start(self, room, match):
        self._runs[self.run(room, match)] = self.clock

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
            self._see_to_the_lobby()
            dues = [due for one in self.visitors if (due := one.due) is not None]
            due = min([*dues, *self._runs.values()], default=end + 1)
            if due > end and self.clock == end:
                self._is_waiting = False
                return self
            self.clock = max(self.clock, min(due, end))
            for visitor in self.visitors:
                visitor.terminal.clock = self.clock
            if due <= end and due in dues:
                next(one for one in self.visitors if one.due == due).do_what_is_due()
        raise AssertionError("a screen never goes to sleep")

    def _see_to_the_lobby(self):
        for visitor in [visitor for visitor in self.visitors if visitor.has_left]:
            self.visitors.remove(visitor)
            self.lobby.depart(visitor.person)
        for run in [run for run, due in self._runs.items() if due <= self.clock]:
            try:
                self._runs[run] = run.send(None)
            except StopIteration:
                del self._runs[run]
                self.read_the_league()
        self.lobby.notify_subscribers(len(self.visitors))
