"""Looking through a host's league."""

from functools import partial

from arcade import games
from arcade.core.clock import utc_month
from arcade.draw.look import PLAIN
from arcade.rooms.lobby import Lobby
from arcade.store.league import ALL_TIME, League
from arcade.ui.app import App
from arcade.ui.screens.dialogs import message_dialog
from arcade.ui.screens.league import LeagueScreen
from arcade.ui.widgets.league_lines import HOW_RATINGS_WORK, HOW_TO_BE_RATED


async def browse_league(app: App, game: str) -> None:
    lobby, names = app.session.lobby, games.with_matches()
    month, chosen = ALL_TIME, app.session.person.identity
    while True:
        league = lobby.league
        screen = LeagueScreen(league, game, month, app.session.person.identity, chosen)
        screen.empty = lobby.why_no_league or screen.empty
        screen.is_outdated = partial(_has_changed, lobby, league)
        with app.session.subscribed():
            answer = await app.loop.show(screen)
        chosen = screen.chosen
        if answer == "back":
            return
        if answer == "?":
            words = f"{HOW_TO_BE_RATED} {HOW_RATINGS_WORK}"
            await app.loop.show(message_dialog("The league", words, PLAIN))
        elif answer == "tab":
            month = ALL_TIME if month else utc_month()
        elif answer in ("left", "right"):
            game = names[(names.index(game) + (1 if answer == "right" else -1)) % len(names)]


def _has_changed(lobby: Lobby, shown: League) -> bool:
    return lobby.league is not shown
