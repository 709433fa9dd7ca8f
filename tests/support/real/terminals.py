"""The real program on real terminals: tmux to read the screen, a bare pty to read the bytes."""

import os
import re
import select
import shlex
import shutil
import signal
import subprocess
import sys
import termios
import threading
import time
from pathlib import Path

import pytest

from tests.support.games import ROOT

# ARCADE_UNDER_TEST points the played tests at an installed copy.
ARCADE = shlex.split(os.environ.get("ARCADE_UNDER_TEST", "")) or [sys.executable, "-m", "arcade"]
TIMEOUT = int(os.environ.get("ARCADE_TIMEOUT", 20))  # seconds


def program(name, package):
    path = shutil.which(name, path=f"{os.environ['PATH']}:/usr/sbin")
    return path or pytest.skip(f"needs {name}: apt-get install {package}")


def until(condition, describe=lambda: "", seconds=TIMEOUT):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, f"gave up waiting\n{describe()}"
        time.sleep(0.02)
    return result


def children_of(pid):
    files = Path(f"/proc/{pid}/task").glob("*/children")
    return [int(child) for file in files for child in file.read_text().split()]


def alive(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[0] != "Z"
    except OSError:
        return False


class Tmux:
    """One window with a shell in it, on a tmux server of its own."""

    def __init__(self, socket, size=(80, 24), cwd=ROOT):
        self._tmux = [program("tmux", "tmux"), "-u", "-f", os.devnull, "-S", str(socket)]
        shell = "env PS1='$ ' LANG=C.UTF-8 HISTFILE= bash --norc --noprofile"
        self._call("new-session", "-d", "-x", size[0], "-y", size[1], "-c", cwd, shell)
        self._shell = int(self.ask("pane_pid"))
        self.expect("$")

    def _call(self, *arguments):
        command = [*self._tmux, *map(str, arguments)]
        return subprocess.run(command, capture_output=True, text=True, check=True).stdout

    def ask(self, variable):
        return self._call("display", "-p", f"#{{{variable}}}").strip()

    def run(self, command):
        self._call("send-keys", "-l", f'clear; {command}; echo "status=$?"\r')
        return self

    def arcade(self, arguments="", env=""):
        return self.run(f"{env} {shlex.join(ARCADE)} {arguments}")

    def keys(self, *keys, gap=0.0):
        for batch in ([key] for key in keys) if gap else [keys]:
            self._call("send-keys", *batch)
            time.sleep(gap)
        return self

    def resize(self, columns, rows):
        self._call("resize-window", "-x", columns, "-y", rows)
        return self

    def capture(self, *flags):
        """The screen as it looks: the curses display draws some blanks as no-break spaces."""
        return self._call("capture-pane", "-p", *flags).replace("\N{NO-BREAK SPACE}", " ")

    def painted_screen(self):
        """With its colours, also those of the blanks that end a line."""
        return self.capture("-e", "-N")

    def screen(self, *flags):
        return re.sub(r" +$", "", self.capture(*flags), flags=re.M)

    def expect(self, *words, seconds=TIMEOUT):
        """Wait for a screen that has all the words, and return it."""

        def look():
            screen = self.screen("-J")
            return screen if all(word in screen for word in words) else None

        return until(look, lambda: f"for {words} in:\n{self.screen()}", seconds)

    def still(self, *words):
        """As `expect`, but never a frame that is half drawn."""

        def look():
            screen = self.expect(*words)
            time.sleep(0.05)
            return screen if screen == self.screen("-J") else None

        return until(look, self.screen)

    def expect_no(self, word):
        until(lambda: word not in self.screen(), self.screen)
        return self

    def figure(self, label):
        return int(until(lambda: re.search(rf"{label} (\d+)", self.screen()), self.screen)[1])

    @property
    def pid(self):
        return until(lambda: children_of(self._shell))[0]

    def close(self):
        subprocess.run([*self._tmux, "kill-server"], capture_output=True)


class Pty:
    """We are the terminal: we see every byte, and answer questions only if `answering`."""

    def __init__(self, command, env=None, answering=True, kitty=False, **popen):
        self.answering, self._kitty, self.output = answering, kitty, b""
        self.fd, self.terminal = os.openpty()
        termios.tcsetwinsize(self.fd, (24, 80))
        self.settings = termios.tcgetattr(self.terminal)
        self.process = subprocess.Popen(
            [program("setsid", "util-linux"), "--ctty", *command],
            **dict.fromkeys(("stdin", "stdout", "stderr"), self.terminal),
            env=os.environ | {"TERM": "xterm-256color", "LANG": "C.UTF-8"} | (env or {}),
            **{"cwd": ROOT} | popen,
        )
        self._answered, self._open = 0, True
        self._reader = threading.Thread(target=self._read)
        self._reader.start()

    def _read(self):
        replies = {b"\x1b[5n": b"\x1b[0n", b"\x1b[c": b"\x1b[?62c"}
        replies[b"\x1b[?u"] = b"\x1b[?0u" * self._kitty
        while self._open:
            if select.select([self.fd], [], [], 0.02)[0]:
                self.output += os.read(self.fd, 65536)
            if self.answering:
                questions = re.compile(b"|".join(map(re.escape, replies)))
                for question in questions.finditer(self.output, self._answered):
                    self._answered = question.end()
                    os.write(self.fd, replies[question[0]])

    def send(self, data):
        """Return where in the output the answer will start."""
        mark = len(self.output)
        os.write(self.fd, data)
        return mark

    def expect(self, data, since=0, seconds=TIMEOUT):
        until(lambda: data in self.output[since:], lambda: repr(self.output[-1500:]), seconds)
        return self

    def begin(self, move):
        """Make the first move, and wait until the game has taken it.

        Focus is reported only while the clock runs. A probe proves nothing: the screen that waits
        for the move sends one too, some time after its first frame.
        """
        return self.expect(b"\x1b[?1004h", self.send(move))

    def wait(self):
        status = self.process.wait(TIMEOUT)
        time.sleep(0.1)  # for the reader
        return status

    def unread_input(self):
        """What a shell would get next."""
        settings = termios.tcgetattr(self.terminal)
        settings[3] &= ~termios.ICANON
        termios.tcsetattr(self.terminal, termios.TCSANOW, settings)
        return (
            os.read(self.terminal, 999) if select.select([self.terminal], [], [], 0.2)[0] else b""
        )

    def hang_up(self):
        if self._open:
            self._open = False
            self._reader.join()
            os.close(self.fd)
            os.close(self.terminal)

    def close(self):
        self.process.send_signal(signal.SIGKILL)
        self.process.wait()
        self.hang_up()
