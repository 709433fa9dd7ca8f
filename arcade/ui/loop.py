"""One player's loop: draw, sleep until a deadline or input, catch up, and deliver the input.

The loop also drops the key presses that were meant for an earlier screen.
"""

from collections import deque
from collections.abc import Callable, Collection
from functools import partial
from typing import Any, TypeVar

from arcade.core.clock import earliest
from arcade.core.events import Event, Key, MouseEvent, TerminalNotice
from arcade.core.key_repeats import KeyRepeatDetector
from arcade.core.progress import Report
from arcade.draw.look import BOLD, CHOSEN, MUTED, Appearance
from arcade.draw.region import Region
from arcade.terminal.console import Console, Display, Feature
from arcade.ui.link import Probe, TerminalLink
from arcade.ui.screen import Answer, Overlay, Screen, ScreenController

_LATE_MS = 250
_SILENT_WORK_MS = 400
_CLICKS: frozenset[Feature] = frozenset({"clicks"})
_LONGEST_GAP_MS = 800  # between a player's taps, or before a held key's first repeat
_LONGEST_REPEAT_MS = 250  # between a held key's later repeats

_T = TypeVar("_T")


class Quit(Exception):
    """The player leaves the program, from any screen, as by Ctrl-C."""


class Hangup(Quit):
    """The player is gone, and may not have seen the last frames."""


class Stopped(Exception):
    """The player no longer wants what a slow job was working out."""


class LeftoverKeyFilter:
    """Drops game keys that arrive after a game, until the player rests or presses another key."""

    def __init__(self, repeats: KeyRepeatDetector) -> None:
        self._repeats = repeats
        self._keys: set[str] = set()  # the keys to drop
        self._game_keys: frozenset[str] = frozenset()
        self._until = 0
        self._gap_ms = _LONGEST_GAP_MS  # Each dropped key extends the filtering by this much.

    def note_play(self, key: str, game_keys: frozenset[str], now: int) -> None:
        """Note a key pressed in play. Any key used in this game may arrive after its end."""
        self._keys.add(key)
        self._game_keys = game_keys
        self._until, self._gap_ms = now + _LONGEST_GAP_MS, _LONGEST_GAP_MS

    def note_hold(self) -> None:
        """Drop repeats of the key that was pressed last, which may still be down."""
        self._keys, self._game_keys = {self._repeats.key}, frozenset()
        self._until, self._gap_ms = self._repeats.pressed_at + _LONGEST_GAP_MS, _LONGEST_REPEAT_MS

    def end(self) -> None:
        self._until = 0

    def drops(self, key: str, now: int, lag_ms: int) -> bool:
        """Whether to drop this key, on a screen that is not a game."""
        # A quick tap shows that the key is no longer held. But after a game, taps are dropped too.
        was_released = self._repeats.is_quick_tap and not self._game_keys
        if was_released or now >= self._until + lag_ms or key not in self._keys | self._game_keys:
            self._keys.clear()
        if key in self._keys:
            self._until = now + self._gap_ms
        return key in self._keys


