"""Looking on: a replay, or the bot."""

from arcade.core.progress import Report
from arcade.core.setup import Setup
from arcade.replay.dealing import dealt
from arcade.replay.log import Log
from arcade.replay.recorder import Recorder
from arcade.replay.timeline import Timeline
from arcade.ui.app import App
from arcade.ui.screens.watch import DemoScreen, ReplayScreen


async def watch_replay(app: App, log: Log, seat: int = 0) -> None:
    timeline = await app.loop.work("Opening", lambda _: Timeline(log))
    scene, _ = await app.scene(log.setup)
    seats = len(timeline.mode.complete(log.setup).seats)
    scene = scene._replace(seat=seat if seat in range(seats) else 0, is_watched=True)
    screen = ReplayScreen(timeline, scene, app.loop.console.now())
    while callable(jump := await app.loop.show(screen)):
        await app.loop.work("Seeking", jump)


async def watch_bot(app: App, wanted: Setup) -> None:
    """Nothing is recorded, so the bot's games never reach a table."""

    def new_game(report: Report) -> Recorder:
        recorder = Recorder(Log(dealt(wanted)), recording=False)
        recorder.add_bot()
        return recorder

    scene, _ = await app.scene(dealt(wanted))
    app.venue.activity = f"the bot at {scene.title}"
    first = await app.loop.work("Dealing", new_game)
    screen = DemoScreen(first, new_game, scene, app.loop.console.now())
    while callable(thinking := await app.loop.show(screen)):
        await app.loop.work("The bot is thinking", thinking)
