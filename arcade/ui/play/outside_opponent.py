"""Another program as the opponent. It is started for one game, and always ended afterwards."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from arcade.kit.parts import OutsideOpponent, OutsidePlayer
from arcade.replay.recorder import Recorder
from arcade.ui.app import App
from arcade.ui.session import NewGameRefused


def check_it_can_start(app: App, recorder: Recorder) -> None:
    """A log never holds the program's command, so the player must give it again to resume."""
    if part := _part_needed_by(recorder):
        name = part.option.name
        if name not in app.settings.values and not recorder.over:
            flag = f"--{name} {part.option.metavar}"
            raise NewGameRefused(f"that game is against an outside {name}, and needs {flag}")


@asynccontextmanager
async def seated(app: App, recorder: Recorder) -> AsyncIterator[OutsidePlayer | None]:
    """Run the outside opponent inside this context. Yield None if the game has no such opponent."""
    if not (part := _part_needed_by(recorder)):
        yield None
        return
    opponent = part.start(recorder.log.setup, recorder.game, app.settings.values)
    try:
        await app.loop.work(f"Starting the {part.option.name}", opponent.greet)
        recorder.add_opponent(opponent)
        yield opponent
    finally:
        opponent.close()
        app.journals.notes += opponent.trouble.splitlines()  # These are printed again at the exit.


def _part_needed_by(recorder: Recorder) -> OutsideOpponent | None:
    part = recorder.mode.outside_opponent
    return part if part and part.option.of(recorder.log.setup.options) else None
