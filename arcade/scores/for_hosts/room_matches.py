"""The stored matches that were played in rooms, as the league reads them."""

import sqlite3
from collections.abc import Iterator
from typing import NamedTuple

from arcade.core.progress import Report
from arcade.scores.room_seats import IN_A_ROOM
from arcade.scores.store import ScoreStore

_ROWS_A_PART = 2000  # Reading this many rows locks the score file for a few milliseconds.
# The rows of each match are grouped in SQL, because other threads can run while SQLite works.
_MATCHES = f"""
    SELECT first, match, players, places, seats, game, date, date(date, 'localtime')
    FROM (SELECT min(id) AS first, substr(uid, 1, instr(uid || ' ', ' ') - 1) AS match, board, date,
            group_concat(CAST(player AS INTEGER)) AS players,
            group_concat(substr(uid, instr(uid || ' ', ' ')) || ':' || ifnull(merit, '')) AS places
        FROM scores WHERE id BETWEEN ? AND ? AND +{IN_A_ROOM} GROUP BY match)
    CROSS JOIN room_seats ON room_seats.id = first CROSS JOIN boards ON boards.id = board
    WHERE typeof(date) = 'text' AND date GLOB '[1-9]???-??-??T*' ORDER BY first"""

# The id of a match's first row, its uid, its players' ids with commas between them, their places,
# its stored seats, its game, its date, and its local day. Each place is the end of a row's uid and
# the row's merit, as in " 2:-1".
MatchRows = tuple[int, str, str, str, str, str, str, str]


class SeatedPlayer(NamedTuple):
    person: int  # the id that all the names of one key share
    name: str  # of that person
    has_a_key: bool
    is_banned: bool


def matches_between(
    scores: ScoreStore, after_id: int, last_id: int, report: Report
) -> Iterator[MatchRows]:
    """Read the matches in batches. A match that spans two batches is yielded in two parts."""
    for ids in scores.id_ranges(report, after_id, last_id, _ROWS_A_PART):
        with scores.transaction() as db:
            rows = db.execute(_MATCHES, ids).fetchall()
        yield from rows


class MatchHistory(NamedTuple):
    """Everything that affects the league, apart from the rows of the matches themselves."""

    last_id: int
    last_uid: str
    removed: tuple[int, ...]
    players: dict[int, SeatedPlayer]  # by id: everybody who has a match in a room


def history(scores: ScoreStore) -> MatchHistory:
    players = f"""SELECT player.id, person.id, CAST(person.name AS BLOB),
            player.key_holder IS NOT NULL, player.id IN hidden
        FROM players AS player
        JOIN players AS person ON person.id = coalesce(player.key_holder, player.id)
        WHERE EXISTS (SELECT 1 FROM scores WHERE {IN_A_ROOM} AND scores.player = player.id)"""
    last_id = scores.last_id()
    with scores.transaction() as db:
        removed = db.execute(f"SELECT id FROM removed WHERE {IN_A_ROOM} ORDER BY id").fetchall()
        seated = {
            player: SeatedPlayer(person, name.decode(errors="replace"), bool(key), bool(banned))
            for player, person, name, key, banned in db.execute(players)
        }
        return MatchHistory(last_id, _uid_of(db, last_id), tuple(one for (one,) in removed), seated)


def has_only_grown_since(scores: ScoreStore, earlier: MatchHistory) -> bool:
    """False if another file, such as a backup, has been put in the score file's place."""
    with scores.transaction() as db:
        return _uid_of(db, earlier.last_id) == earlier.last_uid


def _uid_of(db: sqlite3.Connection, game_id: int) -> str:
    row = db.execute("SELECT hex(uid) FROM stored WHERE id = ?", (game_id,)).fetchone()
    return str(row[0]) if row else ""
