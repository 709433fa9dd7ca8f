"""The screen of a toy: it starts at once, takes the mouse, and keeps nothing."""

from typing import Literal, cast

from arcade.core.events import Key, Mouse
from arcade.core.game import Game, catch_up, earliest
from arcade.core.keys import COMMANDS
from arcade.draw.region import Region
from arcade.draw.view import ViewContext
from arcade.games.definition import Mode
from arcade.settings import Settings
from arcade.ui.app import App
from arcade.ui.playing.clock import GameClock
from arcade.ui.playing.held_keys import RepeatFilter
from arcade.ui.screen import Screen
from arcade.ui.widgets.game_panel import GamePanel
from arcade.ui.widgets.keybar import paused_hints, playing_hints, settings_key

Stop = Literal["help", "settings", "restart", "quit"]

_FRAME_MS = 34  # a toy's frames are dear
_LONGEST_STEP_MS = 100  # after a longer gap it runs slow, or catching up would cost the time saved


class ToyScreen(Screen[Stop]):
    can_run_slow = True
    _panel: GamePanel

    def __init__(self, app: App, mode: Mode, game: Game, context: ViewContext) -> None:
        self._mode, self._game, self._context = mode, game, context
        self.take_settings(app.settings)
        self.needs = mode.view.needs(game)
        self._clock, self._repeat_filter = GameClock(), RepeatFilter()
        self.ms = self._drawn_ms = 0
        self._owes_a_frame = self._was_running = False
        self._run(app.loop.console.now())

    def take_settings(self, settings: Settings) -> None:
        self._context, self.stale = self._context._replace(settings=settings.values), True
        self._bindings = settings.bindings(self._mode.keymap)
        self.actions = self._bindings.actions

    def fit(self, width: int, height: int) -> None:
        if action := self._mode.view.fitting(width, height):
            self._game.act(self.ms, action)

    def paint(self, region: Region) -> None:
        self._panel = GamePanel(region, self._mode, self._game, self._context, self.ms)
        if self._clock.is_live:
            self._panel.draw_bar(playing_hints(self._bindings))
        else:
            why = self._clock.why_paused
            self._panel.draw_banner(self._clock.banner)
            self._panel.draw_bar(
                paused_hints(self._bindings), f"Paused: {why}" if why else "Paused"
            )

    def update(self, region: Region, now: int) -> None:
        self._owes_a_frame = self.ms - self._drawn_ms < _FRAME_MS
        if self._clock.is_live and not self._owes_a_frame:
            self._panel.draw(self.ms)
            self._drawn_ms = self.ms

    def due(self) -> int | None:
        if not self._clock.is_live:
            return None
        owed = self.ms if self._owes_a_frame else None
        wake = earliest([self._game.due(), self._panel.next_frame, owed])
        if wake is None:
            return None
        return self._clock.console_time(max(wake, self._drawn_ms + _FRAME_MS))

    def advance(self, now: int) -> None:
        if self._clock.is_live:
            due = self._game.due()
            if due is not None and self._clock.game_time(now) > due + _LONGEST_STEP_MS:
                self._clock.run(now, due + _LONGEST_STEP_MS)
            self.ms = self._clock.game_time(now)
            catch_up(self._game, self.ms)

    def press(self, key: Key, now: int) -> Stop | None:
        if not self._clock.is_live and key.name == settings_key(self._bindings):
            return "settings"
        action = self.actions.get(key.name, "")
        button = self._mode.keymap.buttons.get(action)
        if button and self._repeat_filter.is_repeat(action, now) and button.once:
            return None
        return self._obey(action, now)

    def back(self) -> Stop:
        return "quit"

    def point(self, mouse: Mouse, now: int) -> Stop | None:
        if mouse.motion == "press" and not self._clock.is_live:
            self._run(now)
        if mouse.motion in ("wheel up", "wheel down") or not self._clock.is_live:
            return None
        return self._obey(self._panel.view.point(mouse) or "", now)

    def interrupt(self, why: str) -> None:
        if self._clock.is_live:
            self._clock.pause(why)
            self.stale, self.features = True, frozenset({"clicks"})

    def go_on(self, now: int) -> None:
        """The help has closed. A toy that was paused before it stays so."""
        if self._was_running:
            self._run(now)

    def _obey(self, action: str, now: int) -> Stop | None:
        if action == "pause" and not self._clock.is_live:
            self._run(now)
        elif action in COMMANDS:
            self._was_running = self._clock.is_live
            self.interrupt("")
            return None if action == "pause" else cast(Stop, action)
        elif action and self._clock.is_live:
            self._game.act(self.ms, action)
        return None

    def _run(self, now: int) -> None:
        self._clock.run(now, self.ms)
        self.stale, self.features = True, frozenset({"drags"})
