"""The keys that a replay's player has just pressed, named as the watcher's own."""

from bisect import bisect_right
from typing import Any

from arcade.core.keys import BOUND, UNBOUND, Bindings
from arcade.draw.look import CHOSEN, MUTED, PLAIN
from arcade.draw.region import Rect, Region
from arcade.draw.text import width
from arcade.draw.view import View
from arcade.games.match import Match
from arcade.games.shown import ShownGame
from arcade.replay.log import GameLog
from arcade.ui.widgets.keybar import keys_label
from arcade.ui.widgets.sidebar import Sidebar

_SHOWN_MS = 1000
_WIDTH = 16
_MOST_INPUTS = 200  # that are looked through, of all the seats


class PressedKeysSidebar(Sidebar):
    def __init__(self, log: GameLog, bindings: Bindings) -> None:
        super().__init__()
        self._log, self._bindings = log, bindings

    def lay_out(self, region: Region, shown: ShownGame) -> Region:
        self._place: tuple[Rect, str] | None = None
        return region

    def draw(self, view: View[Any], shown: ShownGame) -> None:
        """The newest is on the right, and stands out."""
        actions = self._recent_actions(shown)
        if not view.changed("pressed keys", actions):
            return
        self._place = self._place or _find_a_place(view)
        region, (area, filler) = view.region, self._place
        region.move(area.x, area.y).colour(MUTED).text(filler * area.width)
        x, style = area.right, CHOSEN
        for action in reversed(actions):
            label = keys_label(self._bindings.keys(action)[:1] or [action], region.look.ascii)
            text = f" {label} " if style == CHOSEN else f"{label} "
            x -= width(text)
            if x < area.x:
                break
            region.move(x, area.y).colour(style).text(text)
            style = PLAIN

    def _recent_actions(self, shown: ShownGame) -> list[str]:
        end = bisect_right(self._log.times, shown.ms)
        start = max(bisect_right(self._log.times, shown.ms - _SHOWN_MS), end - _MOST_INPUTS)
        actions = self._log.actions[start:end]
        if isinstance(shown.game, Match):
            by_seat = map(shown.game.seat_and_action, actions)
            actions = [action for seat, action in by_seat if seat == shown.context.seat]
        return [action for action in actions if not action.startswith((BOUND, UNBOUND))]


def _find_a_place(view: View[Any]) -> tuple[Rect, str]:
    """Under the key bar, or else beside the board's floor, or else on it; and what fills it."""
    region, board = view.region, view.board
    beside = Rect(board.x - 2 - _WIDTH, board.bottom, _WIDTH, 1)
    if view.bar_row + 1 < region.height:
        return region.area.centre(_WIDTH, 1)._replace(y=view.bar_row + 1), " "
    if beside.x >= 0 and region.is_blank(beside):
        return beside, " "
    floor = Rect(board.x, board.bottom, min(_WIDTH, board.width), 1)
    return floor, "-" if region.look.ascii else "─"
