"""From a player's keys to a game's actions."""

from arcade.core.events import LONE_MODIFIERS, Key
from arcade.replay.recorder import Recorder
from arcade.settings import RELEASES_OVER_SSH, Settings
from arcade.terminal.console import Console
from arcade.ui.playing.held_keys import AutoRepeat, RepeatFilter


def may_ask_for_releases(settings: Settings, console: Console) -> bool:
    """A dropped link would leave the terminal in a mode in which `reset` cannot be typed."""
    return RELEASES_OVER_SSH.read(settings.values) or not console.is_remote


class Controls:
    def __init__(self, recorder: Recorder, settings: Settings, console: Console) -> None:
        self._recorder, self._console = recorder, console
        self.bindings = settings.bindings(recorder.mode.keymap)
        self._buttons = recorder.mode.keymap.buttons
        self._repeat_filter = RepeatFilter()
        self._auto_repeat = AutoRepeat(self._buttons, settings.values)
        repeats = any(button.repeat for button in self._buttons.values())
        has_modifiers = any(key in self.bindings.actions for key in LONE_MODIFIERS)
        self.wants_releases = (repeats or has_modifiers) and may_ask_for_releases(settings, console)

    def press(self, key: Key, action: str, now: int) -> None:
        releases = self._console.reports_releases
        is_repeat = self._repeat_filter.is_repeat(action, now) and not releases
        if is_repeat and self._buttons[action].once:
            return
        self._recorder.act(action)
        if releases:
            self._start_repeating(key, action, at_speed=False)
            # An instant repeat belongs in this frame, and before the next key of this read.
            self._recorder.advance(self._recorder.log.clock)

    def keep_holding(self, key: Key) -> None:
        """A key that was already down when play began, or went on, starts to repeat."""
        action = self.bindings.actions.get(key.name, "")
        if action in self._buttons and not self._auto_repeat.is_held(key.physical):
            self._start_repeating(key, action, at_speed=True)

    def release(self, key: Key) -> None:
        self._auto_repeat.release(self._recorder.game, key.physical, self._recorder.log.clock)

    def release_all(self) -> None:
        self._auto_repeat.release_all()

    def _start_repeating(self, key: Key, action: str, at_speed: bool) -> None:
        recorder = self._recorder
        if self._auto_repeat not in recorder.pilots:
            recorder.pilots.append(self._auto_repeat)
        self._auto_repeat.press(recorder.game, key.physical, action, recorder.log.clock, at_speed)
