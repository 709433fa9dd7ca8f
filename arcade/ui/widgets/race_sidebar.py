"""The replay that a game races: its board where there is space, and the lead."""

from typing import Any

from arcade.core.game import earliest
from arcade.draw.canvas import Canvas
from arcade.draw.look import BAD, BOLD, GOOD, PLAIN
from arcade.draw.region import Rect, Region
from arcade.draw.text import fit
from arcade.draw.view import View
from arcade.games.shown import ShownGame
from arcade.replay.race import ReplayRace
from arcade.ui.widgets.sidebar import Sidebar

Size = tuple[int, int]

_USUAL_WINDOW = (80, 24)
_LEAD_WIDTH = 24  # "You: 12345 points behind"
_ROWS_ABOVE = 3  # the name, the lead and the border


class RaceSidebar(Sidebar):
    """The opponent's board is cut out of the mode's own view of it, in an unseen window."""

    def __init__(self, race: ReplayRace) -> None:
        super().__init__()
        self.race = race
        self._column: Region | None = None
        self._view: View[Any] | None = None

    def lay_out(self, region: Region, shown: ShownGame) -> Region:
        self._column, self._view, self.news = None, None, ""
        if not (sharing := _share(region, shown)):
            return region
        own_width, self._window = sharing
        column = region.area._replace(x=own_width, width=region.width - own_width)
        self._column = region.part(column)
        return region.part(region.area._replace(width=own_width))

    def draw(self, view: View[Any], shown: ShownGame) -> int | None:
        self.race.follow()
        if not self._column:
            self.news = self.race.lead_in_words()
            return self.race.next_moment()
        next_frame = self._draw_opponent(self._column, shown, view.board.bottom)
        return earliest([next_frame, self.race.next_moment()])

    def _draw_opponent(self, region: Region, own: ShownGame, floor: int) -> int | None:
        """It stands level with the player's board, whose `floor` is at that row."""
        race, game = self.race, self.race.timeline.game
        if not self._view or self._view.game is not game:
            self._canvas = Canvas(*self._window, region.look)
            theirs = own._replace(game=game, context=own.context._replace(is_watched=True))
            self._view = theirs.view_in(Region(self._canvas))
        next_frame = self._view.draw(own.ms)
        board = self._view.board.grown(1)
        place = region.area.centre(board.width, board.height)._replace(y=floor + 1 - board.height)
        if any(self._canvas.take_changes()):
            region.move(place.x, place.y).copy(self._canvas, board)
            region.centred(region.area, place.y - 2, fit(race.name, region.width).rstrip(), BOLD)
        row, lead = place.y - 1, race.lead
        if self._view.changed("lead", lead):
            region.erase(Rect(0, row, region.width, 1))
            style = GOOD if lead > 0 else BAD if lead else PLAIN
            whose = "You: " if lead else ""  # under the other's name, it would read as theirs
            region.centred(region.area, row, whose + race.lead_in_words(), style)
        return next_frame


def _share(region: Region, shown: ShownGame) -> tuple[int, Size] | None:
    """The width left to the player, and the window in which to draw the opponent.

    The player's board keeps its size if it can, and else the size that it has in a usual window.
    """
    least = shown.needs
    usual = max(_USUAL_WINDOW[0], least[0]), max(_USUAL_WINDOW[1], least[1])

    def board_in(window: Size) -> Rect:
        return shown.view_in(Region(Canvas(*window, region.look))).board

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
