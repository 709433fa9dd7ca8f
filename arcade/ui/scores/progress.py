"""What a player's own page shows, as it is read from the score file."""

from collections.abc import Iterator
from datetime import UTC, date, datetime, timedelta
from typing import NamedTuple

from arcade import games
from arcade.core.clock import local_day
from arcade.kit.definition import GameDefinition
from arcade.kit.mode import stages_in
from arcade.kit.setup import GameSetup
from arcade.kit.stages import MOST_STARS
from arcade.kit.view import Title
from arcade.scores.stage_times import best_stage_times
from arcade.scores.store import ScoreStore
from arcade.scores.table_id import ScoreTableId
from arcade.scores.tables.personal import PlayerHistory
from arcade.scores.totals import (
    GameTotals,
    best_between,
    daily_games,
    played_between,
    tables_played,
    totals,
)
from arcade.ui.today.day import Today

GAMES_IN_A_TREND = 10


class TableProgress(NamedTuple):
    title: Title
    history: PlayerHistory
    best_this_week: int | None
    best_last_week: int | None


class GameProgress(NamedTuple):
    definition: GameDefinition
    totals: GameTotals
    level_beaten: int  # the highest level of bot, on any of the game's ladders
    top_level: int


class StarCount(NamedTuple):
    title: Title  # of the mode
    earned: int
    most: int


class Progress(NamedTuple):
    tables: dict[ScoreTableId, TableProgress]
    games: list[GameProgress]  # only those that the player has played
    days: Today  # without today's results
    this_week: GameTotals
    last_week: GameTotals
    stars: list[StarCount]


def read_progress(scores: ScoreStore, player: str) -> Progress:
    """This may be slow. Daily games are counted under the ordinary table for their options."""
    played, titles = set(tables_played(scores, player)), dict[ScoreTableId, Title]()
    for table, title in scores.titles().items():
        if table in played and not (own := table.of_personal_bests).day:
            titles.setdefault(own, title._replace(day=""))
    monday = local_day() - timedelta(local_day().weekday())
    weeks = [_week_from(monday), _week_from(monday - timedelta(weeks=1))]
    tables = {}
    for table in sorted(titles, key=lambda table: str(titles[table])):
        this_week, last_week = (best_between(scores, table, player, *week) for week in weeks)
        history = scores.history(table, player, GAMES_IN_A_TREND)
        tables[table] = TableProgress(titles[table], history, this_week, last_week)
    most_played_first = sorted(tables.items(), key=lambda pair: -pair[1].history.games)
    return Progress(
        dict(most_played_first),
        [
            _of_a_game(scores, player, definition, tables)
            for definition in games.every()
            if any(table.game == definition.name for table in played)
        ],
        Today(local_day(), [], daily_games(scores, player)),
        played_between(scores, player, *weeks[0]),
        played_between(scores, player, *weeks[1]),
        list(_stars(scores, player)),
    )


def _week_from(monday: date) -> tuple[str, str]:
    """The UTC timestamps of this local Monday's start, and of the next one's."""
    start = datetime.combine(monday, datetime.min.time())
    first, last = (
        f"{moment.astimezone(UTC):%Y-%m-%dT%H:%M:%SZ}"
        for moment in (start, start + timedelta(weeks=1))
    )
    return first, last


def _of_a_game(
    scores: ScoreStore,
    player: str,
    definition: GameDefinition,
    tables: dict[ScoreTableId, TableProgress],
) -> GameProgress:
    own = (table for table in tables if table.game == definition.name)
    ladders = (table for table in own if table.ranking.counts_matches and not table.is_retired)
    return GameProgress(
        definition,
        totals(scores, player, definition.name, definition.totals),
        max([0, *[tables[table].history.best or 0 for table in ladders]]),
        definition.match_mode.bot_levels[-1] if definition.match_mode else 0,
    )


def _stars(scores: ScoreStore, player: str) -> Iterator[StarCount]:
    """The stars that the player has earned in each mode that has any, with its usual options."""
    for definition in games.every():
        for mode in definition.modes:
            if stages := stages_in(mode, {}):
                setup = GameSetup(definition.name, mode.name, player=player)
                bests = best_stage_times(scores, setup)
                earned = sum(stage.stars(bests.get(stage.figure)) for stage in stages)
                yield StarCount(games.title_of(setup), earned, MOST_STARS * len(stages))
