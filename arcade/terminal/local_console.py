"""What the POSIX and the Windows console have in common."""

import curses
from abc import abstractmethod
from collections.abc import Callable
from typing import TypeVar

from arcade.core.events import Event
from arcade.core.progress import Report
from arcade.terminal.console import Console, EventTest, OnProgress

_INPUT_POLL_MS = 40  # during a slow job

_T = TypeVar("_T")


class LocalConsole(Console):
    """A console on this machine. It blocks, so a flow that awaits it never yields."""

    @abstractmethod
    def open(self) -> "tuple[curses.window, bool]":
        """Start curses. Return its window, and whether that can show Unicode."""

    @abstractmethod
    def close(self) -> None:
        """Give the terminal back. This never raises, even on a dead one."""

    @abstractmethod
    def read(self, deadline: int | None) -> list[Event]:
        """Block until the deadline or until something arrives."""

    async def wait(self, deadline: int | None) -> list[Event]:
        return self.read(deadline)

    async def run(
        self, job: Callable[[Report], _T], on_progress: OnProgress, is_urgent: EventTest
    ) -> _T:
        last_poll = self.now()

        def report(done: float) -> None:
            nonlocal last_poll
            if self.now() - last_poll >= _INPUT_POLL_MS:
                last_poll = self.now()
                on_progress(done, self.read(last_poll))

        return job(report)
