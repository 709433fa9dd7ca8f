"""Looking through a host's league."""

from functools import partial

from arcade import games
from arcade.rooms.lobby import Lobby
from arcade.store.league import League
from arcade.ui.app import App
from arcade.ui.screens.dialogs import MessageDialog
from arcade.ui.screens.league import LeagueScreen, LeagueView
from arcade.ui.widgets.league_lines import LEAGUE_HELP
from arcade.ui.widgets.lines import StyledLine, paragraph


async def browse_league(app: App, game: str = "") -> None:
    """With no `game`, it opens at the first that has been played."""
    lobby, names = app.session.lobby, games.with_matches()
    game = game or next(filter(lobby.league.rows, names), names[0])
    view = LeagueView(game, chosen=app.session.person.identity)
    while True:
        league = lobby.league
        await app.loop.work("Rating the matches", partial(league.table, view.game, view.month))
        screen = LeagueScreen(league, view, app.session.person.identity)
        screen.empty = lobby.why_no_league or screen.empty
        screen.is_outdated = partial(_has_changed, lobby, league)
        with app.session.subscribed():
            answer = await app.loop.show(screen)
        view = view._replace(chosen=screen.chosen)
        if answer == "back":
            return
        if answer == "?":
            await app.loop.show(MessageDialog("The league", _help_lines))
        elif answer == "tab":
            view = view._replace(month=screen.next_month)
        elif answer == "a":
            view = view._replace(lists_all=not view.lists_all)
        elif answer in ("left", "right"):
            number = names.index(view.game) + (1 if answer == "right" else -1)
            view = view._replace(game=names[number % len(names)])


def _help_lines(space: int) -> list[StyledLine]:
    return [line for text in LEAGUE_HELP for line in [[], *paragraph(text, space)]][1:]


def _has_changed(lobby: Lobby, shown: League) -> bool:
    return lobby.league is not shown
