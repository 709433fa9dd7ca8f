"""The one screen that shows a game: played, in a room, watched, replayed, or a toy."""

from typing import Any

from arcade.core.events import Key, Mouse
from arcade.core.game import earliest
from arcade.draw.region import Region
from arcade.draw.view import View
from arcade.games.match import Match
from arcade.ui.drivers.driver import Driver
from arcade.ui.screen import Answer, Screen
from arcade.ui.widgets.keybar import draw_banner, draw_bar
from arcade.ui.widgets.sidebar import Sidebar


class GameScreen(Screen[Answer]):
    """The driver moves the game on and takes the keys. This draws whatever it has come to."""

    _view: View[Any]

    def __init__(self, driver: Driver[Answer], sidebar: Sidebar | None = None) -> None:
        self._driver, self._sidebar = driver, sidebar or Sidebar()
        self.can_run_slow = driver.can_run_slow
        self._shown = driver.shown()
        self._painted: object = None  # all that a view takes for granted
        self._next_frame: int | None = None

    def before_frame(self) -> None:
        before, shown = self._shown, self._driver.shown()
        names = shown.game.seats if isinstance(shown.game, Match) else ()
        painted = shown.game, shown.context, shown.banner, names
        if painted != self._painted or shown.ms < before.ms:
            self._painted, self.needs, self.stale = painted, shown.needs, True
        self._shown, self.features = shown, self._driver.features
        if controls := self._driver.controls:
            self.actions, self.game_keys = controls.bindings.actions, controls.bindings.game_keys

    def fit(self, width: int, height: int) -> None:
        self._driver.fit(width, height)

    def paint(self, region: Region) -> None:
        self._view = self._shown.view_in(self._sidebar.lay_out(region, self._shown))
        self._draw_game()
        if self._shown.banner:
            draw_banner(region, self._view.board, self._shown.banner)

    def update(self, region: Region, now: int) -> None:
        if not (self._shown.banner or self._driver.skips_this_frame()):
            self._draw_game()
        if self._view.changed("key bar", bar := self._driver.bar(self._sidebar.news)):
            self.buttons = draw_bar(region, self._view.bar_row, *bar)

    def after_frame(self, was_sent: bool) -> None:
        if self._driver.controls:
            self._driver.controls.ask_for_releases()
        self._driver.after_frame(self._next_frame, was_sent)

    def due(self) -> int | None:
        return self._driver.due(self._next_frame)

    def advance(self, now: int) -> Answer | None:
        return self._driver.advance(now)

    def press(self, key: Key, now: int) -> Answer | None:
        return self._driver.press(key, now)

    def hold(self, key: Key) -> None:
        self._driver.hold(key)

    def point(self, mouse: Mouse, now: int) -> Answer | None:
        return self._driver.point(mouse, self._view, self.buttons, now)

    def after_input(self) -> Answer | None:
        return self._driver.after_input()

    def back(self) -> Answer | None:
        return self._driver.back()

    def interrupt(self, why: str) -> None:
        self._driver.interrupt(why)
        self._next_frame = None  # in a window that is too small, none is drawn
        self.before_frame()

    def _draw_game(self) -> None:
        next_frame = self._view.draw(self._shown.ms)
        self._next_frame = earliest([next_frame, self._sidebar.draw(self._view, self._shown)])
