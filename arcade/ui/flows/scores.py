"""The score tables, a player's own games, and the replays that they lead to."""

from functools import partial

from arcade.core.errors import ArcadeError
from arcade.replay.log import parse
from arcade.store.database import StoreError
from arcade.store.records import Table
from arcade.store.scores import Scores
from arcade.ui.app import App
from arcade.ui.flows.watch import watch_replay
from arcade.ui.listing import result_of
from arcade.ui.screens.questions import note_dialog
from arcade.ui.screens.tables import GameList, OwnGames, TableScreen, TallyScreen, index_screen
from arcade.ui.widgets.career import RECENT_GAMES


async def browse_scores(app: App, table: Table | None = None) -> None:
    """From the index, or straight to one table."""
    try:
        titles = await app.ask_scores(Scores.titles)
        if table is None:
            await _browse_index(app, titles)
        else:
            await _browse_table(app, {table: table.title} | titles, table)
    except StoreError as error:
        await app.loop.show(note_dialog("Scores", app.venue.reported(str(error))))


async def _browse_index(app: App, titles: dict[Table, str]) -> None:
    player, tables = app.settings.name, list(titles)

    def leaders(scores: Scores) -> list[tuple[str, str]]:
        return [_leader(scores, table) for table in tables]

    last = await app.ask_scores(lambda scores: scores.last_played(player))
    chosen = tables.index(last) + 1 if last in tables else 0
    screen = index_screen(titles, await app.ask_scores(leaders), chosen)
    while await app.loop.show(screen) == "enter":
        if screen.rows.chosen == 0:
            ids = await app.ask_scores(lambda scores: scores.ids_of(player))
            await _show_games(app, OwnGames(player, ids, titles))
        else:
            last = await _browse_table(app, titles, tables[screen.rows.chosen - 1])
            screen.rows.chosen = tables.index(last) + 1


def _leader(scores: Scores, table: Table) -> tuple[str, str]:
    if table.is_of_wins:
        firsts = [(f"{tally.wins} won", tally.player) for tally in scores.tallies(table)[:1]]
    else:
        firsts = [(result_of(entry), entry.player) for entry in scores.top(table, 1)]
    return firsts[0] if firsts else ("-", "")


async def _browse_table(app: App, titles: dict[Table, str], table: Table) -> Table:
    """Return the table at which the player left."""
    player, tables = app.settings.name, list(titles)
    shows_all = False

    def read(scores: Scores) -> GameList:
        if table.is_of_wins and not shows_all:
            return TallyScreen(titles[table], scores.tallies(table), player)
        bests = [best.id for best in scores.bests(table)]
        is_all = shows_all or not bests
        ids = scores.ids_in(table) if is_all else bests
        career = scores.career(table, player, RECENT_GAMES)
        return TableScreen(table, titles[table], ids, is_all, player, career)

    while True:
        screen = await app.ask_scores(read)
        while (key := await _show_games(app, screen)) == "c":
            assert isinstance(screen, TableScreen)
            screen.next_chart()
        if key == "back":
            return table
        if key == "a":
            shows_all = not shows_all
        else:
            table = tables[(tables.index(table) + (1 if key == "right" else -1)) % len(tables)]


async def _show_games(app: App, screen: GameList) -> str:
    """See to paging and replays, and return any other answer."""
    while True:
        screen.hold_games(await app.ask_scores(lambda scores: scores.some(screen.ids_near())))
        answer = await app.loop.show(screen)
        if answer == "enter":
            try:
                data = await app.ask_scores(lambda scores: scores.log(screen.chosen_id))
                log = await app.loop.work("Reading", partial(parse, data))
            except ArcadeError as error:
                screen.trouble = app.venue.reported(str(error))
            else:
                await watch_replay(app, log, screen.chosen_seat)
        elif answer != "more":
            return answer
