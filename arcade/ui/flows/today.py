"""Finding out how a player's day stands."""

from functools import partial

from arcade import games
from arcade.core.setup import GameSetup
from arcade.replay.dealing import dealt
from arcade.store.player_figures import daily_games
from arcade.store.records import ScoreTableId
from arcade.store.scores import ScoreStore
from arcade.ui.app import App
from arcade.ui.flows.round import daily_try_at, has_tried
from arcade.ui.today import DailyResult, Today, local_day, todays_setups


async def read_today(app: App, unfinished: list[GameSetup]) -> Today:
    """`unfinished` has the player's unfinished games."""
    player, day, results = app.settings.name, local_day(), []
    under_way = [ScoreTableId.of(setup) for setup in unfinished if not setup.retry]
    for wanted in todays_setups(player):
        setup = dealt(wanted, day.isoformat())
        table = ScoreTableId.of(setup)
        result = DailyResult(
            games.title(setup.game, setup.mode, ""), await has_tried(app, setup), table in under_way
        )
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
    return result._replace(result=ranked[0].result, place=place, places=len(ids))
