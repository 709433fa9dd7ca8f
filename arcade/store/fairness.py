"""What cannot count because two names are one player: a match of both, and a second daily try."""

import sqlite3

from arcade.games.cabinet import IN_ROOMS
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
    names, names_of_into = players.names_with(db, name), players.names_with(db, into)
    _unrank(db, _rehearsed_daily_games(db, names, names_of_into))
    query = f"""SELECT uid FROM stored WHERE player IN ({marks_for(names)})
        AND board IN (SELECT id FROM boards WHERE variant = ?)"""
    matches = db.execute(query, [*names, IN_ROOMS]).fetchall()
    players.change_owner(db, players.register(db, name), players.register(db, into))
    for old in names:
        players.rename(db, old, into)
    for (uid,) in matches:
        unrank_if_self_match(db, uid)


def _rehearsed_daily_games(db: sqlite3.Connection, one: list[str], other: list[str]) -> list[str]:
    """Of two players' games, the daily ones whose deal the other had played before."""
    uids = []
    for own, others in ((one, other), (other, one)):
        query = f"""SELECT DISTINCT daily.uid
            FROM (SELECT * FROM stored WHERE player IN ({marks_for(own)})) AS daily
            JOIN (SELECT * FROM stored WHERE player IN ({marks_for(others)})) AS earlier
                USING (seed)
            WHERE daily.deal = 'daily' AND (earlier.board = daily.board OR earlier.deal = 'chosen')
                AND (earlier.date, earlier.id) < (daily.date, daily.id)"""
        uids += [uid for (uid,) in db.execute(query, [*own, *others])]
    return uids


def _unrank(db: sqlite3.Connection, uids: list[str]) -> None:
    for table in ("scores", "removed"):
        db.executemany(f"UPDATE {table} SET merit = NULL WHERE uid = ?", zip(uids))
