"""The score tables, a player's own games, and the replays that they lead to."""

from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from functools import partial

from arcade.core.errors import ArcadeError
from arcade.replay.log import GameLog, parse
from arcade.scores.database import StoreError
from arcade.scores.store import ScoreStore
from arcade.scores.table_id import ScoreTableId
from arcade.ui.app import App
from arcade.ui.scores.chart import RECENT_GAMES
from arcade.ui.scores.own_page import OwnPageScreen, read_own_page
from arcade.ui.scores.tables import (
    LadderScreen,
    OwnGamesScreen,
    Scope,
    ScoreTableScreen,
    StoredGamesScreen,
    TableIndexScreen,
)
from arcade.ui.widgets.choice_list import ChoiceList
from arcade.ui.widgets.dialogs import message_dialog
from arcade.ui.widgets.list_screen import ListScreen

WatchReplay = Callable[[App, GameLog, int], Awaitable[None]]  # The int is the seat to follow.


async def browse_scores(app: App, watch: WatchReplay, table: ScoreTableId | None = None) -> None:
    """Browse the score tables, from their index or starting at `table`."""
    async with telling_of_trouble(app):
        titles = await app.ask_scores(ScoreStore.titles)
        if table is None:
            await _browse_index(app, watch, titles)
        else:
            await _browse_table(app, watch, {table: table.title} | titles, table)


async def browse_own_page(app: App, watch: WatchReplay) -> None:
    async with telling_of_trouble(app):
        table = await app.ask_scores(lambda scores: scores.last_played(app.settings.name))
        while True:  # A replay can lead to a new game, so the page is read again each time.
            titles = await app.ask_scores(ScoreStore.titles)
            read = partial(read_own_page, player=app.settings.name, titles=titles)
            page = OwnPageScreen(app.settings.name, await app.ask_scores(read))
            page.rows.chosen = page.tables.index(table) if table in page.tables else 0
            if await app.loop.show(page) == "back":
                return
            own = {table: titles[table] for table in page.tables}
            table = await _browse_table(app, watch, own, page.tables[page.rows.chosen], "own")


async def browse_own_games(app: App, watch: WatchReplay) -> None:
    def read(scores: ScoreStore) -> StoredGamesScreen:
        return OwnGamesScreen(app.settings.name, scores.ids_of(app.settings.name), scores.titles())

    async with telling_of_trouble(app):
        await _show_games(app, watch, await app.ask_scores(read), read)


@asynccontextmanager
async def telling_of_trouble(app: App) -> AsyncIterator[None]:
    """If the score file cannot be read, say so, and go back."""
    try:
        yield
    except StoreError as error:
        await app.loop.show(message_dialog("Scores", app.session.reported(str(error))))


async def _browse_index(app: App, watch: WatchReplay, titles: dict[ScoreTableId, str]) -> None:
    player, tables = app.settings.name, list(titles)

    last = await app.ask_scores(lambda scores: scores.last_played(player))
    screen, version = TableIndexScreen(titles, tables.index(last) if last in tables else 0), None

    def read_leaders(scores: ScoreStore) -> None:
        screen.leaders |= {table: _leader(scores, table) for table in screen.missing}

    while True:
        if version != app.session.tables_version:
            version, screen.leaders = app.session.tables_version, {}
        await app.ask_scores(read_leaders)
        screen.stale = True
        answer = await _show(app, screen, version)
        if answer == "back":
            return
        if answer == "enter":
            left_at = await _browse_table(app, watch, titles, tables[screen.rows.chosen])
            screen.rows.chosen, screen.leaders = tables.index(left_at), {}


def _leader(scores: ScoreStore, table: ScoreTableId) -> tuple[str, str]:
    if not table.ranking.has_places:
        return "-", "see the league"
    return next(((entry.result, entry.player) for entry in scores.top(table, 1)), ("-", ""))


async def _browse_table(
    app: App,
    watch: WatchReplay,
    titles: dict[ScoreTableId, str],
    table: ScoreTableId,
    scope: Scope | None = None,
) -> ScoreTableId:
    """Return the table at which the player left. With no `scope`, each table has a default."""
    tables = list(titles)

    def read(scores: ScoreStore) -> StoredGamesScreen:
        return _table_screen(scores, table, titles[table], scope, app.settings.name)

    while True:
        screen, key = await _show_games(app, watch, await app.ask_scores(read), read)
        while key == "c":
            assert isinstance(screen, ScoreTableScreen)
            screen.next_chart()
            screen, key = await _show_games(app, watch, screen, read)
        if key == "back":
            return table
        if key == "a":
            scope = None if screen.scope == "all" else "all"
        elif key == "y":
            scope = "bests" if screen.scope == "own" else "own"
        else:
            table = tables[(tables.index(table) + (1 if key == "right" else -1)) % len(tables)]


def _table_screen(
    scores: ScoreStore, table: ScoreTableId, title: str, scope: Scope | None, player: str
) -> StoredGamesScreen:
    leaders = scores.leaders(table)
    if table.ranking.counts_matches and scope != "all":
        return LadderScreen(table, title, leaders, player)
    if not leaders:
        scope = "all"
    elif scope is None:  # If only the player has a place, their top ten says more than one row.
        scope = "own" if [leader.player for leader in leaders] == [player] else "bests"
    if scope == "own":
        ids = [entry.id for entry in scores.top(table, player=player)]
    else:
        ids = scores.ids_in(table) if scope == "all" else [leader.id for leader in leaders]
    history = scores.history(table, player, RECENT_GAMES)
    return ScoreTableScreen(table, title, ids, scope, player, history)


async def _show_games(
    app: App,
    watch: WatchReplay,
    screen: StoredGamesScreen,
    read: Callable[[ScoreStore], StoredGamesScreen],
) -> tuple[StoredGamesScreen, str]:
    """Show a list, loading games and replays as needed.

    Return the list and the first other answer.
    """
    version = app.session.tables_version
    while True:
        screen.hold_games(await app.ask_scores(partial(ScoreStore.some, ids=screen.ids_near())))
        answer = await _show(app, screen, version)
        if answer == "outdated":
            version, chosen = app.session.tables_version, screen.rows.chosen
            screen = await app.ask_scores(read)
            screen.rows = ChoiceList(screen.rows.count, chosen=chosen)
        elif answer == "enter":
            try:
                data = await app.ask_scores(partial(ScoreStore.log, game_id=screen.chosen_id))
                log = await app.loop.work("Reading", partial(parse, data))
            except ArcadeError as error:
                screen.trouble = app.session.reported(str(error))
            else:
                await watch(app, log, screen.chosen_seat)
        elif answer != "more":
            return screen, answer


async def _show(app: App, screen: ListScreen, version: int | None) -> str:
    """Show a screen until it is answered, or the tables have changed since `version`."""
    if version != app.session.tables_version:
        return "outdated"
    screen.is_outdated = lambda: version != app.session.tables_version
    with app.session.subscribed():
        return await app.loop.show(screen)
