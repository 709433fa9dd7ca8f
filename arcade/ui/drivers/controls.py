"""From a player's keys to a game's actions."""

from collections.abc import Mapping
from typing import Any

from arcade.core.events import LONE_MODIFIERS, Key
from arcade.core.game import AutoPlayer
from arcade.core.keys import BOUND, PRESS, RELEASE, UNBOUND
from arcade.games.match import Match, SeatedAutoPlayer, playfield_of
from arcade.replay.recorder import Recorder
from arcade.settings import RELEASES_OVER_SSH, Settings
from arcade.terminal.console import Console, Feature
from arcade.ui.drivers.held_keys import AutoRepeat
from arcade.ui.loop import UiLoop
from arcade.ui.widgets.keybar import shortcut_keys

_REACTION_MS = 130  # too short a time in which to see a change and stop one's finger
_LONGEST_LAG_MS = 500  # or a slow link would have a fast game ignore every press


def may_ask_for_releases(settings: Settings, console: Console) -> bool:
    """Not over SSH by default: a dropped link would leave the shell's keys garbled."""
    return RELEASES_OVER_SSH.read(settings.values) or not console.is_remote


class GameKeyHandler:
    def __init__(self, recorder: Recorder, settings: Settings, loop: UiLoop, seat: int = 0) -> None:
        """`seat` is the player's, if the game is a match."""
        self._recorder, self._seat = recorder, seat
        self._console, self._guard = loop.console, loop.stall_guard
        self.bindings = settings.bindings(recorder.keymap)
        self._buttons = recorder.keymap.buttons
        keys = {action: set(self.bindings.keys(action)) for action in recorder.keymap.coached}
        self._unbound = {action for action in keys if not keys[action]}
        self._unbound_but_for_modifiers = {
            action for action in keys if keys[action] <= set(LONE_MODIFIERS)
        }
        self._shortcut_keys = shortcut_keys(self.bindings)
        self._key_repeats = loop.key_repeats
        self._auto_repeat = AutoRepeat(recorder.keymap, settings.values)
        self._auto_player: AutoPlayer[Any] = self._auto_repeat
        if isinstance(recorder.game, Match):
            self._auto_player = SeatedAutoPlayer(self._auto_repeat, seat)
        self._holdable = recorder.keymap.holdable
        self._keys_down: dict[str, str] = {}  # those of holdable buttons, each with its action
        repeats = bool(self._holdable) or any(button.repeat for button in self._buttons.values())
        has_modifiers = any(key in self.bindings.actions for key in LONE_MODIFIERS)
        may_ask = may_ask_for_releases(settings, loop.console)
        self.wants_releases = (repeats or has_modifiers) and may_ask

    @property
    def features(self) -> frozenset[Feature]:
        """With "focus", as a key that is down when the window loses it is never released."""
        return frozenset({"focus", "releases"} if self.wants_releases else ())

    @property
    def shortcut_keys(self) -> Mapping[str, str]:
        """By action, the keys to teach in place of held ones. None where keys can be held."""
        return {} if self._console.reports_releases else self._shortcut_keys

    def ask_for_releases(self) -> None:
        if self.wants_releases:
            self._console.ask_for_releases()

    def press(self, key: Key, action: str) -> None:
        releases = self._console.reports_releases
        if releases and action in self._holdable:
            self._press_and_hold(key, action)
            return
        is_repeat = self._key_repeats.is_repeat and not releases
        if (is_repeat and self._buttons[action].once) or self._is_late(action):
            return
        self._tell_the_coach()
        button = self._buttons[action]
        for press in button.stands_for(self._playfield) if button.stands_for else [action]:
            self._recorder.act(button.sends or self._for_the_log(press))
            if self._recorder.over:
                break
        if releases:
            self._start_repeating(key, action, at_speed=False)
        # An instant repeat or a quick hint belongs in this frame, and before the next key.
        self._recorder.advance(self._recorder.log.clock)

    def hold(self, key: Key, is_playing: bool) -> None:
        """A release, or a repeat. A key that was down before play went on starts to repeat."""
        action = self.bindings.actions.get(key.name, "")
        if key.motion == "release":
            self._auto_repeat.release(self._playfield, key.physical, self._recorder.log.clock)
            self._keys_down.pop(key.physical, None)
            self._tell_of_releases()
        elif is_playing and action in self._holdable:
            if key.physical not in self._keys_down:
                self._press_and_hold(key, action)
        elif is_playing and action in self._buttons and not self._auto_repeat.is_held(key.physical):
            self._start_repeating(key, action, at_speed=True)

    def release_all(self) -> None:
        self._auto_repeat.release_all()
        self._keys_down.clear()
        self._tell_of_releases()

    def next_repeat(self) -> int | None:
        return self._auto_player.due(self._recorder.game)

    @property
    def _playfield(self) -> Any:
        return playfield_of(self._recorder.game, self._seat)

    def _for_the_log(self, action: str) -> str:
        game = self._recorder.game
        return game.logged(self._seat, action) if isinstance(game, Match) else action

    def _press_and_hold(self, key: Key, action: str) -> None:
        self._keys_down[key.physical] = action
        self._recorder.act(self._for_the_log(PRESS + action))

    def _tell_of_releases(self) -> None:
        """It asks the game what is down, as a resumed one may have stopped with a key held."""
        for action in self._holdable:
            if action in self._playfield.buttons_down and action not in self._keys_down.values():
                self._recorder.act(self._for_the_log(RELEASE + action))

    def _tell_the_coach(self) -> None:
        """Log which buttons have no key, so that a replay's finesse is judged the same."""
        if not self.bindings.keymap.coached:
            return
        hears_modifiers = self.wants_releases and self._console.offers_releases
        unbound = self._unbound if hears_modifiers else self._unbound_but_for_modifiers
        for action in sorted(unbound ^ self._playfield.unbound):
            word = UNBOUND if action in unbound else BOUND
            self._recorder.act(self._for_the_log(word + action))

    def _is_late(self, action: str) -> bool:
        """Whether the game had just done this by itself, too recently for the player to see."""
        done_ms = self._buttons[action].last_automatic_ms(self._playfield)
        if done_ms is None:
            return False
        lag_ms = min(self._guard.round_trip_ms, _LONGEST_LAG_MS)
        return self._recorder.log.clock < done_ms + _REACTION_MS + lag_ms

    def _start_repeating(self, key: Key, action: str, at_speed: bool) -> None:
        recorder = self._recorder
        if self._auto_player not in recorder.auto_players:
            recorder.auto_players.append(self._auto_player)
        self._auto_repeat.press(self._playfield, key.physical, action, recorder.log.clock, at_speed)
