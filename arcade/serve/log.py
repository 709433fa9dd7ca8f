"""The host's log, on standard output. A thread writes it, so a full pipe holds up no game."""

import os
import queue
import threading
import time
import traceback
from contextlib import suppress
from functools import cache

from arcade.core.safe_text import printable

_WAITING_LINES = 10_000  # any more are dropped
_LAST_WAIT_SECONDS = 2.0


def log(message: str) -> None:
    announce(f"{timestamp()} {message}")


def timestamp() -> str:
    return time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime())


def announce(line: str) -> None:
    with suppress(queue.Full):
        _waiting().put_nowait(printable(line))


def in_one_line(error: Exception) -> str:
    calls = reversed(traceback.extract_tb(error.__traceback__))
    places = [f"{call.name} ({call.filename.rpartition('/')[2]}:{call.lineno})" for call in calls]
    return f"{type(error).__name__}: {error}, in {', from '.join(places)}"


def finish() -> None:
    """Give the last lines a moment to go out."""
    deadline = time.monotonic() + _LAST_WAIT_SECONDS
    while _waiting().unfinished_tasks and time.monotonic() < deadline:
        time.sleep(0.01)


@cache
def _waiting() -> "queue.Queue[str]":
    lines = queue.Queue[str](_WAITING_LINES)
    threading.Thread(target=_write, args=(lines,), daemon=True).start()
    return lines


def _write(lines: "queue.Queue[str]") -> None:
    while True:
        data = f"{lines.get()}\n".encode()
        with suppress(OSError):  # a closed log is no reason to end a game
            os.write(1, data)
        lines.task_done()
