"""What the game screen asks of whatever moves its game on."""

from abc import ABC, abstractmethod
from typing import Any, Generic

from arcade.core.events import Key, Mouse
from arcade.draw.view import View
from arcade.games.shown import ShownGame
from arcade.terminal.console import Feature
from arcade.ui.drivers.controls import Controls
from arcade.ui.screen import Answer
from arcade.ui.widgets.keybar import Bar
from arcade.ui.widgets.pointing import Buttons, key_for

FRAME_MS = 16  # timed events that come faster share a frame
OTHERS_FRAME_MS = 100  # how often a screen looks for what other people have done


class Driver(ABC, Generic[Answer]):
    """The screen's input side. What is not explained here is as on a `Screen`."""

    can_run_slow = True
    features: frozenset[Feature] = frozenset()
    controls: Controls | None = None  # if the player's keys play the game

    @abstractmethod
    def shown(self) -> ShownGame: ...

    @abstractmethod
    def bar(self, news: str) -> Bar:
        """`news` is the sidebar's."""

    @abstractmethod
    def due(self, next_frame: int | None) -> int | None:
        """`next_frame` is when an animation needs one, in the game's time."""

    @abstractmethod
    def advance(self, now: int) -> Answer | None: ...

    @abstractmethod
    def press(self, key: Key, now: int) -> Answer | None: ...

    def point(self, mouse: Mouse, view: View[Any], buttons: Buttons, now: int) -> Answer | None:
        name = key_for(mouse, buttons)
        return self.press(Key(name), now) if name and not self.controls else None

    def back(self) -> Answer | None:
        return self.press(Key("esc"), 0)

    def skips_this_frame(self) -> bool:
        return False

    def fit(self, width: int, height: int) -> None: ...

    def after_frame(self, next_frame: int | None, was_sent: bool) -> None: ...

    def after_input(self) -> Answer | None: ...

    def hold(self, key: Key) -> None: ...

    def interrupt(self, why: str) -> None: ...
