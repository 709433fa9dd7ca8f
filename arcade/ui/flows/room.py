"""Being in a room: get ready, play or watch, see the result, and go again."""

from arcade.core.errors import ArcadeError
from arcade.core.setup import Options
from arcade.draw.look import PLAIN
from arcade.rooms.room import Room
from arcade.rooms.room_names import room_name
from arcade.rooms.roster import RoomMember
from arcade.ui.app import App
from arcade.ui.drivers.room import RoomMatchDriver
from arcade.ui.loop import Hangup, Quit
from arcade.ui.screens.dialogs import message_dialog
from arcade.ui.screens.game import GameScreen
from arcade.ui.screens.help import room_help
from arcade.ui.screens.room import RoomScreen
from arcade.ui.screens.settings_input import TextPrompt
from arcade.ui.session import NewGameRefused

_ASK_FOR_A_NAME = "It is not listed, and whoever knows its name gets in."


async def join_room(app: App, game: str, name: str = "", options: Options | None = None) -> None:
    """Join the named room, or else the fullest open one. `options` are for a new room."""
    room = app.session.lobby.join(
        app.session.person, game, name, options or {}, app.loop.console.now()
    )
    await _be_in(app, room)


async def join_named_room(app: App, game: str) -> None:
    prompt = TextPrompt(f"{game.capitalize()} room", _ASK_FOR_A_NAME, "", room_name)
    prompt.hints = ((["enter"], "go in"), (["esc"], "cancel"))
    if name := (await app.loop.show(prompt)).value:
        try:
            await join_room(app, game, name)
        except ArcadeError as error:
            await app.loop.show(message_dialog("Room", f"Sorry: {error}.", PLAIN))


async def return_to_a_seat(app: App) -> None:
    """Go back into a match in which the player has a seat that is still alive."""
    if room := app.session.lobby.room_with_a_seat_of(app.session.person):
        room.enter(app.session.person, app.loop.console.now())
        await _be_in(app, room)


async def _be_in(app: App, room: Room) -> None:
    person, member = app.session.person, room.member_of(app.session.person)
    assert member
    way_out = room.leave
    try:
        while await _see_the_match(app, room, member):
            if not await _wait(app, room, member):
                break
    except BaseException as error:
        if isinstance(error, Hangup) or not isinstance(error, Quit):  # it was not their choice
            way_out = room.lose_link
        raise
    finally:
        app.session.show(None)
        if room.member_of(person):
            way_out(member, app.loop.console.now())
    if person.why_out:
        await app.loop.show(message_dialog("Room", person.why_out, PLAIN))


async def _see_the_match(app: App, room: Room, member: RoomMember) -> bool:
    """Play or watch the match, if one runs. Return whether the player stays."""
    if not room.match:
        return True
    game = room.definition.name.capitalize()
    app.session.activity = f"{game} match" if room.is_playing(member) else f"in a {game} room"
    driver = RoomMatchDriver(app, room, member, room.match)
    try:
        while (stop := await app.loop.show(GameScreen(driver))) == "help":
            await _show_help(app, room)
    finally:
        driver.interrupt("")  # or a key that they held would go on repeating
    return stop == "over"


async def _wait(app: App, room: Room, member: RoomMember) -> bool:
    """Wait for the next match. Return whether the player stays."""
    app.session.activity = f"in a {room.definition.name.capitalize()} room"
    app.session.show(None)
    screen = RoomScreen(app.session, room, member, app.loop.console.now())
    while (stop := await app.loop.show(screen)) in ("ready", "help"):
        if stop == "help":
            screen.interrupt("")  # no match may start behind the help
            await _show_help(app, room)
            continue
        try:
            await app.loop.work("Reading", lambda _: app.session.check_disk())
            if room.terms == screen.terms_seen:
                room.set_ready(member, True, app.loop.console.now())
        except NewGameRefused as refusal:
            screen.refusal = f"Sorry: {refusal}."
    return stop == "started"


async def _show_help(app: App, room: Room) -> None:
    title = f"{room.definition.name.capitalize()} match"
    await app.loop.show(room_help(title, room.mode, app.settings))
