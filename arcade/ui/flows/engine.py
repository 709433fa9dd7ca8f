"""An outside engine as the opponent. It runs for one game, and is ended however that stops."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from arcade.games.engine import EngineBot, SeatedEngine
from arcade.games.match import Match
from arcade.games.modes import MatchMode
from arcade.games.options import ENGINE
from arcade.replay.recorder import Recorder
from arcade.ui.app import App

_SEAT = 1


@asynccontextmanager
async def engine_seated(app: App, recorder: Recorder) -> AsyncIterator[EngineBot | None]:
    """None for a game that has no engine."""
    mode, game, setup = recorder.mode, recorder.game, recorder.log.setup
    if not (ENGINE.of(setup.options) and app.start_engine):
        yield None
        return
    assert isinstance(mode, MatchMode) and isinstance(game, Match)
    engine = mode.engine_bot(app.start_engine(), setup.seed, _SEAT)
    try:
        await app.loop.work("Starting the engine", engine.greet)
        game.show_as(_SEAT, engine.name)
        recorder.add_opponent(SeatedEngine(engine, _SEAT))
        yield engine
    finally:
        engine.close()
        app.journals.notes += engine.trouble.splitlines()  # These are printed again at the exit.
