"""Turning a player's keys and clicks into a game's actions."""

from collections.abc import Mapping
from contextlib import AbstractContextManager
from typing import Any

from arcade.core.events import LONE_MODIFIERS, Key, MouseEvent
from arcade.kit.keys import PRESS, RELEASE
from arcade.kit.view import View
from arcade.replay.correction import HeldKeys
from arcade.settings import RELEASES_OVER_SSH, Settings
from arcade.terminal.console import Console, Feature
from arcade.ui.game_screen.auto_repeat import AutoRepeat
from arcade.ui.game_screen.lag_guard import LagGuard
from arcade.ui.loop import UiLoop
from arcade.ui.widgets.keybar import shortcut_keys

_REACTION_MS = 130  # A player cannot see a change and hold back a key press in less time.
_LONGEST_LAG_MS = 500  # Without this limit, a fast game on a slow link would ignore every press.


def may_ask_for_releases(settings: Settings, console: Console) -> bool:
    """Over SSH this is off by default: a dropped connection would garble the shell's keys."""
    return RELEASES_OVER_SSH.read(settings.values) or not console.is_remote


class GameKeyHandler:
    """Applies each key and click at the moment that the player saw, which the `guard` knows."""

    def __init__(self, guard: LagGuard, settings: Settings, loop: UiLoop) -> None:
        self._guard, self._console = guard, loop.console
        self._recorder, self._seat = recorder, seat = guard.game.recorder, guard.seat
        self.bindings = settings.bindings(recorder.keymap)
        self._buttons = recorder.keymap.buttons
        keys = {action: set(self.bindings.keys(action)) for action in self._buttons}
        self._unbound = {action for action in keys if not keys[action]}
        self._unbound_but_for_modifiers = {
            action for action in keys if keys[action] <= set(LONE_MODIFIERS)
        }
        self._shortcut_keys = shortcut_keys(self.bindings)
        self._key_repeats = loop.key_repeats
        self._auto_repeat = AutoRepeat(recorder.keymap, settings.values)
        self._auto_player = recorder.seating.seated(self._auto_repeat, seat)
        self._holdable = recorder.keymap.holdable
        self._keys_down: dict[str, str] = {}  # the action of each holdable key that is down
        repeats = bool(self._holdable) or any(button.repeat for button in self._buttons.values())
        has_modifiers = any(key in self.bindings.actions for key in LONE_MODIFIERS)
        may_ask = may_ask_for_releases(settings, loop.console)
        self.wants_releases = (repeats or has_modifiers) and may_ask

    @property
    def features(self) -> frozenset[Feature]:
        """The terminal features that play needs.

        Releases need "focus" too, as no release is reported once the window has lost the focus.
        """
        for_keys: set[Feature] = {"focus", "releases"} if self.wants_releases else set()
        return frozenset(for_keys) | self.mouse_features

    @property
    def mouse_features(self) -> frozenset[Feature]:
        """A game that is played with the mouse gets clicks, even if the menus do not."""
        return frozenset({"clicks"} if self._recorder.keymap.pointed else ())

    @property
    def shortcut_keys(self) -> Mapping[str, str]:
        """The shortcut keys to suggest, by action. It is empty if the terminal reports releases."""
        return {} if self._console.reports_releases else self._shortcut_keys

    @property
    def hears_releases(self) -> bool:
        return self.wants_releases and self._console.offers_releases

    def ask_for_releases(self) -> None:
        if self.wants_releases:
            self._console.ask_for_releases()

    def press(self, key: Key, action: str) -> None:
        with self._at_the_moment_seen():
            self._press(key, action)

    def pointed_at(self, view: View[Any], mouse: MouseEvent) -> str | None:
        """The action that a mouse event means, if the game is played with the mouse."""
        pointed = self._recorder.keymap.pointed
        action = view.point(mouse) if pointed else None
        return action if action in pointed else None

    def click(self, action: str) -> None:
        with self._at_the_moment_seen():
            self._recorder.act(self._for_the_log(action))

    def hold(self, key: Key, is_playing: bool) -> None:
        """Handle a release or a repeat. A key that was held through a pause starts to repeat."""
        action = self.bindings.actions.get(key.name, "")
        is_known = key.physical in self._keys_down or self._auto_repeat.is_held(key.physical)
        if key.motion == "release" and is_known:
            with self._at_the_moment_seen():
                self._auto_repeat.release(self._playfield, key.physical, self._recorder.log.clock)
                self._keys_down.pop(key.physical, None)
                self._tell_of_releases()
        elif key.motion == "repeat" and is_playing and action in self._buttons and not is_known:
            with self._at_the_moment_seen():
                if action in self._holdable:
                    self._press_and_hold(key, action)
                else:
                    self._start_repeating(key, action, at_speed=True)

    def release_all(self) -> None:
        self._auto_repeat.release_all()
        self._keys_down.clear()
        self._tell_of_releases()

    def next_repeat(self) -> int | None:
        """The game time at which to wake for a held key."""
        if (earliest_ms := self._auto_repeat.earliest_ms) is None:
            return None
        if self._guard.is_correcting:  # A move that is blocked now may not have been blocked then.
            return earliest_ms + self._guard.lag_ms
        return self._auto_player.due(self._recorder.game)

    def repeat_held_keys(self) -> None:
        """On a slow link, repeat as far as the player has seen. Otherwise the recorder repeats."""
        if (due := self.next_repeat()) is not None and due <= self._guard.game.ms:
            with self._at_the_moment_seen():
                self._let_the_recorder_repeat()

    @property
    def _playfield(self) -> Any:
        return self._recorder.seating.playfield(self._seat)

    def _at_the_moment_seen(self) -> AbstractContextManager[None]:
        held_keys = HeldKeys(self._auto_player, self._auto_repeat.earliest_ms)
        return self._guard.at_the_moment_seen(held_keys)

    def _for_the_log(self, action: str) -> str:
        return self._recorder.seating.logged(self._seat, action)

    def _press(self, key: Key, action: str) -> None:
        releases = self._console.reports_releases
        if releases and action in self._holdable:
            self._press_and_hold(key, action)
            return
        is_repeat = self._key_repeats.is_repeat and not releases
        if (is_repeat and self._buttons[action].once) or self._is_late(action):
            return
        self._log_the_notes()
        button = self._buttons[action]
        for press in button.stands_for(self._playfield) if button.stands_for else [action]:
            self._recorder.act(button.sends or self._for_the_log(press))
            if self._recorder.over:
                break
        if releases:
            self._start_repeating(key, action, at_speed=False)
        # Run instant repeats and quick hints now, so that they come before this frame and the next
        # key.
        self._recorder.advance(self._recorder.log.clock)

    def _press_and_hold(self, key: Key, action: str) -> None:
        self._keys_down[key.physical] = action
        self._recorder.act(self._for_the_log(PRESS + action))

    def _tell_of_releases(self) -> None:
        """Log a release for each holdable button that is down in the game but not on the keyboard.

        This asks the game, because a resumed game may have been saved with a key held.
        """
        for action in self._holdable:
            if action in self._playfield.buttons_down and action not in self._keys_down.values():
                self._recorder.act(self._for_the_log(RELEASE + action))

    def _log_the_notes(self) -> None:
        unbound = self._unbound if self.hears_releases else self._unbound_but_for_modifiers
        for note in self._recorder.keymap.notes.before_a_press(self._playfield, unbound):
            self._recorder.act(self._for_the_log(note))

    def _is_late(self, action: str) -> bool:
        """Whether the game had just done this by itself, too recently for the player to see."""
        done_ms = self._buttons[action].last_automatic_ms(self._playfield)
        if done_ms is None:
            return False
        uncorrected_ms = min(self._guard.link.round_trip_ms, _LONGEST_LAG_MS) - self._guard.lag_ms
        return self._recorder.log.clock < done_ms + _REACTION_MS + uncorrected_ms

    def _start_repeating(self, key: Key, action: str, at_speed: bool) -> None:
        self._let_the_recorder_repeat()
        now = self._recorder.log.clock
        self._auto_repeat.press(self._playfield, key.physical, action, now, at_speed)

    def _let_the_recorder_repeat(self) -> None:
        if self._auto_player not in self._recorder.auto_players:
            self._recorder.auto_players.append(self._auto_player)
