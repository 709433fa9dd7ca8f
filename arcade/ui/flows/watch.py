"""Looking on: a replay, or the bot."""

from arcade.core.progress import Report
from arcade.core.setup import Setup
from arcade.replay.dealing import dealt
from arcade.replay.log import Log, LogError
from arcade.replay.recorder import Recorder
from arcade.replay.timeline import Timeline
from arcade.ui.app import App
from arcade.ui.screens.questions import note_dialog
from arcade.ui.screens.watch import DemoScreen, ReplayScreen
from arcade.ui.venue import NoNewGame


async def watch_replay(app: App, log: Log, seat: int = 0) -> None:
    timeline = await app.loop.work("Opening", lambda _: Timeline(log))
    scene, _ = await app.scene(log.setup)
    seats = len(timeline.mode.complete(log.setup).seats)
    scene = scene._replace(seat=seat if seat in range(seats) else 0, is_watched=True)
    bindings = app.settings.bindings(timeline.mode.keymap)
    screen = ReplayScreen(timeline, scene, bindings, app.loop.console.now())
    while (answer := await app.loop.show(screen)) != "quit":
        if callable(answer):
            await app.loop.work("Seeking", answer)
        else:
            await _play_from(app, timeline, is_challenge=answer == "challenge")


async def _play_from(app: App, timeline: Timeline, is_challenge: bool) -> None:
    from arcade.ui.flows.from_replay import challenge, play_on  # its result leads back here

    activity = app.venue.activity
    try:
        if is_challenge:
            await challenge(app, timeline.log)
        else:
            await play_on(app, timeline.log, timeline.clock)
    except (NoNewGame, LogError) as refusal:
        await app.loop.show(note_dialog("No new game", f"Sorry: {refusal}."))
    app.venue.activity = activity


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
