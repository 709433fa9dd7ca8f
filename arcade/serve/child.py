"""The ordinary program, on a pseudo-terminal of its own."""

import asyncio
import os
import re
import subprocess
import sys
import termios
from collections.abc import Mapping
from contextlib import suppress

import arcade

assert sys.platform != "win32"

# With a controlling terminal, the program gets SIGHUP when we close our end, or die.
_LAUNCHER = "import os; os.login_tty(0); import arcade.__main__"
_GRACE_SECONDS = 8.0  # a result may be waiting for the score file's lock
_POLL_SECONDS = 0.02


def drawing_environment(term: str, offered: Mapping[str, str]) -> dict[str, str]:
    """What a visitor says of their terminal picks among our values, and is never passed on raw."""
    locale = offered.get("LC_ALL") or offered.get("LC_CTYPE") or offered.get("LANG") or "UTF-8"
    return {
        "TERM": term if re.fullmatch(r"[A-Za-z0-9][\w.+-]{0,63}", term) else "xterm-256color",
        "LC_ALL": "C.UTF-8" if "utf8" in locale.lower().replace("-", "") else "C",
        "NO_COLOR": "1" if offered.get("NO_COLOR") else "",
    }


class Child:
    def __init__(
        self, arguments: list[str], environment: dict[str, str], size: tuple[int, int]
    ) -> None:
        self.fd, terminal = os.openpty()
        try:
            os.set_blocking(self.fd, False)
            self.resize(*size)
            home = os.path.dirname(os.path.dirname(os.path.abspath(arcade.__file__)))
            words = [word.encode() for word in arguments]  # it reads UTF-8, whatever our locale
            self._process = subprocess.Popen(
                [sys.executable, "-P", "-c", _LAUNCHER, *words],
                env=environment | {"PYTHONPATH": home, "SSH_TTY": os.ttyname(terminal)},
                stdin=terminal,
                stdout=terminal,
                stderr=terminal,
                start_new_session=True,
            )
        except OSError:
            os.close(self.fd)
            raise
        finally:
            os.close(terminal)

    def resize(self, columns: int, rows: int) -> None:
        termios.tcsetwinsize(self.fd, (rows, columns))

    def read(self) -> bytes | None:
        """None once the program has closed its terminal."""
        try:
            return os.read(self.fd, 16384) or None
        except BlockingIOError:
            return b""
        except OSError:
            return None

    def write(self, data: bytes) -> None:
        with suppress(OSError):  # a program that is not reading loses the keys
            os.write(self.fd, data)

    def ask_to_end(self) -> None:
        self._process.terminate()

    async def end(self) -> int:
        """Hang up, and return the program's exit status."""
        os.close(self.fd)
        deadline = asyncio.get_running_loop().time() + _GRACE_SECONDS
        while (status := self._process.poll()) is None:
            if asyncio.get_running_loop().time() > deadline:
                self._process.kill()
            await asyncio.sleep(_POLL_SECONDS)
        return status if status >= 0 else 1
