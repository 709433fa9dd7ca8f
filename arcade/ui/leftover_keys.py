"""Keys that go on arriving after the screen that they were meant for has gone."""

from arcade.core.key_repeats import KeyRepeatDetector

_LONGEST_GAP_MS = 800  # between a player's taps, or before a held key's first repeat
_LONGEST_REPEAT_MS = 250  # between the later repeats


class LeftoverKeyFilter:
    """Drops game keys that arrive after a game, until a pause or another kind of key."""

    def __init__(self, repeats: KeyRepeatDetector) -> None:
        self._repeats = repeats
        self._keys: set[str] = set()  # that are dropped
        self._game_keys: frozenset[str] = frozenset()
        self._until = 0
        self._gap_ms = _LONGEST_GAP_MS  # by which each dropped key prolongs the dropping

    def note_play(self, key: str, game_keys: frozenset[str], now: int) -> None:
        """Note a key pressed in play. Any key used in this game may arrive after its end."""
        self._keys.add(key)
        self._game_keys = game_keys
        self._until, self._gap_ms = now + _LONGEST_GAP_MS, _LONGEST_GAP_MS

    def note_hold(self) -> None:
        """The key that was pressed last may still be down."""
        self._keys, self._game_keys = {self._repeats.key}, frozenset()
        self._until, self._gap_ms = self._repeats.pressed_at + _LONGEST_GAP_MS, _LONGEST_REPEAT_MS

    def end(self) -> None:
        self._until = 0

    def drops(self, key: str, now: int, lag_ms: int) -> bool:
        """Whether to drop this key, on a screen that is not a game."""
        # A quick tap shows that a key is not held. After a game, taps are left over too.
        was_released = self._repeats.is_quick_tap and not self._game_keys
        if was_released or now >= self._until + lag_ms or key not in self._keys | self._game_keys:
            self._keys.clear()
        if key in self._keys:
            self._until = now + self._gap_ms
        return key in self._keys
