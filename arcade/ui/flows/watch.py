"""Watching games as they are played: the bot's, or those of the people on a host."""

from arcade.core.errors import ArcadeError
from arcade.core.progress import Report
from arcade.core.setup import GameSetup
from arcade.replay.dealing import dealt
from arcade.replay.recorder import Recorder
from arcade.rooms.person import OnlinePlayer
from arcade.ui.app import App
from arcade.ui.drivers.replay import DemoDriver
from arcade.ui.drivers.spectator import SpectatorDriver
from arcade.ui.flows.seal import may_look
from arcade.ui.screens.game import GameScreen
from arcade.ui.screens.people import NoGameToWatchScreen, OnlinePlayersScreen


async def watch_by_name(app: App, name: str) -> None:
    player = app.session.lobby.find(name, but=app.session.person)
    if player is None:
        raise ArcadeError(f"nobody called {name} is on; the start screen shows who is")
    await watch_person(app, player)


async def choose_and_watch(app: App) -> None:
    screen = OnlinePlayersScreen(app.session.lobby, app.session.person)
    while True:
        with app.session.subscribed():
            if await app.loop.show(screen) == "back":
                return
        await watch_person(app, screen.chosen)


async def watch_person(app: App, player: OnlinePlayer) -> None:
    session = app.session
    driver = SpectatorDriver(session, player, app.settings.values)
    answer = "changed"
    while answer == "changed":
        driver.advance(app.loop.console.now())
        if seed := driver.held_back_seed:
            if not await may_look(app, seed, driver.player.name):
                return
            driver.allowed_seeds.add(seed)
            continue
        session.person.watch(driver.player)
        session.lobby.changed()
        try:
            with session.subscribed():
                screen = GameScreen(driver) if driver.live else NoGameToWatchScreen(driver)
                answer = await app.loop.show(screen)
        finally:
            session.person.stop_watching()
            session.lobby.changed()


async def watch_bot(app: App, wanted: GameSetup) -> None:
    setup = dealt(wanted)
    if not await may_look(app, setup.seed):
        return

    def new_game(report: Report) -> Recorder:
        """A restart after midnight must not show the new day's deal."""
        return Recorder.of_the_bot(dealt(wanted, setup.day))

    context, _ = await app.context(setup)
    app.session.activity = f"the bot at {context.title}"
    first = await app.loop.work("Dealing", new_game)
    screen = GameScreen(DemoDriver(first, new_game, context, app.loop.console.now()))
    while callable(thinking := await app.loop.show(screen)):
        await app.loop.work("The bot is thinking", thinking)
