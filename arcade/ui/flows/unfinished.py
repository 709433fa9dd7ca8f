"""The list of a player's unfinished games, to finish or discard."""

from functools import partial

from arcade.core.progress import Report
from arcade.core.setup import GameSetup
from arcade.draw.look import PLAIN, StyledText
from arcade.draw.text import duration, fit
from arcade.games import title_of
from arcade.store.daily import DailyTry
from arcade.store.journals import UnfinishedGame
from arcade.ui.app import App
from arcade.ui.flows.play import play
from arcade.ui.screens.dialogs import yes_or_no
from arcade.ui.screens.lists import ListScreen
from arcade.ui.widgets.choice_list import ChoiceList
from arcade.ui.widgets.keybar import Hint

_HINTS: list[Hint] = [(["enter"], "finish"), (["d", "delete"], "discard")]


async def browse_unfinished(app: App) -> None:
    chosen = 0
    while True:
        games = await app.loop.work("Reading", lambda _: app.journals.unfinished(app.settings.name))
        rows = ChoiceList(len(games), chosen=chosen)
        screen = ListScreen("Unfinished games", rows, partial(_row, games), _HINTS if games else [])
        screen.empty = "None. A game that you leave waits here."
        answer = await app.loop.show(screen)
        if answer == "back":
            return
        chosen = rows.chosen
        if answer == "enter":
            await play(app, games[chosen].setup)
        elif await _is_sure(app, games[chosen]):
            await app.loop.work("Discarding", partial(_discard, app, games[chosen].setup))


def _title(setup: GameSetup) -> str:
    if setup.played_on:
        return f"{title_of(setup)}, played on"
    if setup.race == "challenge":
        return f"{title_of(setup)}, challenge"
    is_ranked = setup.deal != "chosen" and not setup.retry
    return title_of(setup) + ("" if is_ranked else ", not ranked")


def _row(games: list[UnfinishedGame], number: int, space: int) -> StyledText:
    setup, ms = games[number]
    details = duration(ms).rjust(8) + (f"  {setup.date[:10]:10}" if space >= 56 else "")
    return fit(_title(setup), space - len(details)) + details, PLAIN


async def _is_sure(app: App, game: UnfinishedGame) -> bool:
    words = f"{_title(game.setup)}, played for {duration(game.ms)}."
    if game.setup.deal == "daily" and not game.setup.retry:
        words += " It is your one ranked try at that day's game."
    question = yes_or_no("Unfinished game", words, "Give it up?")
    return await app.loop.show(question) == "yes"


def _discard(app: App, setup: GameSetup, report: Report) -> None:
    claimed = app.journals.claim(setup, report)
    if claimed and claimed[1].setup.id == setup.id:
        if setup.deal == "daily":
            DailyTry(app.folder, setup).use()
        claimed[0].discard()
