"""A toy starts at once, takes the mouse, and keeps nothing."""

from typing import cast

from arcade.core.events import Key, MouseEvent
from arcade.core.game import earliest
from arcade.core.keys import COMMANDS
from arcade.draw.view import ViewContext
from arcade.replay.recorder import Recorder
from arcade.ui.app import App
from arcade.ui.drivers.play import PausableDriver, PlayStop

_FRAME_MS = 34  # each frame of a toy redraws much
_LONGEST_STEP_MS = 100  # after a longer gap it runs slow, or catching up would cost the time saved


class ToyDriver(PausableDriver):
    def __init__(self, app: App, recorder: Recorder, context: ViewContext) -> None:
        super().__init__(app, recorder, context)
        self._drawn_ms = 0
        self._owes_a_frame = self.was_running = False  # before its last command
        self.go_on(app.loop.console.now())

    def fit(self, width: int, height: int) -> None:
        if action := self._recorder.mode.view.fitting(width, height):
            self._recorder.act(action)

    def skips_this_frame(self) -> bool:
        self._owes_a_frame = self._recorder.log.clock - self._drawn_ms < _FRAME_MS
        if not self._owes_a_frame:
            self._drawn_ms = self._recorder.log.clock
        return self._owes_a_frame

    def due(self) -> int | None:
        owed = self._recorder.log.clock if self._owes_a_frame else None
        wake = earliest([self._recorder.due(), self.next_frame, owed])
        if wake is None or not self._clock.is_live:
            return None
        return self._clock.console_time(max(wake, self._drawn_ms + _FRAME_MS))

    def advance(self, now: int) -> None:
        if self._clock.is_live:
            due = self._recorder.due()
            self._run_game(now, None if due is None else due + _LONGEST_STEP_MS)

    def press(self, key: Key, now: int) -> PlayStop | None:
        self.was_running = self._clock.is_live
        return super().press(key, now)

    def point(self, mouse: MouseEvent, now: int) -> PlayStop | None:
        if mouse.motion == "press" and not self._clock.is_live:
            self.go_on(now)
        is_a_hand = self._clock.is_live and mouse.motion not in ("wheel up", "wheel down")
        action = self.view.point(mouse) if is_a_hand else None
        if action in COMMANDS:
            return cast(PlayStop, action)
        if action:
            self._recorder.act(action)
        return None

    def _follow_the_clock(self) -> None:
        self.features = frozenset({"drags"} if self._clock.is_live else {"clicks"})
