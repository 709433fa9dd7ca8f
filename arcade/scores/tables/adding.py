"""Adding games to the score file, and deciding whether each is ranked."""

import json
import sqlite3
import zlib

from arcade.scores import folder, room_seats
from arcade.scores.entries import ORIGINAL, ScoreEntry, uids_of_match
from arcade.scores.players.ids import id_for, ids_of_the_person
from arcade.scores.players.joining import unrank_if_self_match
from arcade.scores.schema import (
    BOARD_OF_A_TABLE,
    IN_TABLE,
    LAST_GAME_ID,
    RANKED_IN_TABLE,
    marks_for,
)
from arcade.scores.table_id import ScoreTableId


def insert(
    db: sqlite3.Connection, entry: ScoreEntry, log: bytes | None, listed_as: str | None = None
) -> bool:
    """Store a game. Return whether the game is new, or has now become ranked.

    `listed_as` names the game's player, if its log may have another name.
    """
    if _has_game(db, entry.uid):
        return _rank_if_unchecked(db, entry, log)
    player = id_for(db, listed_as or entry.player)
    if entry.seed is None and _has_record(db, entry, player):
        return False
    if listed_as not in (None, entry.player):
        db.execute("INSERT OR REPLACE INTO renamed_games VALUES (?, ?)", (entry.uid, player))
    db.execute("INSERT OR IGNORE INTO boards VALUES (NULL, ?, ?, ?, ?, ?)", entry.table.key)
    (board,) = db.execute(BOARD_OF_A_TABLE, entry.table.key).fetchone()
    values = entry._asdict() | {
        "board": board,
        "player": player,
        "options": json.dumps(entry.options),
    }
    values |= {"figures": json.dumps(entry.figures), "merit": _merit_of(db, entry, player)}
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


def _merit_of(db: sqlite3.Connection, entry: ScoreEntry, player: int) -> int | None:
    is_ranked = entry.ranked and not (entry.deal == "daily" and _has_tried(db, entry, player))
    return entry.merit if is_ranked else None


def _rank_if_unchecked(db: sqlite3.Connection, entry: ScoreEntry, log: bytes | None) -> bool:
    """Rank an unchecked replay if the same replay has been imported again with a rank."""
    query = """SELECT player, log FROM unchecked JOIN scores USING (uid) JOIN logs USING (id)
        WHERE uid = ?"""
    row = db.execute(query, (entry.uid,)).fetchone()
    try:
        if not (row and entry.ranked and zlib.decompress(row[1]) == log):
            return False
    except (zlib.error, TypeError):  # the stored log is damaged
        return False
    merit = _merit_of(db, entry, row[0])
    db.execute("UPDATE scores SET merit = ? WHERE uid = ?", (merit, entry.uid))
    db.execute("DELETE FROM unchecked WHERE uid = ?", (entry.uid,))
    unrank_if_self_match(db, entry.uid)
    return True


def _has_game(db: sqlite3.Connection, uid: str) -> bool:
    """Whether the game is stored or removed. A match is removed if any of its rows is."""
    uids = uids_of_match(uid)
    query = f"""SELECT 1 FROM scores WHERE uid = ?
        UNION ALL SELECT 1 FROM removed WHERE uid IN ({marks_for(uids)})"""
    return db.execute(query, (uid, *uids)).fetchone() is not None


def _has_record(db: sqlite3.Connection, entry: ScoreEntry, player: int) -> bool:
    """Whether the player already has this record from the C original.

    Comparing uids is not enough: a record's uid contains a name, which may have changed since.
    """
    query = f"""SELECT 1 FROM stored
        WHERE {IN_TABLE} AND uid LIKE '{ORIGINAL} %' AND player = ? AND score = ?"""
    return db.execute(query, (*entry.table.key, player, entry.score)).fetchone() is not None


def last_id(db: sqlite3.Connection) -> int:
    """The highest id that any game has had."""
    return int(db.execute(f"SELECT {LAST_GAME_ID}").fetchone()[0])


def _has_tried(db: sqlite3.Connection, entry: ScoreEntry, player: int) -> bool:
    """Whether the player has a ranked game in this daily table, or played its seed earlier."""
    players = ids_of_the_person(db, player)
    chosen = [date for deal, date in games_on_the_deal(db, entry.seed, players) if deal == "chosen"]
    return any(date < entry.date for date in chosen) or has_ranked_game(db, entry.table, players)


def games_on_the_deal(
    db: sqlite3.Connection, seed: int | None, players: list[int]
) -> list[tuple[str, str]]:
    """The deal and date of each game that these players have on this seed."""
    # The plus sign keeps SQLite to the index of seeds, as a player may have very many games.
    query = f"SELECT deal, date FROM stored WHERE seed = ? AND +player IN ({marks_for(players)})"
    return [(str(deal), str(date)) for deal, date in db.execute(query, (seed, *players))]


def has_ranked_game(db: sqlite3.Connection, table: ScoreTableId, players: list[int]) -> bool:
    query = f"SELECT 1 FROM stored WHERE {RANKED_IN_TABLE} AND player IN ({marks_for(players)})"
    return db.execute(query, (*table.key, *players)).fetchone() is not None
