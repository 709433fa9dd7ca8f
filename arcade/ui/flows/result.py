"""After a game: its result, and what the player can look at from there."""

from arcade.core.setup import Setup
from arcade.games.options import BOT_LEVEL
from arcade.store.finishing import UnstoredGame
from arcade.ui.app import App
from arcade.ui.flows.scores import WatchReplay, browse_scores
from arcade.ui.screens.result import RoundResult, result_screen


async def show_result(app: App, result: RoundResult, watch: WatchReplay) -> Setup | None:
    """Return the kind of game to play next, if any."""
    if isinstance(result.stored, UnstoredGame):
        stored = result.stored._replace(why=app.session.reported(result.stored.why))
        result = result._replace(stored=stored)
    log, screen = result.recorder.log, result_screen(result)
    while (answer := await app.loop.show(screen)) in ("replay", "table"):
        if answer == "replay":
            await watch(app, log, 0)
        else:
            await browse_scores(app, watch, result.stored.entry.table)
    if answer == "harder":
        return log.setup._replace(options={**log.setup.options, BOT_LEVEL.name: result.next_level})
    return log.setup if answer == "again" else None
