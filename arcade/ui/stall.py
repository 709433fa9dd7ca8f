"""Keeping a game from running on while the player's connection is frozen.

Writing to a frozen connection gives no error. So frames are followed by a probe, which is a status
query that the terminal answers. If the terminal stops answering, the game goes back to the last
frame that was confirmed.
"""

from collections import deque
from typing import NamedTuple

from arcade.core.events import Event, Key, MouseEvent, TerminalNotice
from arcade.core.progress import Report
from arcade.replay.log import LogPosition
from arcade.replay.recorder import Recorder
from arcade.scores.journals.journal import Journal
from arcade.terminal.console import Console

_LEAST_TIMEOUT_MS = 750
_MOST_TIMEOUT_MS = 5000
_ROUND_TRIPS_KEPT = 32
_ANSWER = TerminalNotice("probe answered")


class _ProbedFrame(NamedTuple):
    position: LogPosition
    shows_the_ending: bool


class ConnectionStallGuard:
    """Notices a frozen connection. It measures the round trip over all of a player's games."""

    _recorder: Recorder
    _journal: Journal
    _confirmed: _ProbedFrame

    def __init__(self, console: Console) -> None:
        self._console = console
        # This stays empty for a terminal that never answers.
        self._round_trips: deque[int] = deque(maxlen=_ROUND_TRIPS_KEPT)
        self._unanswered = self._probed_at = 0
        self._probed: _ProbedFrame | None = None
        self._has_unprobed_frame = False
        self.is_dropping_keys = False
        self._first_dropped_at: int | None = None
        console.take_answer = self._take_if_routine

    def protect(self, recorder: Recorder, journal: Journal) -> None:
        self._journal = journal
        self.follow(recorder)

    def follow(self, recorder: Recorder) -> None:
        """Guard a game that never rewinds, such as a room's.

        Only keys typed in a stall are lost.
        """
        self._recorder = recorder
        self._confirmed, self._probed = self._frame(), None

    @property
    def deadline(self) -> int | None:
        """When the terminal's silence will mean a stall."""
        if not (self._round_trips and self._unanswered):
            return None
        return self._probed_at + self._timeout

    @property
    def next_probe(self) -> int | None:
        """When to wake to send a postponed probe, unless a frame sends the probe first."""
        if self._unanswered or not self._has_unprobed_frame:
            return None
        return self._probed_at + 2 * self._console.probe_gap_ms

    @property
    def round_trip_ms(self) -> int:
        """The usual round trip to the terminal, or 0 if it has never answered."""
        trips = sorted(self._round_trips)
        return trips[len(trips) // 2] if trips else 0

    def has_stalled(self, now: int) -> bool:
        return self.deadline is not None and now >= self.deadline

    @property
    def ending_was_seen(self) -> bool:
        return self._recorder.over and (self._confirmed.shows_the_ending or not self._round_trips)

    def confirm_frame(self, was_sent: bool) -> None:
        """Call this after each frame. Only one probe is out at a time."""
        self._has_unprobed_frame |= was_sent
        if self._unanswered:
            return
        # The result waits until the ending is confirmed, even if the ending changed no cell.
        has_unconfirmed_ending = self._recorder.over and not self._confirmed.shows_the_ending
        is_time = self._console.now() - self._probed_at >= self._console.probe_gap_ms
        if has_unconfirmed_ending or (self._has_unprobed_frame and is_time):
            self._probed, self._has_unprobed_frame = self._frame(), False
            self._probe()

    def drop_keys_until_the_link_is_back(self) -> None:
        """Drop keys until a new probe is answered. Keys typed in the stall arrive before that."""
        self.is_dropping_keys = True
        self._first_dropped_at = self._probed = None
        self._probe()

    def take_game_back(self, report: Report) -> None:
        """Return to the last moment that the player can have seen. This may be slow."""
        self.cut_unseen_play()
        self._recorder.replay(report)

    def cut_unseen_play(self) -> None:
        """Cut unseen play from the log and the journal. The game object is left as it is."""
        self._recorder.log.cut(self._confirmed.position)
        self._journal.cut(self._recorder.log)

    def sift(self, events: list[Event]) -> list[Event]:
        """Remove the answers to probes. Mark keys typed in a stall as delayed, and drop clicks."""
        kept: list[Event] = []
        for event in events:
            if event == _ANSWER:
                self._take_answer()
            elif isinstance(event, Key) and self._was_typed_blind():
                kept.append(event._replace(delayed=True))
            elif not (isinstance(event, MouseEvent) and self._was_typed_blind()):
                kept.append(event)
        return kept

    @property
    def _timeout(self) -> int:
        return min(_LEAST_TIMEOUT_MS + 2 * max(self._round_trips), _MOST_TIMEOUT_MS)

    def _frame(self) -> _ProbedFrame:
        return _ProbedFrame(self._recorder.log.position, self._recorder.over)

    def _probe(self) -> None:
        self._unanswered += 1
        self._probed_at = self._console.now()
        self._console.probe()

    def _take_if_routine(self) -> bool:
        """Handle a probe's answer without waking the loop, unless a screen is waiting for it."""
        if not self._probed or self._probed.shows_the_ending or self._recorder.over:
            return False
        if self.has_stalled(self._console.now()):
            return False
        self._take_answer()
        return True

    def _take_answer(self) -> None:
        if not self._unanswered:
            return
        now = self._console.now()
        if not (self.is_dropping_keys or self.has_stalled(now)):
            self._round_trips.append(now - self._probed_at)
        self._unanswered -= 1
        if not self._unanswered:
            self._confirmed = self._probed or self._confirmed
            self._probed = None
            self.is_dropping_keys = False

    def _was_typed_blind(self) -> bool:
        if not self.is_dropping_keys:
            return False
        now = self._console.now()
        if self._first_dropped_at is None:
            self._first_dropped_at = now
        elif now - self._first_dropped_at > self._timeout:
            # Keys have been getting through for a while, so the answers were lost.
            self._unanswered, self.is_dropping_keys = 0, False
        return self.is_dropping_keys
