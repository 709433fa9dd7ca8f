"""A row of notices from the host, drawn over the bottom row of any screen."""

from collections.abc import Callable
from typing import Any

from arcade.core.events import FUNCTION_KEYS
from arcade.draw.canvas import Canvas
from arcade.draw.look import CHOSEN
from arcade.draw.region import Region
from arcade.draw.text import fit, width, wrap
from arcade.ui.loop import Quit
from arcade.ui.screen import Overlay, ScreenController
from arcade.ui.widgets.keybar import CoveredRow, key_label

_TURN_MS = 3000
_MORE = " ..."


class CalledToTheRoom(Quit):
    """The player has answered a call, and leaves what they are doing to go to their room."""


class NoticeBar(Overlay):
    """Shows the notices in turn on one row, because a second row would cover the game.

    The bar hides the screen's key bar. So the key bar gets a turn whenever it has changed, and
    keeps the row while it asks a question.
    """

    def __init__(self, announcement: Callable[[], str], call: Callable[[], str]) -> None:
        """`announcement` returns the operator's message, and `call` the room's. Each may be ""."""
        self.announcement, self.call = announcement, call
        self._covered = CoveredRow()
        self._news = "", ""
        self._page = self._turn_began = 0
        self._is_key_bars_turn = False
        self._key_bar_seen: list[str] = []

    def press(self) -> None:
        raise CalledToTheRoom

    def lift(self) -> None:
        self._covered.restore()

    def draw(self, canvas: Canvas, controller: ScreenController[Any], now: int) -> None:
        announcement, call = news = self.announcement(), self.call()
        if news != self._news:
            self._news, self.key, self.next_turn = news, "", None
            self._page, self._turn_began, self._is_key_bars_turn = 0, now, False
            self._key_bar_seen = canvas.chars[-1].copy()
        if not (announcement or call):
            return
        self.key = _free_key(controller) if call else ""
        if controller.needs_the_key_bar:
            self._turn_began, self.next_turn = now, None
            return
        hint = f" {key_label(self.key)} takes you there " if call else ""
        pages = [(text, hint) for text in _rows_of(call, canvas.width - len(hint) - 2)]
        pages += [(text, "") for text in _rows_of(announcement, canvas.width - 2)]
        self._take_turns(canvas.chars[-1], len(pages), now)
        if not self._is_key_bars_turn:
            self._paint(canvas, *pages[self._page % len(pages)])

    def _take_turns(self, key_bar: list[str], pages: int, now: int) -> None:
        def is_any_waiting() -> bool:
            return pages > 1 or self._is_key_bars_turn or key_bar != self._key_bar_seen

        if is_any_waiting() and now >= self._turn_began + _TURN_MS:
            self._page += not self._is_key_bars_turn
            self._is_key_bars_turn = not self._is_key_bars_turn and key_bar != self._key_bar_seen
            self._turn_began = now
        if self._is_key_bars_turn:
            self._key_bar_seen = key_bar.copy()
        self.next_turn = self._turn_began + _TURN_MS if is_any_waiting() else None

    def _paint(self, canvas: Canvas, text: str, hint: str) -> None:
        space, region, y = max(canvas.width - len(hint), 1), Region(canvas), canvas.height - 1
        self._covered.remember(region, y)
        margin = " " * ((space - width(text)) // 2)
        region.move(0, y).colour(canvas.look.painted("yellow")).text(fit(margin + text, space))
        region.colour(CHOSEN).text(hint)


def _rows_of(text: str, space: int) -> list[str]:
    if width(text) <= space:
        return [text] if text else []
    space -= len(_MORE)
    if width(text) > len(text):  # `wrap` counts characters, and some here take two columns.
        space //= 2
    rows = wrap(text, max(space, 1))
    return [row + _MORE for row in rows[:-1]] + rows[-1:]


def _free_key(controller: ScreenController[Any]) -> str:
    """The key that answers a call: M, or a function key if the screen uses M itself."""
    letters = () if "text" in controller.features else ("m",)
    return next(
        (key for key in (*letters, *FUNCTION_KEYS[1:]) if key not in controller.actions), ""
    )
