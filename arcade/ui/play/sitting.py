"""What lasts from one round to the next, and the result screen that leads there."""

from typing import NamedTuple

from arcade.kit.setup import GameSetup
from arcade.replay.log import GameLog
from arcade.replay.playing_on import Rewind, played_on
from arcade.replay.recorder import Recorder
from arcade.scores.finishing import UnstoredGame
from arcade.ui.app import App
from arcade.ui.results.screen import ResultDialog
from arcade.ui.results.words import RoundResult
from arcade.ui.scores.flow import WatchReplay, browse_scores
from arcade.ui.today.share import share

# What follows a round: a setup to deal, a rewound game to continue, or None to leave.
NextRound = GameSetup | GameLog | None


class Sitting(NamedTuple):
    """What is shared by the rounds that a player plays in a row."""

    watch: WatchReplay
    review: WatchReplay
    outcomes: list[str]
    rewinds: dict[str, Rewind]  # by the id of the game that the rewind began

    def rewind_of(self, lost: Recorder) -> Rewind | None:
        """Where the rewind key would take this game back to, or None if it cannot be rewound."""
        last = self.rewinds.get(lost.log.setup.id)
        return Rewind.after(lost.log.clock, lost.rewind_ms, last) if lost.rewind_ms else None

    def rewound(self, lost: Recorder, player: str) -> GameLog:
        rewind = self.rewind_of(lost)
        assert rewind
        log = played_on(lost.log, rewind.back_to_ms, player)
        self.rewinds[log.setup.id] = rewind
        return log


async def show_result(app: App, result: RoundResult, sitting: Sitting) -> NextRound:
    if isinstance(result.stored, UnstoredGame):
        stored = result.stored._replace(why=app.session.reported(result.stored.why))
        result = result._replace(stored=stored)
    log, screen = result.recorder.log, ResultDialog(result, sitting.rewind_of(result.recorder))
    while (answer := await app.loop.show(screen)) in ("replay", "review", "share", "table"):
        if answer == "share" and result.today:
            await share(app, result.today)
        elif answer == "table":
            await browse_scores(app, sitting.watch, result.stored.entry.table)
        else:
            await (sitting.watch if answer == "replay" else sitting.review)(app, log, 0)
    if answer == "rewind":
        return sitting.rewound(result.recorder, app.settings.name)
    if answer == "other round" and result.contents.other_round:
        return result.contents.other_round.setup
    recorder = result.recorder
    return recorder.mode.next_round(log.setup, recorder.game) if answer == "again" else None
