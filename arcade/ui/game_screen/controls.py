"""Turning a player's keys and clicks into a game's actions, and repeating held keys."""

from collections.abc import Mapping
from typing import Any

from arcade.core.events import LONE_MODIFIERS, Key, MouseEvent
from arcade.kit.game import Game
from arcade.kit.keys import PRESS, RELEASE, Keymap
from arcade.kit.setting import Values
from arcade.kit.view import View
from arcade.settings import RELEASES_OVER_SSH, Settings
from arcade.terminal.console import Console, Feature
from arcade.ui.game_screen.lag_guard import LagGuard
from arcade.ui.loop import UiLoop
from arcade.ui.widgets.keybar import shortcut_keys

_REACTION_MS = 130  # A player cannot see a change and hold back a key press in less time.
_LONGEST_LAG_MS = 500  # Without this limit, a fast game on a slow link would ignore every press.
_FLOOD_MS = 5  # Faster repeats stop at a wall. Otherwise they would fill the log, or never end.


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

    def ask_for_releases(self) -> None:
        if self.wants_releases:
            self._console.ask_for_releases()

    def press(self, key: Key, action: str) -> None:
        with self._guard.at_the_moment_seen(self._auto_player):
            self._press(key, action)

    def pointed_at(self, view: View[Any], mouse: MouseEvent) -> str | None:
        """The action that a mouse event means, if the game is played with the mouse."""
        pointed = self._recorder.keymap.pointed
        action = view.point(mouse) if pointed else None
        return action if action in pointed else None

    def click(self, action: str) -> None:
        with self._guard.at_the_moment_seen(self._auto_player):
            self._recorder.act(self._for_the_log(action))

    def hold(self, key: Key, is_playing: bool) -> None:
        """Handle a release or a repeat. A key that was held through a pause starts to repeat."""
        action = self.bindings.actions.get(key.name, "")
        is_known = key.physical in self._keys_down or self._auto_repeat.is_held(key.physical)
        if key.motion == "release" and is_known:
            with self._guard.at_the_moment_seen(self._auto_player):
                self._auto_repeat.release(self._playfield, key.physical, self._recorder.log.clock)
                self._keys_down.pop(key.physical, None)
                self._tell_of_releases()
        elif key.motion == "repeat" and is_playing and action in self._buttons and not is_known:
            with self._guard.at_the_moment_seen(self._auto_player):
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
        due = self._auto_player.due(self._recorder.game) if self._auto_repeat.is_in_use else None
        return None if due is None else due + self._guard.lag_ms

    def repeat_held_keys(self) -> None:
        """On a slow link, repeat as far as the player has seen. Otherwise the recorder repeats."""
        due = self.next_repeat() if self._guard.is_correcting else None
        if due is not None and due <= self._guard.game.ms:
            with self._guard.at_the_moment_seen(self._auto_player):
                pass

    @property
    def _playfield(self) -> Any:
        return self._recorder.seating.playfield(self._seat)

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
        hears_modifiers = self.wants_releases and self._console.offers_releases
        unbound = self._unbound if hears_modifiers else self._unbound_but_for_modifiers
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
        recorder = self._recorder
        if self._auto_player not in recorder.auto_players:
            recorder.auto_players.append(self._auto_player)
        self._auto_repeat.press(self._playfield, key.physical, action, recorder.log.clock, at_speed)


class AutoRepeat:
    """Repeats held keys at the rate that the game sets, whatever the keyboard's own rate is."""

    def __init__(self, keymap: Keymap, settings: Values) -> None:
        self._buttons, self._notes, self._settings = keymap.buttons, keymap.notes, settings
        self._held: dict[str, str] = {}  # key to action
        self._next: dict[str, int] = {}  # action to time
        self._on_the_move: set[str] = set()  # the actions whose last repeat moved something

    @property
    def is_in_use(self) -> bool:
        return bool(self._next)

    def is_held(self, key: str) -> bool:
        return key in self._held

    def press(self, game: Game, key: str, action: str, now: int, at_speed: bool = False) -> None:
        """`at_speed` skips the first wait, for a key that has been down for a while already."""
        button = self._buttons[action]
        if button.repeat:
            first_wait, interval = button.repeat(game, self._settings)
            self._held[key] = action
            self._next[action] = now + (interval if at_speed else first_wait)
            self._next.pop(button.opposite, None)
            self._on_the_move.discard(action)

    def release(self, game: Game, key: str, now: int) -> None:
        action = self._held.pop(key, None)
        if action and action not in self._held.values():
            self._next.pop(action, None)
            for other_key, other in self._held.items():
                if other == self._buttons[action].opposite and other not in self._next:
                    self.press(game, other_key, other, now)

    def release_all(self) -> None:
        self._held.clear()
        self._next.clear()

    def due(self, game: Game) -> int | None:
        """The time of the next repeat. It is in the past if a blocked move has become possible."""
        return min([self._next[action] for action in self._repeating(game)], default=None)

    def move(self, game: Game, now: int) -> str | None:
        action = min(self._repeating(game), key=self._next.__getitem__)
        interval = self._interval(game, action)
        self._next[action] = now + interval
        if self._buttons[action].can_move(game):
            self._on_the_move.add(action)
        else:
            self._on_the_move.discard(action)
        return self._notes.for_a_repeat(action, interval)

    def _repeating(self, game: Game) -> list[str]:
        """The held actions that should repeat now.

        An instant repeat ends with one blocked push against the wall. Without that push, a single
        repeat would look like a second tap in the log.
        """
        return [
            action
            for action in self._next
            if self._interval(game, action) >= _FLOOD_MS
            or action in self._on_the_move
            or self._buttons[action].can_move(game)
        ]

    def _interval(self, game: Game, action: str) -> int:
        repeat = self._buttons[action].repeat
        assert repeat
        return repeat(game, self._settings)[1]
