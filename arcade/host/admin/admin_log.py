"""admin.log in the score folder: a line for each action of `arcade admin`.

The log is a separate file because most actions work with no server running. A running server copies
new lines to its own log.
"""

import os
from contextlib import suppress

from arcade.core.clock import utc_timestamp
from arcade.core.safe_text import printable
from arcade.scores import folder


class AdminLog:
    def __init__(self, score_folder: str) -> None:
        self.path = os.path.join(score_folder, "admin.log")
        self._read_up_to = os.path.getsize(self.path) if os.path.exists(self.path) else 0

    def check_writable(self) -> None:
        """Raise OSError if the log is not writable. Call this before performing an action."""
        with suppress(FileNotFoundError):
            os.close(os.open(self.path, os.O_WRONLY))

    def add(self, account: str, action: str) -> None:
        folder.create_shared(self.path)
        with open(self.path, "a", encoding="utf-8") as file:
            file.write(printable(f"{utc_timestamp()} admin by {account}: {action}") + "\n")

    def new_lines(self) -> list[str]:
        """The lines added since the last call, without their timestamps."""
        data = b""
        with suppress(OSError), open(self.path, "rb") as file:
            if file.seek(0, os.SEEK_END) < self._read_up_to:  # it was rotated
                self._read_up_to = 0
            file.seek(self._read_up_to)
            data = file.read()
        whole_lines = data[: data.rfind(b"\n") + 1]
        self._read_up_to += len(whole_lines)
        return [
            line.partition(" ")[2] for line in whole_lines.decode(errors="replace").splitlines()
        ]
