"""Input on POSIX: sleep in select, read bytes, and let signals arrive through a pipe."""

import curses
import locale
import os
import select
import signal
import sys
import time
from contextlib import suppress

from arcade.errors import ArcadeError
from arcade.events import Event, Key, Mouse, Notice
from arcade.terminal.console import Console, Feature
from arcade.terminal.decoder import Decoder
from arcade.terminal.sequences import Decoded, Reply

assert sys.platform != "win32"

_STDIN, _STDOUT = 0, 1
_CLOCK = getattr(time, "CLOCK_BOOTTIME", time.CLOCK_MONOTONIC)
_SWITCHES = {
    "paste": ("\x1b[?2004h", "\x1b[?2004l"),
    "focus": ("\x1b[?1004h", "\x1b[?1004l"),
    "mouse": ("\x1b[?1002h\x1b[?1006h", "\x1b[?1006l\x1b[?1002l"),
    # Unless it is reported, a notch of the wheel arrives as arrows. kitty ignores CSI ?1007l.
    "wheel": ("\x1b[?1000h\x1b[?1006h", "\x1b[?1006l\x1b[?1000l"),
    "releases": ("\x1b[>15u", "\x1b[<u"),
}
_PROBE = "\x1b[5n"
_ASK_KEYBOARD = "\x1b[?u\x1b[c"
_FIRST_REPLY_MS = 1000
_SIGNALS: dict[int, Notice | None] = {
    signal.SIGHUP: Notice("hangup"),
    signal.SIGTERM: Notice("hangup"),
    signal.SIGINT: Notice("hangup"),
    signal.SIGQUIT: Notice("hangup"),
    signal.SIGTSTP: Notice("suspend"),
    signal.SIGWINCH: Notice("resized"),
    signal.SIGCONT: Notice("resized"),
    signal.SIGURG: None,  # only a nudge to look around
}


