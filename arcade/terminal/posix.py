"""Input on POSIX: sleep in select, read bytes, and let signals arrive through a pipe."""

import curses
import locale
import os
import select
import signal
import sys
from contextlib import suppress

from arcade.core import clock
from arcade.core.clock import earliest
from arcade.core.events import Event, TerminalNotice
from arcade.terminal.ansi_console import AnsiConsole
from arcade.terminal.console import DumbTerminalError, can_show_unicode
from arcade.terminal.local_console import LocalConsole

assert sys.platform != "win32"

_STDIN, _STDOUT = 0, 1
_SIGNALS: dict[int, TerminalNotice | None] = {
    signal.SIGHUP: TerminalNotice("hangup"),
    signal.SIGTERM: TerminalNotice("hangup"),
    signal.SIGINT: TerminalNotice("hangup"),
    signal.SIGQUIT: TerminalNotice("hangup"),
    signal.SIGTSTP: TerminalNotice("suspend"),
    signal.SIGWINCH: TerminalNotice("resized"),
    signal.SIGCONT: TerminalNotice("resized"),
    signal.SIGURG: None,  # only wakes us, to notice that another window took our game
}


class PosixConsole(LocalConsole, AnsiConsole):
    _is_dead = False

    def open(self) -> "tuple[curses.window, bool]":
        for name in ("LINES", "COLUMNS"):  # curses would trust them over the real size
            os.environ.pop(name, None)
        # Python has set LC_CTYPE, which is the only category that matters here.
        utf_8 = locale.nl_langinfo(locale.CODESET) == "UTF-8"
        if not utf_8:
            _avoid_repeat_codes()
        _find_terminal()
        self._signals, self._signal_writer = os.pipe()
        os.set_blocking(self._signal_writer, False)
        signal.set_wakeup_fd(self._signal_writer, warn_on_full_buffer=False)
        self._handlers = {number: signal.signal(number, lambda *_: None) for number in _SIGNALS}
        self._window = curses.initscr()
        self._window.keypad(False)
        curses.raw()
        curses.noecho()
        curses.typeahead(-1)  # or a waiting key would cut a frame short
        return self._window, utf_8 and can_show_unicode(curses.tigetnum("colors"))

    def close(self) -> None:
        self._restore_terminal()
        signal.set_wakeup_fd(-1)
        for number, handler in self._handlers.items():
            # A second hang-up, as from the shell, must not interrupt the clean-up.
            signal.signal(number, signal.SIG_IGN if number == signal.SIGHUP else handler)
        os.close(self._signals)
        os.close(self._signal_writer)

    def read(self, deadline: int | None) -> list[Event]:
        deadline = earliest([deadline, self.key_timeout_at])
        seconds = None if deadline is None else max(deadline / 1000 - clock.seconds(), 0)
        ready = select.select([_STDIN, self._signals], [], [], seconds)[0]
        events = self._read_signals() if self._signals in ready else []
        if _STDIN in ready:
            return events + self._read_terminal()
        return events + self.decode_timed_out()

    def write(self, text: str) -> None:
        with suppress(OSError):  # the next read finds the terminal dead
            os.write(_STDOUT, text.encode())

    def suspend(self) -> list[Event]:
        last_events = self._restore_terminal()
        # The game is saved and the terminal given back, so `kill %1` may simply end us.
        to_default = (signal.SIGTSTP, signal.SIGTERM, signal.SIGHUP)
        handlers = {number: signal.signal(number, signal.SIG_DFL) for number in to_default}
        os.killpg(0, signal.SIGTSTP)
        for number, handler in handlers.items():
            signal.signal(number, handler)
        self._resize()
        return [event for event in last_events if event == TerminalNotice("probe answered")]

    def _restore_terminal(self) -> list[Event]:
        """Also read the replies that are still due, or the shell would get them."""
        self.reset_modes()
        events = []
        while not self._is_dead and self.now() < (self.replies_due_by or 0):
            events += self.read(self.replies_due_by)
        with suppress(curses.error):
            curses.endwin()
        return events

    def _resize(self) -> None:
        """Adopt the window's size, and redraw it all: a shell may have used it meanwhile."""
        with suppress(OSError, curses.error):
            columns, rows = os.get_terminal_size(_STDOUT)
            if columns and rows:
                curses.resize_term(rows, columns)
            curses.reset_prog_mode()
        self._window.clearok(True)

    def _read_signals(self) -> list[Event]:
        events = [_SIGNALS.get(number) for number in os.read(self._signals, 256)]
        if TerminalNotice("resized") in events:
            self._resize()
        return [event for event in events if event]

    def _read_terminal(self) -> list[Event]:
        try:
            data = os.read(_STDIN, 4096)
        except OSError:
            data = b""
        if not data:
            self._is_dead = True
            return [TerminalNotice("hangup")]
        return self.decode(data)


def _avoid_repeat_codes() -> None:
    """Outside UTF-8 ncurses shortens a run with REP, which mosh lacks. ASCII is valid UTF-8."""
    with suppress(locale.Error):
        locale.setlocale(locale.LC_CTYPE, "UTF-8" if sys.platform == "darwin" else "C.UTF-8")


def _find_terminal() -> None:
    """Servers often lack the terminfo entry of a newer terminal, and all of those emulate xterm."""
    name = os.environ.get("TERM", "")
    for attempt in (name, "xterm-256color", "xterm", "vt100"):
        os.environ["TERM"] = attempt
        with suppress(curses.error):
            curses.setupterm(fd=_STDOUT)
            if curses.tigetstr("cup"):
                return
            break
    raise DumbTerminalError(name)
