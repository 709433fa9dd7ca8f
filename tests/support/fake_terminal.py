"""A player at a terminal that exists only in memory, with a clock that moves when they wait."""

import queue
import shlex
import threading
from contextlib import suppress

from arcade import games
from arcade.canvas import Canvas
from arcade.cli import arguments
from arcade.cli.context import settings_in_force
from arcade.errors import ArcadeError
from arcade.events import Key, Notice
from arcade.store import folder
from arcade.store.journal import Journals
from arcade.terminal.console import Console
from arcade.ui import rounds
from arcade.ui.app import App
from arcade.ui.loop import Loop, Quit
from arcade.ui.menu import Menu
from tests.support.games import text_of

KEY_GAP_MS = 120  # slow enough for a ranked game, and for no key to pass for a held one


class FakeTerminal(Console):
    """Both the console and the display."""

    def __init__(self, size, look):
        super().__init__()
        self.size, self.look = size, look
        self.clock, self.deadline, self.probes, self.features = 1_000_000, None, 0, frozenset()
        self.inbox, self.asleep = queue.Queue(), queue.Queue()

    open = close = forget = lambda self: None

    def now(self):
        return self.clock

    def wait(self, deadline):
        self.deadline = deadline
        self.asleep.put(True)
        events = []
        for event in self.inbox.get():
            if event == "reply":
                self.link.answered(self.clock)
            elif isinstance(event, Key) and not self.link.admits_keys(self.clock):
                events.append(event._replace(delayed=True))
            else:
                events.append(event)
        return events

    def want(self, features):
        self.features = features

    def probe(self):
        self.link.sent(self.clock)
        self.probes += 1

    def canvas(self):
        return Canvas(*self.size, self.look)

    def show(self, canvas):
        self.shown = canvas
        return any(canvas.take_changes())


class Player:
    def __init__(self, command="", name="ada", size=(80, 24), answering=True):
        args = arguments.parse([*shlex.split(command), "--name", name, "--ascii"])
        settings, where = settings_in_force(args), folder.find(None)
        self.terminal = FakeTerminal(size, settings.look)
        app = App(Loop(self.terminal, self.terminal), settings, where, Journals(where, games.find))
        self.notes, self.has_left, self.error = app.journals.notes, False, ""
        self._answering, self._held_back = answering, None

        def run():
            try:
                with suppress(Quit):
                    if args.command:
                        cabinet = games.find(args.command)
                        wish = arguments.wish_from(cabinet, args)._replace(player=name)
                        rounds.play(app, cabinet, wish)
                    else:
                        app.loop.run(Menu(app))
            except ArcadeError as error:
                self.error = str(error)
            self.has_left = True
            self.terminal.asleep.put(True)

        threading.Thread(target=run, daemon=True).start()
        self.terminal.asleep.get(timeout=10)
        self._answer_probes()

    def _wake(self, events):
        assert not self.has_left
        self.terminal.inbox.put(events)
        self.terminal.asleep.get(timeout=10)
        self._answer_probes()

    def _answer_probes(self):
        can_answer = self._answering and self._held_back is None and not self.has_left
        if can_answer and self.terminal.probes:
            replies, self.terminal.probes = ["reply"] * self.terminal.probes, 0
            self.send(*replies)

    def send(self, *events):
        """All in one read."""
        if self._held_back is None:
            self._wake(list(events))
        else:
            self._held_back += events
        return self

    def wait(self, ms):
        terminal, end = self.terminal, self.terminal.clock + ms
        while not self.has_left and terminal.deadline is not None and terminal.deadline <= end:
            terminal.clock = max(terminal.clock, terminal.deadline)
            self._wake([])
        terminal.clock = end
        return self

    def keys(self, *names, gap=KEY_GAP_MS):
        for name in names:
            self.send(Key(name)).wait(gap)
        return self

    def resize(self, columns, rows):
        self.terminal.size = columns, rows
        return self.send(Notice("resized"))

    def stop_answering(self):
        self._answering = False
        return self

    def freeze(self):
        """Nothing that the terminal sends arrives until `thaw`."""
        self._held_back = []
        return self

    def thaw(self):
        events, self._held_back = self._held_back, None
        return self.send(*events)

    def hang_up(self):
        return self.send(Notice("hangup"))

    @property
    def screen(self):
        return text_of(self.terminal.shown)

    def sees(self, *words):
        assert not self.has_left, self.error
        assert all(word in self.screen for word in words), f"{words} in:\n{self.screen}"
        return self

    def sees_no(self, *words):
        assert not any(word in self.screen for word in words), f"{words} in:\n{self.screen}"
        return self

    def top_out(self):
        for _ in range(20):
            if "Another round" not in self.screen:
                self.keys("space", gap=400)
        return self.sees("Another round? (y/n)")