class PosixConsole(Console):
    def __init__(self) -> None:
        super().__init__()
        self._decoder = Decoder()
        self._silent_by: int | None = None
        self._on: set[str] = set()
        self._offers_releases = self._has_sent_releases = False
        self._asked_keyboard = self._identity_owed = False
        self._replies_by = 0  # from a terminal that has yet to answer anything
        self._dead = False

    @property
    def reports_releases(self) -> bool:
        """Zellij and Neovim offer releases and never send one, so an offer is not enough."""
        return self._has_sent_releases and "releases" in self._on

    def open(self) -> "tuple[curses.window, bool]":
        for name in ("LINES", "COLUMNS"):  # they would pin the size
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
        # A terminal with no colours at all is taken for a real VT100.
        modern = curses.tigetnum("colors") > 0
        return self._window, utf_8 and modern

    def close(self) -> None:
        self._leave()
        signal.set_wakeup_fd(-1)
        for number, handler in self._handlers.items():
            # A second hang-up, as from the shell, must not cut the tidying short.
            signal.signal(number, signal.SIG_IGN if number == signal.SIGHUP else handler)
        os.close(self._signals)
        os.close(self._signal_writer)

    def now(self) -> int:
        return time.clock_gettime_ns(_CLOCK) // 1_000_000

    def wait(self, deadline: int | None) -> list[Event]:
        if self._silent_by is not None:
            deadline = min(self._silent_by, deadline or self._silent_by)
        seconds = None if deadline is None else max(deadline / 1000 - time.clock_gettime(_CLOCK), 0)
        ready = select.select([_STDIN, self._signals], [], [], seconds)[0]
        events = self._read_signals() if self._signals in ready else []
        if _STDIN in ready:
            events += self._read_terminal()
        elif self._silent_by is not None and self.now() >= self._silent_by:
            self._silent_by = None
            events += self._sift(self._decoder.give_up())
        return events

    def want(self, features: frozenset[Feature]) -> None:
        wanted = {"paste", "mouse" if "mouse" in features else "wheel", *features}
        self._switch(wanted if self._offers_releases else wanted - {"releases"})

    def ask_for_releases(self) -> None:
        if not self._asked_keyboard:
            self._asked_keyboard = self._identity_owed = True
            self._ask(_ASK_KEYBOARD)

    def probe(self) -> None:
        self.link.sent(self.now())
        self._ask(_PROBE)

    def suspend(self) -> None:
        self._leave()
        # The game is saved and the terminal given back, so `kill %1` may simply end us.
        plain = (signal.SIGTSTP, signal.SIGTERM, signal.SIGHUP)
        handlers = {number: signal.signal(number, signal.SIG_DFL) for number in plain}
        os.killpg(0, signal.SIGTSTP)
        for number, handler in handlers.items():
            signal.signal(number, handler)
        self._refit()

    def _ask(self, question: str) -> None:
        self._replies_by = self.now() + _FIRST_REPLY_MS
        self._write(question)

    def _switch(self, wanted: set[str]) -> None:
        if wanted != self._on:
            off = [_SWITCHES[name][1] for name in sorted(self._on - wanted)]
            self._write("".join(off + [_SWITCHES[name][0] for name in sorted(wanted - self._on)]))
            self._on = wanted

    def _write(self, text: str) -> None:
        with suppress(OSError):  # the next read finds the terminal dead
            os.write(_STDOUT, text.encode())

    def _leave(self) -> None:
        """Switch everything off, and take what is still on its way, or the shell would get it."""
        chatty = self._on & {"mouse", "releases"}
        self._switch(set())
        if chatty and not self.link.owed:
            self.probe()
        deadline = self.now() + self.link.patience if self.link.trusted else self._replies_by
        while (self.link.owed or self._identity_owed) and not self._dead and self.now() < deadline:
            self.wait(deadline)
        with suppress(curses.error):
            curses.endwin()

    def _refit(self) -> None:
        """Take the window's size, and draw it whole: a shell may have used it meanwhile."""
        with suppress(OSError, curses.error):
            columns, rows = os.get_terminal_size(_STDOUT)
            if columns and rows:
                curses.resize_term(rows, columns)
            curses.reset_prog_mode()
        self._window.clearok(True)

    def _read_signals(self) -> list[Event]:
        notices = [_SIGNALS.get(number) for number in os.read(self._signals, 256)]
        if Notice("resized") in notices:
            self._refit()
        return [notice for notice in notices if notice]

    def _read_terminal(self) -> list[Event]:
        try:
            data = os.read(_STDIN, 4096)
        except OSError:
            data = b""
        if not data:
            self._dead = True
            return [Notice("hangup")]
        events = self._sift(self._decoder.feed(data))
        wait_ms = self._decoder.wait_ms
        self._silent_by = None if wait_ms is None else self.now() + wait_ms
        return events

    def _sift(self, decoded: list[Decoded]) -> list[Event]:
        events: list[Event] = []
        for event in decoded:
            if isinstance(event, Key):
                self._has_sent_releases |= event.motion != "press"
                admitted = self.link.admits_keys(self.now())
                events.append(event if admitted else event._replace(delayed=True))
            elif not isinstance(event, Reply):
                wanted = "mouse" in self._on or not isinstance(event, Mouse)
                if wanted and self.link.admits_keys(self.now()):
                    events.append(event)
            elif event.to == "probe":
                self.link.answered(self.now())
                self._identity_owed = False  # replies come in order
            elif event.to == "keyboard":
                self._offers_releases = True
            else:
                self._identity_owed = False
        return events


def _avoid_repeat_codes() -> None:
    """Outside UTF-8 ncurses shortens a run with REP, which mosh lacks. ASCII is valid UTF-8."""
    with suppress(locale.Error):
        locale.setlocale(locale.LC_CTYPE, "UTF-8" if sys.platform == "darwin" else "C.UTF-8")


def _find_terminal() -> None:
    """Servers often lack the entry of a newer terminal, and every one of those speaks xterm."""
    name = os.environ.get("TERM", "")
    for attempt in (name, "xterm-256color", "xterm", "vt100"):
        os.environ["TERM"] = attempt
        with suppress(curses.error):
            curses.setupterm(fd=_STDOUT)
            if curses.tigetstr("cup"):
                return
            break
    raise ArcadeError(f"TERM={name} cannot move the cursor; try TERM=xterm-256color")
