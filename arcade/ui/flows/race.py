"""Finding the opponent of a game that races a replay."""

from contextlib import suppress
from functools import partial

from arcade.core.errors import ArcadeError
from arcade.core.progress import Report
from arcade.replay.log import GameLog, GameLogError, parse
from arcade.replay.race import ReplayRace
from arcade.replay.recorder import Recorder
from arcade.store.database import StoreError
from arcade.store.opponents import RaceOpponentStore
from arcade.store.records import ScoreTableId
from arcade.store.scores import BRIEF_SECONDS, ScoreStore
from arcade.ui.app import App
from arcade.ui.flows.seal import may_look
from arcade.ui.widgets.sidebar import RaceSidebar, Sidebar


async def open_race(app: App, recorder: Recorder, opponent_log: GameLog | None) -> Sidebar:
    """Whatever is wrong with the opponent, the game goes on without it."""
    job = partial(_open, app.folder, recorder, opponent_log)
    sidebar = await app.loop.work("Opening the race", job)
    if isinstance(sidebar, RaceSidebar):
        # The player's best game has a deal of its own, and an imported one can have any seed.
        seed = sidebar.race.timeline.log.setup.seed
        if seed != recorder.log.setup.seed and not await may_look(app, seed):
            return Sidebar("No race: the replay is sealed")
    return sidebar


async def close_race(app: App, recorder: Recorder) -> None:
    opponents = RaceOpponentStore(app.folder)
    await app.loop.work("Saving", lambda _: opponents.release(recorder.log.setup.id))


def _open(folder: str, recorder: Recorder, opponent_log: GameLog | None, report: Report) -> Sidebar:
    setup, opponents = recorder.log.setup, RaceOpponentStore(folder)
    is_resumed = bool(recorder.log.actions)
    try:
        if is_resumed:
            opponent: GameLog | None = opponents.read(setup.id, report)
        elif setup.race == "best":
            opponent = _best(ScoreStore(folder, BRIEF_SECONDS), recorder, report)
            if not opponent:
                recorder.log.setup = setup._replace(race="")  # nor is there one when it resumes
                return Sidebar("No best game yet")
        else:
            opponent = opponent_log
        if not opponent or (opponent.setup.game, opponent.setup.mode) != (setup.game, setup.mode):
            raise GameLogError("it is not this game's opponent")
        race = ReplayRace(recorder, opponent, report)
    except (OSError, ArcadeError):
        return Sidebar("No race: the replay is unreadable")
    with suppress(StoreError):  # either may have been renamed since their log began
        scores = ScoreStore(folder, BRIEF_SECONDS)
        theirs, own = (scores.as_listed(log).setup.player for log in (opponent, recorder.log))
        race.name_the_opponent(theirs, own)
    if not is_resumed:
        opponents.keep(setup.id, opponent)
    return RaceSidebar(race)


def _best(scores: ScoreStore, recorder: Recorder, report: Report) -> GameLog | None:
    setup = recorder.log.setup
    best = scores.top(ScoreTableId.of(setup), 1, setup.player)
    if not best or best[0].seed is None:  # an imported record has no replay
        return None
    return parse(scores.log(best[0].id), report)
