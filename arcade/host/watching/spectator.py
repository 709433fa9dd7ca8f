"""The driver that shows another visitor's game as it is played."""

from typing import Literal

from arcade.core.clock import earliest
from arcade.core.events import Key
from arcade.host.rooms.person import OnlinePlayer, WatchableGame
from arcade.host.rooms.session import LobbySession
from arcade.kit.matches.match import LoneSeat, Match, seating_of
from arcade.kit.mode import DrawableGame
from arcade.kit.setting import Values
from arcade.replay.dealing import day_of_seed
from arcade.ui.game_screen.screen import OTHERS_FRAME_MS, GameDriver
from arcade.ui.widgets.keybar import Bar, Hint

# "changed" means that the watched player has changed, or that a game has appeared or gone.
SpectatorStop = Literal["back", "changed"]

_SHORTEST_FRAME_MS = 40
_AFTER_THE_PLAYER_MS = 5  # Draw just after the player's own task has advanced the game.


class SpectatorDriver(GameDriver[SpectatorStop]):
    """Draws the game that the player's task runs, so a slow watcher only sees fewer frames."""

    _shown: DrawableGame  # set while there is a `live` game

    def __init__(self, session: LobbySession, player: OnlinePlayer, settings: Values) -> None:
        self._session, self.player, self._settings = session, player, settings
        self.live: WatchableGame | None = None
        self._now = self._seat = 0
        self._has_chosen_a_seat = False
        # A game on a daily deal is held back until the flow adds its seed to `allowed_seeds`.
        self.allowed_seeds: set[int] = set()
        self.held_back_seed: int | None = None

    def advance(self, now: int) -> SpectatorStop | None:
        self._now, before, live = now, self.live, self._what_to_show()
        self.held_back_seed = None
        if live and live.seed not in self.allowed_seeds and day_of_seed(live.seed):
            self.live, self.held_back_seed = None, live.seed
            return "changed"
        if live and live is not before:
            is_same_game = before and live.game is before.game
            if not (is_same_game and self._has_chosen_a_seat):
                self._seat, self._has_chosen_a_seat = live.shown.context.seat, False
        self.live = live
        if live:
            self._shown = live.at(now)
            self._seat = self._seating.seat_to_watch(self._seat, self._shown.ms)
            if live.origin is not None and self._shown.game.due() is not None:
                self._session.keep_awake()
        return "changed" if bool(live) != bool(before) else None

    def after_input(self) -> SpectatorStop | None:
        """If the watched player has left and come back, follow their new visit."""
        lobby, watcher = self._session.lobby, self._session.person
        if self.player.has_left and (again := lobby.find(self.player.name, but=watcher)):
            self.player = again
            return "changed"
        return None

    def shown(self) -> DrawableGame:
        assert self.live
        shown, room_match = self._shown, self.live.match
        context = shown.context._replace(
            settings=self._settings,
            shortcut_keys={},
            seat=self._seat,
            is_watched=True,
            player=self.player.name,
            offline=room_match.offline if room_match else frozenset(),
        )
        return shown._replace(context=context)

    def due(self) -> int | None:
        live = self.live
        if not live or live.origin is None:
            return None
        own_event = self._seating.due_for(self._seat)  # A seat that is out has none.
        event = earliest([self.next_frame, own_event or self._shown.game.due()])
        if event is None:
            return None
        origin = live.origin + live.game.watchers_delay_ms
        wait = origin + event + _AFTER_THE_PLAYER_MS - self._now
        return self._now + min(max(wait, _SHORTEST_FRAME_MS), OTHERS_FRAME_MS)

    def press(self, key: Key, now: int) -> SpectatorStop | None:
        if key.name == "tab" and self.live and self._seating.seats:
            self._seat, self._has_chosen_a_seat = self._seating.seat_after(self._seat), True
        return "back" if key.name in ("q", "esc") else None

    def bar(self, news: str) -> Bar:
        assert self.live
        shown, match = self._shown, self._seating
        state, room_match = self.live.state, self.live.match
        if shown.game.status().outcome != "running":
            state = match.who_won()
        elif room_match:
            state = room_match.who_is_offline()
        is_theirs = self._seat == shown.context.seat and not shown.context.is_watched
        name = match.seats[self._seat].name if match.seats and not is_theirs else self.player.name
        hints: list[Hint] = [(["tab"] if match.seats else [], "next player"), (["q"], "back")]
        return hints, f"Watching {name}" + (f": {state}" if state else "")

    @property
    def _seating(self) -> Match | LoneSeat:
        return seating_of(self._shown.game)

    def _what_to_show(self) -> WatchableGame | None:
        """The game to show, if any.

        A finished game stays on screen until the player starts another. A room's match stays on
        screen even if the watched player leaves it.
        """
        last = self.live
        if not self.player.may_be_watched:
            return None
        if self.player.live_game or not last:
            return self.player.live_game
        if last.match:
            return None if last.match.is_called_off else last
        return last if last.game.recorder.over else None
