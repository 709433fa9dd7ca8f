"""What can stand beside a game."""

from bisect import bisect_right
from typing import Any

from arcade.core.game import earliest
from arcade.core.keys import PRESS, REPEAT, Bindings
from arcade.draw.look import BAD, BOLD, CHOSEN, GOOD, MUTED, PLAIN
from arcade.draw.region import Rect, Region
from arcade.draw.text import fit, width
from arcade.draw.view import View
from arcade.games.match import Match
from arcade.games.modes import DrawableGame
from arcade.replay.log import GameLog
from arcade.replay.race import ReplayRace
from arcade.ui.widgets.backdrop import OffscreenView
from arcade.ui.widgets.keybar import keys_label

Size = tuple[int, int]

_USUAL_WINDOW = (80, 24)
_LEAD_WIDTH = 24  # "You: 12345 points behind"
_ROWS_ABOVE = 3  # the name, the lead and the border
_KEY_SHOWN_MS = 1000
_KEYS_WIDTH = 16
_MOST_INPUTS = 200  # that are looked through, of all the seats


class Sidebar:
    """What stands beside a game. This base class takes no space."""

    def __init__(self, news: str = "") -> None:
        self.news = news  # for the key bar

    def lay_out(self, region: Region, shown: DrawableGame) -> Region:
        """The screen is being painted anew. Return the part of it that is left to the game."""
        return region

    def draw(self, view: View[Any], shown: DrawableGame) -> int | None:
        """After the game's view. Return the game's time of its next change, if any."""
        return None


class RaceSidebar(Sidebar):
    """The replay that a game races: its board where there is space, and else only the lead."""

    def __init__(self, race: ReplayRace) -> None:
        super().__init__()
        self.race = race
        self._column: Region | None = None
        self._opponent: OffscreenView | None = None

    def lay_out(self, region: Region, shown: DrawableGame) -> Region:
        self._column, self._opponent, self.news = None, None, ""
        if not (sharing := _share(region, shown)):
            return region
        own_width, self._window = sharing
        column = region.area._replace(x=own_width, width=region.width - own_width)
        self._column = region.part(column)
        return region.part(region.area._replace(width=own_width))

    def draw(self, view: View[Any], shown: DrawableGame) -> int | None:
        self.race.follow()
        if not self._column:
            self.news = self.race.lead_in_words()
            return self.race.next_moment()
        next_frame = self._draw_opponent(self._column, shown, view.board.bottom)
        return earliest([next_frame, self.race.next_moment()])

    def _draw_opponent(self, region: Region, own: DrawableGame, floor: int) -> int | None:
        """It stands level with the player's board, whose `floor` is at that row."""
        race, game = self.race, self.race.timeline.game
        if not self._opponent or self._opponent.view.game is not game:
            context = own.context._replace(is_watched=True, own_best={})
            theirs = own._replace(game=game, context=context)
            self._opponent = OffscreenView(theirs, self._window, region.look)
        view, board = self._opponent.view, self._opponent.board
        next_frame = view.draw(own.ms)
        place = region.area.centre(board.width, board.height)._replace(y=floor + 1 - board.height)
        if any(self._opponent.canvas.take_changes()):
            self._opponent.copy_to(region, place)
            region.centred(region.area, place.y - 2, fit(race.name, region.width).rstrip(), BOLD)
        row, lead = place.y - 1, race.lead
        if view.changed("lead", lead):
            region.erase(Rect(0, row, region.width, 1))
            style = GOOD if lead > 0 else BAD if lead else PLAIN
            whose = "You: " if lead else ""  # under the other's name, it would read as theirs
            region.centred(region.area, row, whose + race.lead_in_words(), style)
        return next_frame


def _share(region: Region, shown: DrawableGame) -> tuple[int, Size] | None:
    """The width left to the player, and the window in which to draw the opponent.

    The player's board keeps its size if it can, and else the size that it has in a usual window.
    """
    least = shown.needs
    usual = max(_USUAL_WINDOW[0], least[0]), max(_USUAL_WINDOW[1], least[1])

    def board_in(window: Size) -> Rect:
        return OffscreenView(shown, window, region.look).view.board

    alone = board_in((region.width, region.height)).width
    boards = {window: board_in(window) for window in (usual, least)}
    for good_width in (alone, min(alone, boards[usual].width)):
        for window, board in boards.items():
            own_width = region.width - max(board.width + 2, _LEAD_WIDTH)
            if own_width < least[0] or board.width > good_width:
                continue
            own = board_in((own_width, region.height))
            if own.width >= good_width and board.height + _ROWS_ABOVE <= own.bottom:
                return own_width, window
    return None


class PressedKeysSidebar(Sidebar):
    """The keys that a replay's player has just pressed, named as the watcher's own."""

    def __init__(self, log: GameLog, bindings: Bindings) -> None:
        super().__init__()
        self._log, self._bindings = log, bindings

    def lay_out(self, region: Region, shown: DrawableGame) -> Region:
        self._place: tuple[Rect, str] | None = None
        return region

    def draw(self, view: View[Any], shown: DrawableGame) -> None:
        """The newest is on the right, and stands out."""
        actions = self._recent_actions(shown)
        if not view.changed("pressed keys", actions):
            return
        self._place = self._place or _find_a_place(view)
        region, (area, filler) = view.region, self._place
        region.move(area.x, area.y).colour(MUTED).symbols(filler * area.width)
        x, style = area.right, CHOSEN
        for action in reversed(actions):
            label = keys_label(self._bindings.keys(action)[:1] or [action])
            text = f" {label} " if style == CHOSEN else f"{label} "
            x -= width(text)
            if x < area.x:
                break
            region.move(x, area.y).colour(style).symbols(text)
            style = PLAIN

    def _recent_actions(self, shown: DrawableGame) -> list[str]:
        end = bisect_right(self._log.times, shown.ms)
        start = max(bisect_right(self._log.times, shown.ms - _KEY_SHOWN_MS), end - _MOST_INPUTS)
        actions = self._log.actions[start:end]
        if isinstance(shown.game, Match):
            by_seat = map(shown.game.seat_and_action, actions)
            actions = [action for seat, action in by_seat if seat == shown.context.seat]
        presses = [action.removeprefix(PRESS).removeprefix(REPEAT) for action in actions]
        # The other actions of several words, such as "unbound half", are not key presses.
        return [press for press in presses if " " not in press]


def _find_a_place(view: View[Any]) -> tuple[Rect, str]:
    """Under the key bar, or else beside the board's floor, or else on it; and what fills it."""
    region, board = view.region, view.board
    beside = Rect(board.x - 2 - _KEYS_WIDTH, board.bottom, _KEYS_WIDTH, 1)
    if view.bar_row + 1 < region.height:
        return region.area.centre(_KEYS_WIDTH, 1)._replace(y=view.bar_row + 1), " "
    if beside.x >= 0 and region.is_blank(beside):
        return beside, " "
    floor = Rect(board.x, board.bottom, min(_KEYS_WIDTH, board.width), 1)
    return floor, "─"
