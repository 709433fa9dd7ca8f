"""Writing to standard output and error: messages, progress, and JSON lists.

Either stream may be closed, full, or unable to show a character.
"""

import io
import json
import os
import sys
import time
from collections.abc import Iterable, Iterator
from typing import TextIO

from arcade.core.progress import Report
from arcade.core.safe_text import printable

_STDERR = 2
_PROGRESS_SECONDS = 1.0


def prepare_stdout() -> None:
    if sys.stdout is None:
        # Standard output is closed. Use an unwritable stand-in, so that only a command that prints
        # fails.
        sys.stdout = os.fdopen(os.open(os.devnull, os.O_RDONLY), "w")
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")


def flush_stdout() -> None:
    try:
        sys.stdout.flush()
    except OSError as error:
        _discard_the_rest(sys.stdout)
        error.filename = "standard output"
        raise


def _discard_the_rest(stream: TextIO) -> None:
    """Python would otherwise try the failed write again at exit, and change the exit status."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def tell(message: str) -> None:
    """Print one line on standard error."""
    _write_stderr(f"arcade: {printable(message)}\n")


def _write_stderr(text: str) -> None:
    if sys.stderr is None:  # Standard error is closed.
        return
    try:
        sys.stderr.write(text)
        sys.stderr.flush()
    except OSError:
        _discard_the_rest(sys.stderr)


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


def json_list(items: Iterable[object]) -> Iterator[str]:
    """One item on each line. Indenting the items would make json use its slow encoder."""
    is_empty = True
    for item in items:
        yield ("[\n" if is_empty else ",\n") + json.dumps(item)
        is_empty = False
    yield "[]\n" if is_empty else "\n]\n"
