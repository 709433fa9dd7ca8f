"""Adding games to the score file, and unranking those that one player played under two names."""

import json
import sqlite3
import zlib

from arcade.store import players, room_seats
from arcade.store.database import marks_for
from arcade.store.players import current_name, names_with
from arcade.store.records import ORIGINAL, ScoreEntry, uids_of_match
from arcade.store.schema import IN_TABLE, RANKED_IN_TABLE


def insert(
    db: sqlite3.Connection, entry: ScoreEntry, log: bytes | None, listed_as: str | None = None
) -> bool:
    """Return whether it is new. `listed_as` is its player, if its log may name somebody else."""
    if _has_game(db, entry.uid):
        return False
    if listed_as not in (None, entry.player):
        db.execute("INSERT OR REPLACE INTO renamed_games VALUES (?, ?)", (entry.uid, listed_as))
    entry = entry._replace(player=listed_name(db, entry.uid, entry.player))
    if entry.seed is None and _has_record(db, entry):
        return False
    db.execute("INSERT OR IGNORE INTO boards VALUES (NULL, ?, ?, ?, ?)", entry.table)
    ranked = entry.ranked and not (entry.deal == "daily" and _has_tried(db, entry))
    values = entry._asdict() | entry.table._asdict() | {"options": json.dumps(entry.options)}
    values |= {"figures": json.dumps(entry.figures), "merit": entry.merit if ranked else None}
    values["id"] = 1 + last_id(db)
    row = db.execute(
        """INSERT INTO scores SELECT :id, id, :uid, :player, :score, :ms, :outcome, :deal,
            :seed, :options, :figures, :date, :merit
        FROM boards WHERE game = :game AND mode = :mode AND variant = :variant""",
        values,
    )
    if log is not None:
        db.execute("INSERT INTO logs VALUES (?, ?)", (row.lastrowid, zlib.compress(log)))
    if entry.table.is_of_wins and log is not None:
        room_seats.add(db, entry.uid, log)
    if entry.table.is_of_wins:
        unrank_if_self_match(db, entry.uid)
    return True


def _has_game(db: sqlite3.Connection, uid: str) -> bool:
    """Whether it is stored or removed. Any row of a removed match counts for all of it."""
    uids = uids_of_match(uid)
    query = f"""SELECT 1 FROM scores WHERE uid = ?
        UNION ALL SELECT 1 FROM removed WHERE uid IN ({marks_for(uids)})"""
    return db.execute(query, (uid, *uids)).fetchone() is not None


def _has_record(db: sqlite3.Connection, entry: ScoreEntry) -> bool:
    """The uid of an imported record holds its player's name, which may have changed since."""
    query = f"""SELECT 1 FROM stored
        WHERE {IN_TABLE} AND uid LIKE '{ORIGINAL} %' AND player = ? AND score = ?"""
    return db.execute(query, (*entry.table.key, entry.player, entry.score)).fetchone() is not None


def last_id(db: sqlite3.Connection) -> int:
    """The highest that any game has had."""
    query = "SELECT max(id) FROM scores UNION ALL SELECT max(id) FROM removed"
    return max(int(highest or 0) for (highest,) in db.execute(query))


def listed_name(db: sqlite3.Connection, uid: str, name_in_log: str) -> str:
    row = db.execute("SELECT player FROM renamed_games WHERE uid = ?", (uid,)).fetchone()
    return current_name(db, str(row[0]) if row else name_in_log)


def _has_tried(db: sqlite3.Connection, entry: ScoreEntry) -> bool:
    """Whether its player has a ranked game in its daily table, or chose its seed before."""
    names = names_with(db, entry.player)
    query = f"""SELECT 1 FROM stored WHERE player IN ({marks_for(names)})
        AND (({RANKED_IN_TABLE}) OR (deal = 'chosen' AND seed = ? AND date < ?))"""
    values = *names, *entry.table.key, entry.seed, entry.date
    return db.execute(query, values).fetchone() is not None


def is_self_match(db: sqlite3.Connection, uid: str) -> bool:
    """Whether one player had two of its seats."""
    uids = uids_of_match(uid)
    rows = db.execute(f"SELECT player FROM stored WHERE uid IN ({marks_for(uids)})", uids)
    seated = [min(players.names_with(db, name)) for (name,) in rows.fetchall()]
    return len(set(seated)) < len(seated)


def unrank_if_self_match(db: sqlite3.Connection, uid: str) -> None:
    if is_self_match(db, uid):
        _unrank(db, uids_of_match(uid))


def join(db: sqlite3.Connection, name: str, into: str) -> None:
    """Make two players one: `into` gets the other's keys, and the games of all its names."""
    names = players.names_with(db, name)
    players.change_owner(db, players.register(db, name), players.register(db, into))
    judge_again(db, into)
    for old in names:
        players.rename(db, old, into)


def judge_again(db: sqlite3.Connection, name: str) -> None:
    """Rank a player's games again, now that their several names count as one person."""
    names = players.names_with(db, name)
    own = f"SELECT * FROM stored WHERE player IN ({marks_for(names)})"
    rehearsed = f"""SELECT daily.uid FROM ({own}) AS daily JOIN ({own}) AS earlier USING (seed)
        WHERE daily.deal = 'daily' AND earlier.player != daily.player
            AND (earlier.board = daily.board OR earlier.deal = 'chosen')
            AND (earlier.date, earlier.id) < (daily.date, daily.id)"""
    _unrank(db, [uid for (uid,) in db.execute(rehearsed, names * 2)])
    matches = f"SELECT uid FROM ({own}) WHERE {room_seats.IN_A_ROOM}"
    for (uid,) in db.execute(matches, names).fetchall():
        unrank_if_self_match(db, uid)


def _unrank(db: sqlite3.Connection, uids: list[str]) -> None:
    for table in ("scores", "removed"):
        db.executemany(f"UPDATE {table} SET merit = NULL WHERE uid = ?", zip(uids))
