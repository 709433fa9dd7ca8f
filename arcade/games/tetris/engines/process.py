"""An outside engine's process. Each side sends one JSON object per line.

Threads do the reading and writing, so an engine that hangs cannot hang the arcade.
"""

import io
import json
import queue
import shlex
import subprocess
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from arcade.kit import ArcadeError, Report, UsageError, printable

_MOST_BYTES = 2**20  # the most that an engine may send between two questions
# Each line counts as at least this long, so that a flood of short lines is caught quickly.
_LEAST_BYTES_A_LINE = 200
_ENDED = "ended before the game did"
_POLL_SECONDS = 0.05
_QUIT_SECONDS = 0.3
_ERROR_BYTES, _ERROR_LINES = 600, 5  # how much of the engine's last error output is shown
# This script kills the engine and its children when our end of the script's pipe closes. That
# happens even if the arcade itself is killed.
_WATCHDOG = 'read line; kill -s KILL -- "-$0"'


Message = dict[str, Any]


class EngineError(ArcadeError):
    """Its text follows "the engine", as in "gave no answer for 5 s"."""


def words_of(command: str) -> list[str] | str:
    """The command as a program and its arguments. No shell sees it."""
    if not command.strip():
        raise UsageError("--engine needs a command")
    if sys.platform == "win32":  # Windows splits a command line itself, by rules of its own.
        return command
    try:
        return shlex.split(command)
    except ValueError as error:
        raise UsageError(f"--engine: {str(error).lower()}") from None


class EngineProcess:
    def __init__(self, command: str, think_ms: int, has_a_clock: bool = True) -> None:
        """The engine gets `think_ms` between being sent a position and being asked for a move.

        In a game with no clock, `answer` blocks until the answer has come.
        """
        self._think_seconds, self._has_a_clock = think_ms / 1000, has_a_clock
        pipe, null = subprocess.PIPE, subprocess.DEVNULL
        try:
            self._process = subprocess.Popen(
                words_of(command), stdin=pipe, stdout=pipe, stderr=pipe, start_new_session=True
            )
        except OSError as error:
            raise ArcadeError(f"the engine {command!r} cannot start: {error.strerror}") from None
        self._watchdog = None
        if sys.platform != "win32":
            watchdog = ["/bin/sh", "-c", _WATCHDOG, str(self._process.pid)]
            self._watchdog = subprocess.Popen(
                watchdog, stdin=pipe, stdout=null, stderr=null, start_new_session=True
            )
        self._incoming: queue.SimpleQueue[Message | EngineError] = queue.SimpleQueue()
        self._outgoing: queue.SimpleQueue[Message] = queue.SimpleQueue()
        self._bytes_left = _MOST_BYTES
        self._answers: tuple[str, ...] = ()
        self._seconds, self._deadline = 0, 0.0
        self._question: Message | None = None  # a question that is not sent yet
        self._ask_at = 0.0  # the earliest time for the next question
        self._error_tail = b""
        self._reader = _in_a_thread(self._read)
        self._error_reader = _in_a_thread(self._read_errors)
        _in_a_thread(self._write)

    def send(self, message: Message) -> None:
        self._outgoing.put(message)
        self._ask_at = time.monotonic() + self._think_seconds

    def ask(
        self, message: Message | None, answers: tuple[str, ...], seconds: int, delay_ms: int = 0
    ) -> None:
        """Send the message after the delay, and expect one of these types within `seconds`.

        This method does not sleep. A later call of `answer` sends the message when it is due.
        """
        now = time.monotonic()
        self._question, self._ask_at = message, max(self._ask_at, now + delay_ms / 1000)
        self._answers, self._seconds, self._deadline = answers, seconds, now + seconds

    def answer(self, wait: Report | None = None) -> Message | None:
        """Return the answer, or None if it has not come. With `wait`, block and report progress."""
        waits = bool(wait) or not self._has_a_clock
        if self._question:
            seconds_left = max(self._ask_at - time.monotonic(), 0)
            if seconds_left and not waits:
                return None
            time.sleep(seconds_left)
            self._bytes_left = _MOST_BYTES
            self._outgoing.put(self._question)
            self._question, self._deadline = None, time.monotonic() + self._seconds
        while True:
            with suppress(queue.Empty):
                message = self._incoming.get(waits, _POLL_SECONDS)
                if isinstance(message, EngineError):
                    raise message
                # The protocol says to ignore other messages.
                if message.get("type") in self._answers:
                    return message
            if not self._incoming.empty():
                continue
            # The engine has ended, but its child may hold the pipe open.
            if self._process.poll() is not None:
                raise EngineError(_ENDED)
            if time.monotonic() > self._deadline:
                raise EngineError(f"gave no answer for {self._seconds} s")
            if not waits:
                return None
            if wait:
                wait(0)

    def close(self) -> None:
        """End the engine. It gets a moment to quit by itself before it is killed."""
        self.send({"type": "quit"})
        self._reader.join(_QUIT_SECONDS)
        if self._watchdog:
            self._watchdog.communicate()
        self._process.kill()
        self._process.wait()
        self._error_reader.join(_QUIT_SECONDS)

    def last_error_lines(self) -> list[str]:
        """The end of the engine's standard error, made printable. Call `close` first."""
        lines = self._error_tail.decode(errors="replace").expandtabs().splitlines()
        return [printable(line.strip()) for line in lines if line.strip()][-_ERROR_LINES:]

    def _write(self) -> None:
        assert self._process.stdin
        message: Message = {}
        with suppress(OSError), self._process.stdin as pipe:  # `_read` reports the engine's death.
            while message.get("type") != "quit":
                message = self._outgoing.get()
                pipe.write(json.dumps(message).encode() + b"\n")
                pipe.flush()

    def _read(self) -> None:
        assert self._process.stdout
        with self._process.stdout as pipe:
            try:
                while line := pipe.readline(_MOST_BYTES + 1):
                    self._bytes_left -= max(len(line), _LEAST_BYTES_A_LINE)
                    if self._bytes_left < 0:
                        raise EngineError("sent far more than it was asked for")
                    if line.strip():
                        self._incoming.put(_parsed(line))
                raise EngineError(_ENDED)
            except EngineError as error:
                self._incoming.put(error)
            # If the pipe closed first, the engine's last error would be about the broken pipe.
            self._process.wait()

    def _read_errors(self) -> None:
        """Read all the time, because an engine would stop if this pipe filled up."""
        assert isinstance(self._process.stderr, io.BufferedReader)
        with self._process.stderr as pipe:
            while chunk := pipe.read1():
                self._error_tail = (self._error_tail + chunk)[-_ERROR_BYTES:]


def _in_a_thread(job: Callable[[], None]) -> threading.Thread:
    thread = threading.Thread(target=job, daemon=True)
    thread.start()
    return thread


def _parsed(line: bytes) -> Message:
    with suppress(ValueError, RecursionError):
        if isinstance(message := json.loads(line), dict):
            return message
    text = line.strip()[:30].decode(errors="replace")
    raise EngineError(f"sent a line that is no JSON object: {text!a}")
