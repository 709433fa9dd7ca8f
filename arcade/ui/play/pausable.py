"""A game that the player can pause: its clock and count-in, its keys, and the commands."""

from typing import Literal, cast

from arcade.core.events import Key
from arcade.kit.keys import COMMANDS, Keymap
from arcade.kit.mode import DrawableGame
from arcade.kit.view import ViewContext
from arcade.replay.correction import CorrectableGame
from arcade.ui.app import App
from arcade.ui.game_screen.controls import GameKeyHandler
from arcade.ui.game_screen.lag_guard import LagGuard
from arcade.ui.game_screen.screen import GameDriver
from arcade.ui.widgets.keybar import (
    Bar,
    command_hints,
    paused_hints,
    playing_hints,
    settings_key,
    with_watchers,
)

PlayStop = Literal["help", "settings", "review", "restart", "quit", "stalled", "question", "over"]

_BEAT_MS = 400
_BEATS = 3
# A count-in shows a hidden board only after this much play. Otherwise repeated pauses would give
# unlimited time to think.
_PLAY_FOR_A_LOOK_MS = 5000


class GameClock:
    """Converts between the console's time, called `now`, and the game's time, called `ms`."""

    def __init__(self) -> None:
        self.state: Literal["waiting", "counting", "running", "paused"] = "waiting"
        self.why_paused = ""
        self._origin = 0  # the console's time at which the game's time was 0
        self._beats = self.next_beat = 0
        self._next_look_ms = 0  # the game time from which a count-in shows the board again
        self._gives_a_look = False  # whether the current count-in shows the board

    @property
    def is_live(self) -> bool:
        """Whether time passes with no key from the player."""
        return self.state in ("counting", "running")

    @property
    def hides_the_board(self) -> bool:
        """Whether the board is hidden now, if the mode hides it in a pause."""
        return self.state == "paused" or (self.state == "counting" and not self._gives_a_look)

    def banner(self, keymap: Keymap) -> str:
        """On a board that is clicked, a digit by itself could pass for a part of the game."""
        waiting = "Move to start" if keymap.buttons else "Click to start"
        counting = f"Starts in {self._beats}" if keymap.pointed else str(self._beats)
        return {"waiting": waiting, "counting": counting, "paused": "Paused"}.get(self.state, "")

    def game_time(self, now: int) -> int:
        return now - self._origin

    def console_time(self, ms: int | None) -> int | None:
        return None if ms is None else self._origin + ms

    def wait_for_a_move(self) -> None:
        self.state = "waiting"

    def run(self, now: int, ms: int) -> None:
        self.state, self._origin = "running", now - ms

    def pause(self, why: str = "") -> None:
        self.state, self.why_paused = "paused", why

    def count_in(self, now: int, ms: int) -> None:
        self.state, self._beats, self.next_beat = "counting", _BEATS, now + _BEAT_MS
        self._gives_a_look = ms >= self._next_look_ms
        if self._gives_a_look:
            self._next_look_ms = ms + _PLAY_FOR_A_LOOK_MS

    def beat(self, now: int, ms: int) -> None:
        """Call this at `next_beat`. After the last beat, the game runs on from `ms`."""
        self._beats, self.next_beat = self._beats - 1, now + _BEAT_MS
        if not self._beats:
            self.run(now, ms)


class PausableDriver(GameDriver[PlayStop]):
    """Drives a player's own game. When it is shown again after a `PlayStop`, it is paused."""

    def __init__(self, app: App, game: CorrectableGame, context: ViewContext) -> None:
        self._app, self._game, self._recorder, self._context = app, game, game.recorder, context
        self.guard = LagGuard(app.loop.link, game)
        self._clock = GameClock()
        self.take_settings()

    def take_settings(self) -> None:
        """Read the settings again, as they can be changed during a pause."""
        self._context = self._context._replace(settings=self._app.settings.values)
        self._controls = GameKeyHandler(self.guard, self._app.settings, self._app.loop)
        bindings = self._controls.bindings
        self.actions, self.game_keys = bindings.actions, bindings.game_keys
        self._playing_hints = playing_hints(bindings)

    def shown(self) -> DrawableGame:
        recorder, banner = self._recorder, self._clock.banner(self._recorder.keymap)
        if self._context.shortcut_keys != (keys := self._controls.shortcut_keys):
            self._context = self._context._replace(shortcut_keys=keys)
        is_warned = self._clock.state == "waiting" and not self._controls.hears_releases
        warning = recorder.controls.warning_without_releases if is_warned else ""
        return DrawableGame(
            recorder.mode, recorder.game, self._context, recorder.log.clock, banner, warning
        )

    def bar(self, news: str) -> Bar:
        state = self._state()
        if news:
            state = f"{state}, {news}" if state else news
        is_paused = self._clock.state == "paused"
        hints = paused_hints(self._controls.bindings) if is_paused else self._playing_hints
        # The player is out, and is watching a teammate.
        if self._context.is_watched and not is_paused:
            hints = command_hints(self._controls.bindings)
        return hints, with_watchers(state, self._app.session.watchers)

    def press(self, key: Key, now: int) -> PlayStop | None:
        action = self.actions.get(key.name, "")
        if action in COMMANDS and action != "pause":
            self.interrupt("")
            return cast(PlayStop, action)
        if self._clock.state == "paused":
            if key.name == settings_key(self._controls.bindings):
                return "settings"
            if action == "pause" or self._recorder.keymap.any_key_resumes:
                self.go_on(now)
        elif action == "pause":
            self.pause("")
        elif action and self._clock.state != "counting":
            self._play(key, action, now)
        return None

    def hold(self, key: Key) -> None:
        self._controls.hold(key, is_playing=self._clock.state == "running")

    def back(self) -> PlayStop | None:
        return "quit"

    def interrupt(self, why: str) -> None:
        if self._clock.is_live:
            self.pause(why)

    def pause(self, why: str) -> None:
        self._clock.pause(why)
        self._follow_the_clock()

    def go_on(self, now: int) -> None:
        self._clock.run(now, self._recorder.log.clock)
        self._follow_the_clock()

    def _play(self, key: Key, action: str, now: int) -> None:
        self._controls.press(key, action)

    def _run_game(self, now: int, latest_ms: int | None) -> None:
        """Advance the game to `now`, but not past `latest_ms`. Any time beyond that is skipped."""
        if latest_ms is not None and self._clock.game_time(now) > latest_ms:
            self._clock.run(now, latest_ms)
        self._game.advance(self._clock.game_time(now))

    def _follow_the_clock(self) -> None:
        """Called whenever the clock starts or stops."""
        self._controls.release_all()

    def _state(self) -> str:
        why = self._clock.why_paused
        return "" if self._clock.state != "paused" else f"Paused: {why}" if why else "Paused"
