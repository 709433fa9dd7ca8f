"""The interface between the arcade and one player's terminal: a console in, and a display out."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Literal, Protocol, TypeVar

from arcade.core import clock
from arcade.core.errors import ArcadeError
from arcade.core.events import Event
from arcade.core.progress import Report
from arcade.draw.canvas import Canvas
from arcade.draw.look import Appearance

# "clicks" include the wheel, and "drags" include both. With "text", a letter's name keeps its case.
Feature = Literal["focus", "clicks", "drags", "releases", "text"]
# Called now and then during a slow job, with the part that is done and the input since last time.
OnProgress = Callable[[float, list[Event]], None]
EventTest = Callable[[Event], bool]

_T = TypeVar("_T")


class DumbTerminalError(ArcadeError):
    def __init__(self, term: str) -> None:
        super().__init__(f"TERM={term} cannot move the cursor; try TERM=xterm-256color")


def can_show_unicode(terminfo_colours: int) -> bool:
    """terminfo does not say. A terminal with no colours at all is taken for a real VT100."""
    return terminfo_colours > 0


class Console(ABC):
    """A terminal's input and clock. What Windows cannot support does nothing by default."""

    is_remote = False  # if so, a dropped link leaves the terminal in whatever mode we set
    probe_gap_ms = 0  # the least time between probes, where they are costly
    is_busy = False  # If so, a probe is worth sending only where it makes a difference.
    offers_releases = False  # what it has answered to `ask_for_releases`
    reports_releases = False  # whether a key that is pressed now is sure to report its release
    # Takes a probe's answer that comes alone, and returns whether `wait` must end for it.
    take_answer: Callable[[], bool] | None = None

    now = staticmethod(clock.milliseconds)  # a test's console has a clock of its own

    @abstractmethod
    async def wait(self, deadline: int | None) -> list[Event]:
        """Sleep until the deadline or until something arrives, which may be no event."""

    @abstractmethod
    async def run(
        self, job: Callable[[Report], _T], on_progress: OnProgress, is_urgent: EventTest
    ) -> _T:
        """Do a job that may be slow. If `on_progress` raises, the job stops at its next report.

        Input that is not urgent may be kept from `on_progress`, until the next `wait`.
        """

    async def give_way(self) -> None:
        """Called in place of `wait` while input is left over, so that others can have a turn."""

    @abstractmethod
    def want(self, features: frozenset[Feature]) -> None:
        """Have the terminal report these, where it can, and nothing else."""

    def ask_for_releases(self) -> None:
        """Find out, before they are wanted, whether the terminal can report key releases."""

    def probe(self) -> None:
        """Ask the terminal for a "probe answered" event, once it has shown everything so far."""

    def ring_bell(self) -> None:
        """Get the attention of a player who may be in another window."""

    def copy_to_clipboard(self, text: str) -> None:
        """Raises OSError if the copy is known to have failed. A terminal may refuse silently."""

    def suspend(self) -> list[Event]:
        """Stop as Ctrl-Z does. After `fg`, return the answers to probes that came meanwhile."""
        return []


class Display(Protocol):
    def canvas(self, needs: tuple[int, int]) -> Canvas:
        """A blank one, of the window's size. Of a huge window it may take only what is needed."""

    def show(self, canvas: Canvas) -> bool:
        """Send what was drawn since the last call, in one write. Return whether there was any."""

    def set_look(self, look: Appearance) -> None:
        """The next canvas has this look, as far as the terminal allows."""

    def forget(self) -> None:
        """Send the whole screen next time, in case something else wrote on it."""
