"""The host's log, on standard output. A thread writes it, so a full pipe holds up no game."""

import logging
import os
import queue
import threading
import traceback
from contextlib import suppress
from functools import cache
from logging.handlers import QueueHandler, QueueListener

from arcade.core.clock import utc_timestamp
from arcade.core.safe_text import printable

_MAX_QUEUED_LINES = 10_000
_FLUSH_TIMEOUT_SECONDS = 2.0

_queue = queue.Queue[logging.LogRecord](_MAX_QUEUED_LINES)


class _DroppingLogHandler(QueueHandler):
    def enqueue(self, record: logging.LogRecord) -> None:
        """Drop the line if the queue is full, as reporting that on stderr could block too."""
        with suppress(queue.Full):
            super().enqueue(record)


class _StdoutLogWriter(QueueListener):
    def handle(self, record: logging.LogRecord) -> None:
        """Write directly. With a StreamHandler, a full pipe would keep Python from exiting."""
        with suppress(OSError):  # A closed log must not end anybody's game.
            os.write(1, f"{printable(record.getMessage())}\n".encode())


def log(message: str) -> None:
    announce(f"{utc_timestamp()} {message}")


def announce(line: str) -> None:
    """Log a line without the time."""
    _logger().info(line)


def in_one_line(error: Exception) -> str:
    """The error and its traceback."""
    calls = reversed(traceback.extract_tb(error.__traceback__))
    places = [f"{call.name} ({os.path.basename(call.filename)}:{call.lineno})" for call in calls]
    return f"{type(error).__name__}: {error}, in {', from '.join(places)}"


def flush() -> None:
    """Wait briefly for the last lines. `QueueListener.stop` would wait for ever on a full pipe."""
    waiter = threading.Thread(target=_queue.join, daemon=True)
    waiter.start()
    waiter.join(_FLUSH_TIMEOUT_SECONDS)


@cache
def _logger() -> logging.Logger:
    logger = logging.getLogger("arcade")
    logger.setLevel(logging.INFO)
    logger.addHandler(_DroppingLogHandler(_queue))
    _StdoutLogWriter(_queue).start()
    return logger
