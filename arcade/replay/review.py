"""Reviewing a log, finished or not."""

from arcade import games
from arcade.core.errors import ArcadeError
from arcade.core.game import Inputs
from arcade.core.progress import Report
from arcade.games.review import ReviewedMove, Reviewer
from arcade.replay.log import GameLog
from arcade.replay.recorder import START, steps

NOTHING_FOUND = "No placement cost much. Well played."

_PART_FOR_THE_INPUTS = 0.6  # of the progress. The reviewer reports on the rest.


def reviewer_of(log: GameLog) -> Reviewer:
    if reviewer := games.mode_of(log.setup).reviewer:
        return reviewer
    raise ArcadeError(f"{games.title(log.setup.game, log.setup.mode, '')} has no review")


def review(log: GameLog, seat: int, report: Report) -> list[ReviewedMove]:
    played = 0.0

    def show_progress(judged: float) -> None:
        report(_PART_FOR_THE_INPUTS * played + (1 - _PART_FOR_THE_INPUTS) * judged)

    def inputs() -> Inputs:
        nonlocal played
        for ms, action in steps(log, START, log.clock, lambda _: show_progress(0)):
            played = ms / max(log.clock, 1)
            yield ms, action

    game = games.mode_of(log.setup).start(log.setup)
    return reviewer_of(log).find(game, inputs(), seat, show_progress)
