"""What an operator can take out of the tables. No log is touched, and no game destroyed."""

import os
import sqlite3
from collections.abc import Collection

from arcade.scores.database import FILE_NAME, StoreError, exists, marks_for
from arcade.scores.entries import uids_of_match
from arcade.scores.store import ScoreStore


def remove(folder: str, game_id: int) -> list[int]:
    """Return the numbers of the rows that it took out: a match has one for each person."""
    return _move(folder, game_id, "scores", "removed", "is removed already")


def restore(folder: str, game_id: int) -> list[int]:
    return _move(folder, game_id, "removed", "scores", "is not removed")


def hidden_names(db: sqlite3.Connection) -> set[str]:
    return {str(name) for (name,) in db.execute("SELECT name FROM banned")}


def hide_only(db: sqlite3.Connection, names: Collection[str]) -> None:
    """The games of these names leave the tables, and all others come back."""
    db.execute("DELETE FROM banned")
    db.executemany("INSERT INTO banned VALUES (?)", zip(names))


def _move(folder: str, game_id: int, source: str, target: str, if_absent: str) -> list[int]:
    if not exists(os.path.join(folder, FILE_NAME)):  # a mistyped folder must not get one
        raise StoreError(f"{folder} holds no {FILE_NAME}")
    with ScoreStore(folder).transaction(write=True) as db:
        row = db.execute("SELECT uid FROM stored WHERE id = ?", (game_id,)).fetchone()
        if not row:
            raise StoreError(f"there is no game {game_id}; `arcade scores` lists them")
        uids = uids_of_match(str(row[0]))
        its_rows = f"FROM {source} WHERE id = ? OR uid IN ({marks_for(uids)})"
        values = game_id, *uids
        ids = sorted(number for (number,) in db.execute(f"SELECT id {its_rows}", values))
        if not ids:
            raise StoreError(f"game {game_id} {if_absent}")
        db.execute(f"INSERT INTO {target} SELECT * {its_rows}", values)
        db.execute(f"DELETE {its_rows}", values)
    return ids
