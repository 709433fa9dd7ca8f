"""The score file: adding finished games, and the questions that screens ask of them."""

import json
import os
import sqlite3
import zlib
from collections.abc import Iterable
from contextlib import AbstractContextManager
from typing import Any, NamedTuple

from arcade.core.progress import Report, unreported
from arcade.replay.log import MAX_BYTES
from arcade.store.database import FILE_NAME, StoreError, transaction
from arcade.store.records import Entry, Standing, Table

_COLUMN_TYPES: dict[str, Any] = {
    **dict.fromkeys(("game", "mode", "variant", "uid", "player", "outcome", "deal", "date"), str),
    **dict.fromkeys(("options", "figures"), str),  # JSON
    **dict.fromkeys(("id", "race", "score", "ms", "ranked"), int),
    "seed": int | None,
}
_ENTRIES = """
    SELECT scores.id AS id, game, mode, variant, race, uid, player, score, ms, outcome, deal, seed,
        options, figures, date, merit IS NOT NULL AS ranked
    FROM scores JOIN boards ON boards.id = board"""
_IN_TABLE = """
    board = (SELECT id FROM boards WHERE game = ? AND mode = ? AND variant = ?)
    AND merit IS NOT NULL"""
_BEST_FIRST = "ORDER BY merit DESC, scores.id"


class Career(NamedTuple):
    """One player's ranked games in one table."""

    games: int
    best: int | None
    ms: int
    recent: list[int]  # merits, oldest first


