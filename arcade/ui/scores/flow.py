"""The score tables, a player's own games, and the replays that they lead to."""

from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from functools import partial

from arcade.core.clock import local_date
from arcade.core.errors import ArcadeError
from arcade.kit.view import Title
from arcade.replay.log import GameLog, parse
from arcade.scores.database import StoreError
from arcade.scores.store import ScoreStore
from arcade.scores.table_id import ScoreTableId
from arcade.ui.app import App
from arcade.ui.scores.chart import RECENT_GAMES
from arcade.ui.scores.own_page import OwnPageScreen
from arcade.ui.scores.progress import read_progress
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
_Titles = dict[ScoreTableId, Title]


async def browse_scores(app: App, watch: WatchReplay, table: ScoreTableId | None = None) -> None:
    """Browse the score tables, from their index or starting at `table`."""
    async with telling_of_trouble(app):
        every, current = await app.ask_scores(_all_and_current_tables)
        if table is None:
            await _browse_index(app, watch, every, current)
        else:
            title = every.get(table) or table.title({})
            await _browse_table(app, watch, current | {table: title}, table)


async def browse_own_page(app: App, watch: WatchReplay) -> None:
    async with telling_of_trouble(app):
        last = await app.ask_scores(lambda scores: scores.last_played(app.settings.name))
        table = last and last.of_personal_bests
        while True:  # A replay can lead to a new game, so the page is read again each time.
            progress = await app.ask_scores(partial(read_progress, player=app.settings.name))
            page = OwnPageScreen(app.settings.name, progress)
            page.rows.chosen = page.tables.index(table) if table in page.tables else 0
            if await app.loop.show(page) == "back":
                return
            own = {table: row.title for table, row in progress.tables.items()}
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


def _all_and_current_tables(scores: ScoreStore) -> tuple[_Titles, _Titles]:
    """The current tables are those with a leader, without the daily tables of past days."""
    every, led, today = scores.titles(), scores.tables_with_a_leader(), local_date()
    return every, {one: every[one] for one in every if one in led and one.day in ("", today)}


async def _browse_index(app: App, watch: WatchReplay, every: _Titles, current: _Titles) -> None:
    table = await app.ask_scores(lambda scores: scores.last_played(app.settings.name))
    titles, answer = current, "a"
    while answer == "a":
        other, words = (
            (every, "also list past days and empty tables")
            if titles is current
            else (current, "hide past days and empty tables")
        )
        screen = TableIndexScreen(titles, words if every != current else "")
        screen.choose(table)
        answer = await _show_index(app, watch, screen, titles)
        titles, table = other, screen.chosen


async def _show_index(
    app: App, watch: WatchReplay, screen: TableIndexScreen, titles: _Titles
) -> str:
    def read_leaders(scores: ScoreStore) -> None:
        screen.leaders |= {table: _leader(scores, table) for table in screen.missing}

    version = None
    while True:
        if version != app.session.tables_version:
            version, screen.leaders = app.session.tables_version, {}
        await app.ask_scores(read_leaders)
        screen.stale = True
        answer = await _show(app, screen, version)
        if answer in ("a", "back"):
            return answer
        if answer == "enter" and screen.chosen:
            screen.choose(await _browse_table(app, watch, titles, screen.chosen))
            screen.leaders = {}


def _leader(scores: ScoreStore, table: ScoreTableId) -> tuple[str, str]:
    if not table.ranking.has_places:
        return "-", "see the league"
    return next(((entry.result, entry.player) for entry in scores.top(table, 1)), ("-", ""))


async def _browse_table(
    app: App,
    watch: WatchReplay,
    titles: _Titles,
    table: ScoreTableId,
    scope: Scope | None = None,
) -> ScoreTableId:
    """Return the table at which the player left. With no `scope`, each table has a default."""
    tables = list(titles)

    def read(scores: ScoreStore) -> StoredGamesScreen:
        return _table_screen(scores, table, str(titles[table]), scope, app.settings.name)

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
    history = scores.history(table, player, RECENT_GAMES)
    if not (leaders or (scope == "own" and history.games)):
        scope = "all"
    elif scope is None:  # If only the player has a place, their top ten says more than one row.
        scope = "own" if [leader.player for leader in leaders] == [player] else "bests"
    if scope == "own":
        ids = [entry.id for entry in scores.top(table, player=player)]
    else:
        ids = scores.ids_in(table) if scope == "all" else [leader.id for leader in leaders]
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
