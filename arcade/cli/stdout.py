"""Standard output, which may be closed, full, or unable to show a character."""

import io
import os
import sys


def prepare() -> None:
    if sys.stdout is None:
        # It was closed. A stand-in that cannot be written fails only a command that prints.
        sys.stdout = os.fdopen(os.open(os.devnull, os.O_RDONLY), "w")
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")


def flush() -> None:
    try:
        sys.stdout.flush()
    except OSError as error:
        error.filename = "standard output"
        raise


def finish() -> None:
    """Drop what cannot be written, or Python would complain of it again at exit."""
    try:
        sys.stdout.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
