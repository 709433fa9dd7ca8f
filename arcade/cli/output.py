"""Standard output and error, which may be closed, full, or unable to show a character."""

import io
import os
import sys
import time
from contextlib import suppress

from arcade.core.progress import Report
from arcade.core.safe_text import printable

_STDERR = 2
_PROGRESS_SECONDS = 1.0


def prepare_stdout() -> None:
    if sys.stdout is None:
        # It was closed. With a stand-in that cannot be written, only a command that prints fails.
        sys.stdout = os.fdopen(os.open(os.devnull, os.O_RDONLY), "w")
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")


def flush_stdout() -> None:
    """Flush. On failure drop what is left, or Python would complain again at exit."""
    try:
        sys.stdout.flush()
    except OSError as error:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        error.filename = "standard output"
        raise


def tell(message: str) -> None:
    """Print one line on standard error."""
    _write_stderr(f"arcade: {printable(message)}\n")


def _write_stderr(text: str) -> None:
    with suppress(OSError):  # unbuffered, so a dead terminal cannot spoil the exit status
        os.write(_STDERR, text.encode(errors="replace"))


class ProgressLine:
    """One line of progress on standard error, which a short job never shows."""

    def __init__(self) -> None:
        self._last, self._width = time.monotonic(), 0

    def __enter__(self) -> "ProgressLine":
        return self

    def __exit__(self, *_: object) -> None:
        self.clear()

    def clear(self) -> None:
        if self._width:
            _write_stderr(f"\r{' ' * self._width}\r")

    def of(self, doing: str) -> Report:
        return lambda done: self.show(f"{doing}: {done:.0%}")

    def show(self, text: str) -> None:
        if time.monotonic() - self._last < _PROGRESS_SECONDS:
            return
        self._last = time.monotonic()
        if os.isatty(_STDERR):
            self._width = max(self._width, len(text))
            _write_stderr(f"\r{text:<{self._width}}")
        else:
            _write_stderr(f"{text}\n")
