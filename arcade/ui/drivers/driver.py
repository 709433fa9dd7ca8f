"""What the game screen asks of whatever moves its game on."""

from abc import ABC, abstractmethod
from typing import Any

from arcade.draw.view import View
from arcade.games.modes import DrawableGame
from arcade.ui.screen import Answer, ScreenController
from arcade.ui.widgets.keybar import Bar

FRAME_MS = 16  # timed events that come faster share a frame
OTHERS_FRAME_MS = 100  # how often a screen looks for what other people have done


class GameDriver(ScreenController[Answer], ABC):
    """Moves a game on and takes the keys, for the game screen."""

    can_run_slow = True
    # The screen sets these as it draws.
    view: View[Any]
    next_frame: int | None = None  # of an animation, in the game's time

    @abstractmethod
    def shown(self) -> DrawableGame: ...

    @abstractmethod
    def bar(self, news: str) -> Bar:
        """`news` is the sidebar's."""

    def skips_this_frame(self) -> bool:
        return False
