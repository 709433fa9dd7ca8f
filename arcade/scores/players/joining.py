"""Joining two players into one, and unranking the games that this makes unfair."""

import sqlite3

from arcade.scores.entries import uids_of_match
from arcade.scores.room_seats import IN_A_ROOM
from arcade.scores.schema import marks_for

_TABLES_OF_A_PLAYER = "scores", "removed", "renamed_games", "former_names", "freed_names", "bans"


def absorb(db: sqlite3.Connection, goes: int, stays: int) -> None:
    """Move the games, keys and bans of the player `goes` to `stays`, and delete `goes`.

    This does not reserve the deleted player's name.
    """
    hand_over_keys(db, goes, stays)
    for table in _TABLES_OF_A_PLAYER:
        db.execute(f"UPDATE OR REPLACE {table} SET player = ? WHERE player = ?", (stays, goes))
    db.execute("DELETE FROM players WHERE id = ?", (goes,))


def hand_over_keys(db: sqlite3.Connection, old: int, new: int) -> None:
    """Move all keys from `old` to `new`. A key stays in use if either player was using it."""
    in_use = "SELECT key FROM keys WHERE player = ? AND NOT dropped"
    db.execute(f"DELETE FROM keys WHERE player = ? AND key IN ({in_use})", (old, new))
    for table in ("keys", "name_changes"):
        db.execute(f"UPDATE OR REPLACE {table} SET player = ? WHERE player = ?", (new, old))
    db.execute("UPDATE players SET key_holder = ? WHERE key_holder = ?", (new, old))
    db.execute("DELETE FROM link_codes WHERE player = ?", (old,))


def judge_as_one(db: sqlite3.Connection, players: list[int]) -> None:
    """Treat these players as one person, and unrank the games that one person may not rank.

    Those are later attempts at a daily game, and matches between two of these players.
    """
    own = f"SELECT * FROM stored WHERE player IN ({marks_for(players)})"
    rehearsed = f"""SELECT daily.uid FROM ({own}) AS daily JOIN ({own}) AS earlier USING (seed)
        WHERE daily.deal = 'daily' AND earlier.player != daily.player
            AND (earlier.board = daily.board OR earlier.deal = 'chosen')
            AND (earlier.date, earlier.id) < (daily.date, daily.id)"""
    _unrank(db, [uid for (uid,) in db.execute(rehearsed, players * 2)])
    for (uid,) in db.execute(f"SELECT uid FROM ({own}) WHERE {IN_A_ROOM}", players).fetchall():
        unrank_if_self_match(db, uid)


def is_self_match(db: sqlite3.Connection, uid: str) -> bool:
    """Whether one person had two of the match's seats."""
    uids = uids_of_match(uid)
    query = f"""SELECT coalesce((SELECT key_holder FROM players WHERE players.id = player), player)
        FROM stored WHERE uid IN ({marks_for(uids)})"""
    seated = db.execute(query, uids).fetchall()
    return len(set(seated)) < len(seated)


def unrank_if_self_match(db: sqlite3.Connection, uid: str) -> None:
    if is_self_match(db, uid):
        _unrank(db, uids_of_match(uid))


def _unrank(db: sqlite3.Connection, uids: list[str]) -> None:
    for table in ("scores", "removed"):
        db.executemany(f"UPDATE {table} SET merit = NULL WHERE uid = ?", zip(uids))
