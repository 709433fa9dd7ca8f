"""Reviewing a log, finished or not."""

from arcade import games
from arcade.core.errors import ArcadeError
from arcade.core.progress import Report
from arcade.games.review import ReviewedMove, Reviewer
from arcade.replay.log import GameLog
from arcade.replay.recorder import START, steps

NOTHING_FOUND = "No placement cost much. Well played."


def reviewer_of(log: GameLog) -> Reviewer:
    if reviewer := games.mode_of(log.setup).reviewer:
        return reviewer
    raise ArcadeError(f"{games.title(log.setup.game, log.setup.mode, '')} has no review")


def review(log: GameLog, seat: int, report: Report) -> list[ReviewedMove]:
    inputs = steps(log, START, log.clock, lambda _: report(0))  # quick, beside the judging
    return reviewer_of(log).find(games.mode_of(log.setup).start(log.setup), inputs, seat, report)
