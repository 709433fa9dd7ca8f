"""Repeating held keys, on a terminal that reports their releases."""

from arcade.kit.game import Game
from arcade.kit.keys import Keymap
from arcade.kit.setting import Values

_FLOOD_MS = 5  # Faster repeats stop at a wall. Otherwise they would fill the log, or never end.


class AutoRepeat:
    """Repeats held keys at the rate that the game sets, whatever the keyboard's own rate is."""

    def __init__(self, keymap: Keymap, settings: Values) -> None:
        self._buttons, self._notes, self._settings = keymap.buttons, keymap.notes, settings
        self._held: dict[str, str] = {}  # key to action
        self._next: dict[str, int] = {}  # action to time
        self._on_the_move: set[str] = set()  # the actions whose last repeat moved something

    @property
    def earliest_ms(self) -> int | None:
        """No repeat comes before this time. It is None if no key is held."""
        return min(self._next.values()) if self._next else None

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
