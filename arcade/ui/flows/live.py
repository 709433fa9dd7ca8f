"""Watching the people on a host."""

from arcade.core.errors import ArcadeError
from arcade.rooms.person import OnlinePlayer
from arcade.ui.app import App
from arcade.ui.screens.live import Answer, LiveScreen
from arcade.ui.screens.people import PeopleScreen
from arcade.ui.shared_venue import SharedSession


async def watch_by_name(app: App, name: str) -> None:
    session = app.session
    assert isinstance(session, SharedSession)
    player = session.lobby.find(name, but=session.person)
    if player is None:
        raise ArcadeError(f"nobody called {name} is on; the start screen shows who is")
    await watch_person(app, player)


async def choose_and_watch(app: App) -> None:
    session = app.session
    assert isinstance(session, SharedSession)
    screen = PeopleScreen(session.lobby, session.person)
    while True:
        with session.subscribed():
            if await app.loop.show(screen) == "back":
                return
        await watch_person(app, screen.chosen)


async def watch_person(app: App, player: OnlinePlayer) -> None:
    """A player who leaves and comes back is followed into their next visit."""
    session = app.session
    assert isinstance(session, SharedSession)
    screen = LiveScreen(session, player, app.settings.values, app.loop.console.now())
    with session.subscribed():
        while (answer := await _watch_one_visit(app, session, screen)) != "back":
            screen.player = answer


async def _watch_one_visit(app: App, session: SharedSession, screen: LiveScreen) -> Answer:
    session.person.watch(screen.player)
    session.lobby.changed()
    screen.advance(app.loop.console.now())
    try:
        return await app.loop.show(screen)
    finally:
        session.person.stop_watching()
        session.lobby.changed()
