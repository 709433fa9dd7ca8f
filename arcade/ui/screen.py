"""What the loop shows, and what takes the input for it. Times are the console's."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import Any, Generic, TypeVar

from arcade.core.events import Key, MouseEvent
from arcade.draw.canvas import Canvas
from arcade.draw.region import Rect, Region
from arcade.terminal.console import Feature

Answer = TypeVar("Answer")


Buttons = Mapping[Rect, str]  # places to click, and the key that each stands for

WHEEL_KEYS = {"wheel up": "up", "wheel down": "down"}

_T = TypeVar("_T")


def clicked(mouse: MouseEvent, places: Mapping[Rect, _T]) -> _T | None:
    if mouse.motion == "press":
        for place, thing in places.items():
            if place.contains(mouse.x, mouse.y):
                return thing
    return None


class ScreenController(Generic[Answer]):
    """Takes a screen's input, until `advance`, `press` or `point` returns an answer."""

    features: frozenset[Feature] = frozenset()
    actions: Mapping[str, str] = {"q": "quit"}  # by key; one whose keys can be set has more
    game_keys: frozenset[str] = frozenset()  # that steer and drop, if it is the player's game
    buttons: Buttons = {}  # set when they are drawn
    lets_text_be_selected = False  # if so, the terminal keeps the mouse
    can_run_slow = False  # if so, a late wake-up costs frames, and is no reason to pause

    @property
    def needs_the_key_bar(self) -> bool:
        """Whether the player must see the key bar now, as for a question. No notice covers it."""
        return False

    def fit(self, width: int, height: int) -> None:
        """Its screen is about to be painted at this size."""

    def after_frame(self, was_sent: bool) -> None:
        """The frame is on its way, unless nothing had changed, so there is time for slower work."""

    def due(self) -> int | None:
        """When to wake if no input comes; None sleeps for good."""
        return None

    def use_idle_time(self) -> bool:
        """Do a millisecond of work that can wait for the keys. Return whether there was any."""
        return False

    def advance(self, now: int) -> Answer | None:
        """Catch up with the clock. This comes before any input of the same wake-up."""

    def press(self, key: Key, now: int) -> Answer | None:
        """A key goes down."""

    def hold(self, key: Key) -> None:
        """A key repeats or is released, on a terminal that says so."""

    def point(self, mouse: MouseEvent, now: int) -> Answer | None:
        """A click on one of the `buttons` is its key, and the wheel is Up and Down."""
        name = WHEEL_KEYS.get(mouse.motion) or clicked(mouse, self.buttons)
        return self.press(Key(name), now) if name else None

    def after_input(self) -> Answer | None:
        """Like `advance`, but after the keys, so that frequent answers do not delay them."""

    def back(self) -> Answer | None:
        """The answer for Esc or Q while the window is too small to show the screen."""
        return self.press(Key("esc"), 0)

    def interrupt(self, why: str) -> None:
        """Stop any clock, as the player cannot be watching."""


class Screen(ScreenController[Answer], ABC):
    """Something to paint. Most screens are their own controller."""

    needs = (40, 16)  # columns and rows
    stale = True  # set it to be painted anew

    @property
    def controller(self) -> ScreenController[Answer]:
        return self

    def before_frame(self) -> None:
        """Bring `needs` and `stale` up to date."""

    @abstractmethod
    def paint(self, region: Region) -> None:
        """Draw on a cleared region."""

    def update(self, region: Region, now: int) -> None:
        """Draw what has changed."""


class Overlay:
    """What is drawn over every screen, such as a host's notices. This base class draws nothing."""

    key = ""  # While it has a key, that key goes to `press` and not to the screen.
    next_turn: int | None = None  # when it must be drawn again

    def lift(self) -> None:
        """Put back what it covered, as the screen is about to draw."""

    def draw(self, canvas: Canvas, controller: ScreenController[Any], now: int) -> None:
        """The screen has drawn its frame."""

    def press(self) -> None:
        """To leave the screen, this raises a kind of Quit."""
