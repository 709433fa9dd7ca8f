"""Removing games from the tables, and restoring them. A removed game keeps its row and its log."""

import os

from arcade.scores.database import FILE_NAME, StoreError, exists
from arcade.scores.entries import uids_of_match
from arcade.scores.players.record import PlayerRecord
from arcade.scores.schema import marks_for
from arcade.scores.store import ScoreStore


def remove(folder: str, game_id: int) -> list[int]:
    """Return the ids of the removed rows. A match has one row for each person."""
    return _move(folder, game_id, "scores", "removed", "is removed already")


def restore(folder: str, game_id: int) -> list[int]:
    return _move(folder, game_id, "removed", "scores", "is not removed")


def removed_ids(scores: ScoreStore) -> list[int]:
    with scores.transaction() as db:
        return [game_id for (game_id,) in db.execute("SELECT id FROM removed ORDER BY id")]


def _move(folder: str, game_id: int, source: str, target: str, if_absent: str) -> list[int]:
    # Do not create a score file in a mistyped folder.
    if not exists(os.path.join(folder, FILE_NAME)):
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
        PlayerRecord(db).note_change()
    return ids
