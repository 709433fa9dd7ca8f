"""Input on Windows, through windows-curses (PDCurses)."""

import curses
import sys
import time
from contextlib import suppress

from arcade.core.events import FUNCTION_KEYS, Event, Key, MouseEvent, TerminalNotice, key_name
from arcade.terminal.console import Feature
from arcade.terminal.local_console import LocalConsole

# PDCurses' numbers. An arrow has five: its own, the numeric keypad's (which some terminals
# send instead), and one with each of Shift, Ctrl and Alt.
_KEYS = {
    **dict.fromkeys((259, 450, 547, 480, 490), "up"),
    **dict.fromkeys((258, 456, 548, 481, 491), "down"),
    **dict.fromkeys((260, 452, 391, 443, 493), "left"),
    **dict.fromkeys((261, 454, 400, 444, 492), "right"),
    **dict.fromkeys((262, 449), "home"),
    **dict.fromkeys((358, 455), "end"),
    **dict.fromkeys((339, 451), "pageup"),
    **dict.fromkeys((338, 457), "pagedown"),
    **dict(enumerate(FUNCTION_KEYS * 4, start=265)),  # plain, Shift, Ctrl and Alt
    330: "delete",
    331: "insert",
    458: "/",
    459: "enter",
    463: "*",
    464: "-",
    465: "+",
}
_KEY_MOUSE, _KEY_RESIZE = 539, 546
_RELEASED, _PRESSED, _DOUBLE_CLICKED = 0x1, 0x2, 0x8  # of the left button
_RIGHT_PRESSED, _RIGHT_DOUBLE_CLICKED = 0x800, 0x2000
_WHEEL_UP, _WHEEL_DOWN = 0x10000, 0x200000  # presses of buttons 4 and 5
_ANY_BUTTON, _ALL_MOUSE_EVENTS = 0x1FFFFFF, 0x3FFFFFFF
_POLL_SECONDS = 0.004  # curses' own timeout cannot wait less than 50 ms


class WindowsConsole(LocalConsole):
    _keeps_case = _has_mouse = False

    def open(self) -> "tuple[curses.window, bool]":
        self._window = curses.initscr()
        self._window.keypad(True)
        curses.raw()
        curses.noecho()
        curses.mouseinterval(0)  # presses and releases, not clicks
        return self._window, True  # it shows Unicode whatever the code page

    def close(self) -> None:
        with suppress(curses.error):
            curses.mousemask(0)
            curses.endwin()

    def want(self, features: frozenset[Feature]) -> None:
        self._keeps_case = "text" in features
        has_mouse = "clicks" in features or "drags" in features
        if has_mouse != self._has_mouse:
            self._has_mouse = has_mouse
            curses.mousemask(_ALL_MOUSE_EVENTS if has_mouse else 0)

    def copy_to_clipboard(self, text: str) -> None:
        if self.is_remote:
            raise OSError("over SSH, this machine's clipboard is not the player's")
        if sys.platform == "win32":  # Type checkers on other platforms must skip this.
            from arcade.terminal import windows_clipboard

            windows_clipboard.copy(text)

    def read(self, deadline: int | None) -> list[Event]:
        self._window.timeout(-1 if deadline is None else 0)
        while (code := self._next_code()) is None:
            if deadline is not None and self.now() >= deadline:
                return []
            time.sleep(_POLL_SECONDS)
        self._window.timeout(0)
        events: list[Event] = []
        while code is not None:
            if event := self._event(code):  # before the next read replaces the mouse's state
                events.append(event)
            code = self._next_code()
        return events

    def _next_code(self) -> int | str | None:
        """Not getch, which gives a letter above U+00FF the number of some other key."""
        try:
            return self._window.get_wch()
        except curses.error:  # no input
            return None

    def _event(self, code: int | str) -> Event | None:
        if code == _KEY_RESIZE:  # windows-curses' get_wch has called resize_term already
            self._window.clearok(True)
            return TerminalNotice("resized")
        if code == _KEY_MOUSE:
            return _mouse()
        name = key_name(code, self._keeps_case) if isinstance(code, str) else _KEYS.get(code)
        return Key(name) if name else None


def _mouse() -> MouseEvent | None:
    """Only the left and right buttons and the wheel count. A drag names no button."""
    _, x, y, _, state = curses.getmouse()
    if state & (_WHEEL_UP | _WHEEL_DOWN):
        return MouseEvent("wheel up" if state & _WHEEL_UP else "wheel down", x, y)
    if state & _RELEASED:
        return MouseEvent("release", x, y)
    if state & (_PRESSED | _DOUBLE_CLICKED):
        return MouseEvent("press", x, y)
    if state & (_RIGHT_PRESSED | _RIGHT_DOUBLE_CLICKED):
        return MouseEvent("right press", x, y)
    return None if state & _ANY_BUTTON or x < 0 else MouseEvent("drag", x, y)
