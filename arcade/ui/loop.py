"""The one tick loop: draw, sleep until a deadline or input, catch up, take the input."""

from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Callable, Mapping
from typing import TypeVar

from arcade.canvas import Canvas
from arcade.events import Event, Key, Mouse, Notice
from arcade.look import BOLD, CHOSEN, MUTED
from arcade.progress import Report
from arcade.terminal.console import Console, Feature
from arcade.terminal.display import Display

_LATE_MS = 250
_WORK_LOOK_MS = 40  # between looks at the keyboard during slow work
_WORK_SILENT_MS = 400

_T = TypeVar("_T")


class Quit(Exception):
    """Leave the program from any screen. `heard` is false if the player may be gone."""

    def __init__(self, heard: bool) -> None:
        self.heard = heard


class Screen(ABC):
    """Times are the console's. A screen sets `stale` to be painted anew, and `done` to end."""

    needs = (40, 12)
    features: frozenset[Feature] = frozenset()
    actions: Mapping[str, str] = {"q": "quit"}  # by key; a screen whose keys can be set has more
    stale = True
    done = False

    @abstractmethod
    def paint(self, canvas: Canvas) -> None:
        """Draw on a cleared canvas."""

    @abstractmethod
    def press(self, key: Key, now: int) -> None: ...

    def update(self, canvas: Canvas, now: int) -> None:
        """Draw what has changed."""

    def shown(self, now: int, news: bool) -> None:
        """The frame is on its way, so there is time for slower work."""

    def due(self) -> int | None:
        """When to wake if no input comes; None sleeps for good."""
        return None

    def advance(self, now: int) -> None:
        """Catch up with the clock. This comes before any input of the same wake-up."""

    def interrupt(self, why: str) -> None:
        """The player cannot be following: stop the clock."""

    def hold(self, key: Key, now: int) -> None:
        """A key repeats or is released, on a terminal that says so."""

    def point(self, mouse: Mouse) -> None:
        """The mouse is pressed, dragged or released."""


class Loop:
    def __init__(self, console: Console, display: Display) -> None:
        self.console, self._display = console, display
        self._canvas = display.canvas()
        self._events: deque[Event] = deque()  # what one screen leaves goes to the next
        self._painted: Screen | None = None

    def run(self, screen: Screen) -> None:
        """Show a screen until it is done. A screen may run another from `press`."""
        console = self.console
        screen.done = False
        while not screen.done:
            self._draw(screen)
            deadline = screen.due()
            if not self._events:
                self._events += console.wait(deadline)
            now = console.now()
            if deadline is not None and now - deadline > _LATE_MS:
                screen.interrupt("the machine was busy or asleep")
            screen.advance(now)
            while self._events and not screen.done:
                self._deliver(screen, self._events.popleft(), now)

    def work(self, doing: str, job: Callable[[Report], _T]) -> _T:
        """Run a job that may be slow, showing how far it is and obeying Ctrl-C."""
        console = self.console
        began = looked = console.now()

        def report(done: float) -> None:
            nonlocal looked
            if console.now() - looked < _WORK_LOOK_MS:
                return
            looked = console.now()
            self._events += console.wait(looked)
            if Notice("hangup") in self._events:
                raise Quit(heard=False)
            if any(isinstance(event, Key) and event.name == "ctrl-c" for event in self._events):
                raise Quit(heard=True)
            if looked - began > _WORK_SILENT_MS:
                canvas, self._painted = self._canvas, None
                canvas.erase(canvas.area._replace(y=canvas.height - 1))
                words = f" {doing}: {done:4.0%}. Ctrl-C quits "
                canvas.centred(canvas.area, canvas.height - 1, words, CHOSEN)
                self._display.show(canvas)

        return job(report)

    def _fits(self, screen: Screen) -> bool:
        return screen.needs[0] <= self._canvas.width and screen.needs[1] <= self._canvas.height

    def _draw(self, screen: Screen) -> None:
        canvas, fits, now = self._canvas, self._fits(screen), self.console.now()
        if not fits:
            screen.interrupt("the window was resized")
        if screen.stale or screen is not self._painted:
            canvas.clear()
            if fits:
                screen.paint(canvas)
            else:
                _paint_too_small(canvas, *screen.needs)
            screen.stale, self._painted = False, screen
        if fits:
            screen.update(canvas, now)
        news = self._display.show(canvas)
        self.console.want(screen.features)
        screen.shown(now, news)

    def _deliver(self, screen: Screen, event: Event, now: int) -> None:
        if isinstance(event, Key):
            self._deliver_key(screen, event, now)
        elif isinstance(event, Mouse):
            screen.point(event)
        elif event.what == "resized":
            self._canvas, self._painted = self._display.canvas(), None
        elif event.what == "unfocused":
            screen.interrupt("the window lost focus")
        elif event.what == "suspend":
            self._suspend(screen)
        else:
            raise Quit(heard=False)

    def _deliver_key(self, screen: Screen, key: Key, now: int) -> None:
        key = key.meant(screen.actions)
        quits = screen.actions.get(key.name) == "quit"
        if key.delayed and not (quits or key.name == "ctrl-c"):
            return
        if key.motion != "press":
            screen.hold(key, now)
        elif key.name == "ctrl-z":
            self._suspend(screen)
        elif key.name == "ctrl-l":
            self._display.forget()
            self._painted = None
        elif key.name == "ctrl-c":
            raise Quit(heard=True)
        elif self._fits(screen):
            screen.press(key, now)
        elif quits or key.name in ("q", "esc"):
            raise Quit(heard=True)

    def _suspend(self, screen: Screen) -> None:
        screen.interrupt("")
        self.console.suspend()
        self._canvas, self._painted = self._display.canvas(), None


def _paint_too_small(canvas: Canvas, width: int, height: int) -> None:
    y = max(canvas.height // 2 - 2, 0)
    area = canvas.area._replace(width=max(canvas.width, 11))
    canvas.centred(area, y, "Window too small" if canvas.width >= 16 else "too small", BOLD)
    canvas.centred(area, y + 1, f"needs {width}x{height}")
    canvas.centred(area, y + 2, f"has {canvas.width}x{canvas.height}", MUTED)
