"""The driver that shows a room's match, to its players and to the members who watch."""

from typing import Literal, cast

from arcade.core.clock import earliest
from arcade.core.events import Key, MouseEvent
from arcade.host.rooms.room import Room
from arcade.host.rooms.room_match import RoomMatch
from arcade.host.rooms.roster import RoomMember
from arcade.host.rooms.session import HostedApp
from arcade.kit.game import Game
from arcade.kit.matches.match import Match
from arcade.kit.mode import DrawableGame
from arcade.kit.view import Title, ViewContext
from arcade.ui.game_screen.controls import GameKeyHandler
from arcade.ui.game_screen.lag_guard import LagGuard
from arcade.ui.game_screen.screen import FRAME_MS, OTHERS_FRAME_MS, GameDriver
from arcade.ui.session import LiveGame
from arcade.ui.widgets.keybar import Bar, button_hints, with_watchers

MatchStop = Literal["over", "leave", "help"]

_LINGER_MS = 1500
_LEAST_WAKING_GAP_MS = 50  # so that a flood of keys costs the other screens little


class RoomMatchDriver(GameDriver[MatchStop]):
    """A room's match cannot pause, so the question about giving up is asked in the key bar."""

    makes_corrections = True

    def __init__(self, app: HostedApp, room: Room, member: RoomMember, match: RoomMatch) -> None:
        self._session, self._room, self._member, self._match = app.session, room, member, match
        self._link, self._key_repeats, self._seat = app.loop.link, app.loop.key_repeats, member.seat
        self._guard = LagGuard(self._link, match.correctable, self._seat or 0)
        self._controls = GameKeyHandler(self._guard, app.settings, app.loop)
        bindings, self.features = self._controls.bindings, self._controls.features
        self.actions, self.game_keys = bindings.actions, bindings.game_keys
        self._quit_keys = bindings.keys("quit")[:1]
        self._hints = [*button_hints(bindings), (self._quit_keys, "give up")]
        title = Title(room.definition.name, "match")
        self._context = ViewContext(title, settings=app.settings.values)
        self._now = self._drawn_at = app.loop.console.now()
        self._is_asking = self._has_given_up = False
        self._woke_others_at = 0
        self._follow(self._seat if self._seat is not None else [*self._game.living, 0][0])

    def close(self) -> None:
        self._controls.release_all()  # Otherwise a held key would go on repeating.
        self._stop_playing()

    @property
    def needs_the_key_bar(self) -> bool:
        return self._is_playing and (self._is_asking or self._seconds_to_go > 0)

    def shown(self) -> DrawableGame:
        banner = str(self._seconds_to_go or "")
        if self._context.shortcut_keys != (keys := self._controls.shortcut_keys):
            self._context = self._context._replace(shortcut_keys=keys)
        return DrawableGame(self._room.mode, self._game, self._context, self._ms, banner)

    def skips_this_frame(self) -> bool:
        return self._guard.held_back_until_ms is not None

    def after_frame(self, was_sent: bool) -> None:
        self._controls.ask_for_releases()
        self._drawn_at = self._now
        if self._is_playing:
            self._guard.after_frame(was_sent)

    def due(self) -> int:
        """When to wake next. Other seats' moves do not wake this screen, so it polls for them."""
        events = [self.next_frame, self._game.due_for(self._context.seat)]
        if self._is_playing:
            events += self._controls.next_repeat(), self._guard.held_back_until_ms
        if self._seat is not None and self._match.correctable.doubt_ms is not None:
            events.append(self._match.correctable.due())
        own, look = earliest(events), self._drawn_at + OTHERS_FRAME_MS
        if self._seconds_to_go:
            return min(look, self._match.origin)
        if own is None:
            return look
        return min(look, max(self._match.origin + self._delay_ms + own, self._now + FRAME_MS))

    def advance(self, now: int) -> MatchStop | None:
        self._now, match = now, self._match
        if self._room.member_of(self._session.person) is not self._member:
            return "leave"
        if self._is_playing and self._link.has_stalled(now) and not self._link.is_dropping_keys:
            self._link.drop_keys_until_it_is_back()
            self._controls.release_all()
        if self._room.match is match:
            self._room.note_link(self._member, is_lost=self._link.is_dropping_keys)
            before = match.game
            self._room.advance(now)
            self._controls.repeat_held_keys()
            self._show_the_others_a_correction(before)
        elif not match.is_over or self._ms >= match.recorder.log.clock + _LINGER_MS:
            return "over"
        seat = self._context.seat
        if not self._is_playing:
            self._stop_playing()
            self._session.keep_awake()
            seat = self._game.seat_to_watch(seat, self._ms)
        elif match.game.shares_a_board:
            match.round_trips_ms[self._guard.seat] = self._link.round_trip_ms
            self._guard.hold_events_back_for(max(match.round_trips_ms.values()))
        if (seat, match.offline) != (self._context.seat, self._context.offline):
            self._follow(seat)
        return None

    def press(self, key: Key, now: int) -> MatchStop | None:
        action, was_asking = self.actions.get(key.name, ""), self._is_asking
        self._is_asking = False
        if not self._is_playing:
            if key.name == "tab":
                self._follow(self._game.seat_after(self._context.seat))
            if self._match.is_over:
                return None  # Late key presses were meant for the game.
            return "leave" if action == "quit" else "help" if action == "help" else None
        # Do not ask during the count-in. Leaving is no loss yet, and the answer might come too
        # late.
        if action == "quit" and self._seconds_to_go:
            self._room.give_up(self._member, now)
            return "over"
        is_yes = action == "quit" if "y" in self.game_keys else key.name == "y"
        if was_asking and is_yes:
            self._has_given_up = True
            self._room.give_up(self._member, now)
        elif action == "quit":
            self._is_asking = True
        elif action in self._room.mode.keymap.buttons and not self._seconds_to_go:
            before = self._match.game
            self._controls.press(key, action)
            if not self._key_repeats.is_repeat:
                self._show_the_others_a_correction(before)
        return None

    def hold(self, key: Key) -> None:
        self._controls.hold(key, is_playing=self._is_playing and not self._seconds_to_go)

    def point(self, mouse: MouseEvent, now: int) -> None:
        action = self._controls.pointed_at(self.view, mouse)
        if action and self._is_playing and not self._seconds_to_go:
            self._controls.click(action)

    def interrupt(self, why: str) -> None:
        self._controls.release_all()

    def back(self) -> MatchStop | None:
        """Leave a window that is too small. The question cannot show, so a player needs Ctrl-C."""
        return None if self._is_playing else "leave"

    def bar(self, news: str) -> Bar:
        if self._match.is_over:
            return [], self._match.game.who_won()
        if self._is_playing and self._has_given_up:  # A far player may yet have gone out first.
            return [], "Giving up"
        if self._is_playing and self._is_asking:
            if "y" in self.game_keys:
                return [(self._quit_keys, "yes")], "Give up your seat?"
            return [(["y"], "counts as a loss")], "Give up your seat? (y/n)"
        if self._is_playing:
            state = self._match.who_is_offline()
            state = "The connection stalled" if self._link.is_dropping_keys else state
            if self._seconds_to_go:
                rated = "Rated" if self._match.is_rated else "Not rated"
                state = f"{rated}. Starts in {self._seconds_to_go}"
            return self._hints, with_watchers(state, self._session.watchers)
        state = f"Watching {self._game.seats[self._context.seat].name}"
        if self._seat is not None:
            out = f"You are out: {self._game.place_in_words(self._seat)}"
            if any(map(self._game.is_in, self._game.allies[self._seat])):
                out = "Your team plays on"
            state = out if self._seat == self._context.seat else f"{out}. {state}"
        return [(["tab"], "next player"), (self._quit_keys, "leave the room")], state

    @property
    def _game(self) -> Match:
        return cast(Match, self._game_and_time[0])

    @property
    def _ms(self) -> int:
        return self._game_and_time[1]

    @property
    def _game_and_time(self) -> tuple[Game, int]:
        """Those with a seat see the present. The others see only what no late key can change."""
        match, ms = self._match, max(self._now - self._match.origin, 0)
        return match.correctable.for_watchers(ms) if self._seat is None else (match.game, ms)

    @property
    def _delay_ms(self) -> int:
        return self._match.correctable.watchers_delay_ms if self._seat is None else 0

    @property
    def _seconds_to_go(self) -> int:
        return max(self._match.origin - self._now + 999, 0) // 1000

    @property
    def _is_playing(self) -> bool:
        match = self._match
        return self._seat is not None and match.game.is_in(self._seat) and not match.is_over

    def _stop_playing(self) -> None:
        self._guard.stop_correcting()
        if self._seat is not None:
            self._match.round_trips_ms.pop(self._seat, None)

    def _show_the_others_a_correction(self, before: Match) -> None:
        """On a shared board they steer by it, so they must not wait for their next look."""
        is_news = self._match.game is not before and before.shares_a_board
        if is_news and self._now - self._woke_others_at >= _LEAST_WAKING_GAP_MS:
            self._woke_others_at = self._now
            for member in self._room.roster.at_a_terminal:
                if member.person and member.seat not in (None, self._seat):
                    member.person.wake()

    def _follow(self, seat: int) -> None:
        match, is_watched = self._match, seat != self._seat
        self._context = self._context._replace(
            seat=seat, is_watched=is_watched, offline=match.offline
        )
        shown = self.shown()._replace(banner="")
        self._session.show(LiveGame(match.correctable, shown, match.origin), match)