class Scores:
    def __init__(self, folder: str, patience: float = 5.0, report: Report = unreported) -> None:
        """`patience` is how many seconds to wait for a lock, and `report` hears of the wait."""
        self.folder, self._patience, self._report = folder, patience, report

    def create(self) -> None:
        if not os.path.exists(os.path.join(self.folder, FILE_NAME)):
            self.add_all([])

    def add(self, entry: Entry, log: bytes | None) -> Standing:
        """Store a game, unless it is there already, and rank it in the same transaction."""
        with self._open(write=True) as db:
            self._insert(db, entry, log)
            return self._standing(db, self._select(db, "WHERE uid = ?", entry.uid)[0])

    def add_all(self, games: Iterable[tuple[Entry, bytes | None]]) -> list[Entry]:
        """Store all of these games or none; return those that were new."""
        with self._open(write=True) as db:
            return [entry for entry, log in games if self._insert(db, entry, log)]

    def tables(self) -> list[Table]:
        with self._open() as db:
            rows = db.execute("SELECT game, mode, variant, race FROM boards ORDER BY 1, 2, 3")
            return [Table(str(g), str(m), str(v), bool(race)) for g, m, v, race in rows]

    def top(self, table: Table, count: int = 10, player: str | None = None) -> list[Entry]:
        whose, values = ("AND player = ?", [player]) if player else ("", [])
        with self._open() as db:
            clause = f"WHERE {_IN_TABLE} {whose} {_BEST_FIRST} LIMIT ?"
            return self._select(db, clause, *table.key, *values, count)

    def unranked(self, table: Table, count: int = 10) -> list[Entry]:
        """The latest games that are kept without a place."""
        with self._open() as db:
            where = "WHERE game = ? AND mode = ? AND variant = ? AND merit IS NULL"
            return self._select(db, f"{where} ORDER BY scores.id DESC LIMIT ?", *table.key, count)

    def entry(self, game_id: int) -> Entry | None:
        with self._open() as db:
            return next(iter(self._select(db, "WHERE scores.id = ?", game_id)), None)

    def entries(self) -> list[Entry]:
        with self._open() as db:
            return self._select(db, "ORDER BY scores.id")

    def uids(self) -> dict[int, bytes]:
        """By id. No row can be too damaged for this."""
        with self._open() as db:
            return dict(db.execute("SELECT id, CAST(uid AS BLOB) FROM scores ORDER BY id"))

    def listed_merit(self, game_id: int) -> object:
        """What its table sorts this game by, as it stands in the file."""
        with self._open() as db:
            return db.execute("SELECT merit FROM scores WHERE id = ?", (game_id,)).fetchone()[0]

    def players(self) -> set[str]:
        with self._open() as db:
            return {str(name) for (name,) in db.execute("SELECT DISTINCT player FROM scores")}

    def career(self, table: Table, player: str, recent: int) -> Career:
        games = f"FROM scores WHERE {_IN_TABLE} AND player = ? AND typeof(merit) = 'integer'"
        with self._open() as db:
            values = (*table.key, player)
            count, best, ms = db.execute(
                f"SELECT count(*), max(merit), total(ms) {games}", values
            ).fetchone()
            rows = db.execute(f"SELECT merit {games} ORDER BY id DESC LIMIT ?", (*values, recent))
            return Career(count, best, int(ms), [merit for (merit,) in rows][::-1])

    def log(self, game_id: int) -> bytes:
        with self._open() as db:
            query = "SELECT log FROM scores LEFT JOIN logs USING (id) WHERE id = ?"
            row = db.execute(query, (game_id,)).fetchone()
        if row is None:
            raise StoreError(f"there is no game {game_id}; `arcade scores` lists them")
        if row[0] is None:
            raise StoreError(f"game {game_id} has no replay")
        try:
            return zlib.decompressobj().decompress(row[0], MAX_BYTES + 1)
        except (zlib.error, TypeError):
            raise StoreError(f"the replay of game {game_id} is damaged") from None

    def _open(self, write: bool = False) -> AbstractContextManager[sqlite3.Connection]:
        return transaction(self.folder, write, self._patience, self._report)

    @staticmethod
    def _select(db: sqlite3.Connection, clause: str, *values: object) -> list[Entry]:
        rows = db.execute(f"{_ENTRIES} {clause}", values)
        names = [column[0] for column in rows.description]
        return [_entry(dict(zip(names, row, strict=True))) for row in rows]

    def _insert(self, db: sqlite3.Connection, entry: Entry, log: bytes | None) -> bool:
        if db.execute("SELECT 1 FROM scores WHERE uid = ?", (entry.uid,)).fetchone():
            return False
        db.execute("INSERT OR IGNORE INTO boards VALUES (NULL, ?, ?, ?, ?)", entry.table)
        ranked = entry.ranked and not (entry.deal == "daily" and self._has_place(db, entry))
        values = entry._asdict() | entry.table._asdict() | {"options": json.dumps(entry.options)}
        values |= {"figures": json.dumps(entry.figures), "merit": entry.merit if ranked else None}
        row = db.execute(
            """INSERT INTO scores SELECT NULL, id, :uid, :player, :score, :ms, :outcome, :deal,
                :seed, :options, :figures, :date, :merit
            FROM boards WHERE game = :game AND mode = :mode AND variant = :variant""",
            values,
        )
        if log is not None:
            db.execute("INSERT INTO logs VALUES (?, ?)", (row.lastrowid, zlib.compress(log)))
        return True

    def _has_place(self, db: sqlite3.Connection, entry: Entry) -> bool:
        query = f"SELECT 1 FROM scores WHERE {_IN_TABLE} AND player = ?"
        return db.execute(query, (*entry.table.key, entry.player)).fetchone() is not None

    def _standing(self, db: sqlite3.Connection, entry: Entry) -> Standing:
        table = entry.table.key

        def best(clause: str, value: object) -> int | None:
            query = f"WHERE {_IN_TABLE} AND {clause} {_BEST_FIRST} LIMIT 1"
            return next((found.merit for found in self._select(db, query, *table, value)), None)

        def earlier(clause: str) -> int:
            query = f"SELECT count(*) FROM scores WHERE {_IN_TABLE} AND {clause} AND id < ?"
            return int(db.execute(query, (*table, entry.merit, entry.id)).fetchone()[0])

        place = earlier("merit >= ?") + 1
        record, own_best = best("scores.id < ?", entry.id), best("player = ?", entry.player)
        return Standing(entry, record, place, place + earlier("merit < ?"), own_best)


def _entry(row: dict[str, Any]) -> Entry:
    """Other accounts write to this file too, so a row's types are checked, not trusted."""
    try:
        is_sound = all(isinstance(row[name], kind) for name, kind in _COLUMN_TYPES.items())
        options, figures = json.loads(row["options"]), json.loads(row["figures"])
        is_sound = is_sound and isinstance(options, dict)
        is_sound = is_sound and all(type(figure) is int for figure in figures.values())
    except (ValueError, TypeError, AttributeError, RecursionError):
        is_sound = False
    if not is_sound:
        raise sqlite3.DatabaseError("a row of the wrong shape")
    table = Table(row.pop("game"), row.pop("mode"), row.pop("variant"), bool(row.pop("race")))
    row.update(options=options, figures=figures, ranked=bool(row["ranked"]))
    return Entry(table, **row)
