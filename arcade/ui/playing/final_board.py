"""The board of a game that has just ended, with its last flourish. It drops the keys."""

from typing import Literal

from arcade.core.events import Key
from arcade.core.game import earliest
from arcade.draw.region import Region
from arcade.draw.view import ViewContext
from arcade.replay.recorder import Recorder
from arcade.ui.app import App
from arcade.ui.screen import Screen
from arcade.ui.widgets.game_panel import MakePanel
from arcade.ui.widgets.keybar import playing_hints

Ending = Literal["done", "stalled"]

_LINGER_MS = 1000


class FinalBoard(Screen[Ending]):
    """It stays until the terminal has confirmed that it was seen."""

    def __init__(
        self, app: App, recorder: Recorder, context: ViewContext, panel: MakePanel
    ) -> None:
        self._make_panel = panel
        self._recorder, self._context, self._guard = recorder, context, app.loop.stall_guard
        bindings = app.settings.bindings(recorder.mode.keymap)
        self._hints, self.actions = playing_hints(bindings), bindings.actions
        self.game_keys = bindings.game_keys
        self.wants_another = False
        self.needs = recorder.mode.view.needs(recorder.game)
        self._until = self._now = app.loop.console.now()
        self._origin = self._now - recorder.log.clock
        self._next_frame: int | None = None

    def linger(self, now: int) -> None:
        """When shown again, stay for the rest of a second from the ending.

        If that has passed, stay a moment all the same, to drop the keys that were typed in it.
        """
        self._until = max(self._until + _LINGER_MS, now + 1)

    def paint(self, region: Region) -> None:
        recorder, ms = self._recorder, self._now - self._origin
        self._panel = self._make_panel(region, recorder.mode, recorder.game, self._context, ms)
        self._panel.draw_bar(self._hints, self._panel.news)

    def update(self, region: Region, now: int) -> None:
        self._panel.draw(now - self._origin)
        self._next_frame = self._panel.next_frame and self._origin + self._panel.next_frame

    def after_frame(self, was_sent: bool) -> None:
        self._guard.confirm_frame(was_sent)

    def due(self) -> int | None:
        end = self._until if self._guard.ending_was_seen else self._guard.deadline
        return earliest([self._next_frame, end])

    def advance(self, now: int) -> Ending | None:
        self._now, self._next_frame = now, None
        if self._guard.ending_was_seen:
            return "done" if now >= self._until else None
        return "stalled" if self._guard.has_stalled(now) else None

    def press(self, key: Key, now: int) -> Ending | None:
        """Against the clock, restarting need not wait. It also shows that the player is there."""
        is_a_race = self._recorder.mode.by_time and self._recorder.people == 1
        self.wants_another = is_a_race and self.actions.get(key.name) == "restart"
        return "done" if self.wants_another else None

    def back(self) -> None:
        """It ends by itself."""
