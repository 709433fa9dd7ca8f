"""The screen on which a person plays, whatever the game. It joins clock, controls and autosave."""

from typing import Literal, cast

from arcade.core.events import Key, Mouse
from arcade.core.game import earliest
from arcade.core.keys import COMMANDS
from arcade.draw.region import Region
from arcade.draw.view import ViewContext
from arcade.replay.recorder import Recorder
from arcade.rooms.person import LiveGame
from arcade.store.folder import NOWHERE
from arcade.ui.app import App
from arcade.ui.playing.autosave import SAVE_EVERY_MS, Autosave
from arcade.ui.playing.clock import GameClock
from arcade.ui.playing.controls import Controls
from arcade.ui.screen import Screen
from arcade.ui.widgets.game_panel import GamePanel, MakePanel
from arcade.ui.widgets.keybar import (
    Hint,
    draw_bar,
    paused_hints,
    playing_hints,
    settings_key,
    with_watchers,
)
from arcade.ui.widgets.pointing import clicked

Stop = Literal["help", "settings", "restart", "quit", "stalled", "over"]

_FRAME_MS = 16  # timed events that come faster share a frame
_LONGEST_THOUGHT_MS = 30_000  # that practice logs, or a day's rest would fill its log


class PlayScreen(Screen[Stop]):
    """Shown again after a stop, it goes on from its pause."""

    _panel: GamePanel
    _wake_ms: int | None

    def __init__(
        self,
        app: App,
        recorder: Recorder,
        autosave: Autosave,
        context: ViewContext,
        panel: MakePanel,
    ) -> None:
        self._make_panel = panel
        self._app, self._recorder, self._autosave = app, recorder, autosave
        self._guard, self._clock = app.loop.stall_guard, GameClock()
        self.take_settings(context)
        self.needs = recorder.mode.view.needs(recorder.game)
        if recorder.log.actions:
            self._clock.pause()

    def take_settings(self, context: ViewContext) -> None:
        """They can be changed during a pause."""
        self._context, self.stale = context, True
        self._controls = Controls(self._recorder, self._app.settings, self._app.loop)
        bindings = self._controls.bindings
        self.actions, self.game_keys = bindings.actions, bindings.game_keys

    def paint(self, region: Region) -> None:
        recorder, context = self._recorder, self._show_to_watchers()
        self._panel = self._make_panel(
            region, recorder.mode, recorder.game, context, recorder.log.clock
        )
        if self._clock.banner:
            self._panel.draw_banner(self._clock.banner)

    def update(self, region: Region, now: int) -> None:
        if self._clock.state == "running":
            self._panel.draw(self._recorder.log.clock)
        if self._panel.view.changed("bar", (self._app.session.watchers, self._panel.news)):
            self.buttons = draw_bar(region, self._panel.view.bar_row, *self._bar())

    def after_frame(self, was_sent: bool) -> None:
        if self._controls.wants_releases:
            self._app.loop.console.ask_for_releases()
        if self._clock.state == "running":
            self._wake_ms = self._next_wake()
            self._autosave.save(self._wake_ms, self._app.session.is_busy)
        if self._clock.state != "paused":
            self._guard.confirm_frame(was_sent)

    def due(self) -> int | None:
        clock = self._clock
        if clock.state == "running":
            wake = clock.console_time(self._wake_ms)
            return earliest([self._guard.deadline, self._guard.next_probe, wake])
        if clock.state == "counting":
            return earliest([self._guard.deadline, clock.next_beat])
        return None

    def advance(self, now: int) -> Stop | None:
        clock = self._clock
        if not clock.is_live:
            self._autosave.journal.check()
        elif self._guard.has_stalled(now):
            return "stalled"
        elif clock.state == "running":
            if self._recorder.mode.is_practice:
                latest = self._recorder.log.clock + _LONGEST_THOUGHT_MS
                clock.run(now, min(clock.game_time(now), latest))
            self._recorder.advance(clock.game_time(now))
        elif now >= clock.next_beat:
            clock.beat(now, self._recorder.log.clock)
            self._follow_the_clock()
        return "over" if self._recorder.over else None

    def press(self, key: Key, now: int) -> Stop | None:
        action, state = self.actions.get(key.name, ""), self._clock.state
        if action in COMMANDS and action != "pause":
            self.interrupt("")
            return cast(Stop, action)
        if state == "paused":
            if key.name == settings_key(self._controls.bindings):
                return "settings"
            if action == "pause" or self._recorder.mode.keymap.any_key_resumes:
                self._go_on(now)
        elif action == "pause":
            self.pause("")
        elif action and state != "counting":
            if state == "waiting":
                self._begin(now)
            self._controls.press(key, action, now)
        return "over" if self._recorder.over else None

    def back(self) -> Stop:
        return "quit"

    def point(self, mouse: Mouse, now: int) -> Stop | None:
        """The mouse does not play. It works only on the bar of a pause."""
        name = clicked(mouse, self.buttons) if self._clock.state == "paused" else None
        return self.press(Key(name), now) if name else None

    def hold(self, key: Key) -> None:
        if key.motion == "release":
            self._controls.release(key)
        elif self._clock.state == "running":
            self._controls.keep_holding(key)

    def interrupt(self, why: str) -> None:
        has_stalled = self._guard.has_stalled(self._app.loop.console.now())
        if self._clock.is_live and not has_stalled:  # a stall does more than pause, in `advance`
            self.pause(why)

    def pause(self, why: str) -> None:
        self._clock.pause(why)
        self._follow_the_clock()
        self._autosave.save()

    def _begin(self, now: int) -> None:
        self._autosave.begin()
        self._clock.run(now, self._recorder.log.clock)
        self._follow_the_clock()

    def _go_on(self, now: int) -> None:
        if not self._recorder.log.actions:
            self._clock.wait_for_a_move()
        elif self._recorder.mode.is_practice:
            self._clock.run(now, self._recorder.log.clock)
        else:
            self._clock.count_in(now, self._recorder.log.clock)
        self._follow_the_clock()

    def _follow_the_clock(self) -> None:
        """Its state has changed."""
        self.stale, self.features = True, frozenset()
        if self._clock.is_live:
            self.features |= {"focus", "releases"} if self._controls.wants_releases else {"focus"}
        self._controls.release_all()
        self._show_to_watchers()

    def _show_to_watchers(self) -> ViewContext:
        recorder, clock = self._recorder, self._clock
        recorder.show_player_as(self._app.settings.name)
        is_covered = recorder.mode.hides_in_a_pause and clock.hides_the_board
        context = self._context._replace(covered=is_covered)
        origin = clock.console_time(0) if clock.state == "running" else None
        state = {"paused": "Paused", "waiting": "Not started"}.get(clock.state, "")
        self._app.session.show(
            LiveGame(recorder.mode, recorder.game, context, recorder.log.clock, origin, state)
        )
        return context

    def _next_wake(self) -> int | None:
        """In the game's time."""
        ms = self._recorder.log.clock
        next_save = None if self._recorder.mode.is_practice else ms + SAVE_EVERY_MS
        wake = earliest([self._recorder.due(), self._panel.next_frame, next_save])
        return None if wake is None else max(wake, ms + _FRAME_MS)

    def _bar(self) -> tuple[list[Hint], str]:
        is_paused, bindings = self._clock.state == "paused", self._controls.bindings
        state = ", ".join(filter(None, [self._state(), self._panel.news]))
        state = with_watchers(state, self._app.session.watchers)
        return paused_hints(bindings) if is_paused else playing_hints(bindings), state

    def _state(self) -> str:
        if self._clock.state == "paused":
            cannot_save = self._autosave.journal.trouble
            why = "this game cannot be saved" if cannot_save else self._clock.why_paused
            return f"Paused: {why}" if why else "Paused"
        if self._app.folder == NOWHERE:
            return "Not saved: no home folder"
        if self._clock.state == "waiting" and self._autosave.would_spend_a_try:
            return "A daily deal: this uses its ranked try"
        return "Not ranked: a later try" if self._recorder.log.setup.retry else ""
