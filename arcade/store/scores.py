"""The score file: adding finished games, and the questions that screens ask of them."""

import json
import os
import sqlite3
import zlib
from collections.abc import Iterable
from contextlib import AbstractContextManager
from typing import Any, NamedTuple

from arcade.core.progress import Report, unreported
from arcade.games import title_of
from arcade.replay.log import MAX_BYTES, MAX_HEADER, LogError, parse
from arcade.store.database import FILE_NAME, StoreError, transaction, upgrade
from arcade.store.moderation import current_name
from arcade.store.records import Entry, Standing, Table

BRIEF_SECONDS = 0.3  # a patience for a screen: a locked score file must not hold up a game

_MAX_ID = 2**63 - 1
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
_BOARD = "board = (SELECT id FROM boards WHERE game = ? AND mode = ? AND variant = ?)"
_RANKED = f"{_BOARD} AND merit IS NOT NULL AND typeof(merit) = 'integer'"
_PLACED = f"{_RANKED} AND merit >= ?"
_WITH_REMOVED = "(SELECT * FROM scores UNION ALL SELECT * FROM removed)"
_BEST_FIRST = "ORDER BY merit DESC, scores.id"


class Best(NamedTuple):
    """A player's best game in one table."""

    id: int
    player: str
    merit: int


class Tally(NamedTuple):
    """A player's matches in a table of wins and losses."""

    id: int  # of their latest
    player: str
    wins: int
    losses: int
    draws: int


class Career(NamedTuple):
    """One player's ranked games in one table."""

    games: int = 0
    best: int | None = None
    ms: int = 0
    recent: list[Entry] = []  # oldest first


