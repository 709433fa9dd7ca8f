"""Who leads a score table, and where a game stands in it. Each function takes a transaction."""

import sqlite3
from collections.abc import Iterable
from operator import itemgetter

from arcade.scores.entries import ScoreEntry
from arcade.scores.players.ids import id_of, name_of
from arcade.scores.schema import BOARD_OF_A_TABLE, IN_TABLE, RANKED_IN_TABLE
from arcade.scores.standing import RankingRow, ScoreStanding
from arcade.scores.table_id import ScoreTableId

TOP_TEN = 10
BEST_FIRST = "ORDER BY merit DESC, date, shown.id"

# This query steps through the index from player to player, as GROUP BY would read every game.
_ENTRANTS = f"""WITH RECURSIVE entrants (its_board, entrant) AS (
    SELECT board, min(player) FROM scores WHERE {IN_TABLE}
    UNION ALL
    SELECT its_board, (SELECT min(player) FROM scores WHERE board = its_board AND player > entrant)
    FROM entrants WHERE entrant IS NOT NULL)"""

_Tally = tuple[str, RankingRow]  # The text sorts by the date and id of the player's last match.


def standing(db: sqlite3.Connection, entry: ScoreEntry) -> ScoreStanding:
    table, player = entry.table, id_of(db, entry.player)
    before, after = bests(db, table, entry.id - 1), bests(db, table, entry.id)
    players = [best.player for best in after]
    on_ladder = _tallies(db, table, [player] if table.ranking.counts_matches else [], entry.id)
    return ScoreStanding(
        entry,
        record=before[0].merit if before else None,
        own_best=_own_best(db, entry, player),
        place=players.index(entry.player) + 1 if entry.player in players else None,
        places=len(players),
        on_the_ladder=next((row for _, row in on_ladder), None),
    )


def bests(db: sqlite3.Connection, table: ScoreTableId, last_id: int) -> list[RankingRow]:
    query = f"""{_ENTRANTS}
        SELECT scores.id, name, merit FROM entrants CROSS JOIN players ON players.id = entrant
        JOIN scores ON scores.id = (
            SELECT id FROM shown WHERE board = its_board AND player = entrant
                AND typeof(merit) = 'integer' AND merit >= ? AND +id <= ?
            {BEST_FIRST} LIMIT 1)
        ORDER BY merit DESC, date, scores.id"""
    rows = db.execute(query, (*table.key, table.ranking.least_merit, last_id))
    return [RankingRow(game_id, str(name), merit) for game_id, name, merit in rows]


def _entrants(db: sqlite3.Connection, table: ScoreTableId) -> list[int]:
    query = f"{_ENTRANTS} SELECT entrant FROM entrants WHERE entrant IS NOT NULL"
    return [player for (player,) in db.execute(query, table.key)]


def _tallies(
    db: sqlite3.Connection, table: ScoreTableId, players: Iterable[int | None], last_id: int
) -> list[_Tally]:
    """Count the match results of each of these players who has a ranked match in the table."""
    # In a query with one max(), SQLite takes `id` from the row that has the maximum.
    query = f"""SELECT max(printf('%s %020d', date, id)), id, abs(merit), outcome, count(*)
        FROM shown WHERE {RANKED_IN_TABLE} AND player = ? AND +id <= ? GROUP BY merit, outcome"""
    found = []
    for player in players:
        if groups := db.execute(query, (*table.key, player, last_id)).fetchall():
            latest, game_id, *_ = max(groups)
            matches = {(level, outcome): count for _, _, level, outcome, count in groups}
            found.append((latest, RankingRow(game_id, name_of(db, player), None, matches)))
    return found


def _by_wins(found: list[_Tally]) -> list[RankingRow]:
    """The most wins first, then the fewest losses, and then whoever got there first."""
    rows = [row for _, row in sorted(found, key=itemgetter(0))]
    return sorted(rows, key=lambda one: (-one.tally("won"), one.tally("lost")))


def ladder(db: sqlite3.Connection, table: ScoreTableId, last_id: int) -> list[RankingRow]:
    """Order the players by the highest level beaten. Players with no win come last."""
    everybody = _by_wins(_tallies(db, table, _entrants(db, table), last_id))
    by_player = {one.player: one for one in everybody}
    winners = [
        best._replace(matches=by_player.pop(best.player).matches)
        for best in bests(db, table, last_id)
    ]
    return [*winners, *by_player.values()]


def boards_of_own_games(table: ScoreTableId) -> tuple[str, tuple[str, ...]]:
    """A query, and its values, for the boards whose games count toward a player's own best."""
    if not (table.day or table.shares_bests_with_other_days):
        return BOARD_OF_A_TABLE, table.key
    days = "" if table.shares_bests_with_other_days else "AND day != ''"
    query = f"""SELECT id FROM boards
        WHERE (game, mode, ranking, options_in_words) = (?, ?, ?, ?) {days}"""
    return query, table.key[:-1]


def _own_best(db: sqlite3.Connection, entry: ScoreEntry, player: int | None) -> int | None:
    """The player's best earlier game in the same mode, with the same options."""
    boards, values = boards_of_own_games(entry.table)
    query = f"""SELECT max((SELECT max(merit) FROM shown WHERE board = own.id AND player = ?
            AND typeof(merit) = 'integer' AND merit >= ? AND +shown.id < ?))
        FROM ({boards}) AS own"""
    earlier = player, entry.table.ranking.least_merit, entry.id
    best: int | None = db.execute(query, (*earlier, *values)).fetchone()[0]
    return best
