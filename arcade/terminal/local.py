"""The terminal that this process was started on."""

import os
import sys
from collections.abc import Coroutine
from typing import Any, Self

from arcade.core.errors import ArcadeError
from arcade.draw.look import Appearance
from arcade.terminal.console import Console, Display
from arcade.terminal.curses_display import CursesDisplay

if sys.platform == "win32":
    from arcade.terminal.windows import WindowsConsole as PlatformConsole
else:
    from arcade.terminal.posix import PosixConsole as PlatformConsole

_SET_BY_SSH = ("SSH_CONNECTION", "SSH_CLIENT", "SSH_TTY")


def run_to_its_end(flow: Coroutine[Any, Any, None]) -> None:
    """On a local console nothing ever yields, so one step is the whole flow, with no asyncio."""
    try:
        flow.send(None)
    except StopIteration:
        return
    raise RuntimeError("a flow awaited something other than its console")


class LocalTerminal:
    """This process's terminal: opened on first use, and restored when `with` ends."""

    _opened: tuple[PlatformConsole, Display] | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        if self._opened:
            (console, _display), self._opened = self._opened, None
            console.close()

    def open(self, look: Appearance) -> tuple[Console, Display]:
        if not (os.isatty(0) and os.isatty(1)):
            raise ArcadeError("this needs a terminal for input and output; over SSH, use `ssh -t`")
        if not self._opened:
            console = PlatformConsole()
            console.is_remote = any(name in os.environ for name in _SET_BY_SSH)
            self._opened = console, CursesDisplay(*console.open(), look)
        return self._opened
