"""Who leads a score table, and where a game stands in it. Each function takes a transaction."""

import sqlite3
from collections import Counter
from typing import NamedTuple

from arcade.store.records import RankingRow, ScoreEntry, ScoreStanding, ScoreTableId
from arcade.store.schema import IN_TABLE, RANKED_IN_TABLE

TOP_TEN = 10
BEST_FIRST = "ORDER BY merit DESC, date, shown.id"

# Beside one max(), SQLite takes `id` from that very row.
_OUTCOMES = """SELECT max(printf('%s %020d', date, id)), id, player, abs(merit), outcome, count(*)
    FROM shown WHERE {} GROUP BY player, abs(merit), outcome"""


class OutcomeCount(NamedTuple):
    latest: str  # sorts by the date and id of the last of these matches
    latest_id: int
    player: str
    level: int  # on a ladder, and else the place
    outcome: str
    matches: int


def standing(db: sqlite3.Connection, entry: ScoreEntry) -> ScoreStanding:
    table = entry.table
    before, after = bests(db, table, entry.id - 1), bests(db, table, entry.id)
    players = [best.player for best in after]
    on_ladder = ladder(db, table, entry.id) if table.is_a_ladder else []
    return ScoreStanding(
        entry,
        record=before[0].merit if before else None,
        own_best=next((best.merit for best in before if best.player == entry.player), None),
        place=players.index(entry.player) + 1 if entry.player in players else None,
        places=len(players),
        on_the_ladder=next((one for one in on_ladder if one.player == entry.player), None),
        own_place=_own_place(db, entry),
    )


def bests(db: sqlite3.Connection, table: ScoreTableId, last_id: int) -> list[RankingRow]:
    """Step through the table's index from name to name, since GROUP BY would read every game."""
    query = f"""WITH RECURSIVE entrants (its_board, name) AS (
            SELECT board, min(player) FROM scores WHERE {IN_TABLE}
            UNION ALL
            SELECT its_board,
                (SELECT min(player) FROM scores WHERE board = its_board AND player > name)
            FROM entrants WHERE name IS NOT NULL)
        SELECT id, player, merit FROM entrants JOIN shown ON id = (
            SELECT id FROM shown WHERE board = its_board AND player = name
                AND typeof(merit) = 'integer' AND merit >= ? AND +id <= ?
            {BEST_FIRST} LIMIT 1)
        {BEST_FIRST}"""
    rows = db.execute(query, (*table.key, table.least_merit, last_id))
    return [RankingRow(game_id, str(player), merit) for game_id, player, merit in rows]


def _outcomes(db: sqlite3.Connection, table: ScoreTableId, last_id: int) -> list[OutcomeCount]:
    rows = db.execute(_OUTCOMES.format(f"{RANKED_IN_TABLE} AND +id <= ?"), (*table.key, last_id))
    return [OutcomeCount(*row) for row in rows]


def outcomes_between(
    db: sqlite3.Connection, table: ScoreTableId, first_id: int, last_id: int
) -> list[OutcomeCount]:
    """The + has SQLite go by the ids, and not through the whole table's index."""
    query = _OUTCOMES.format(f"+{RANKED_IN_TABLE} AND id BETWEEN ? AND ?")
    return [OutcomeCount(*row) for row in db.execute(query, (*table.key, first_id, last_id))]


class Tallies:
    """Each player's wins, losses and draws, added up a part at a time."""

    def __init__(self) -> None:
        self._matches: dict[str, Counter[tuple[int, str]]] = {}
        self._latest: dict[str, tuple[str, int]] = {}

    def add(self, counts: list[OutcomeCount]) -> "Tallies":
        for latest, game_id, player, level, outcome, matches in counts:
            self._matches.setdefault(player, Counter())[level, outcome] += matches
            self._latest[player] = max(self._latest.get(player, ("", 0)), (latest, game_id))
        return self

    def rows(self) -> list[RankingRow]:
        """The most wins first, then the fewest losses, and then whoever got there first."""
        rows = [
            RankingRow(self._latest[player][1], str(player), None, dict(self._matches[player]))
            for player in sorted(self._latest, key=self._latest.__getitem__)
        ]
        return sorted(rows, key=lambda one: (-one.tally("won"), one.tally("lost")))


def ladder(db: sqlite3.Connection, table: ScoreTableId, last_id: int) -> list[RankingRow]:
    """By the highest level beaten, and then those who have beaten none."""
    by_player = {one.player: one for one in Tallies().add(_outcomes(db, table, last_id)).rows()}
    winners = [
        best._replace(matches=by_player.pop(best.player).matches)
        for best in bests(db, table, last_id)
    ]
    return [*winners, *by_player.values()]


def _own_place(db: sqlite3.Connection, entry: ScoreEntry) -> int | None:
    query = f"""SELECT 1 + count(*) FROM (SELECT 1 FROM shown
        WHERE {RANKED_IN_TABLE} AND player = ? AND merit > ? AND +id <= ? LIMIT {TOP_TEN})"""
    (place,) = db.execute(query, (*entry.table.key, entry.player, entry.merit, entry.id)).fetchone()
    return place if place <= TOP_TEN and entry.takes_a_place else None