class Scores:
    def __init__(self, folder: str, patience: float = 5.0, report: Report = unreported) -> None:
        """`patience` is how many seconds to wait for a lock, and `report` hears of the wait."""
        self.folder, self._patience, self._report = folder, patience, report

    def create(self) -> None:
        if not os.path.exists(os.path.join(self.folder, FILE_NAME)):
            self.add_all([])

    def add(self, entry: Entry, log: bytes | None, *others: Entry) -> Standing:
        """Store a game, unless it is there already, and rank it in the same transaction.

        `others` are the rows of a match's other people.
        """
        with self._open(write=True) as db:
            for row in (entry, *others):
                self._insert(db, row, log)
            rows = self._select(db, "WHERE uid = ?", entry.uid)
            return self._standing(db, rows[0] if rows else entry)  # it may have been removed

    def add_all(self, games: Iterable[tuple[Entry, bytes | None]]) -> list[Entry]:
        """Store all of these games or none; return those that were new, as they are listed."""
        with self._open(write=True) as db:
            added = [entry for entry, log in games if self._insert(db, entry, log)]
            return [entry._replace(player=_listed_name(db, entry)) for entry in added]

    def note_renamed_game(self, uid: str, player: str) -> None:
        """Of a game yet to be added, which another folder lists under a name not in its log."""
        with self._open(write=True) as db:
            if not _has_game(db, uid):
                upgrade(db)
                db.execute("INSERT OR REPLACE INTO renamed_games VALUES (?, ?)", (uid, player))

    def listed_name(self, entry: Entry) -> str:
        """The name in the tables of a game whose log gives this entry."""
        with self._open() as db:
            return _listed_name(db, entry)

    def renames(self) -> dict[str, str]:
        """Each former name, with the one that it stands for."""
        with self._open() as db:
            return {str(old): str(new) for old, new in db.execute("SELECT old, new FROM renames")}

    def names_of(self, player: str) -> list[str]:
        """The player's name in the tables, and then their former ones."""
        with self._open() as db:
            name = current_name(db, player)
            former = db.execute("SELECT old FROM renames WHERE new = ?", (name,))
            return [name, *[str(old) for (old,) in former]]

    def titles(self) -> dict[Table, str]:
        """Of every table. A player's own file goes by the name that its latest game gave it."""
        titles = {}
        with self._open() as db:
            latest = "WHERE scores.id IN (SELECT max(id) FROM scores GROUP BY board)"
            for entry in self._select(db, f"{latest} ORDER BY game, mode, variant"):
                titles[entry.table] = _title(db, entry) if entry.options else entry.table.title
        return titles

    def top(self, table: Table, count: int = 10, player: str | None = None) -> list[Entry]:
        with self._open() as db:
            whose, values = ("AND player = ?", [current_name(db, player)]) if player else ("", [])
            clause = f"WHERE {_PLACED} {whose} {_BEST_FIRST} LIMIT ?"
            return self._select(db, clause, *table.key, table.least_merit, *values, count)

    def bests(self, table: Table) -> list[Best]:
        """The table as it is shown: each player once, the best first."""
        with self._open() as db:
            return _bests(db, table, _MAX_ID)

    def tallies(self, table: Table) -> list[Tally]:
        """The most wins first, and then the fewest losses."""
        query = f"""SELECT max(id), player, sum(outcome = 'won') AS wins,
                sum(outcome = 'lost') AS losses, sum(outcome = 'draw')
            FROM scores WHERE {_RANKED} GROUP BY player ORDER BY wins DESC, losses, min(id)"""
        with self._open() as db:
            rows = db.execute(query, table.key)
            return [Tally(game_id, str(player), *counts) for game_id, player, *counts in rows]

    def latest_records(self, count: int) -> list[Entry]:
        """Of the games that lead their tables."""
        leaders = f"""SELECT (SELECT id FROM scores WHERE board = tables.id AND merit IS NOT NULL
                AND (tables.race OR merit > 0) {_BEST_FIRST} LIMIT 1) FROM boards AS tables"""
        with self._open() as db:
            clause = f"WHERE scores.id IN ({leaders}) ORDER BY scores.id DESC LIMIT ?"
            return self._select(db, clause, count)

    def ids_in(self, table: Table) -> list[int]:
        """Of all its games: those with a place in order, and then the others, newest first."""
        least = 1 if table.is_of_wins else table.least_merit  # no match leads the others
        if_placed = "CASE WHEN merit >= ? THEN"
        order = f"{if_placed} merit END DESC, {if_placed} id ELSE -id END"
        with self._open() as db:
            query = f"SELECT id FROM scores WHERE {_BOARD} ORDER BY {order}"
            rows = db.execute(query, (*table.key, least, least))
            return [game_id for (game_id,) in rows]

    def ids_of(self, player: str) -> list[int]:
        """Of all their games, newest first."""
        with self._open() as db:
            query = "SELECT id FROM scores WHERE player = ? ORDER BY date DESC, id DESC"
            return [game_id for (game_id,) in db.execute(query, (current_name(db, player),))]

    def last_played(self, player: str) -> Table | None:
        """By this player or, if they have no game, by anybody."""
        with self._open() as db:
            latest = "SELECT max(id) FROM scores"
            clause = f"WHERE scores.id = coalesce(({latest} WHERE player = ?), ({latest}))"
            entries = self._select(db, clause, current_name(db, player))
            return entries[0].table if entries else None

    def some(self, ids: list[int]) -> list[Entry]:
        """A few hundred at most, in the order given."""
        with self._open() as db:
            clause = f"WHERE scores.id IN ({', '.join('?' * len(ids))})"
            found = {entry.id: entry for entry in self._select(db, clause, *ids)}
        return [found[game_id] for game_id in ids if game_id in found]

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
        """Every name that is in use, or ever was."""
        with self._open() as db:
            query = """SELECT player FROM scores UNION SELECT player FROM removed
                UNION SELECT old FROM renames UNION SELECT new FROM renames"""
            return {str(name) for (name,) in db.execute(query)}

    def career(self, table: Table, player: str, recent: int) -> Career:
        games = f"WHERE {_RANKED} AND player = ?"
        with self._open() as db:
            values = *table.key, current_name(db, player)
            query = f"SELECT count(*), max(merit), total(ms) FROM scores {games}"
            count, best, ms = db.execute(query, values).fetchone()
            latest = self._select(db, f"{games} ORDER BY scores.id DESC LIMIT ?", *values, recent)
        return Career(count, best, int(ms), latest[::-1])

    def log(self, game_id: int) -> bytes:
        with self._open() as db:
            query = f"""SELECT (SELECT log FROM logs WHERE id = :id)
                FROM {_WITH_REMOVED} WHERE id = :id"""
            row = db.execute(query, {"id": game_id}).fetchone()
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
        entry = entry._replace(player=_listed_name(db, entry))
        if _has_game(db, entry.uid) or (entry.seed is None and _has_record(db, entry)):
            return False
        db.execute("INSERT OR IGNORE INTO boards VALUES (NULL, ?, ?, ?, ?)", entry.table)
        ranked = entry.ranked and not (entry.deal == "daily" and self._has_place(db, entry))
        values = entry._asdict() | entry.table._asdict() | {"options": json.dumps(entry.options)}
        values |= {"figures": json.dumps(entry.figures), "merit": entry.merit if ranked else None}
        values["id"] = 1 + max(_last_id(db, "scores"), _last_id(db, "removed"))
        row = db.execute(
            """INSERT INTO scores SELECT :id, id, :uid, :player, :score, :ms, :outcome, :deal,
                :seed, :options, :figures, :date, :merit
            FROM boards WHERE game = :game AND mode = :mode AND variant = :variant""",
            values,
        )
        if log is not None:
            db.execute("INSERT INTO logs VALUES (?, ?)", (row.lastrowid, zlib.compress(log)))
        return True

    def _has_place(self, db: sqlite3.Connection, entry: Entry) -> bool:
        query = f"SELECT 1 FROM {_WITH_REMOVED} WHERE {_RANKED} AND player = ?"
        return db.execute(query, (*entry.table.key, entry.player)).fetchone() is not None

    def _standing(self, db: sqlite3.Connection, entry: Entry) -> Standing:
        before, after = _bests(db, entry.table, entry.id - 1), _bests(db, entry.table, entry.id)
        players = [best.player for best in after]
        return Standing(
            entry,
            record=before[0].merit if before else None,
            own_best=next((best.merit for best in before if best.player == entry.player), None),
            place=players.index(entry.player) + 1 if entry.player in players else None,
            places=len(players),
        )


