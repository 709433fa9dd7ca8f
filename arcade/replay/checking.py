"""Checking the parts of a result that a log only claims: its puzzle, and its bots' moves.

`verified` proves that the inputs give the result. But a log also holds the puzzle and the bots'
inputs, so a forger could put in an easy puzzle or weak bots.
"""

from typing import NamedTuple

from arcade.core.progress import Report
from arcade.replay.log import GameLog
from arcade.replay.recorder import START, Recorder, steps

OTHER_PUZZLE = "its puzzle is not the one that the arcade sets for its seed"
OTHER_BOTS = "the bots in it do not play as this release's bots do"


class Doubt(NamedTuple):
    why: str
    is_proof: bool  # True if the log is certainly forged


def doubt_about(recorder: Recorder, report: Report) -> Doubt | None:
    mode, setup = recorder.mode, recorder.log.setup
    if puzzles := mode.puzzles:
        real = puzzles.set_a_puzzle(setup, puzzles.score_needed_for(setup.options), report)
        if mode.checked(real) != setup.options:
            return Doubt(OTHER_PUZZLE, is_proof=not puzzles.may_be_an_older_puzzle(setup))
    return Doubt(OTHER_BOTS, is_proof=False) if _has_other_bots(recorder, report) else None


def _has_other_bots(recorder: Recorder, report: Report) -> bool:
    """Play the people's inputs against the real bots, and compare the results.

    An honest log can fail this too. Bots may play differently in another release, on a busy host,
    or just after the match is resumed.
    """
    log, match = recorder.log, recorder.seating
    if not (match.seats and recorder.controls.opponents()):
        return False
    rematch = Recorder(GameLog(log.setup))
    for ms, action in steps(log, START, log.clock, report):
        rematch.advance(ms)
        if rematch.over:
            break
        if action and not match.seats[match.seat_and_action(action)[0]].is_a_bot:
            rematch.act(action)
    return _result(rematch) != _result(recorder)


def _result(recorder: Recorder) -> object:
    return recorder.log.clock, [
        recorder.status(seat) for seat in range(len(recorder.seating.seats))
    ]
