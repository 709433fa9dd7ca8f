"""The terminal that this process was started on."""

import curses
import os
import sys
from abc import abstractmethod
from collections.abc import Callable, Coroutine, Iterator
from contextlib import contextmanager
from typing import Any, TypeVar

from arcade.core.errors import ArcadeError
from arcade.core.events import Event
from arcade.core.progress import Report
from arcade.draw.look import Look
from arcade.terminal.console import Console, Display, OnProgress
from arcade.terminal.curses_display import CursesDisplay

_SET_BY_SSH = ("SSH_CONNECTION", "SSH_CLIENT", "SSH_TTY")
_LOOK_UP_MS = 40  # between looks at the keyboard during a slow job

_T = TypeVar("_T")


class LocalConsole(Console):
    """It blocks, so a flow that awaits it never yields."""

    @abstractmethod
    def open(self) -> "tuple[curses.window, bool]":
        """Start curses. Return its window, and whether that can show Unicode."""

    @abstractmethod
    def close(self) -> None:
        """Give the terminal back. This never raises, even on a dead one."""

    @abstractmethod
    def read(self, deadline: int | None) -> list[Event]:
        """Block until the deadline or until something arrives."""

    async def wait(self, deadline: int | None) -> list[Event]:
        return self.read(deadline)

    async def run(self, job: Callable[[Report], _T], on_progress: OnProgress) -> _T:
        looked = self.now()

        def report(done: float) -> None:
            nonlocal looked
            if self.now() - looked >= _LOOK_UP_MS:
                looked = self.now()
                on_progress(done, self.read(looked))

        return job(report)


def run_to_its_end(flow: Coroutine[Any, Any, None]) -> None:
    """On a local console nothing ever yields, so one step is the whole flow, with no asyncio."""
    try:
        flow.send(None)
    except StopIteration:
        return
    raise RuntimeError("a flow awaited something other than its console")


@contextmanager
def opened(look: Look) -> Iterator[tuple[Console, Display]]:
    """Take the terminal, and give it back however the block ends."""
    if not (os.isatty(0) and os.isatty(1)):
        raise ArcadeError("this needs a terminal for input and output; over SSH, use `ssh -t`")
    console: LocalConsole
    if sys.platform == "win32":
        from arcade.terminal.windows import WindowsConsole

        console = WindowsConsole()
    else:
        from arcade.terminal.posix import PosixConsole

        console = PosixConsole()
    console.is_remote = any(name in os.environ for name in _SET_BY_SSH)
    window, unicode = console.open()
    try:
        yield console, CursesDisplay(window, unicode, look)
    finally:
        console.close()
