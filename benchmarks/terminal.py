"""A program on a pseudo-terminal, watched from outside."""

import os
import select
import signal
import tempfile
import termios
import time

UP, DOWN, RIGHT, LEFT = b"\x1b[A", b"\x1b[B", b"\x1b[C", b"\x1b[D"
HOME, END = b"\x1b[H", b"\x1b[F"


class Terminal:
    def __init__(self, command, size=(80, 24), scores=None, key=b"", answer=b""):
        """Press `key` at once. The launch ends when the program has drawn `answer`."""
        self._home = tempfile.TemporaryDirectory()
        self.fd, self._other_end = os.openpty()
        termios.tcsetwinsize(self.fd, size[::-1])
        environment = {"TERM": "xterm-256color", "LANG": "C.UTF-8", "HOME": self._home.name}
        environment["ARCADE_SCORES"] = scores or self._home.name
        attach = [(os.POSIX_SPAWN_OPEN, 0, os.ttyname(self._other_end), os.O_RDWR, 0)]
        attach += [(os.POSIX_SPAWN_DUP2, 0, fd) for fd in (1, 2)]
        self.began, self.output = time.perf_counter(), b""
        self.pid = os.posix_spawn(
            command[0], command, environment, file_actions=attach, setsid=True
        )
        os.write(self.fd, key)
        # 250 bytes are more than any start-up sequence.
        while len(self.output) < 250 or answer not in self.output:
            assert self.read(10), f"{command} drew only {self.output[-2000:]}"
        self.launch_ms = 1000 * (time.perf_counter() - self.began)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        os.kill(self.pid, signal.SIGKILL)
        os.waitpid(self.pid, 0)
        os.close(self.fd)
        os.close(self._other_end)
        self._home.cleanup()

    def read(self, seconds):
        if not select.select([self.fd], [], [], max(seconds, 0))[0]:
            return False
        self.heard_at, data = time.perf_counter(), os.read(self.fd, 65536)
        self.output += data
        if b"\x1b[5n" in data:
            os.write(self.fd, b"\x1b[0n")
        return True

    def listen(self, seconds):
        """The number of bytes that come in this time."""
        before, end = len(self.output), time.perf_counter() + seconds
        while time.perf_counter() < end:
            self.read(end - time.perf_counter())
        return len(self.output) - before

    def press(self, key, seconds=0.05, answer=b""):
        """The milliseconds to the answer's first byte, and its length.

        Where other frames come too, the answer is the first that has `answer` in it.
        """
        before, sent = len(self.output), time.perf_counter()
        os.write(self.fd, key)
        delay = 500
        while self.read(sent + 0.5 - time.perf_counter()):
            if answer in self.output[before:]:
                delay = 1000 * (self.heard_at - sent)
                break
        self.listen(seconds)
        return delay, len(self.output) - before
