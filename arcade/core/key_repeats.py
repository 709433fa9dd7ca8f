"""Telling taps from the repeats of a held key, on a terminal that reports both as presses.

A held key arrives once, then again after a long wait, and then in quick repeats.
"""

FASTEST_TAP_MS = 50  # No finger presses one key twice in less time than this.
SHORTEST_WAIT_MS = 150  # A keyboard always waits longer than this before its first repeat.
LONGEST_WAIT_MS = 1100

_REPEAT_MS = 100  # The later repeats of a usual keyboard come faster than this.
_LATE_REPEAT_MS = 250  # An uneven link can delay one of them by about this much.
_REPEATS_TO_BE_SURE = 3
_MOST_QUICK_TAPS = 5


class KeyRepeatDetector:
    """Classifies each key press as it arrives.

    A first repeat looks like a slow second tap, so it is neither `is_repeat` nor `is_quick_tap`.
    """

    def __init__(self) -> None:
        self.key, self.pressed_at = "", 0
        self.is_repeat = False
        self.is_quick_tap = False  # The press came too soon after the last one to be a repeat.
        self._may_be_held = False  # The last press was a repeat, or may have been the first one.
        self._has_waited = False  # That was true of any press in this run of the same key.
        self._quick_presses = 0  # How many in a row came as fast as repeats do.

    def note_press(self, key: str, now: int, is_in_a_burst: bool = False) -> None:
        """`is_in_a_burst` means that another press of this key arrived together with this one."""
        gap = now - self.pressed_at
        is_again = key == self.key and gap <= LONGEST_WAIT_MS
        self.key, self.pressed_at = key, now
        self.is_repeat = is_again and self._is_a_repeat(gap, is_in_a_burst)
        is_soon = is_again and gap <= SHORTEST_WAIT_MS
        self._may_be_held = self.is_repeat or (is_again and not is_soon)
        self._has_waited = is_again and (self._has_waited or self._may_be_held)
        self.is_quick_tap = is_soon and gap >= FASTEST_TAP_MS and not self._has_waited
        self._quick_presses = self._quick_presses + 1 if is_again and gap < _REPEAT_MS else 0

    def _is_a_repeat(self, gap: int, is_in_a_burst: bool) -> bool:
        if gap >= _REPEAT_MS:
            # A slow link holds repeats back, and then delivers them late or several at once.
            is_late = self._quick_presses >= _REPEATS_TO_BE_SURE and gap < _LATE_REPEAT_MS
            return self.is_repeat and (is_late or is_in_a_burst)
        if self._may_be_held:
            return True
        # A slow link can also hide the wait. Then only the speed or the length of the run shows
        # that the key is held.
        most_taps = 2 if gap < FASTEST_TAP_MS else _MOST_QUICK_TAPS
        return self._quick_presses + 1 >= most_taps
