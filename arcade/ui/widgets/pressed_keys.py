"""The keys that a replay's player has just pressed, named as the watcher's own."""

from bisect import bisect_right

from arcade.core.keys import BOUND, UNBOUND, Bindings
from arcade.draw.look import CHOSEN, MUTED, PLAIN
from arcade.draw.region import Rect, Region
from arcade.draw.text import width
from arcade.games.match import from_seat
from arcade.replay.timeline import Timeline
from arcade.ui.widgets.keybar import keys_label

_SHOWN_MS = 1000
_WIDTH = 16
_MOST_INPUTS = 200  # that are looked through, of all the seats


class PressedKeys:
    def __init__(self, region: Region, board: Rect, bar_row: int, bindings: Bindings) -> None:
        """They go under the key bar, or else beside the board's floor, or else on it."""
        self._region, self._bindings, self._filler = region, bindings, " "
        beside = Rect(board.x - 2 - _WIDTH, board.bottom, _WIDTH, 1)
        if bar_row + 1 < region.height:
            self._area = region.area.centre(_WIDTH, 1)._replace(y=bar_row + 1)
        elif beside.x >= 0 and region.is_blank(beside):
            self._area = beside
        else:
            self._area = Rect(board.x, board.bottom, min(_WIDTH, board.width), 1)
            self._filler = "-" if region.look.ascii else "─"

    def draw(self, actions: list[str]) -> None:
        """The newest is on the right, and stands out."""
        region, area = self._region, self._area
        region.move(area.x, area.y).colour(MUTED).text(self._filler * area.width)
        x, style = area.right, CHOSEN
        for action in reversed(actions):
            label = keys_label(self._bindings.keys(action)[:1] or [action], region.look.ascii)
            text = f" {label} " if style == CHOSEN else f"{label} "
            x -= width(text)
            if x < area.x:
                break
            region.move(x, area.y).colour(style).text(text)
            style = PLAIN


def recent_actions(timeline: Timeline, seat: int, ms: int) -> list[str]:
    log, mode = timeline.log, timeline.mode
    end = bisect_right(log.times, ms)
    start = max(bisect_right(log.times, ms - _SHOWN_MS), end - _MOST_INPUTS)
    actions = log.actions[start:end]
    if mode.seating:
        prefix = from_seat(seat, "")
        actions = [action.removeprefix(prefix) for action in actions if action.startswith(prefix)]
    else:
        actions = [action for action in actions if (action in mode.rival_actions) == (seat > 0)]
    return [action.split()[-1] for action in actions if not action.startswith((BOUND, UNBOUND))]
