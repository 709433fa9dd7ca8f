"""The start screen, and all that it leads to."""

from functools import partial

from arcade import games
from arcade.core.setup import Setup
from arcade.store.database import StoreError
from arcade.store.records import Table
from arcade.store.scores import Scores
from arcade.ui.app import App
from arcade.ui.flows.play import play
from arcade.ui.flows.toy import play_with
from arcade.ui.flows.watch import browse_tables
from arcade.ui.screens.menu import Item, Menu


async def start(app: App) -> None:
    setups = [
        Setup(cabinet.name, mode.name, cabinet.rules, deal="random", player=app.settings.name)
        for cabinet in games.every()
        for mode in cabinet.modes
    ]
    flows = [
        *[partial(play, app, setup) for setup in setups],
        *[partial(play_with, app, name) for name in games.TOYS],
        partial(browse_tables, app),
    ]
    chosen = 0
    while True:
        await app.store_finished()
        items, trouble = await app.ask_scores(partial(_items, app, setups))
        answer = await app.loop.show(Menu(items, chosen, trouble))
        if answer == "quit":
            return
        chosen = answer
        await flows[chosen]()


def _items(app: App, setups: list[Setup], scores: Scores) -> tuple[list[Item], str]:
    items, trouble = [], ""
    for setup in setups:
        table, mode, best = Table.of(setup), games.mode_of(setup), ""
        if not trouble:
            try:
                top = scores.top(table, 1)
                best = f"Best {table.show(top[0].merit if top else None)}"
            except StoreError as error:
                trouble = str(error)
        heading = setup.game.capitalize() if mode is games.find(setup.game).modes[0] else ""
        items.append(Item(heading, mode.name, mode.blurb, best, app.journals.has(setup)))
    for name in games.TOYS:
        items.append(Item(name.capitalize(), games.toy(name).name, games.toy(name).blurb))
    items.append(Item("Scores", "tables", "the top tens, and their replays"))
    return items, trouble
