"""The one screen that shows a game: played, in a room, watched, replayed, or a toy."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any

from arcade.core.clock import earliest
from arcade.draw.look import CHOSEN
from arcade.draw.region import Region
from arcade.kit.game import Game
from arcade.kit.matches.match import seating_of
from arcade.kit.mode import DrawableGame
from arcade.kit.view import View
from arcade.ui.screen import Answer, Screen, ScreenController
from arcade.ui.widgets.keybar import Bar, CoveredRow, Hint, draw_banner, draw_bar, draw_warning

FRAME_MS = 16  # Timed events that come faster than this share a frame.
OTHERS_FRAME_MS = 100  # how often a screen looks for what other people have done


class GameDriver(ScreenController[Answer], ABC):
    """Moves a game on and takes the keys, for the game screen."""

    can_run_slow = True
    # If so, another game object in `shown` is always a corrected copy of the one before.
    makes_corrections = False
    # The screen sets these as it draws.
    view: View[Any]
    next_frame: int | None = None  # the game time of an animation's next frame

    @abstractmethod
    def shown(self) -> DrawableGame: ...

    @abstractmethod
    def bar(self, news: str) -> Bar:
        """Return the key bar. `news` is text from the sidebar, to show in the bar."""

    def skips_this_frame(self) -> bool:
        return False


class Sidebar:
    """What is shown beside a game. This base class takes no space."""

    def __init__(self, news: str = "") -> None:
        self.news = news  # for the key bar

    def lay_out(self, region: Region, shown: DrawableGame) -> Region:
        """Called when the screen is painted. Return the part of the region left for the game."""
        return region

    def draw(self, view: View[Any], shown: DrawableGame) -> int | None:
        """Called after the game's view has drawn. Return the game time of the next change."""
        return None


class GameScreen(Screen[Answer]):
    """Draws a game. Its driver advances the game and takes the keys."""

    def __init__(self, driver: GameDriver[Answer], sidebar: Sidebar | None = None) -> None:
        self._driver, self._sidebar = driver, sidebar or Sidebar()
        self._shown = driver.shown()
        self._view: View[Any] | None = None
        self._painted: object = None  # what the view was laid out for

    @property
    def controller(self) -> GameDriver[Answer]:
        return self._driver

    def before_frame(self) -> None:
        before, self._shown = self._shown, self._driver.shown()
        _, game, context, ms, banner, warning = self._shown
        painted = context, banner, warning, tuple(seating_of(game).seats)
        is_current = painted == self._painted and ms >= before.ms
        if not is_current or (game is not before.game and not self._follows(game)):
            self._painted, self.needs, self.stale = painted, self._shown.needs, True
        self._driver.next_frame = None  # Drawing the game sets this again if an animation runs.

    def paint(self, region: Region) -> None:
        view = self._shown.view_in(self._sidebar.lay_out(region, self._shown))
        self._view = self._driver.view = view
        self._bottom_row = CoveredRow()
        self._draw_game()
        banner = self._shown.banner
        self._banner_shown = banner if banner and draw_banner(region, view.board, banner) else ""
        draw_warning(region, view.board, self._shown.warning)

    def update(self, region: Region, now: int) -> None:
        driver = self._driver
        self._bottom_row.restore()
        if not (self._shown.banner or driver.skips_this_frame()):
            self._draw_game()
        hints, state = bar = driver.bar(self._sidebar.news)
        state = "" if state == self._banner_shown else state
        if driver.view.bar_row >= region.height:
            self._draw_bar_over_the_game(region, hints, state)
        elif driver.view.changed("key bar", bar):
            driver.buttons = draw_bar(region, driver.view.bar_row, hints, state)

    def _draw_bar_over_the_game(self, region: Region, hints: Sequence[Hint], state: str) -> None:
        """The board has taken the key bar's row, so the keys show only while nobody plays."""
        driver, y = self._driver, region.height - 1
        driver.buttons = {}
        if self._shown.banner or driver.needs_the_key_bar or not driver.game_keys:
            self._bottom_row.remember(region, y)
            driver.buttons = draw_bar(region, y, hints, state)
        elif state:
            self._bottom_row.remember(region, y)
            region.move(0, y).colour(CHOSEN).text(f" {state} ")

    def _follows(self, game: Game) -> bool:
        """Try to go on drawing with the same view, which is much quicker than a new one."""
        may_follow = self._driver.makes_corrections and not self._shown.banner
        return may_follow and self._view is not None and self._view.follow(game)

    def _draw_game(self) -> None:
        view, shown = self._driver.view, self._shown
        self._driver.next_frame = earliest([view.draw(shown.ms), self._sidebar.draw(view, shown)])
