"""The keys that a replay's player presses, shown beside the board."""

from bisect import bisect_right
from typing import Any

from arcade.draw.look import CHOSEN, MUTED, PLAIN
from arcade.draw.region import Rect, Region
from arcade.draw.text import width
from arcade.kit.keys import PRESS, Bindings
from arcade.kit.matches.match import seating_of
from arcade.kit.mode import DrawableGame
from arcade.kit.view import View
from arcade.replay.log import GameLog
from arcade.ui.game_screen.screen import Sidebar
from arcade.ui.widgets.keybar import keys_label

_KEY_SHOWN_MS = 1000
_LABEL = "Pressed "
_KEYS_WIDTH = 22
_MOST_INPUTS = 200  # the most inputs to look through, counting every seat's


class PressedKeysSidebar(Sidebar):
    """The keys that a replay's player has just pressed, under the watcher's own bindings."""

    def __init__(self, log: GameLog, bindings: Bindings) -> None:
        super().__init__()
        self._log, self._bindings = log, bindings

    def lay_out(self, region: Region, shown: DrawableGame) -> Region:
        self._place: tuple[Rect, str] | None = None
        return region

    def draw(self, view: View[Any], shown: DrawableGame) -> None:
        """The newest key is on the right, and is highlighted."""
        actions = self._recent_actions(shown)
        if not view.changed("pressed keys", actions):
            return
        self._place = self._place or _find_a_place(view)
        region, (area, filler) = view.region, self._place
        region.move(area.x, area.y).colour(MUTED).symbols(filler * area.width)
        x, style, label_width = area.right, CHOSEN, len(_LABEL) * bool(actions)
        region.move(area.x, area.y).text(_LABEL[:label_width])
        for action in reversed(actions):
            label = keys_label(self._bindings.keys(action)[:1] or [action])
            text = f" {label} " if style == CHOSEN else f"{label} "
            x -= width(text)
            if x < area.x + label_width:
                break
            region.move(x, area.y).colour(style).symbols(text)
            style = PLAIN

    def _recent_actions(self, shown: DrawableGame) -> list[str]:
        end = bisect_right(self._log.times, shown.ms)
        start = max(bisect_right(self._log.times, shown.ms - _KEY_SHOWN_MS), end - _MOST_INPUTS)
        by_seat = map(seating_of(shown.game).seat_and_action, self._log.actions[start:end])
        actions = [action for seat, action in by_seat if seat == shown.context.seat]
        presses = [
            self._bindings.keymap.notes.button_of(one.removeprefix(PRESS)) for one in actions
        ]
        # An action of several words, such as a click or a release, is no key press.
        return [press for press in presses if " " not in press]


def _find_a_place(view: View[Any]) -> tuple[Rect, str]:
    """Return the area for the keys, and the character that fills the area when it is empty.

    The area is under the key bar if there is room, or else beside the board's floor, or else on it.
    """
    region, board = view.region, view.board
    beside = Rect(board.x - 2 - _KEYS_WIDTH, board.bottom, _KEYS_WIDTH, 1)
    if view.bar_row + 1 < region.height:
        return region.area.centre(_KEYS_WIDTH, 1)._replace(y=view.bar_row + 1), " "
    if beside.x >= 0 and region.is_blank(beside):
        return beside, " "
    floor = Rect(board.x, board.bottom, min(_KEYS_WIDTH, board.width), 1)
    return floor, "─"
