"""Keeping a game in step with what its player has seen.

The answers to probes say which frame is on the player's screen. On a slow link, a key is applied at
the moment that the screen showed when the key was pressed. On a frozen link, the game goes back to
the last frame that the player saw.
"""

from bisect import bisect_left, bisect_right
from collections import deque
from contextlib import AbstractContextManager, nullcontext
from functools import partial
from typing import NamedTuple

from arcade.core.progress import Report
from arcade.replay.correction import MOST_LAG_MS, CorrectableGame, HeldKeys
from arcade.replay.log import LogPosition
from arcade.scores.journals.journal import Journal
from arcade.ui.link import SLOW_FROM_MS, TerminalLink


class _ProbedFrame(NamedTuple):
    ms: int  # the game's time that the frame shows
    first_event_ms: int  # when the first event happened that is new in it, or else `ms`
    position: LogPosition
    shows_the_ending: bool


class LagGuard:
    """Guards one player's game. On a fast link it only watches for a stall."""

    def __init__(self, link: TerminalLink, game: CorrectableGame, seat: int = 0) -> None:
        """`seat` is the player's seat, if the game is a match."""
        self.link, self.game, self.seat = link, game, seat
        self._recorder = game.recorder
        self._is_timed = game.recorder.mode.clock != "waits for each key"
        self.is_correcting = False
        self._hold_back_ms = 0  # see `hold_events_back_for`
        self._next_event_ms: int | None = None  # the seat's next event after the last frame
        self._seen = self._probed = self._frame()
        self._unseen: deque[_ProbedFrame] = deque()

    @property
    def lag_ms(self) -> int:
        """How far back a key usually goes."""
        lag_ms = self.link.round_trip_ms + self._hold_back_ms
        return min(lag_ms, MOST_LAG_MS) if self.is_correcting else 0

    @property
    def seen_ms(self) -> int:
        """The game's time on the player's screen, when they pressed a key that arrives now.

        The usual round trip gives an estimate, and the answers give it limits. The key was pressed
        after the last frame that is answered, and before the player saw any later event.
        """
        unseen_ms = self._unseen[0].first_event_ms if self._unseen else self._next_event_ms
        estimate = self.game.ms - self.lag_ms
        return max(estimate if unseen_ms is None else min(estimate, unseen_ms - 1), self._seen.ms)

    def at_the_moment_seen(self, held_keys: HeldKeys) -> AbstractContextManager[None]:
        """Inside this context, the recorder is at the moment of a key that arrives now."""
        if not self.is_correcting:
            return nullcontext()
        return self.game.at(self.seen_ms, self.seat, held_keys)

    def hold_events_back_for(self, slowest_round_trip_ms: int) -> None:
        """Delay this player's frames, so that they see each event when the farthest player does.

        Otherwise the far player would learn of the near player's moves sooner than the near player
        learns of theirs.
        """
        difference = min(slowest_round_trip_ms, MOST_LAG_MS) - self.link.round_trip_ms
        is_worth_it = difference >= SLOW_FROM_MS and self.link.has_answered
        self._hold_back_ms = difference // 2 if is_worth_it else 0

    @property
    def held_back_until_ms(self) -> int | None:
        """If the latest event must not be drawn yet: the game time at which to draw it."""
        event_ms, ms = self._next_event_ms, self.game.ms
        if not self._hold_back_ms or event_ms is None or ms < event_ms or self._recorder.over:
            return None
        until_ms = event_ms + self._hold_back_ms
        if (next_ms := self._recorder.seating.due_for(self.seat)) is not None:
            # In a fast game, each step must still be drawn well before the next.
            until_ms = min(until_ms, event_ms + (next_ms - event_ms) * 3 // 4)
        return until_ms if ms < until_ms else None

    def after_frame(self, was_sent: bool) -> None:
        """Probe now and then. On a slow link, also probe the frames that show timed events."""
        link = self.link
        is_time = link.is_time_to_probe(was_sent)
        if self.held_back_until_ms is not None:
            return
        if is_time or (self._needs_a_probe() and link.can_probe):
            self._probed = self._frame()
            self._unseen.append(self._probed)
            link.probe(partial(self._note_seen, self._probed))
        if self.is_correcting != self._should_correct:
            self._switch_correcting()
        if self.is_correcting:
            self._next_event_ms = self._recorder.seating.due_for(self.seat)

    @property
    def ending_was_seen(self) -> bool:
        return self._recorder.over and (self._seen.shows_the_ending or not self.link.has_answered)

    def pause(self) -> None:
        """Stop a game outside a room, at the moment that the player saw."""
        self.game.stop_at(self.seen_ms)
        self.stop_correcting()

    def stop_correcting(self) -> None:
        """Let the game go on without waiting for this player's keys."""
        self._hold_back_ms = 0
        if self.is_correcting:
            self._switch_correcting()
            self._forget_unseen_frames()

    def take_game_back(self, journal: Journal, report: Report) -> None:
        """After a stall, return to the last frame that the player saw. This may be slow."""
        self.cut_unseen_play(journal)
        self._recorder.replay(report)

    def cut_unseen_play(self, journal: Journal) -> None:
        """Cut unseen play from the log and the journal. The game object is left as it is."""
        self._forget_unseen_frames()
        log, (inputs, clock) = self._recorder.log, self._seen.position
        # A correction may have changed the number of inputs before that frame.
        inputs = min(max(inputs, bisect_left(log.times, clock)), bisect_right(log.times, clock))
        log.cut(LogPosition(inputs, clock))
        journal.cut(log)

    def _needs_a_probe(self) -> bool:
        # The result waits until the ending is confirmed, even if the ending changed no cell.
        if self._recorder.over:
            return not self._probed.shows_the_ending
        if not self.is_correcting:
            return False
        event_ms = self._next_event_ms if self.link.needs_every_event_probed else self.game.doubt_ms
        return event_ms is not None and self._probed.ms < event_ms <= self.game.ms

    def _frame(self) -> _ProbedFrame:
        event_ms, recorder = self._next_event_ms, self._recorder
        ms = first_event_ms = self.game.ms - self._hold_back_ms
        if event_ms is not None and event_ms <= self.game.ms:
            ms, first_event_ms = max(ms, event_ms), event_ms
        return _ProbedFrame(ms, first_event_ms, recorder.log.position, recorder.over)

    def _note_seen(self, frame: _ProbedFrame) -> bool:
        """Return whether the screen was waiting for this answer."""
        if frame not in self._unseen:
            return False
        while self._unseen.popleft() != frame:
            pass  # The answers to these frames were lost.
        self._seen = frame
        if self.is_correcting:
            self.game.expect_late_inputs(self.seat, frame.ms)
            return self._recorder.over or self.game.doubt_ms is not None
        # The first answer can show that the link is slow. The next frame then starts to correct.
        return self._recorder.over or self._should_correct

    @property
    def _should_correct(self) -> bool:
        is_late = self.link.is_slow or self._hold_back_ms > 0
        return is_late and self._is_timed and not self._recorder.over

    def _switch_correcting(self) -> None:
        self.is_correcting, self._next_event_ms = not self.is_correcting, None
        if self.is_correcting:
            self.game.expect_late_inputs(self.seat, self._seen.ms)
        else:
            self.game.stop_expecting(self.seat)

    def _forget_unseen_frames(self) -> None:
        self._unseen.clear()
        self._probed = self._seen
