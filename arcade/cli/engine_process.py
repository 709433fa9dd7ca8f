"""The process of an outside engine: one JSON object a line, each way, and nothing can hang us."""

import json
import queue
import shlex
import subprocess
import sys
import threading
import time
from contextlib import suppress

from arcade.core.errors import ArcadeError, UsageError
from arcade.core.progress import Report
from arcade.games.engine import EngineError, Message

_MOST_BYTES = 2**20  # between two questions
_LEAST_BYTES_A_LINE = 200  # or a flood of short lines would take seconds to reach that
_ENDED = "ended before the game did"
_POLL_SECONDS = 0.05
_QUIT_SECONDS = 0.3
_THINKING_SECONDS = 0.01
# It ends the engine and the engine's children when our end of its pipe closes, even by a kill.
_WATCHDOG = 'read line; kill -s KILL -- "-$0"'


def words_of(command: str) -> list[str] | str:
    """The command as a program and its arguments. No shell sees it."""
    try:
        words = shlex.split(command)
    except ValueError as error:
        raise UsageError(f"--engine: {str(error).lower()}") from None
    if not words:
        raise UsageError("--engine needs a command")
    return command if sys.platform == "win32" else words


class EngineProcess:
    def __init__(self, command: str, has_a_clock: bool = True) -> None:
        """In a game with no clock, each answer is waited for, after a moment in which to think."""
        self._has_a_clock = has_a_clock
        pipe, null = subprocess.PIPE, subprocess.DEVNULL
        try:
            self._process = subprocess.Popen(
                words_of(command), stdin=pipe, stdout=pipe, stderr=null, start_new_session=True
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
        self._reader = threading.Thread(target=self._read, daemon=True)
        self._reader.start()
        threading.Thread(target=self._write, daemon=True).start()

    def send(self, message: Message) -> None:
        self._outgoing.put(message)

    def ask(self, message: Message | None, answers: tuple[str, ...], seconds: int) -> None:
        if message:
            if not self._has_a_clock:
                time.sleep(_THINKING_SECONDS)
            self._bytes_left = _MOST_BYTES
            self.send(message)
        self._answers, self._seconds, self._deadline = answers, seconds, time.monotonic() + seconds

    def answer(self, wait: Report | None = None) -> Message | None:
        waits = bool(wait) or not self._has_a_clock
        while True:
            with suppress(queue.Empty):
                message = self._incoming.get(waits, _POLL_SECONDS)
                if isinstance(message, EngineError):
                    raise message
                if message.get("type") in self._answers:  # the protocol has us ignore the rest
                    return message
            if not self._incoming.empty():
                continue
            if self._process.poll() is not None:  # a child of its may hold the pipe open
                raise EngineError(_ENDED)
            if time.monotonic() > self._deadline:
                raise EngineError(f"gave no answer for {self._seconds} s")
            if not waits:
                return None
            if wait:
                wait(0)

    def close(self) -> None:
        """It has a moment to quit by itself."""
        self.send({"type": "quit"})
        self._reader.join(_QUIT_SECONDS)
        if self._watchdog:
            self._watchdog.communicate()
        self._process.kill()
        self._process.wait()

    def _write(self) -> None:
        assert self._process.stdin
        message: Message = {}
        with suppress(OSError), self._process.stdin as pipe:  # the reader tells of its death
            while message.get("type") != "quit":
                message = self._outgoing.get()
                pipe.write(json.dumps(message).encode() + b"\n")
                pipe.flush()

    def _read(self) -> None:
        assert self._process.stdout
        try:
            with self._process.stdout as pipe:
                while line := pipe.readline(_MOST_BYTES + 1):
                    self._bytes_left -= max(len(line), _LEAST_BYTES_A_LINE)
                    if self._bytes_left < 0:
                        raise EngineError("sent far more than it was asked for")
                    if line.strip():
                        self._incoming.put(_parsed(line))
            raise EngineError(_ENDED)
        except EngineError as error:
            self._incoming.put(error)


def _parsed(line: bytes) -> Message:
    with suppress(ValueError, RecursionError):
        if isinstance(message := json.loads(line), dict):
            return message
    text = line.strip()[:30].decode(errors="replace")
    raise EngineError(f"sent a line that is no JSON object: {text!a}")
