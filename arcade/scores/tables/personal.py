"""One player's ranked games in a table. Their daily games with the same options count too."""

import sqlite3
from typing import NamedTuple

from arcade.scores.entries import ScoreEntry
from arcade.scores.players.ids import id_of
from arcade.scores.schema import BOARD_OF_A_TABLE
from arcade.scores.table_id import ScoreTableId
from arcade.scores.tables.leaders import boards_of_own_games
from arcade.scores.tables.rows import select

GAMES_IN_A_MEAN = 5
NEWEST_FIRST = "ORDER BY date DESC, shown.id DESC"


class PlayerHistory(NamedTuple):
    """One player's ranked games in one table."""

    games: int = 0
    best: int | None = None
    ms: int = 0
    recent: list[ScoreEntry] = []  # oldest first

    @property
    def last_few(self) -> list[ScoreEntry]:
        return self.recent[-GAMES_IN_A_MEAN:]


def own_games_in(
    db: sqlite3.Connection, table: ScoreTableId, player: str
) -> tuple[str, tuple[object, ...]]:
    """A condition, and its values, for a player's ranked games. A daily table has only its own."""
    boards, values = (BOARD_OF_A_TABLE, table.key) if table.day else boards_of_own_games(table)
    condition = f"board IN ({boards}) AND typeof(merit) = 'integer' AND player = ?"
    return condition, (*values, id_of(db, player))


def history_of(
    db: sqlite3.Connection, table: ScoreTableId, player: str, recent: int
) -> PlayerHistory:
    own, values = own_games_in(db, table, player)
    query = f"SELECT count(*), max(merit), total(ms) FROM shown WHERE {own}"
    count, best, ms = db.execute(query, values).fetchone()
    # Only the ids are sorted, because a player may have thousands of games in a table.
    ids = f"SELECT id FROM shown WHERE {own} {NEWEST_FIRST} LIMIT ?"
    latest = select(db, f"WHERE shown.id IN ({ids}) {NEWEST_FIRST}", *values, recent)
    return PlayerHistory(count, best, int(ms), latest[::-1])
