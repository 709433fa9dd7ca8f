"""Putting a late input into a running game at the moment when the player made it.

The recorder holds the present game, made from the inputs that have arrived. A second game, the
trail, runs 250 ms behind, where no late input can reach. To correct the present game, we replace it
with a copy of the trail, and replay the later inputs with the late input among them.
"""

import pickle
from bisect import bisect_right
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple

from arcade.core.clock import earliest
from arcade.core.progress import unreported
from arcade.kit.game import AutoPlayer, Game
from arcade.kit.matches.match import Match
from arcade.replay.log import LogPosition
from arcade.replay.recorder import Recorder, run_inputs

# No input goes further back than this, so a player who fakes a slow link gains little.
MOST_LAG_MS = 250

_LONGEST_TRAIL_MS = 1000  # This limits how much a correction has to replay.


class HeldKeys(NamedTuple):
    repeater: AutoPlayer[Any]
    from_ms: int | None  # No repeat comes before this time. It is None if no key is held.


class CorrectableGame:
    """A running game that takes late inputs. It costs nothing until one is expected.

    A loss that a late input could still undo is in doubt, and does not show in the recorder. A game
    for one player waits just before its ending. A match plays on with the seat still in.
    """

    ms: int  # the present. A recorder that waits before an ending is behind it.
    _trail: Game  # the trailing copy, or the recorder's own game while no input is expected late
    _trail_position: LogPosition | None  # None while there is no trailing copy

    def __init__(self, recorder: Recorder) -> None:
        self.recorder, self._log = recorder, recorder.log
        self._start_from_the_present()

    def expect_late_inputs(self, seat: int, from_ms: int) -> None:
        """This seat's inputs arrive late. No future input from it will be before `from_ms`."""
        if self._trail_position is None:
            self._trail, self._trail_position = _copy_of(self.recorder.game), self._log.position
            self._certain_ms = self._log.clock
        self._expected_from[seat] = max(from_ms, self._expected_from.get(seat, 0))

    def stop_expecting(self, seat: int) -> None:
        self._expected_from.pop(seat, None)

    @property
    def doubt_ms(self) -> int | None:
        """The time of the first loss that a late input may still undo."""
        if isinstance(match := self.recorder.game, Match):
            return min(match.in_doubt.values(), default=None)
        return self._doubted_ending_ms

    @property
    def certain_position(self) -> LogPosition:
        """The end of the part of the log that no late input can change."""
        if self._trail_position is None or self.recorder.over:
            return self._log.position
        return self._position_at(self._before_any_doubt(self._certain_ms))

    def due(self) -> int | None:
        """When `advance` next has something to do."""
        if self._trail_position is None or (doubt_ms := self.doubt_ms) is None:
            return self.recorder.due()
        is_settled = doubt_ms <= self._earliest_input_ms
        event_ms = self.recorder.due() if self._doubted_ending_ms is None else None
        return earliest([event_ms, self.ms if is_settled else doubt_ms + MOST_LAG_MS])

    def advance(self, ms: int) -> None:
        """Move the present on to `ms`."""
        before_ms, self.ms = self.ms, ms
        if self._trail_position is None or self.recorder.over:
            self.recorder.advance(ms)
            return
        self._update_what_is_certain()
        if (doubt_ms := self.doubt_ms) is not None and doubt_ms <= self._certain_ms:
            self._go_back(doubt_ms - 1)
            self._replay_to(before_ms, self._bots_that_decide_again)
        if self._doubted_ending_ms is None:
            self.recorder.advance(ms)
            self._put_off_an_uncertain_ending()
        if ms - self._trail_position.clock > _LONGEST_TRAIL_MS:
            self._advance_the_trail(ms)

    @contextmanager
    def at(self, ms: int, seat: int, held_keys: HeldKeys) -> Iterator[None]:
        """Inside this context the recorder is at `ms`, or as near as the seat may go back.

        The seat's `held_keys` repeat only up to that moment. If they ran on to the present, a tap
        would begin to repeat before its release arrived.
        """
        recorder = self.recorder
        if recorder.over:
            yield
            return
        from_ms = max(self._expected_from.get(seat, 0), self._certain_ms)
        ms = min(max(ms, from_ms), self.ms)
        repeater, repeats_from_ms = held_keys
        self._go_back(ms if repeats_from_ms is None else min(max(repeats_from_ms, from_ms), ms))
        self.expect_late_inputs(seat, ms)
        self._update_what_is_certain()
        bots = self._bots_that_decide_again
        usual = [one for one in recorder.auto_players if one is not repeater]
        recorder.auto_players = [*bots] if repeats_from_ms is None else [*bots, repeater]
        try:
            self._replay_to(ms, recorder.auto_players)
            yield
        finally:
            recorder.auto_players = usual
            self._replay_to(self.ms, bots)
            self._put_off_an_uncertain_ending()

    def stop_at(self, ms: int) -> None:
        """Pause a game outside a room. What happened after `ms` is thrown away."""
        if self._trail_position is not None and not self.recorder.over:
            self._go_back(self._before_any_doubt(max(ms, self._certain_ms)))
            self.recorder.renew_opponents()  # They must forget what they did after that moment.
            self.recorder.seating.doubt_losses_after(None)
        self._start_from_the_present()

    @property
    def watchers_delay_ms(self) -> int:
        return 0 if self._trail_position is None else MOST_LAG_MS

    def for_watchers(self, ms: int) -> tuple[Game, int]:
        """The game to show a watcher at `ms`, and its time. No late input will change it."""
        if self._trail_position is None:
            return self._trail, ms
        self._advance_the_trail(ms)
        return self._trail, max(ms - MOST_LAG_MS, self._trail_position.clock)

    def _start_from_the_present(self) -> None:
        self.ms = self._log.clock
        self._expected_from: dict[int, int] = {}  # by seat
        self._certain_ms = 0  # No input can be put before this time.
        self._trail, self._trail_position = self.recorder.game, None
        self._to_replay: deque[tuple[int, str]] = deque()  # inputs that were cut from the log
        self._doubted_ending_ms: int | None = None

    @property
    def _earliest_input_ms(self) -> int:
        expected_ms = min(self._expected_from.values()) if self._expected_from else self.ms
        return min(max(expected_ms, self.ms - MOST_LAG_MS), self.ms)

    @property
    def _bots_that_decide_again(self) -> list[AutoPlayer[Any]]:
        """A bot on the player's own board decided without the late input, so it decides again.

        A bot with a board of its own keeps its inputs, and does not act during the replay.
        """
        return self.recorder.opponents if self.recorder.seating.shares_a_board else []

    def _update_what_is_certain(self) -> None:
        self._certain_ms = max(self._certain_ms, self._earliest_input_ms)
        self.recorder.seating.doubt_losses_after(self._certain_ms)

    def _before_any_doubt(self, ms: int) -> int:
        """The latest time, up to `ms`, that the recorder has reached with no loss in doubt."""
        doubt_ms = self.doubt_ms
        return min(ms, self._log.clock if doubt_ms is None else doubt_ms - 1)

    def _position_at(self, ms: int) -> LogPosition:
        return LogPosition(bisect_right(self._log.times, ms), ms)

    def _advance_the_trail(self, present_ms: int) -> None:
        assert self._trail_position
        ms = self._before_any_doubt(present_ms - MOST_LAG_MS)
        if ms > self._trail_position.clock:
            run_inputs(self._trail, self._log, self._trail_position, ms, unreported)
            self._trail_position = self._position_at(ms)
            self._certain_ms = max(self._certain_ms, ms)

    def _go_back(self, ms: int) -> None:
        """Put the recorder at `ms`, and keep the later inputs to replay."""
        recorder, log = self.recorder, self._log
        self._doubted_ending_ms = None
        if ms >= recorder.last_change_ms and not recorder.over:
            # This is the usual case: nothing has happened since `ms`, so there is nothing to undo.
            log.clock = min(log.clock, ms)
            return
        self._advance_the_trail(min(self.ms, ms + MOST_LAG_MS))
        assert self._trail_position
        first, seating = self._trail_position.inputs, recorder.seating
        inputs = list(zip(log.times[first:], log.actions[first:], strict=True))
        if self._bots_that_decide_again:
            inputs = [one for one in inputs if one[0] <= ms or not seating.came_from_a_bot(one[1])]
            recorder.renew_opponents()
        self._to_replay.extendleft(reversed(inputs))
        recorder.go_on_from(_copy_of(self._trail), self._trail_position)
        recorder.seating.doubt_losses_after(self._certain_ms)
        self._replay_to(ms, [])

    def _replay_to(self, ms: int, auto_players: list[AutoPlayer[Any]]) -> None:
        """Run the game through the inputs that were cut, with only these `auto_players` acting."""
        recorder, inputs = self.recorder, self._to_replay
        usual, recorder.auto_players = recorder.auto_players, auto_players
        while inputs and inputs[0][0] <= ms:
            input_ms, action = inputs.popleft()
            recorder.advance(input_ms)
            recorder.act(action)
        recorder.advance(ms)
        recorder.auto_players = usual

    def _put_off_an_uncertain_ending(self) -> None:
        """If a late input can still undo the game's ending, wait just before that ending.

        A match never waits, because it ends only by losses that are certain.
        """
        ended_ms = self._log.clock
        is_uncertain = self.recorder.over and ended_ms > self._certain_ms
        if is_uncertain and not isinstance(self.recorder.game, Match):
            self._go_back(ended_ms - 1)
            self._doubted_ending_ms = ended_ms


def _copy_of(game: Game) -> Game:
    """This is several times as fast as `copy.deepcopy`."""
    copy: Game = pickle.loads(pickle.dumps(game))
    if isinstance(game, Match) and isinstance(copy, Match):
        copy.seats = game.seats  # On a host they follow a player's change of name.
    return copy
