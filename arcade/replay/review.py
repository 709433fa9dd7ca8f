"""Reviewing a log, finished or not."""

from collections.abc import Sequence

from arcade import games
from arcade.core.errors import ArcadeError
from arcade.core.progress import Report
from arcade.kit.game import Inputs
from arcade.kit.parts import Review, ReviewedMoment
from arcade.kit.view import Title
from arcade.replay.log import GameLog
from arcade.replay.recorder import START, steps

_PART_FOR_THE_INPUTS = 0.6  # of the progress bar. Judging the moves takes the rest.


def review_of(log: GameLog) -> Review:
    if part := games.mode_of(log.setup).review:
        return part
    raise ArcadeError(f"{Title(log.setup.game, log.setup.mode).name} has no review")


def review(log: GameLog, seat: int, report: Report) -> Sequence[ReviewedMoment]:
    played = 0.0

    def show_progress(judged: float) -> None:
        report(_PART_FOR_THE_INPUTS * played + (1 - _PART_FOR_THE_INPUTS) * judged)

    def inputs() -> Inputs:
        nonlocal played
        for ms, action in steps(log, START, log.clock, lambda _: show_progress(0)):
            played = ms / max(log.clock, 1)
            yield ms, action

    game = games.mode_of(log.setup).start(log.setup)
    return review_of(log).find(game, inputs(), seat, show_progress)
