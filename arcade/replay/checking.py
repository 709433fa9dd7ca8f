"""Checking the parts of a result that a log only claims: its puzzle, and its bots' moves.

`verified` proves that the inputs give the result. But a log also holds the puzzle and the bots'
inputs, so somebody could make those easy.
"""

from arcade.core.progress import Report
from arcade.games.match import Match
from arcade.games.modes import PuzzleMode
from arcade.replay.log import GameLog
from arcade.replay.recorder import START, Recorder, steps

MADE_UP_PUZZLE = "its puzzle is not the one that the arcade sets for its seed"
OTHER_BOTS = "the arcade's own bots do not reach the same result against its player's keys"


def has_a_made_up_puzzle(recorder: Recorder, report: Report) -> bool:
    mode, setup = recorder.mode, recorder.log.setup
    if not isinstance(mode, PuzzleMode):
        return False
    real = mode.set_a_puzzle(setup, mode.score_needed_for(setup.options), report)
    return mode.checked(real) != setup.options


def has_other_bots(recorder: Recorder, report: Report) -> bool:
    """Play the people's inputs against the real bots, and compare the results.

    An honest log can fail this too, as the bots of another release or a busy host play otherwise.
    """
    log, match = recorder.log, recorder.game
    if not (isinstance(match, Match) and recorder.mode.opponents(log.setup)):
        return False
    rematch = Recorder(GameLog(log.setup))
    for ms, action in steps(log, START, log.clock, report):
        rematch.advance(ms)
        if rematch.over:
            break
        if action and not match.seats[match.seat_and_action(action)[0]].is_a_bot:
            rematch.act(action)
    return _result(rematch, match) != _result(recorder, match)


def _result(recorder: Recorder, match: Match) -> object:
    return recorder.log.clock, [recorder.status(seat) for seat in range(len(match.seats))]
