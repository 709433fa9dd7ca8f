"""A person at a game that they can pause: its clock, their keys, and the commands."""

from typing import Literal, cast

from arcade.core.events import Key
from arcade.kit.keys import COMMANDS
from arcade.kit.mode import DrawableGame
from arcade.kit.view import ViewContext
from arcade.replay.recorder import Recorder
from arcade.ui.app import App
from arcade.ui.game_screen.controls import GameKeyHandler
from arcade.ui.game_screen.screen import GameDriver
from arcade.ui.play.clock import GameClock
from arcade.ui.widgets.keybar import (
    Bar,
    command_hints,
    paused_hints,
    playing_hints,
    settings_key,
    with_watchers,
)

PlayStop = Literal["help", "settings", "restart", "quit", "stalled", "question", "over"]


class PausableDriver(GameDriver[PlayStop]):
    """A player's own game. Shown again after a stop, it goes on from its pause."""

    def __init__(self, app: App, recorder: Recorder, context: ViewContext) -> None:
        self._app, self._recorder, self._context = app, recorder, context
        self._clock = GameClock()
        self.take_settings()

    def take_settings(self) -> None:
        """Read the settings again, as they can be changed during a pause."""
        self._context = self._context._replace(settings=self._app.settings.values)
        self._controls = GameKeyHandler(self._recorder, self._app.settings, self._app.loop)
        bindings = self._controls.bindings
        self.actions, self.game_keys = bindings.actions, bindings.game_keys
        self._playing_hints = playing_hints(bindings)

    def shown(self) -> DrawableGame:
        recorder, banner = self._recorder, self._clock.banner
        if self._context.shortcut_keys != (keys := self._controls.shortcut_keys):
            self._context = self._context._replace(shortcut_keys=keys)
        return DrawableGame(recorder.mode, recorder.game, self._context, recorder.log.clock, banner)

    def bar(self, news: str) -> Bar:
        state = self._state()
        if news:
            state = f"{state}, {news}" if state else news
        is_paused = self._clock.state == "paused"
        hints = paused_hints(self._controls.bindings) if is_paused else self._playing_hints
        if self._context.is_watched and not is_paused:  # their own seat is out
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
        """The game's clock loses whatever time has passed beyond `latest_ms`."""
        if latest_ms is not None and self._clock.game_time(now) > latest_ms:
            self._clock.run(now, latest_ms)
        self._recorder.advance(self._clock.game_time(now))

    def _follow_the_clock(self) -> None:
        """Called whenever the clock starts or stops."""
        self._controls.release_all()

    def _state(self) -> str:
        why = self._clock.why_paused
        return "" if self._clock.state != "paused" else f"Paused: {why}" if why else "Paused"
