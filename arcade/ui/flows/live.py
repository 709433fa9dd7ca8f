"""Watching the people on a host."""

from arcade.core.errors import ArcadeError
from arcade.match.person import Person
from arcade.ui.app import App
from arcade.ui.screens.live import Answer, LiveScreen
from arcade.ui.screens.people import PeopleScreen
from arcade.ui.shared_venue import SharedVenue


async def watch_by_name(app: App, name: str) -> None:
    venue = app.venue
    assert isinstance(venue, SharedVenue)
    player = venue.hall.find(name, but=venue.person)
    if player is None:
        raise ArcadeError(f"nobody called {name} is on; the start screen shows who is")
    await watch_person(app, player)


async def choose_and_watch(app: App) -> None:
    venue = app.venue
    assert isinstance(venue, SharedVenue)
    screen = PeopleScreen(venue.hall, venue.person)
    while True:
        with venue.looking():
            if await app.loop.show(screen) == "back":
                return
        await watch_person(app, screen.chosen)


async def watch_person(app: App, player: Person) -> None:
    """A player who leaves and comes back is followed into their next visit."""
    venue = app.venue
    assert isinstance(venue, SharedVenue)
    screen = LiveScreen(venue, player, app.settings.values, app.loop.console.now())
    with venue.looking():
        while (answer := await _watch_one_visit(app, venue, screen)) != "back":
            screen.player = answer


async def _watch_one_visit(app: App, venue: SharedVenue, screen: LiveScreen) -> Answer:
    venue.person.watch(screen.player)
    venue.hall.changed()
    screen.advance(app.loop.console.now())
    try:
        return await app.loop.show(screen)
    finally:
        venue.person.stop_watching()
        venue.hall.changed()
