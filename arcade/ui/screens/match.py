"""A match in a room, for those who play in it and those who wait for the next."""

from typing import Literal

from arcade.core.events import Key
from arcade.core.game import earliest
from arcade.draw.region import Region
from arcade.draw.view import ViewContext
from arcade.rooms.member import RoomMember
from arcade.rooms.person import LiveGame
from arcade.rooms.room import Room
from arcade.rooms.room_match import RoomMatch
from arcade.ui.app import App
from arcade.ui.playing.controls import Controls
from arcade.ui.screen import Screen
from arcade.ui.screens.live import OTHERS_FRAME_MS
from arcade.ui.shared_venue import SharedSession
from arcade.ui.widgets.game_panel import GamePanel
from arcade.ui.widgets.keybar import Hint, playing_hints, with_watchers

Stop = Literal["over", "leave", "help"]

_LINGER_MS = 1500
_FRAME_MS = 16


class MatchScreen(Screen[Stop]):
    """Nothing pauses it. Its one question is asked in the key bar, with the board in sight."""

    can_run_slow = True

    def __init__(
        self, app: App, session: SharedSession, room: Room, member: RoomMember, match: RoomMatch
    ) -> None:
        self._session, self._room, self._member, self._match = session, room, member, match
        self._guard, self._console = app.loop.stall_guard, app.loop.console
        self._seat, self._game = member.seat, match.game
        self._controls = Controls(match.recorder, app.settings, app.loop, self._seat or 0)
        bindings = self._controls.bindings
        self.actions, self.game_keys = bindings.actions, bindings.game_keys
        self.needs = room.least_window
        if self._controls.wants_releases:
            self.features = frozenset({"focus", "releases"})
        self._context = ViewContext(
            f"{room.definition.name.capitalize()} match", settings=app.settings.values
        )
        self._follow(self._seat if self._seat is not None else [*self._game.living, 0][0])
        self._now = self._drawn_at = self._console.now()
        self._next_frame: int | None = None
        self._count, self._is_asking = self._seconds_to_go, False
        self._guard.follow(match.recorder)

    def paint(self, region: Region) -> None:
        mode = self._match.recorder.mode
        self._panel = GamePanel(region, mode, self._game, self._context, self._ms)
        if self._count:
            self._panel.draw_banner(str(self._count))

    def update(self, region: Region, now: int) -> None:
        self._panel.draw(self._ms)
        self._panel.draw_bar(*self._bar())
        self._next_frame = self._panel.next_frame

    def after_frame(self, was_sent: bool) -> None:
        self._drawn_at = self._now
        if self._controls.wants_releases:
            self._console.ask_for_releases()
        if self._is_playing:
            self._guard.confirm_frame(was_sent)

    def due(self) -> int:
        """The other seats' moves come with no word, and are looked for at a steady pace."""
        events = [self._next_frame, self._game.due_for(self._context.seat)]
        if self._is_playing:
            events.append(self._controls.next_repeat())
        own, look = earliest(events), self._drawn_at + OTHERS_FRAME_MS
        if self._count:
            return min(look, self._match.origin)
        if own is None:
            return look
        return min(look, max(self._match.origin + own, self._now + _FRAME_MS))

    def advance(self, now: int) -> Stop | None:
        self._now = now
        if self._room.member_of(self._session.person) is not self._member:
            return "leave"
        if self._is_playing and self._guard.has_stalled(now) and not self._guard.is_dropping_keys:
            self._guard.drop_keys_until_the_link_is_back()
            self._controls.release_all()
        if self._room.match is self._match:
            self._room.note_link(self._member, is_lost=self._guard.is_dropping_keys)
            self._room.advance(now)
        elif not self._match.is_over or self._ms >= self._match.recorder.log.clock + _LINGER_MS:
            return "over"
        if self._count != self._seconds_to_go:
            self._count, self.stale = self._seconds_to_go, True
        if (self._match.offline, self._game.seats) != (self._context.offline, self._names):
            self._follow(self._context.seat)
        if not self._is_playing:
            self._session.keep_awake()
            if (
                seat := self._game.seat_to_watch(self._context.seat, self._ms)
            ) != self._context.seat:
                self._follow(seat)
        return None

    def press(self, key: Key, now: int) -> Stop | None:
        action, was_asking = self.actions.get(key.name, ""), self._is_asking
        self._is_asking = False
        if not self._is_playing:
            if key.name == "tab":
                self._follow(self._game.seat_after(self._context.seat))
            if self._match.is_over:
                return None  # these keys were meant for the game
            return "leave" if action == "quit" else "help" if action == "help" else None
        # In the count-in nothing is lost yet, and an answer might come too late.
        if action == "quit" and self._count:
            self._room.give_up(self._member, now)
            return "over"
        is_yes = action == "quit" if "y" in self.game_keys else key.name == "y"
        if was_asking and is_yes:
            self._room.give_up(self._member, now)
        elif action == "quit":
            self._is_asking = True
        elif action in self._match.recorder.mode.keymap.buttons and not self._count:
            self._controls.press(key, action, now)
        return None

    def hold(self, key: Key) -> None:
        if key.motion == "release":
            self._controls.release(key)
        elif self._is_playing and not self._count:
            self._controls.keep_holding(key)

    def interrupt(self, why: str) -> None:
        self._controls.release_all()

    def back(self) -> Stop | None:
        """With no room to ask in, a seat is given up only by Ctrl-C."""
        return None if self._is_playing else "leave"

    @property
    def _ms(self) -> int:
        return max(self._now - self._match.origin, 0)

    @property
    def _seconds_to_go(self) -> int:
        return max(self._match.origin - self._now + 999, 0) // 1000

    @property
    def _is_playing(self) -> bool:
        return self._seat is not None and self._game.is_in(self._seat) and not self._match.is_over

    def _follow(self, seat: int) -> None:
        match, is_watched = self._match, seat != self._seat
        self._context = self._context._replace(
            seat=seat, is_watched=is_watched, offline=match.offline
        )
        self._names, self.stale = self._game.seats, True
        live_game = LiveGame(
            match.recorder.mode, self._game, self._context, 0, match.origin, match=match
        )
        self._session.show(live_game)

    def _bar(self) -> tuple[list[Hint], str]:
        bindings = self._controls.bindings
        quit_keys = bindings.keys("quit")[:1]
        if self._match.is_over:
            return [], self._game.who_won()
        if self._is_playing and self._is_asking:
            if "y" in self.game_keys:
                return [(quit_keys, "yes")], "Give up your seat?"
            return [], "Give up your seat? (y/n)"
        if self._is_playing:
            hints = [
                hint for hint in playing_hints(bindings) if hint[1] not in bindings.keymap.commands
            ]
            state = self._match.who_is_offline()
            state = "The link stalled" if self._guard.is_dropping_keys else state
            state = f"Starts in {self._count}" if self._count else state
            return [*hints, (quit_keys, "give up")], with_watchers(state, self._session.watchers)
        state = f"Watching {self._game.seats[self._context.seat].name}"
        if self._seat is not None:
            out = f"You are out: {self._game.place_in_words(self._seat)}"
            state = out if self._seat == self._context.seat else f"{out}. {state}"
        return [(["tab"], "next seat"), (quit_keys, "leave the room")], state
