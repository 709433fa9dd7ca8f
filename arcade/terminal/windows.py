"""Input on Windows, through windows-curses (PDCurses)."""

import curses
import time
from contextlib import suppress

from arcade.events import Event, Key, Mouse, Notice, key_name
from arcade.terminal.console import Console, Feature

# PDCurses' numbers. Terminals that pass for a keypad send its own codes for the arrows.
_KEYS = {
    **dict.fromkeys((259, 450, 547), "up"),
    **dict.fromkeys((258, 456, 548), "down"),
    **dict.fromkeys((260, 452, 391), "left"),
    **dict.fromkeys((261, 454, 400), "right"),
    **dict.fromkeys((262, 449), "home"),
    **dict.fromkeys((358, 455), "end"),
    **dict.fromkeys((339, 451), "pageup"),
    **dict.fromkeys((338, 457), "pagedown"),
    330: "delete",
    331: "insert",
    459: "enter",
    464: "-",
    465: "+",
}
_KEY_MOUSE, _KEY_RESIZE = 539, 546
_RELEASED, _PRESSED, _ALL_MOUSE_EVENTS = 0x1, 0x2, 0x3FFFFFFF
_NAP_SECONDS = 0.004  # getch's own timeout cannot wait less than 50 ms


class WindowsConsole(Console):
    def open(self) -> "tuple[curses.window, bool]":
        self._window = curses.initscr()
        self._window.keypad(True)
        curses.raw()
        curses.noecho()
        self._mouse = False
        return self._window, True  # whatever code page it names

    def close(self) -> None:
        with suppress(curses.error):
            self.want(frozenset())
            curses.endwin()

    def now(self) -> int:
        return time.perf_counter_ns() // 1_000_000

    def want(self, features: frozenset[Feature]) -> None:
        if self._mouse != ("mouse" in features):
            self._mouse = not self._mouse
            curses.mouseinterval(0)  # presses and releases, not clicks
            curses.mousemask(_ALL_MOUSE_EVENTS if self._mouse else 0)

    def wait(self, deadline: int | None) -> list[Event]:
        self._window.timeout(-1 if deadline is None else 0)
        while (code := self._window.getch()) < 0:
            if deadline is not None and self.now() >= deadline:
                return []
            time.sleep(_NAP_SECONDS)
        self._window.timeout(0)
        codes = [code, *iter(self._window.getch, -1)] if code != _KEY_MOUSE else [code]
        return [event for code in codes if (event := self._event(code))]

    def _event(self, code: int) -> Event | None:
        if code == _KEY_RESIZE:  # windows-curses' getch has called resize_term already
            self._window.clearok(True)
            return Notice("resized")
        if code == _KEY_MOUSE:
            _, x, y, _, buttons = curses.getmouse()
            if buttons & _RELEASED:
                return Mouse("release", x, y)
            return Mouse("press" if buttons & _PRESSED else "drag", x, y)
        name = _KEYS.get(code) or (key_name(chr(code)) if code < 256 else None)
        return Key(name) if name else None
