"""The seam between the systems: all of a terminal that curses' output does not cover."""

import curses
from abc import ABC, abstractmethod
from typing import Literal

from arcade.events import Event
from arcade.terminal.link import Link

Feature = Literal["focus", "mouse", "releases"]


class Console(ABC):
    """Made before curses starts. The methods with no body are those that Windows goes without."""

    def __init__(self) -> None:
        self.link = Link()

    @property
    def reports_releases(self) -> bool:
        """Whether a key that is pressed now is sure to report its release."""
        return False

    @abstractmethod
    def open(self) -> "tuple[curses.window, bool]":
        """Start curses. Return its window, and whether that can show Unicode."""

    @abstractmethod
    def close(self) -> None:
        """Give the terminal back. This never raises, even on a dead one."""

    @abstractmethod
    def now(self) -> int:
        """Milliseconds on a clock that also runs while the machine sleeps."""

    @abstractmethod
    def wait(self, deadline: int | None) -> list[Event]:
        """Sleep until the deadline or until something arrives, which may be no event."""

    @abstractmethod
    def want(self, features: frozenset[Feature]) -> None:
        """Have the terminal report these, where it can, and nothing else."""

    def ask_for_releases(self) -> None:
        """Find out, ahead of the wish, whether the terminal can report key releases."""

    def probe(self) -> None:
        """Ask the terminal to confirm that it has shown everything so far."""

    def suspend(self) -> None:
        """Stop as Ctrl-Z does, and return after `fg`."""
