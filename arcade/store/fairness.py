"""What cannot count because two names are one player: a match of both, and a second daily try."""

import sqlite3

from arcade.games.modes import IN_ROOMS
from arcade.store import players
from arcade.store.database import marks_for
from arcade.store.records import uids_of_match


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
    """The games of a player whose names had been taken for different people's."""
    names = players.names_with(db, name)
    own = f"SELECT * FROM stored WHERE player IN ({marks_for(names)})"
    rehearsed = f"""SELECT daily.uid FROM ({own}) AS daily JOIN ({own}) AS earlier USING (seed)
        WHERE daily.deal = 'daily' AND earlier.player != daily.player
            AND (earlier.board = daily.board OR earlier.deal = 'chosen')
            AND (earlier.date, earlier.id) < (daily.date, daily.id)"""
    _unrank(db, [uid for (uid,) in db.execute(rehearsed, names * 2)])
    matches = f"SELECT uid FROM ({own}) WHERE board IN (SELECT id FROM boards WHERE variant = ?)"
    for (uid,) in db.execute(matches, [*names, IN_ROOMS]).fetchall():
        unrank_if_self_match(db, uid)


def _unrank(db: sqlite3.Connection, uids: list[str]) -> None:
    for table in ("scores", "removed"):
        db.executemany(f"UPDATE {table} SET merit = NULL WHERE uid = ?", zip(uids))
