"""Looking on: the tables, a replay, or the bot."""

from functools import partial

from arcade.core.errors import ArcadeError
from arcade.core.setup import Setup
from arcade.replay.log import Log, parse
from arcade.replay.recorder import Recorder
from arcade.replay.timeline import Timeline
from arcade.store.records import Entry
from arcade.ui.app import App
from arcade.ui.dealing import dealt
from arcade.ui.screens.tables import TablesScreen, read_page
from arcade.ui.screens.watch import DemoScreen, ReplayScreen


async def watch_replay(app: App, log: Log) -> None:
    timeline = await app.loop.work("Opening", lambda _: Timeline(log))
    scene, _ = await app.scene(log.setup)
    screen = ReplayScreen(timeline, scene, app.loop.console.now())
    while callable(jump := await app.loop.show(screen)):
        await app.loop.work("Seeking", jump)


async def watch_bot(app: App, wanted: Setup) -> None:
    """Nothing is recorded, so the bot's games never reach a table."""

    def new_game() -> Recorder:
        recorder = Recorder(Log(dealt(wanted)), recording=False)
        recorder.add_bot()
        return recorder

    scene, _ = await app.scene(dealt(wanted))
    await app.loop.show(DemoScreen(new_game, scene, app.loop.console.now()))


async def browse_tables(app: App) -> None:
    screen = TablesScreen(app.settings.name)
    answer: int | Entry | str = 0
    while answer != "back":
        try:
            if isinstance(answer, Entry):
                await watch_replay(app, await _stored_log(app, answer.id))
            elif isinstance(answer, int):
                screen.turn_to(await app.ask_scores(partial(read_page, answer, app.settings.name)))
        except ArcadeError as error:
            screen.trouble = str(error)
        answer = await app.loop.show(screen)


async def _stored_log(app: App, game_id: int) -> Log:
    data = await app.ask_scores(lambda scores: scores.log(game_id))
    return await app.loop.work("Reading", partial(parse, data))
