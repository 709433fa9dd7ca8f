"""The terminal that this process was started on."""

import os
import sys
from collections.abc import Coroutine, Iterator
from contextlib import contextmanager
from typing import Any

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


@contextmanager
def local_terminal(look: Appearance) -> Iterator[tuple[Console, Display]]:
    """Open this process's terminal, and restore it afterwards."""
    if not (os.isatty(0) and os.isatty(1)):
        raise ArcadeError("this needs a terminal for input and output; over SSH, use `ssh -t`")
    console = PlatformConsole()
    console.is_remote = any(name in os.environ for name in _SET_BY_SSH)
    size = console.open()
    try:
        yield console, CursesDisplay(*size, look)
    finally:
        console.close()
