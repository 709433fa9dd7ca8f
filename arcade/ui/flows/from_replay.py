"""Games that come from a replay: a challenge on its deal, and playing on from a moment of it."""

from bisect import bisect_right
from functools import partial

from arcade.core.setup import Setup
from arcade.replay.dealing import dealt
from arcade.replay.log import GameLog
from arcade.replay.race import check_mode
from arcade.replay.recorder import verify
from arcade.ui.app import App
from arcade.ui.flows.play import play


async def challenge(app: App, replay: GameLog) -> None:
    """Raise LogError if the replay has no true result to race against."""
    check_mode(replay.setup)
    await app.loop.work("Checking the replay", partial(verify, replay))
    await play(app, _on_its_deal(app, replay)._replace(race="challenge"), challenged=replay)


async def play_on(app: App, replay: GameLog, ms: int) -> None:
    wanted = _on_its_deal(app, replay)
    log, inputs = GameLog(dealt(wanted)._replace(played_on=True)), bisect_right(replay.times, ms)
    log.times, log.actions, log.clock = replay.times[:inputs], replay.actions[:inputs], ms
    await play(app, wanted, begun=log)


def _on_its_deal(app: App, replay: GameLog) -> Setup:
    """A chosen deal is never ranked, and is no try at a daily game."""
    old = replay.setup
    return Setup(
        old.game,
        old.mode,
        old.rules,
        old.seed,
        old.options,
        "chosen",
        app.settings.name,
        file=old.file,
    )