def _has_game(db: sqlite3.Connection, uid: str) -> bool:
    return db.execute(f"SELECT 1 FROM {_WITH_REMOVED} WHERE uid = ?", (uid,)).fetchone() is not None


def _has_record(db: sqlite3.Connection, entry: Entry) -> bool:
    """The uid of an imported record holds its player's name, which may have changed since."""
    query = f"""SELECT 1 FROM {_WITH_REMOVED}
        WHERE {_BOARD} AND uid LIKE 'original %' AND player = ? AND score = ?"""
    return db.execute(query, (*entry.table.key, entry.player, entry.score)).fetchone() is not None


def _last_id(db: sqlite3.Connection, table: str) -> int:
    return int(db.execute(f"SELECT max(id) FROM {table}").fetchone()[0] or 0)


def _listed_name(db: sqlite3.Connection, entry: Entry) -> str:
    row = db.execute("SELECT player FROM renamed_games WHERE uid = ?", (entry.uid,)).fetchone()
    return current_name(db, str(row[0]) if row else entry.player)


def _bests(db: sqlite3.Connection, table: Table, last_id: int) -> list[Best]:
    """Step through the index from name to name, since GROUP BY would read every game."""
    query = f"""WITH RECURSIVE names (name) AS (
            SELECT min(player) FROM scores WHERE merit IS NOT NULL
            UNION ALL
            SELECT (SELECT min(player) FROM scores WHERE merit IS NOT NULL AND player > name)
            FROM names WHERE name IS NOT NULL)
        SELECT id, player, merit FROM names JOIN scores ON id = (
            SELECT id FROM scores WHERE player = name AND {_PLACED} AND +id <= ?
            {_BEST_FIRST} LIMIT 1)
        {_BEST_FIRST}"""
    rows = db.execute(query, (*table.key, table.least_merit, last_id))
    return [Best(game_id, str(player), merit) for game_id, player, merit in rows]


def _title(db: sqlite3.Connection, entry: Entry) -> str:
    """A file's name is kept only in the header of the log."""
    row = db.execute("SELECT log FROM logs WHERE id = ?", (entry.id,)).fetchone()
    try:
        header = zlib.decompressobj().decompress(row[0], MAX_HEADER).partition(b"\n")[0]
        return title_of(parse(header).setup) if b'"file"' in header else entry.table.title
    except (zlib.error, TypeError, LogError):
        return entry.table.title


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
