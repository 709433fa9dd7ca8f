"""Being in a room: get ready, play or watch, see the result, and go again."""

from contextlib import suppress
from functools import partial

from arcade.core.errors import ArcadeError
from arcade.draw.look import PLAIN
from arcade.host.rooms.notice_bar import CalledToTheRoom
from arcade.host.rooms.room import Room
from arcade.host.rooms.room_names import room_name
from arcade.host.rooms.roster import PLAYING_ALONE, RoomMember
from arcade.host.rooms.screens.match import RoomMatchDriver
from arcade.host.rooms.screens.room import RoomScreen, RoomStop
from arcade.host.rooms.session import HostedApp
from arcade.kit.mode import Mode
from arcade.kit.setup import Options
from arcade.settings import Settings
from arcade.ui.game_screen.help import game_help
from arcade.ui.game_screen.screen import GameScreen
from arcade.ui.loop import Hangup, Quit
from arcade.ui.play.flow import review, watch_replay
from arcade.ui.session import NewGameRefused
from arcade.ui.widgets.dialogs import MessageDialog, message_dialog
from arcade.ui.widgets.prompts import TextPrompt

_ROOM_WORDS = (
    "A match in a room never pauses. If your connection drops, your seat plays on, and the same"
    " command brings you back to it. The room says beforehand whether a match is rated. Ready lasts"
    " for a minute after your last key press. While you wait, P lets you play alone, and a bell"
    " rings when somebody comes."
)
_ASK_FOR_A_NAME = "The room is private. Anybody who knows its name can join."


async def join_room(
    app: HostedApp, game: str, name: str = "", options: Options | None = None
) -> None:
    """Join the named room, or else an open room. `options` apply only if the room is new.

    If the player chooses to play alone while they wait, this returns and they keep their place.
    """
    session, now = app.session, app.loop.console.now()
    room = session.lobby.join(session.person, game, name, options or {}, now)
    if session.room is not room:
        leave_the_room(app)
    await _be_in(app, room)


async def find_a_match(app: HostedApp, preferred: str) -> None:
    """Join whoever is waiting, in any game. If nobody is, wait in a room for an opponent."""
    session = app.session
    company = session.lobby.room_with_company(session.person, preferred)
    if session.room and (len(session.room.people) > 1 or not company):
        await return_to_the_room(app)
    elif company:
        await join_room(app, company.definition.name, company.name)
    else:
        await join_room(app, preferred)


async def return_to_the_room(app: HostedApp) -> None:
    if (room := app.session.room) and (member := app.session.member):
        room.come_back(member, app.loop.console.now())
        await _be_in(app, room)


def leave_the_room(app: HostedApp) -> None:
    """Give up the player's place in a room, if they kept one while they played alone."""
    room, member = app.session.room, app.session.member
    if room and member and member.elsewhere:
        room.leave(member, app.loop.console.now())


async def tell_why_out(app: HostedApp) -> None:
    why, app.session.person.why_out = app.session.person.why_out, ""
    if why:
        await app.loop.show(message_dialog("Room", why, PLAIN))


async def join_named_room(app: HostedApp, game: str) -> None:
    prompt = TextPrompt(f"{game.capitalize()} room", _ASK_FOR_A_NAME, "", room_name)
    prompt.hints = ((["enter"], "go in"), (["esc"], "cancel"))
    if name := (await app.loop.show(prompt)).value:
        try:
            await join_room(app, game, name)
        except ArcadeError as error:
            await app.loop.show(message_dialog("Room", f"Sorry: {error}.", PLAIN))


async def return_to_a_seat(app: HostedApp) -> None:
    """Go back into a match in which the player has a seat that is still alive."""
    if room := app.session.lobby.room_with_a_seat_of(app.session.person):
        room.enter(app.session.person, app.loop.console.now())
        await _be_in(app, room)


async def _be_in(app: HostedApp, room: Room) -> None:
    person, member = app.session.person, room.member_of(app.session.person)
    assert member
    app.session.last_room, way_out = room, room.leave
    try:
        while await _see_the_match(app, room, member):
            stop = await _wait(app, room, member)
            if stop == "alone":
                way_out = partial(_step_out_to_play, room)
            if stop != "started":
                break
    except BaseException as error:
        # The player did not choose to leave.
        if isinstance(error, Hangup) or not isinstance(error, Quit):
            way_out = room.lose_link
        raise
    finally:
        app.session.show(None)
        if room.member_of(person):
            way_out(member, app.loop.console.now())
    await tell_why_out(app)


def _step_out_to_play(room: Room, member: RoomMember, now: int) -> None:
    room.step_out(member, PLAYING_ALONE, now)


async def _see_the_match(app: HostedApp, room: Room, member: RoomMember) -> bool:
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
        driver.close()
    return stop == "over"


async def _wait(app: HostedApp, room: Room, member: RoomMember) -> RoomStop:
    """Wait for the next match. Return "started", "alone" or "leave"."""
    app.session.activity = f"in a {room.definition.name.capitalize()} room"
    app.session.show(None)
    screen = RoomScreen(app.session, room, member, app.loop.console.now())
    while (stop := await app.loop.show(screen)) not in ("started", "alone", "leave"):
        if stop == "ready":
            await _get_ready(app, room, member, screen)
        elif stop == "help":
            screen.interrupt("")  # Cancel Ready, so that no match starts behind the help.
            await _show_help(app, room)
        else:
            await _look_back(app, room, member, stop)
    return stop


async def _get_ready(app: HostedApp, room: Room, member: RoomMember, screen: RoomScreen) -> None:
    try:
        await app.loop.work("Reading", lambda _: app.session.check_disk())
        if room.terms == screen.terms_seen and room.member_of(app.session.person):
            room.set_ready(member, True, app.loop.console.now())
    except NewGameRefused as refusal:
        screen.refusal = f"Sorry: {refusal}."


async def _look_back(app: HostedApp, room: Room, member: RoomMember, how: RoomStop) -> None:
    """Step out to the last match's replay or review."""
    if not room.last_match:
        return
    log, seat = room.last_match.recorder.log, member.seat or 0
    room.step_out(member, f"at the {how}", app.loop.console.now())
    with suppress(CalledToTheRoom):
        await (watch_replay if how == "replay" else review)(app, log, seat)
    if room.member_of(app.session.person):
        room.come_back(member, app.loop.console.now())


async def _show_help(app: HostedApp, room: Room) -> None:
    title = f"{room.definition.name.capitalize()} match"
    await app.loop.show(room_help(title, room.mode, app.settings))


def room_help(title: str, mode: Mode, settings: Settings) -> MessageDialog:
    figures = [pair for pair in mode.figure_help if pair[0] != "Best"]
    bindings, commands = settings.bindings(mode.keymap), {"quit": "give your seat up"}
    return game_help(title, bindings, commands, f"{mode.help} {_ROOM_WORDS}", figures)
