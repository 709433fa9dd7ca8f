"""The People tab, the welcome, the box about the host, and the key that finds a match."""

from collections.abc import Awaitable, Callable
from functools import partial

from arcade import games
from arcade.core.events import Key, MouseEvent
from arcade.draw.look import ACCENT, MUTED, PLAIN
from arcade.draw.region import Rect, Region
from arcade.host.league.screen import browse_league
from arcade.host.league.words import leaders_in_rows
from arcade.host.rooms.notice_bar import CalledToTheRoom
from arcade.host.rooms.screens.flow import (
    find_a_match,
    join_named_room,
    join_room,
    leave_the_room,
    return_to_a_seat,
    return_to_the_room,
    tell_why_out,
)
from arcade.host.rooms.session import HostedApp, LobbySession
from arcade.host.start_screen.lobby_box import LobbyBox
from arcade.host.watching.flow import choose_and_watch, watch_person
from arcade.kit.setup import Options
from arcade.ui.screen import clicked
from arcade.ui.session import ON_THE_START_SCREEN, Action, StartExtras
from arcade.ui.start import posters
from arcade.ui.start.flow import start
from arcade.ui.start.items import PEOPLE
from arcade.ui.widgets.keybar import Hint
from arcade.ui.widgets.lines import StyledLine, paragraph
from arcade.ui.widgets.menu import MenuItem, OptionSpinner

_LOBBY_WORDS = (
    "M finds a match with whoever is online. The People tab has private rooms, live games to watch,"
    " and the league."
)
_CARD_INTRODUCTION_ROWS = 4
_WIDEST_WELCOME = 100


async def start_in_a_room(app: HostedApp, game: str, name: str, options: Options) -> None:
    """Run a visit that was started with --room.

    Leaving the room ends the visit. A player who chooses to play alone while they wait gets the
    start screen instead.
    """
    await join_room(app, game, name, options)
    if app.session.room:
        await start(app)


class HostStartExtras(StartExtras):
    has_a_box = True
    help_keys = (("M", "find a match"),)
    help_words = _LOBBY_WORDS

    def __init__(self, app: HostedApp) -> None:
        self._app, self._session = app, app.session
        self._box: LobbyBox | None = None
        self.items = _people_items(app)

    async def run(self, choose: Callable[[], Awaitable[bool]]) -> None:
        """Run the start screen, and take the player to their room whenever they answer a call.

        A player who lost their connection during a match first goes back to their seat.
        """
        app, stays = self._app, True
        try:
            if not self._session.room:
                await return_to_a_seat(app)
            while stays:
                self._session.activity = ON_THE_START_SCREEN  # also behind the dialog below
                try:
                    await tell_why_out(app)
                    stays = await choose()
                except CalledToTheRoom:
                    await return_to_the_room(app)
        finally:
            leave_the_room(app)

    def welcome(self, space: int, for_the_help: bool = False) -> list[StyledLine]:
        paragraphs, lines = self._session.welcome, list[StyledLine]()
        if for_the_help:
            return [line for text in paragraphs for line in paragraph(text, space)]
        if room := self._session.room:
            game = room.definition.name.capitalize()
            words = f"You are waiting in a {game} room. A bell rings when somebody comes."
            lines, paragraphs = paragraph(words, space, ACCENT), paragraphs[1:]
        for text in paragraphs:
            lines += paragraph(text, min(space, _WIDEST_WELCOME), PLAIN if lines else MUTED)
        return lines

    def hints(self) -> list[Hint]:
        return [(["m"], "your room" if self._session.room else "find a match")]

    def version(self, chosen: MenuItem) -> object:
        shows_the_league = isinstance(chosen, _LeagueItem)
        return shows_the_league and self._session.lobby.league, self._session.room

    def place_the_box(self, region: Region, area: Rect | None) -> None:
        self._box = LobbyBox(region, area, self._session) if area else None

    def draw_the_box(self) -> None:
        if self._box:
            self._box.draw()

    def action_for(self, event: Key | MouseEvent, chosen: MenuItem) -> Action | None:
        if isinstance(event, Key):
            names = games.with_matches()
            preferred = chosen.game if chosen.game in names else names[0]
            return partial(find_a_match, self._app, preferred) if event.name == "m" else None
        if self._box and (person := clicked(event, self._box.people)):
            return partial(watch_person, self._app, person)
        if self._box and (game := clicked(event, self._box.leagues)):
            return partial(_browse_league, self._app, game)
        return None


class _LeagueItem(MenuItem):
    """An item whose card shows the top of its game's league, or of every league if it has none."""

    session: LobbySession

    def notes(self, card: Rect) -> list[StyledLine]:
        lobby, viewer = self.session.lobby, self.session.person.player_id
        if lobby.why_no_league:
            return paragraph(lobby.why_no_league, card.width, MUTED)
        names = [self.game] if self.game else games.with_matches()
        played = [game for game in names if lobby.league.rows(game)] or names[:1]
        height = (card.height - _CARD_INTRODUCTION_ROWS) // len(played)
        return [
            line
            for game in played
            for line in leaders_in_rows(lobby.league, game, viewer, card.width, height)
        ]


def _people_items(app: HostedApp) -> list[MenuItem]:
    names = games.with_matches()
    anybody = "play against whoever is online"
    ratings = "everybody's rating, for all time and month by month"
    with_the_league = [
        _LeagueItem(
            PEOPLE,
            f"{name} match",
            anybody,
            lambda item: join_room(app, item.game),
            posters.PEOPLE,
            game=name,
        )
        for name in names
    ]
    with_the_league.append(
        _LeagueItem(PEOPLE, "league", ratings, lambda _: _browse_league(app), posters.SCORES)
    )
    for one in with_the_league:
        one.session = app.session
    game = OptionSpinner("Game", names, names[0], "Which game the room plays.")
    item = partial(MenuItem, PEOPLE, poster=posters.PEOPLE)
    private = "a private room, for friends who know its name"
    return [
        *with_the_league,
        item("named room", private, lambda _: join_named_room(app, game.value), selectors=[game]),
        item("watch", "see anybody's game as it is played", lambda _: choose_and_watch(app)),
    ]


async def _browse_league(app: HostedApp, game: str = "") -> None:
    await browse_league(app, app.session.lobby, lambda: app.session.person.player_id, game)
