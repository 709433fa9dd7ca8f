"""Choosing a visitor on the host, and watching their games as they are played."""

from arcade.core.errors import ArcadeError
from arcade.host.rooms.person import OnlinePlayer
from arcade.host.rooms.session import HostedApp
from arcade.host.watching.screens import NoGameToWatchScreen, OnlinePlayersScreen
from arcade.host.watching.spectator import SpectatorDriver
from arcade.ui.game_screen.screen import GameScreen
from arcade.ui.today.seal import may_look


async def watch_by_name(app: HostedApp, name: str) -> None:
    player = app.session.lobby.find(name, but=app.session.person)
    if player is None:
        raise ArcadeError(f"nobody called {name} is online; the start screen shows who is")
    await watch_person(app, player)


async def choose_and_watch(app: HostedApp) -> None:
    screen = OnlinePlayersScreen(app.session.lobby, app.session.person)
    while True:
        with app.session.subscribed():
            if await app.loop.show(screen) == "back":
                return
        await watch_person(app, screen.chosen)


async def watch_person(app: HostedApp, player: OnlinePlayer) -> None:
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
