"""Lines on standard error."""

import os
import time
from contextlib import suppress

from arcade.core.progress import Report
from arcade.core.safe_text import printable

_STDERR = 2
_PROGRESS_SECONDS = 1.0


def tell(message: str) -> None:
    _write(f"arcade: {printable(message)}\n")


def _write(text: str) -> None:
    with suppress(OSError):  # unbuffered, so a dead terminal cannot spoil the exit status
        os.write(_STDERR, text.encode(errors="replace"))


class ProgressLine:
    """Silent for a short job. On a terminal it keeps to one line, and removes it at the end."""

    def __init__(self) -> None:
        self._last, self._width = time.monotonic(), 0

    def __enter__(self) -> "ProgressLine":
        return self

    def __exit__(self, *_: object) -> None:
        if self._width:
            _write(f"\r{' ' * self._width}\r")

    def of(self, doing: str) -> Report:
        return lambda done: self.show(f"{doing}: {done:.0%}")

    def show(self, text: str) -> None:
        if time.monotonic() - self._last < _PROGRESS_SECONDS:
            return
        self._last = time.monotonic()
        if os.isatty(_STDERR):
            self._width = max(self._width, len(text))
            _write(f"\r{text:<{self._width}}")
        else:
            _write(f"{text}\n")
