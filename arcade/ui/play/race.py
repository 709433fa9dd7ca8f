"""Racing a replay on screen: finding the opponent's replay, and drawing it beside the game."""

from contextlib import suppress
from functools import partial
from typing import Any

from arcade.core.clock import earliest
from arcade.core.errors import ArcadeError
from arcade.core.progress import Report
from arcade.draw.look import BAD, BOLD, GOOD, PLAIN
from arcade.draw.region import Rect, Region
from arcade.draw.text import fit
from arcade.kit.mode import DrawableGame
from arcade.kit.view import View
from arcade.replay.log import GameLog, GameLogError, parse
from arcade.replay.race import ReplayRace
from arcade.replay.recorder import Recorder
from arcade.scores.database import StoreError
from arcade.scores.journals.opponents import RaceOpponentStore
from arcade.scores.store import BRIEF_SECONDS, ScoreStore
from arcade.scores.table_id import ScoreTableId
from arcade.ui.app import App
from arcade.ui.game_screen.screen import Sidebar
from arcade.ui.today.seal import may_look
from arcade.ui.widgets.backdrop import OffscreenView

Size = tuple[int, int]

_USUAL_WINDOW = (80, 24)
_LEAD_WIDTH = 24  # "You: 12345 points behind"
_ROWS_ABOVE = 3  # the name, the lead and the border


async def open_race(app: App, recorder: Recorder, opponent_log: GameLog | None) -> Sidebar:
    """Return the race's sidebar. If the opponent is unavailable, the game goes on without it."""
    job = partial(_open, app.folder, recorder, opponent_log)
    sidebar = await app.loop.work("Opening the race", job)
    if isinstance(sidebar, RaceSidebar):
        # The opponent may have another seed than this game. If so, that seed may be a daily game's
        # that the player is not yet allowed to see.
        seed = sidebar.race.timeline.log.setup.seed
        if seed != recorder.log.setup.seed and not await may_look(app, seed):
            return Sidebar("No race: it would show a daily game")
    return sidebar


async def close_race(app: App, recorder: Recorder) -> None:
    opponents = RaceOpponentStore(app.folder)
    await app.loop.work("Saving", lambda _: opponents.release(recorder.log.setup.id))


def _open(folder: str, recorder: Recorder, opponent_log: GameLog | None, report: Report) -> Sidebar:
    setup, opponents = recorder.log.setup, RaceOpponentStore(folder)
    is_resumed = bool(recorder.log.actions)
    try:
        if is_resumed:
            opponent: GameLog | None = opponents.read(setup.id, report)
        elif setup.race == "best":
            opponent = _best(ScoreStore(folder, BRIEF_SECONDS), recorder, report)
            if not opponent:
                # The game is no race when it is resumed, either.
                recorder.log.setup = setup._replace(race="")
                return Sidebar("No best game yet")
        else:
            opponent = opponent_log
        if not opponent or (opponent.setup.game, opponent.setup.mode) != (setup.game, setup.mode):
            raise GameLogError("it is not this game's opponent")
        race = ReplayRace(recorder, opponent, report)
    except (OSError, ArcadeError):
        return Sidebar("No race: the replay is unreadable")
    with suppress(StoreError):  # Either player may have been renamed since their log began.
        scores = ScoreStore(folder, BRIEF_SECONDS)
        theirs, own = (scores.as_listed(log).setup.player for log in (opponent, recorder.log))
        race.name_the_opponent(theirs, own)
    if not is_resumed:
        opponents.keep(setup.id, opponent)
    return RaceSidebar(race)


def _best(scores: ScoreStore, recorder: Recorder, report: Report) -> GameLog | None:
    setup = recorder.log.setup
    best = scores.top(ScoreTableId.of(setup).of_personal_bests, 1, setup.player)
    if not best or best[0].seed is None:  # an imported record has no replay
        return None
    return parse(scores.log(best[0].id), report)


class RaceSidebar(Sidebar):
    """Shows the opponent's board if there is room. Otherwise the key bar shows only the lead."""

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
        """Draw the opponent's board level with the player's board, whose bottom row is `floor`."""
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
            # Without "You", the lead would seem to belong to the name above it.
            whose = "You: " if lead else ""
            region.centred(region.area, row, whose + race.lead_in_words(), style)
        return next_frame


def _share(region: Region, shown: DrawableGame) -> tuple[int, Size] | None:
    """Return the player's width and the size of the opponent's window, or None if they do not fit.

    The player's board keeps its size if possible. Otherwise it shrinks to its size at 80x24.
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
