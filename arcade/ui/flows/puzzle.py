"""Setting a puzzle that suits how far the player has come."""

from contextlib import suppress
from functools import partial

from arcade.core.setup import GameSetup
from arcade.games.modes import PuzzleMode
from arcade.store.database import StoreError
from arcade.store.records import ScoreTableId
from arcade.ui.app import App


async def with_a_puzzle(app: App, mode: PuzzleMode, setup: GameSetup) -> GameSetup:
    table, furthest = ScoreTableId.of(setup), 0
    with suppress(StoreError):
        furthest = await app.ask_scores(lambda scores: scores.best_score(table, setup.player))
    options = await app.loop.work("Setting a puzzle", partial(mode.set_a_puzzle, setup, furthest))
    return setup._replace(options=options)
