"""New games made from an old game. The player already knows the deal, so they are not ranked."""

from bisect import bisect_right
from typing import NamedTuple

from arcade.kit.setup import GameSetup
from arcade.replay.dealing import dealt
from arcade.replay.log import GameLog


def on_its_deal(replay: GameLog, player: str) -> GameSetup:
    """A setup with the replay's seed. The deal is "chosen", so it is never a daily attempt."""
    old = replay.setup
    setup = GameSetup(old.game, old.mode, old.rules, old.seed, old.options, "chosen")
    return setup._replace(player=player, file=old.file)


def played_on(replay: GameLog, ms: int, player: str) -> GameLog:
    """A new game that has run as the replay did until this moment."""
    setup = dealt(on_its_deal(replay, player))
    log = GameLog(setup._replace(played_on=True, wins=replay.setup.wins))
    inputs = bisect_right(replay.times, ms)
    log.times, log.actions, log.clock = replay.times[:inputs], replay.actions[:inputs], ms
    return log


class Rewind(NamedTuple):
    crash_ms: int
    back_to_ms: int

    @classmethod
    def after(cls, crash_ms: int, step_ms: int, last: "Rewind | None") -> "Rewind":
        """Choose where to rewind to. `last` is the rewind that began the lost game, if any.

        If the player got hardly any further than before, the last rewind did not go back far enough
        to save them. So this rewind goes back one step more.
        """
        start_ms = crash_ms
        if last and crash_ms < last.crash_ms + step_ms:
            start_ms = last.back_to_ms
        return cls(crash_ms, max(start_ms - step_ms, 0))
