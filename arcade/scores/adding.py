"""Adding games to the score file, and unranking those that one player played under two names."""

import json
import sqlite3
import zlib

from arcade.scores import folder, room_seats
from arcade.scores.database import marks_for
from arcade.scores.entries import ORIGINAL, ScoreEntry, uids_of_match
from arcade.scores.players import records
from arcade.scores.players.records import current_name, names_with
from arcade.scores.schema import BOARD_OF_A_TABLE, IN_TABLE, RANKED_IN_TABLE
from arcade.scores.table_id import ScoreTableId


def insert(
    db: sqlite3.Connection, entry: ScoreEntry, log: bytes | None, listed_as: str | None = None
) -> bool:
    """Return whether it is new, or newly ranked.

    `listed_as` is its player, if its log may name somebody else.
    """
    if _has_game(db, entry.uid):
        return _rank_if_unchecked(db, entry, log)
    if listed_as not in (None, entry.player):
        db.execute("INSERT OR REPLACE INTO renamed_games VALUES (?, ?)", (entry.uid, listed_as))
    entry = entry._replace(player=listed_name(db, entry.uid, entry.player))
    if entry.seed is None and _has_record(db, entry):
        return False
    db.execute("INSERT OR IGNORE INTO boards VALUES (NULL, ?, ?, ?, ?, ?)", entry.table.key)
    (board,) = db.execute(BOARD_OF_A_TABLE, entry.table.key).fetchone()
    values = entry._asdict() | {"board": board, "options": json.dumps(entry.options)}
    values |= {"figures": json.dumps(entry.figures), "merit": _merit_of(db, entry)}
    values["id"] = game_id = 1 + last_id(db)
    db.execute(
        """INSERT INTO scores VALUES (:id, :board, :uid, :player, :score, :ms, :outcome, :deal,
            :seed, :options, :figures, :date, :merit)""",
        values,
    )
    db.execute(
        "INSERT OR REPLACE INTO game_accounts VALUES (?, ?)", (game_id, folder.this_account())
    )
    if log is not None:
        db.execute("INSERT INTO logs VALUES (?, ?)", (game_id, zlib.compress(log)))
    if log is not None and "seats" in entry.figures:  # It is a row of a match.
        room_seats.add(db, game_id, log)
        unrank_if_self_match(db, entry.uid)
    return True


def _merit_of(db: sqlite3.Connection, entry: ScoreEntry) -> int | None:
    is_ranked = entry.ranked and not (entry.deal == "daily" and _has_tried(db, entry))
    return entry.merit if is_ranked else None


def _rank_if_unchecked(db: sqlite3.Connection, entry: ScoreEntry, log: bytes | None) -> bool:
    """Rank a replay that could not be checked when it was imported, now that it has come again."""
    query = """SELECT player, log FROM unchecked JOIN scores USING (uid) JOIN logs USING (id)
        WHERE uid = ?"""
    row = db.execute(query, (entry.uid,)).fetchone()
    try:
        if not (row and entry.ranked and zlib.decompress(row[1]) == log):
            return False
    except (zlib.error, TypeError):  # the stored log is damaged
        return False
    merit = _merit_of(db, entry._replace(player=row[0]))
    db.execute("UPDATE scores SET merit = ? WHERE uid = ?", (merit, entry.uid))
    db.execute("DELETE FROM unchecked WHERE uid = ?", (entry.uid,))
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
    chosen = [date for deal, date in games_on_the_deal(db, entry.seed, names) if deal == "chosen"]
    return any(date < entry.date for date in chosen) or has_ranked_game(db, entry.table, names)


def games_on_the_deal(
    db: sqlite3.Connection, seed: int | None, names: list[str]
) -> list[tuple[str, str]]:
    """The deal and date of each game that these players have on this seed."""
    # The plus sign keeps SQLite to the index of seeds, as a player may have very many games.
    query = f"SELECT deal, date FROM stored WHERE seed = ? AND +player IN ({marks_for(names)})"
    return [(str(deal), str(date)) for deal, date in db.execute(query, (seed, *names))]


def has_ranked_game(db: sqlite3.Connection, table: ScoreTableId, names: list[str]) -> bool:
    query = f"SELECT 1 FROM stored WHERE {RANKED_IN_TABLE} AND player IN ({marks_for(names)})"
    return db.execute(query, (*table.key, *names)).fetchone() is not None


def is_self_match(db: sqlite3.Connection, uid: str) -> bool:
    """Whether one player had two of its seats."""
    uids = uids_of_match(uid)
    rows = db.execute(f"SELECT player FROM stored WHERE uid IN ({marks_for(uids)})", uids)
    seated = [min(records.names_with(db, name)) for (name,) in rows.fetchall()]
    return len(set(seated)) < len(seated)


def unrank_if_self_match(db: sqlite3.Connection, uid: str) -> None:
    if is_self_match(db, uid):
        _unrank(db, uids_of_match(uid))


def join(db: sqlite3.Connection, name: str, into: str) -> None:
    """Make two players one: `into` gets the other's keys, and the games of all its names."""
    names = records.names_with(db, name)
    records.change_owner(db, records.register(db, name), records.register(db, into))
    judge_again(db, into)
    for old in names:
        records.rename(db, old, into)


def judge_again(db: sqlite3.Connection, name: str) -> None:
    """Rank a player's games again, now that their several names count as one person."""
    judge_as_one(db, records.names_with(db, name))


def judge_as_one(db: sqlite3.Connection, names: list[str]) -> None:
    """Unrank the games that one person could not have had ranked under these names."""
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
