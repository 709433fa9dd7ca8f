"""Finding out how far away the player's terminal is, and whether the link to it has frozen.

Writing to a slow or frozen link gives no error. So frames are followed by a probe, which is a
status query. The terminal answers it in order with the keys, once it has shown the frame.
"""

from collections import deque
from collections.abc import Callable
from itertools import islice
from typing import NamedTuple

from arcade.core.events import Event, Key, MouseEvent, TerminalNotice
from arcade.terminal.console import Console

SLOW_FROM_MS = 20  # A shorter round trip seldom matters, and is not worth a probe for each step.
_SUDDENLY_SLOW_FROM_MS = 60  # One such round trip is enough, as the link may have just changed.
_UNEVEN_FROM_MS = 20  # the difference between the longest and the shortest recent round trip
_LEAST_TIMEOUT_MS = 750
_MOST_TIMEOUT_MS = 5000
_ROUND_TRIPS_KEPT = 32  # for the timeout
_RECENT_ROUND_TRIPS = 5  # for the estimate, which must follow a change quickly
_ANSWER = TerminalNotice("probe answered")


class Probe(NamedTuple):
    sent_at: int
    # Called after the keys that came before the answer. It returns whether the screen must wake.
    on_answer: Callable[[], bool]


class TerminalLink:
    """Sends the probes and takes their answers, for the whole of a player's visit."""

    def __init__(self, console: Console) -> None:
        self._console = console
        self._round_trips: deque[int] = deque(maxlen=_ROUND_TRIPS_KEPT)
        self.round_trip_ms = 0  # the median of the recent ones
        self.is_slow = False  # whether keys should be put back to when they were pressed
        self._is_uneven = False
        self._timeout_ms = _LEAST_TIMEOUT_MS
        self._unanswered: deque[Probe] = deque()
        self._probed_at = 0
        self._has_unprobed_frame = False
        self.is_dropping_keys = False
        self._first_dropped_at: int | None = None
        console.take_answer = self._take_lone_answer

    @property
    def has_answered(self) -> bool:
        """Some terminals never do."""
        return bool(self._round_trips)

    @property
    def can_probe(self) -> bool:
        """Only a slow link has more than one probe out at a time."""
        return not self._unanswered or (self.is_slow and not self.is_dropping_keys)

    @property
    def needs_every_event_probed(self) -> bool:
        """A busy host skips such probes on a steady link, where the estimate is nearly exact."""
        return self._is_uneven or not self._console.is_busy

    def is_time_to_probe(self, was_sent: bool) -> bool:
        """Call this after each frame. `was_sent` is False if nothing had changed on the screen."""
        self._has_unprobed_frame |= was_sent
        if self._unanswered or not self._has_unprobed_frame:
            return False
        return self._console.now() - self._probed_at >= self._console.probe_gap_ms

    @property
    def next_probe(self) -> int | None:
        """When to wake to send a postponed probe, unless a frame sends the probe first."""
        if self._unanswered or not self._has_unprobed_frame:
            return None
        return self._probed_at + 2 * self._console.probe_gap_ms

    def probe(self, on_answer: Callable[[], bool]) -> None:
        self._probed_at, self._has_unprobed_frame = self._console.now(), False
        self._unanswered.append(Probe(self._probed_at, on_answer))
        self._console.probe()

    @property
    def deadline(self) -> int | None:
        """When the terminal's silence will mean a stall."""
        if not (self._round_trips and self._unanswered):
            return None
        waited_for = self._unanswered[-1 if self.is_dropping_keys else 0]
        return waited_for.sent_at + self._timeout_ms

    def has_stalled(self, now: int) -> bool:
        deadline = self.deadline
        return deadline is not None and now >= deadline

    def drop_keys_until_it_is_back(self) -> None:
        """Drop keys until a new probe is answered. Keys typed in the stall arrive before that."""
        self.is_dropping_keys, self._first_dropped_at = True, None
        self.probe(lambda: True)

    def sift(self, events: list[Event]) -> list[Event | Probe]:
        """Replace each answer with its probe. In a stall, mark keys as delayed and drop clicks."""
        kept: list[Event | Probe] = []
        for event in events:
            if event == _ANSWER:
                kept += [self._take_answer()] if self._unanswered else []
            elif isinstance(event, Key) and self._was_typed_blind():
                kept.append(event._replace(delayed=True))
            elif not (isinstance(event, MouseEvent) and self._was_typed_blind()):
                kept.append(event)
        return kept

    def _take_lone_answer(self) -> bool:
        """Handle an answer while no input is waiting. Return whether the screen must wake."""
        was_stalled = self.is_dropping_keys or self.has_stalled(self._console.now())
        return bool(self._unanswered) and (self._take_answer().on_answer() or was_stalled)

    def _take_answer(self) -> Probe:
        now = self._console.now()
        if not (self.is_dropping_keys or self.has_stalled(now)):
            self._note_round_trip(now - self._unanswered[0].sent_at)
        probe = self._unanswered.popleft()
        self.is_dropping_keys &= bool(self._unanswered)
        return probe

    def _note_round_trip(self, ms: int) -> None:
        self._round_trips.append(ms)
        recent = sorted(islice(reversed(self._round_trips), _RECENT_ROUND_TRIPS))
        self.round_trip_ms = recent[(len(recent) - 1) // 2]
        is_slow = self.round_trip_ms >= SLOW_FROM_MS or recent[-1] >= _SUDDENLY_SLOW_FROM_MS
        self.is_slow = is_slow and self._console.is_remote
        self._is_uneven = recent[-1] - recent[0] >= _UNEVEN_FROM_MS
        self._timeout_ms = min(_LEAST_TIMEOUT_MS + 2 * max(self._round_trips), _MOST_TIMEOUT_MS)

    def _was_typed_blind(self) -> bool:
        if not self.is_dropping_keys:
            return False
        now = self._console.now()
        if self._first_dropped_at is None:
            self._first_dropped_at = now
        elif now - self._first_dropped_at > self._timeout_ms:
            # Keys have been getting through for a while, so the answers were lost.
            self._unanswered.clear()
            self.is_dropping_keys = False
        return self.is_dropping_keys
