"""Reading a player's results in the day's games."""

from contextlib import suppress
from functools import partial

from arcade.core.clock import local_day
from arcade.kit.setup import GameSetup
from arcade.replay.dealing import dealt
from arcade.scores.daily.tries import DailyTry
from arcade.scores.database import StoreError
from arcade.scores.store import ScoreStore
from arcade.scores.table_id import ScoreTableId
from arcade.scores.totals import daily_games
from arcade.ui.app import App
from arcade.ui.today.day import DailyResult, Today, todays_setups


async def read_today(app: App, unfinished: list[GameSetup]) -> Today:
    """`unfinished` has the player's unfinished games."""
    player, day, results = app.settings.name, local_day(), []
    under_way = [ScoreTableId.of(setup) for setup in unfinished if not setup.retry]
    for wanted in todays_setups(player):
        setup = dealt(wanted, day.isoformat())
        table = ScoreTableId.of(setup)
        result = DailyResult(setup, await has_tried(app, setup), table in under_way)
        if result.is_tried:
            has_looked = (await daily_try_at(app, setup)).was_given_up_for_a_look
            result = result._replace(has_looked=has_looked)
            result = await app.ask_scores(partial(_with_its_place, result, table, player))
        results.append(result)
    played = await app.ask_scores(partial(daily_games, player=player))
    return Today(day, results, played)


def _with_its_place(
    result: DailyResult, table: ScoreTableId, player: str, scores: ScoreStore
) -> DailyResult:
    ranked = scores.history(table, player, recent=1).recent
    if not ranked:
        return result
    ids = [leader.id for leader in scores.leaders(table)]
    place = ids.index(ranked[0].id) + 1 if ranked[0].id in ids else 0
    shown = table.ranking.show(ranked[0].merit) + table.ranking.unit
    return result._replace(result=shown, place=place, places=len(ids))


async def has_tried(app: App, setup: GameSetup) -> bool:
    with suppress(StoreError):
        if await app.ask_scores(lambda scores: scores.has_played(setup)):
            return True
    return (await daily_try_at(app, setup)).is_used


async def daily_try_at(app: App, setup: GameSetup) -> DailyTry:
    names = list(app.session.other_names)
    with suppress(StoreError):
        names += await app.ask_scores(lambda scores: scores.names_of(setup.player))
    return DailyTry(app.folder, setup, names)
