"""What an operator can change in the score file. No log is touched, and no game destroyed."""

import os
import sqlite3

from arcade.core.progress import unreported
from arcade.store.database import FILE_NAME, StoreError, exists, transaction, upgrade

_PATIENCE_SECONDS = 5.0


def remove(folder: str, game_id: int) -> None:
    _move(folder, game_id, "scores", "removed", "is removed already")


def restore(folder: str, game_id: int) -> None:
    _move(folder, game_id, "removed", "scores", "is not removed")


def rename(folder: str, old: str, new: str) -> None:
    """From now on `old`, and every name that led to it, stands for `new`."""
    with transaction(folder, True, _PATIENCE_SECONDS, unreported) as db:
        upgrade(db)
        for table in ("scores", "removed"):
            db.execute(f"UPDATE {table} SET player = ? WHERE player = ?", (new, old))
        db.execute("UPDATE renames SET new = ? WHERE new = ?", (new, old))
        db.execute("DELETE FROM renames WHERE old = ?", (new,))  # it is their own name back
        db.execute("INSERT OR REPLACE INTO renames VALUES (?, ?)", (old, new))


def current_name(db: sqlite3.Connection, name: str) -> str:
    row = db.execute("SELECT new FROM renames WHERE old = ?", (name,)).fetchone()
    return str(row[0]) if row else name


def _move(folder: str, game_id: int, source: str, target: str, otherwise: str) -> None:
    if not exists(os.path.join(folder, FILE_NAME)):  # a mistyped folder must not get one
        raise StoreError(f"{folder} holds no {FILE_NAME}")
    with transaction(folder, True, _PATIENCE_SECONDS, unreported) as db:
        upgrade(db)
        if db.execute(f"SELECT 1 FROM {target} WHERE id = ?", (game_id,)).fetchone():
            raise StoreError(f"game {game_id} {otherwise}")
        copy = f"INSERT INTO {target} SELECT * FROM {source} WHERE id = ?"
        if not db.execute(copy, (game_id,)).rowcount:
            raise StoreError(f"there is no game {game_id}; `arcade scores` lists them")
        db.execute(f"DELETE FROM {source} WHERE id = ?", (game_id,))
