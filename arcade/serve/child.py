"""The ordinary program, on a pseudo-terminal of its own."""

import asyncio
import os
import re
import signal
import sys
import termios
from collections.abc import Mapping
from contextlib import suppress

import arcade

assert sys.platform != "win32"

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
            name = os.ttyname(terminal)
            home = os.path.dirname(os.path.dirname(os.path.abspath(arcade.__file__)))
            # A new session that opens the terminal controls it, and gets SIGHUP when we close
            # our end, or die.
            self._pid = os.posix_spawn(
                sys.executable,
                [sys.executable, "-P", "-m", "arcade", *arguments],
                environment | {"PYTHONPATH": home, "SSH_TTY": name},
                setsid=True,
                file_actions=[
                    (os.POSIX_SPAWN_OPEN, 0, name, os.O_RDWR, 0),
                    (os.POSIX_SPAWN_DUP2, 0, 1),
                    (os.POSIX_SPAWN_DUP2, 0, 2),
                ],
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
        os.kill(self._pid, signal.SIGTERM)

    async def end(self) -> int:
        """Hang up, and return the program's exit status."""
        os.close(self.fd)
        deadline = asyncio.get_running_loop().time() + _GRACE_SECONDS
        while not (ended := os.waitpid(self._pid, os.WNOHANG))[0]:
            if asyncio.get_running_loop().time() > deadline:
                os.kill(self._pid, signal.SIGKILL)
            await asyncio.sleep(_POLL_SECONDS)
        status = os.waitstatus_to_exitcode(ended[1])
        return status if status >= 0 else 1
