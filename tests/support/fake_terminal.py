"""A player at a terminal that exists only in memory, with a clock that moves when they wait."""

import math
import os
import shlex
import types
from itertools import product, starmap

from arcade.cli import arguments
from arcade.cli.context import settings_in_force
from arcade.cli.start import flow_for
from arcade.core.clock import earliest
from arcade.core.errors import ArcadeError
from arcade.core.events import Key, MouseEvent, TerminalNotice
from arcade.draw.canvas import Canvas
from arcade.scores.journals.unfinished import JournalFolder
from arcade.settings.store import settings_store
from arcade.terminal.console import Console
from arcade.ui.app import App
from arcade.ui.loop import Quit, UiLoop
from tests.support.games import text_of

KEY_GAP_MS = 120  # slow enough for a ranked game, and for no key to pass for a held one


class FakeTerminal(Console):
    """Both the console and the display. A flow suspends in `wait`, until a Player resumes it."""

    def __init__(self, size, look):
        self.size, self.look, self.frames, self.bells = size, look, 0, 0
        self._foot = ""
        self.clock, self.deadline, self.probes, self.features = 1_000_000, None, 0, frozenset()

    def now(self):
        return self.clock

    @types.coroutine
    def wait(self, deadline):
        self.deadline = deadline
        return (yield)

    typed_during_a_job = ()

    async def run(self, job, on_progress, is_urgent):
        def report(done):
            typed = []
            if done and any(map(is_urgent, self.typed_during_a_job)):
                typed, self.typed_during_a_job = self.typed_during_a_job, ()
            on_progress(done, typed)

        return job(report)

    def want(self, features):
        self.features = features

    def probe(self):
        self.probes += 1

    def ring_bell(self):
        self.bells += 1

    def canvas(self, needs):
        return Canvas(*self.size, self.look)

    def set_look(self, look):
        self.look = look

    def show(self, canvas):
        self.shown = canvas
        cleared, strokes = canvas.take_changes()
        was_drawn = cleared or bool(strokes)
        self.frames += was_drawn
        # A notice is drawn anew in each frame, and a host's display sends only what differs.
        foot, self._foot = self._foot, "".join(canvas.chars[-1])
        is_only_the_foot = not cleared and all(y == canvas.height - 1 for _, y, _, _ in strokes)
        return was_drawn and not (is_only_the_foot and foot == self._foot)


class Player:
    app_class, flow_for = App, staticmethod(flow_for)

    def __init__(
        self,
        command="",
        name="ada",
        size=(80, 24),
        answering=True,
        ascii=True,
        store=None,
        session=None,
        clock=1_000_000,
        link=None,
    ):
        """With no `name`, the player goes by the name in the settings. `link` is a FakeLink."""
        flags = (["--name", name] if name else []) + ["--ascii"] * ascii
        args = arguments.parse([*shlex.split(command), *flags])
        store = store or settings_store()
        flow, settings = self.flow_for(args, settings_in_force(args, store.load()))
        self.terminal, folder = FakeTerminal(size, settings.look), os.environ["ARCADE_SCORES"]
        self.terminal.clock, self.link = clock, link
        if link:
            link.attach(self)
        loop = UiLoop(self.terminal, self.terminal)
        self.app = app = self.app_class(
            loop, settings, folder, JournalFolder(folder), store, session
        )
        self.notes, self.has_left, self.error = app.journals.notes, False, ""
        self._flow, self._answering, self._held_back = flow(app), answering, None
        self._wake(None)

    def _wake(self, events):
        assert not self.has_left
        try:
            self._flow.send(events)
        except (StopIteration, Quit):
            self.has_left = True
        except ArcadeError as error:
            self.has_left, self.error = True, str(error)
        if self.link:
            self.link.take_output()
        else:
            self._answer_probes()

    @property
    def due(self):
        return earliest([self._screen_due, self.link and self.link.due])

    @property
    def _screen_due(self):
        return self.terminal.deadline

    def do_what_is_due(self):
        events = self.link.run() if self.link else []
        if events or (self._screen_due is not None and self._screen_due <= self.terminal.clock):
            self._wake(events)

    def _answer_probes(self):
        can_answer = self._answering and self._held_back is None and not self.has_left
        if can_answer and self.terminal.probes:
            replies, self.terminal.probes = (
                [TerminalNotice("probe answered")] * self.terminal.probes,
                0,
            )
            self.send(*replies)

    def send(self, *events):
        """All in one read."""
        if self.link:
            self.link.send(events)
            self.wait(0)
        elif self._held_back is None:
            self._wake(list(events))
            self.wait(0)
        else:
            self._held_back += events
        return self

    def wait(self, ms):
        terminal, end = self.terminal, self.terminal.clock + ms
        while not self.has_left and self.due is not None and self.due <= end:
            terminal.clock = max(terminal.clock, self.due)
            self.do_what_is_due()
        terminal.clock = end
        return self

    def keys(self, *names, gap=KEY_GAP_MS):
        for name in names:
            self.send(Key(name)).wait(gap)
        return self

    def click(self, words):
        """On the first place where the screen shows them."""
        y, row = next(
            (y, row) for y, row in enumerate(self.sees(words).screen.splitlines()) if words in row
        )
        return self.send(
            MouseEvent("press", row.index(words), y), MouseEvent("release", row.index(words), y)
        )

    def act(self, action):
        """Make this move of the game that is shown, with its key or else with the mouse."""
        driver = self.app.loop._painted.controller
        for key, bound in driver.actions.items():
            if bound == action:
                return self.keys(key)
        width, height = self.terminal.size
        clicks = product(("press", "right press"), range(width), range(height))
        click = next(one for one in starmap(MouseEvent, clicks) if driver.view.point(one) == action)
        return self.send(click).wait(KEY_GAP_MS)

    def go_to(self, tab, item=""):
        """From the start screen, with the arrows, to an item. A tab's first will do."""
        screen = self.app.loop._painted
        screen = getattr(screen, "_start", screen)  # The Settings tab has a screen of its own.
        names = [(one.section, one.name) for one in screen._items]
        wanted = next(n for n, one in enumerate(names) if one[0] == tab and item in ("", one[1]))
        steps = wanted - screen._items.index(screen.item)
        is_there = screen.item.section == tab and not item
        return self if is_there else self.keys(*["down" if steps > 0 else "up"] * abs(steps))

    def open(self, tab, item=""):
        return self.go_to(tab, item).keys("enter")

    def resize(self, columns, rows):
        self.terminal.size = columns, rows
        return self.send(TerminalNotice("resized"))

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
        return self.send(TerminalNotice("hangup"))

    @property
    def sleep_ms(self):
        """How long the program will sleep if no key comes."""
        deadline = self.terminal.deadline
        return math.inf if deadline is None else deadline - self.terminal.clock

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
