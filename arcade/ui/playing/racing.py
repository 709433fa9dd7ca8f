"""A game with the replay that it races: a second board where there is room, and the lead."""

from typing import Any, NamedTuple

from arcade.core.game import Game, earliest
from arcade.draw.canvas import Canvas
from arcade.draw.look import BAD, BOLD, GOOD, PLAIN
from arcade.draw.region import Rect, Region
from arcade.draw.text import fit
from arcade.draw.view import View, ViewContext
from arcade.games.definition import Mode
from arcade.replay.race import ReplayRace
from arcade.ui.widgets.game_panel import GamePanel

Size = tuple[int, int]

_USUAL_WINDOW = (80, 24)
_LEAD_WIDTH = 24  # "You: 12345 points behind"
_ROWS_ABOVE = 3  # the name, the lead and the border


class Racing(NamedTuple):
    race: ReplayRace | None
    why_not: str = ""  # if there is none

    def panel(
        self, region: Region, mode: Mode, game: Game, context: ViewContext, ms: int
    ) -> GamePanel:
        if self.race:
            return RacePanel(region, self.race, context, ms)
        panel = GamePanel(region, mode, game, context, ms)
        panel.news = self.why_not
        return panel


class RacePanel(GamePanel):
    def __init__(self, region: Region, race: ReplayRace, context: ViewContext, ms: int) -> None:
        self._race, self._beside = race, None
        race.follow()
        mode, game, own = race.recorder.mode, race.recorder.game, region
        if sharing := _share(region, mode, game, context):
            own_width, window = sharing
            own = region.part(region.area._replace(width=own_width))
            column = region.area._replace(x=own_width, width=region.width - own_width)
            self._beside = _Beside(region.part(column), race, context, window)
        super().__init__(own, mode, game, context, ms)
        self._region = region  # the key bar has the whole width

    def draw(self, ms: int) -> None:
        super().draw(ms)
        self._race.follow()
        self.next_frame = earliest([self.next_frame, self._race.next_moment()])
        if self._beside:
            self.next_frame = earliest(
                [self.next_frame, self._beside.draw(ms, self.view.board.bottom)]
            )
        else:
            self.news = self._race.lead_in_words()


class _Beside:
    """The opponent's board, cut out of the mode's own view of it in an unseen window."""

    def __init__(
        self, region: Region, race: ReplayRace, context: ViewContext, window: Size
    ) -> None:
        self._region, self._race, self._window = region, race, window
        self._context = context._replace(is_watched=True)
        self._start_a_view()

    def draw(self, ms: int, floor: int) -> int | None:
        """It stands level with the player's board, whose `floor` is at that row."""
        race, region = self._race, self._region
        if self._view.game is not race.timeline.game:
            self._start_a_view()
        next_frame = self._view.draw(ms)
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

    def _start_a_view(self) -> None:
        timeline = self._race.timeline
        self._canvas = Canvas(*self._window, self._region.look)
        self._view: View[Any] = timeline.mode.view(
            timeline.game, Region(self._canvas), self._context
        )


def _share(region: Region, mode: Mode, game: Game, context: ViewContext) -> tuple[int, Size] | None:
    """The width left to the player, and the window in which to draw the opponent.

    The player's board keeps its size if it can, and else the size that it has in a usual window.
    """
    least = mode.view.needs(game)
    usual = max(_USUAL_WINDOW[0], least[0]), max(_USUAL_WINDOW[1], least[1])

    def view_in(window: Size) -> View[Any]:
        return mode.view(game, Region(Canvas(*window, region.look)), context)

    alone = view_in((region.width, region.height)).board.width
    boards = {window: view_in(window).board for window in (usual, least)}
    for good_width in (alone, min(alone, boards[usual].width)):
        for window, board in boards.items():
            own_width = region.width - max(board.width + 2, _LEAD_WIDTH)
            if own_width < least[0] or board.width > good_width:
                continue
            own = view_in((own_width, region.height))
            if own.board.width >= good_width and board.height + _ROWS_ABOVE <= own.board.bottom:
                return own_width, window
    return None
