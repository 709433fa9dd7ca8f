"""Watching the bot."""

from arcade.core.progress import Report
from arcade.core.setup import Setup
from arcade.replay.dealing import dealt
from arcade.replay.recorder import Recorder
from arcade.ui.app import App
from arcade.ui.drivers.replay import DemoDriver
from arcade.ui.screens.game import GameScreen


async def watch_bot(app: App, wanted: Setup) -> None:
    def new_game(report: Report) -> Recorder:
        return Recorder.of_the_bot(dealt(wanted))

    context, _ = await app.context(dealt(wanted))
    app.session.activity = f"the bot at {context.title}"
    first = await app.loop.work("Dealing", new_game)
    screen = GameScreen(DemoDriver(first, new_game, context, app.loop.console.now()))
    while callable(thinking := await app.loop.show(screen)):
        await app.loop.work("The bot is thinking", thinking)
