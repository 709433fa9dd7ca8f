"""What one player's stored games add up to. Nothing here is stored itself."""

from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from datetime import date
from typing import NamedTuple

from arcade.kit.game import Figures
from arcade.scores.players.ids import id_of
from arcade.scores.store import ScoreStore
from arcade.scores.table_id import COLUMNS, ScoreTableId
from arcade.scores.tables.personal import own_games_in


class GameTotals(NamedTuple):
    games: int
    ms: int
    figures: Figures


def tables_played(scores: ScoreStore, player: str) -> list[ScoreTableId]:
    """The tables in which the player has a game, ranked or not."""
    query = f"""SELECT {COLUMNS} FROM boards
        WHERE EXISTS (SELECT 1 FROM shown WHERE board = boards.id AND player = ?)"""
    with scores.transaction() as db:
        rows = db.execute(query, (id_of(db, player),)).fetchall()
    return [ScoreTableId.from_row(*row) for row in rows]


def daily_games(scores: ScoreStore, player: str) -> Counter[date]:
    """For each day, how many of its daily games the player has finished."""
    days = Counter[date]()
    for table in tables_played(scores, player):
        with suppress(ValueError):  # it is not a daily table
            days[date.fromisoformat(table.day)] += 1
    return days


def totals(scores: ScoreStore, player: str, game: str, figures: Iterable[str]) -> GameTotals:
    names = list(figures)
    sums = ", total(json_extract(figures, ?))" * len(names)
    query = f"""SELECT count(*), total(ms){sums} FROM shown
        WHERE player = ? AND board IN (SELECT id FROM boards WHERE game = ?)"""
    with scores.transaction() as db:
        values = *[f"$.{name}" for name in names], id_of(db, player), game
        count, ms, *added = db.execute(query, values).fetchone()
    return GameTotals(count, int(ms), dict(zip(names, map(int, added), strict=True)))


def played_between(scores: ScoreStore, player: str, start: str, end: str) -> GameTotals:
    """The player's games that began between two UTC timestamps, in every table."""
    query = "SELECT count(*), total(ms) FROM shown WHERE player = ? AND date >= ? AND date < ?"
    with scores.transaction() as db:
        count, ms = db.execute(query, (id_of(db, player), start, end)).fetchone()
    return GameTotals(count, int(ms), {})


def best_between(
    scores: ScoreStore, table: ScoreTableId, player: str, start: str, end: str
) -> int | None:
    """The player's best merit among the games that began between two UTC timestamps."""
    with scores.transaction() as db:
        own, values = own_games_in(db, table, player)
        query = f"SELECT max(merit) FROM shown WHERE {own} AND date >= ? AND date < ?"
        best: int | None = db.execute(query, (*values, start, end)).fetchone()[0]
    return best
