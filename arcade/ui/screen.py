"""The base classes of screens, their controllers and overlays. Times are the console's."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import Any, Generic, TypeVar

from arcade.core.events import Key, MouseEvent
from arcade.draw.canvas import Canvas
from arcade.draw.region import Rect, Region
from arcade.terminal.console import Feature

Answer = TypeVar("Answer")
_T = TypeVar("_T")

Buttons = Mapping[Rect, str]  # places to click, and the key that each stands for

WHEEL_KEYS = {"wheel up": "up", "wheel down": "down"}


def clicked(mouse: MouseEvent, places: Mapping[Rect, _T]) -> _T | None:
    if mouse.motion == "press":
        for place, thing in places.items():
            if place.contains(mouse.x, mouse.y):
                return thing
    return None


class ScreenController(Generic[Answer]):
    """Takes a screen's input, until `advance`, `press` or `point` returns an answer."""

    features: frozenset[Feature] = frozenset()
    # By key; a game's controller has all the player's bindings here.
    actions: Mapping[str, str] = {"q": "quit"}
    game_keys: frozenset[str] = frozenset()  # the keys that play, if this is the player's own game
    buttons: Buttons = {}  # The screen sets these as it draws the key bar.
    lets_text_be_selected = False  # If True, the mouse is left to the terminal.
    can_run_slow = False  # If True, a late wake-up only loses frames, and does not pause the game.

    @property
    def needs_the_key_bar(self) -> bool:
        """Whether an overlay must leave the key bar uncovered now, as for a question."""
        return False

    def fit(self, width: int, height: int) -> None:
        """Called before the screen is painted at this size."""

    def after_frame(self, was_sent: bool) -> None:
        """Called after each frame, when there is time for slower work.

        `was_sent` is False if nothing had changed on the screen.
        """

    def due(self) -> int | None:
        """When to wake if no input comes. With None, the loop sleeps until there is input."""
        return None

    def use_idle_time(self) -> bool:
        """Do about a millisecond of background work. Return whether there was any to do."""
        return False

    def advance(self, now: int) -> Answer | None:
        """Catch up with the clock. This comes before any input of the same wake-up."""

    def press(self, key: Key, now: int) -> Answer | None:
        """A key goes down."""

    def hold(self, key: Key) -> None:
        """A key repeats or is released. Only some terminals report this."""

    def point(self, mouse: MouseEvent, now: int) -> Answer | None:
        """A click on one of the `buttons` presses its key. The wheel presses Up and Down."""
        name = WHEEL_KEYS.get(mouse.motion) or clicked(mouse, self.buttons)
        return self.press(Key(name), now) if name else None

    def after_input(self) -> Answer | None:
        """Like `advance`, but called after the keys, so that frequent answers do not delay keys."""

    def back(self) -> Answer | None:
        """The answer for Esc or Q while the window is too small to show the screen."""
        return self.press(Key("esc"), 0)

    def interrupt(self, why: str) -> None:
        """Stop any clock, as the player cannot be watching."""


class Screen(ScreenController[Answer], ABC):
    """Something to paint. Most screens are their own controller."""

    needs = (40, 16)  # columns and rows
    stale = True  # Set this to have the screen painted again.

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

    key = ""  # If this names a key, the loop sends that key to `press` and not to the screen.
    next_turn: int | None = None  # when the overlay must next be drawn

    def lift(self) -> None:
        """Restore what the overlay covered. This is called before the screen draws."""

    def draw(self, canvas: Canvas, controller: ScreenController[Any], now: int) -> None:
        """Draw the overlay. This is called after the screen has drawn its frame."""

    def press(self) -> None:
        """Handle the overlay's key. To leave the current screen, raise a subclass of Quit."""
