"""After a game: its result, and what the player can look at from there."""

from collections import Counter

from arcade import games
from arcade.core.setup import BOT_LEVELS, Setup
from arcade.replay.recorder import Recorder
from arcade.store.finishing import UnstoredGame
from arcade.store.records import ScoreStanding
from arcade.ui.app import App
from arcade.ui.flows.scores import browse_scores
from arcade.ui.flows.watch import watch_replay
from arcade.ui.screens.result import result_screen
from arcade.ui.widgets.backdrop import Backdrop


async def show_result(
    app: App,
    recorder: Recorder,
    result: ScoreStanding | UnstoredGame,
    outcomes: Counter[str],
    backdrop: Backdrop,
    race: tuple[int, str] | None,
) -> Setup | None:
    """Return the kind of game to play next, if any. `outcomes` counts the rounds so far."""
    setup = recorder.log.setup
    if isinstance(result, UnstoredGame):
        result = result._replace(why=app.session.reported(result.why))
    beat_the_bots = result.entry.outcome == "won" and recorder.people == 1
    harder = _against_a_stronger_rival(setup) if beat_the_bots else None
    next_level = int(harder.options[recorder.mode.rival_strength]) if harder else None
    rounds = outcomes["won"], outcomes["lost"] + outcomes["draw"]
    own_best = backdrop.context.own_best
    screen = result_screen(recorder, result, own_best, rounds, next_level, backdrop, race)
    while True:
        answer = await app.loop.show(screen)
        if answer == "replay":
            await watch_replay(app, recorder.log)
        elif answer == "table":
            await browse_scores(app, result.entry.table)
        else:
            return {"again": setup, "harder": harder, "leave": None}[answer]


def _against_a_stronger_rival(setup: Setup) -> Setup | None:
    mode = games.mode_of(setup)
    if not mode.rival_strength:
        return None
    level = int(mode.complete(setup).options[mode.rival_strength]) + 1
    if level not in BOT_LEVELS:
        return None
    return setup._replace(options={**setup.options, mode.rival_strength: level})
