"""A row of news from the host, over the foot of whatever screen is shown."""

from collections.abc import Callable
from typing import Any

from arcade.core.events import FUNCTION_KEYS
from arcade.draw.canvas import Canvas
from arcade.draw.look import CHOSEN
from arcade.draw.region import Rect, Region
from arcade.draw.text import fit, width, wrap
from arcade.ui.screen import ScreenController
from arcade.ui.widgets.keybar import key_label

_PAGE_MS = 3000


class NoticeBar:
    """No screen knows of it: it is lifted before each frame, and put back after."""

    def __init__(self) -> None:
        self.announcement: Callable[[], str] = str  # the operator's words, if any
        self.call: Callable[[], str] = str  # why the player is wanted in their room, if they are
        self.key = ""  # that answers the call, while one shows
        self.next_page: int | None = None
        self._covered: tuple[Canvas, Canvas] | None = None  # the window's, and a copy of the row
        self._shown, self._since = ("", ""), 0

    def lift(self) -> None:
        if self._covered:
            (canvas, row), self._covered = self._covered, None
            Region(canvas).move(0, canvas.height - 1).copy(row, Region(row).area)

    def draw(self, canvas: Canvas, controller: ScreenController[Any], now: int) -> None:
        """What does not fit on one row takes turns on it, as a second would cover the play."""
        announcement, call = news = self.announcement(), self.call()
        if news != self._shown:
            self._shown, self._since, self.key, self.next_page = news, now, "", None
        if not (announcement or call):
            return
        self.key = _free_key(controller) if call else ""
        hint = f" {key_label(self.key)} takes you there " if call else ""
        pages = [(text, hint) for text in wrap(call, max(canvas.width - len(hint) - 2, 1))]
        pages += [(text, "") for text in _rows_of(announcement, canvas.width - 2)]
        turn = (now - self._since) // _PAGE_MS
        self.next_page = self._since + (turn + 1) * _PAGE_MS if len(pages) > 1 else None
        self._paint(canvas, *pages[turn % len(pages)])

    def _paint(self, canvas: Canvas, text: str, hint: str) -> None:
        row, y = Canvas(canvas.width, 1, canvas.look), canvas.height - 1
        Region(row).copy(canvas, Rect(0, y, canvas.width, 1))
        self._covered = canvas, row
        space, region = max(canvas.width - len(hint), 1), Region(canvas)
        margin = " " * ((space - width(text)) // 2)
        region.move(0, y).colour(canvas.look.painted("yellow")).text(fit(margin + text, space))
        region.colour(CHOSEN).text(hint)


def _rows_of(text: str, space: int) -> list[str]:
    """`wrap` counts characters, so a text with wide letters gets rows of half as many."""
    is_wide = width(text) > max(len(text), space)
    return wrap(text, max(space // 2 if is_wide else space, 1))


def _free_key(controller: ScreenController[Any]) -> str:
    """M, unless the screen has a use of its own for it."""
    letters = () if "text" in controller.features else ("m",)
    return next(
        (key for key in (*letters, *FUNCTION_KEYS[1:]) if key not in controller.actions), ""
    )