class UiLoop:
    def __init__(self, console: Console, display: Display) -> None:
        self.console, self._display = console, display
        self.link = TerminalLink(console)
        self.overlay = Overlay()
        # Events that one screen leaves go to the next screen.
        self._events: deque[Event | Probe] = deque()
        self._has_sent_a_frame = False  # since a screen was last told
        self.has_mouse = False  # If this is False, only a screen that asks for the mouse gets it.
        self.key_repeats = KeyRepeatDetector()  # It hears every press, on every screen.
        self._leftover_keys = LeftoverKeyFilter(self.key_repeats)
        self._painted: Screen[Any] | None = None
        self._needs = Screen.needs
        self._start_a_canvas()

    async def show(self, screen: Screen[Answer]) -> Answer:
        """Show a screen until it has an answer."""
        controller = screen.controller
        while True:
            self.draw(screen)
            was_sent, self._has_sent_a_frame = self._has_sent_a_frame, False
            controller.after_frame(was_sent)
            deadline = controller.due()
            # Each key of a burst may repaint the screen, so let other players run in between.
            if self._events:
                await self.console.give_way()
            else:
                await self._wait(controller, deadline)
            now = self.console.now()
            if deadline is not None and now - deadline > _LATE_MS and not controller.can_run_slow:
                controller.interrupt("the machine was busy or asleep")
            answer = controller.advance(now)
            while answer is None and self._events:
                answer = self._deliver(controller, self._events.popleft(), now)
            if answer is None:
                answer = controller.after_input()
            if answer is not None:
                return answer

    async def work(self, doing: str, job: Callable[[Report], _T], can_stop: bool = False) -> _T:
        """Run a job that may be slow. Each time the job reports, show its progress and obey Ctrl-C.

        With `can_stop`, Q and Esc raise Stopped.
        """
        began = self.console.now()
        stop_keys = ("q", "esc") if can_stop else ()

        def on_progress(done: float, events: list[Event]) -> None:
            self._queue(events)
            if TerminalNotice("hangup") in events:
                raise Hangup
            if any(_presses(["ctrl-c"], event) for event in events):
                raise Quit
            if can_stop and any(_presses(stop_keys, event) for event in self._events):
                # Drop the other keys. They were meant for the screen that the job would have led
                # to.
                kept = TerminalNotice | Probe
                self._events = deque(one for one in self._events if isinstance(one, kept))
                raise Stopped
            if self.console.now() - began > _SILENT_WORK_MS:
                _paint_progress(
                    self._window, doing, done, "Q stops" if can_stop else "Ctrl-C quits"
                )
                self._display.show(self._canvas)
                self._painted = None

        return await self.console.run(job, on_progress, partial(_presses, ["ctrl-c", *stop_keys]))

    def drop_repeats(self) -> None:
        """Drop repeats of the last key, which the next screen would take for a new press."""
        self._leftover_keys.note_hold()

    def draw(self, screen: Screen[Any]) -> None:
        controller = screen.controller
        self.overlay.lift()
        screen.before_frame()
        if screen.needs != self._needs:
            self._needs = screen.needs
            self._start_a_canvas()
        window, fits = self._window, self._fits
        if not fits:
            controller.interrupt("the window was resized")
        if screen.stale or screen is not self._painted:
            self._canvas.clear()
            if fits:
                controller.fit(window.width, window.height)
                screen.paint(window)
            else:
                _paint_too_small(window, *screen.needs)
            screen.stale, self._painted = False, screen
        now = self.console.now()
        if fits:
            screen.update(window, now)
        self.overlay.draw(self._canvas, controller, now)
        self._has_sent_a_frame |= self._display.show(self._canvas)
        takes_clicks = self.has_mouse and not controller.lets_text_be_selected
        self.console.want(controller.features | _CLICKS if takes_clicks else controller.features)

    def set_look(self, look: Appearance) -> None:
        self._display.set_look(look)
        self._start_a_canvas()

    async def _wait(self, controller: ScreenController[Any], deadline: int | None) -> None:
        if self.overlay.next_turn is not None:
            deadline = earliest([deadline, self.overlay.next_turn])
        while controller.use_idle_time():
            self._queue(await self.console.wait(now := self.console.now()))
            if self._events or (deadline is not None and now >= deadline):
                return
        self._queue(await self.console.wait(deadline))

    def _start_a_canvas(self) -> None:
        self._canvas, self._painted = self._display.canvas(self._needs), None
        self._window = window = Region(self._canvas)
        self._fits = self._needs[0] <= window.width and self._needs[1] <= window.height

    def _queue(self, events: list[Event]) -> None:
        self._events += self.link.sift(events)

    def _deliver(
        self, controller: ScreenController[Answer], event: Event | Probe, now: int
    ) -> Answer | None:
        if isinstance(event, Key):
            key = event if "text" in controller.features else event.meant(controller.actions)
            if key.motion == "press":
                is_in_a_burst = bool(self._events) and self._events[0] == event
                self.key_repeats.note_press(key.name, now, is_in_a_burst)
            return self._deliver_key(controller, key, now)
        if isinstance(event, MouseEvent):
            return controller.point(event, now) if self._fits else None
        if isinstance(event, Probe):
            event.on_answer()
        elif event.what == "resized":
            self._start_a_canvas()
        elif event.what == "unfocused":
            controller.interrupt("the window lost focus")
        elif event.what == "suspend":
            self._suspend(controller)
        elif event.what == "hangup":
            raise Hangup
        return None

    def _deliver_key(
        self, controller: ScreenController[Answer], key: Key, now: int
    ) -> Answer | None:
        quits = controller.actions.get(key.name) == "quit"
        if key.delayed and not (quits or key.name == "ctrl-c"):
            return None
        if key.motion != "press":
            controller.hold(key)
        elif key.name == "ctrl-z":
            self._suspend(controller)
        elif key.name == "ctrl-l":
            self._display.forget()
            self._painted = None
        elif key.name == "ctrl-c":
            raise Quit
        elif key.name == self.overlay.key:
            self.overlay.press()
        elif self._is_left_over(controller, key, now):
            return None
        elif self._fits:
            return controller.press(key, now)
        elif quits or key.name in ("q", "esc"):
            return controller.back()
        return None

    def _is_left_over(self, controller: ScreenController[Any], key: Key, now: int) -> bool:
        """Whether the key was meant for an earlier screen."""
        if not controller.game_keys:
            return self._leftover_keys.drops(key.name, now, self.link.round_trip_ms)
        if key.name in controller.game_keys:
            self._leftover_keys.note_play(key.name, controller.game_keys, now)
        elif controller.actions.get(key.name) != "restart":
            # The restart key does not end the filtering, as it is easily pressed by accident.
            self._leftover_keys.end()
        return False

    def _suspend(self, controller: ScreenController[Any]) -> None:
        controller.interrupt("")
        self._queue(self.console.suspend())
        self._start_a_canvas()


def _presses(names: Collection[str], event: Event | Probe) -> bool:
    return isinstance(event, Key) and event.motion == "press" and event.meant(names).name in names


def _paint_progress(window: Region, doing: str, done: float, way_out: str) -> None:
    row = window.area._replace(y=window.height - 1, height=1)
    window.erase(row)
    window.centred(row, row.y, f" {doing}: {done:4.0%}. {way_out} ", CHOSEN)


def _paint_too_small(window: Region, width: int, height: int) -> None:
    y = max(window.height // 2 - 2, 0)
    area = window.area._replace(width=max(window.width, 11))
    window.centred(area, y, "Window too small" if window.width >= 16 else "too small", BOLD)
    window.centred(area, y + 1, f"needs {width}x{height}")
    window.centred(area, y + 2, f"has {window.width}x{window.height}", MUTED)
    window.centred(area, y + 3, "Esc back", MUTED)
