"""The seats of each match in a room, copied from its log, so that no list need unpack the logs."""

import json
import sqlite3
import zlib
from contextlib import suppress
from functools import lru_cache

from arcade.core.setup import Seat
from arcade.games.modes import IN_ROOMS
from arcade.replay.log import MAX_HEADER
from arcade.store.records import match_of

IN_A_ROOM = f"board IN (SELECT id FROM boards WHERE variant = '{IN_ROOMS}')"
# What a row of `scores` is joined with to get its `seats`.
WITH_SEATS = "LEFT JOIN room_seats ON match = substr(uid, 1, instr(uid || ' ', ' ') - 1)"


def add(db: sqlite3.Connection, uid: str, log: bytes) -> None:
    """A damaged log gives no seats."""
    with suppress(ValueError, TypeError, KeyError):
        seats = json.loads(log.partition(b"\n")[0])["seats"]
        listed = json.dumps([[one["level"], one["share"], one.get("team", 0)] for one in seats])
        db.execute("INSERT OR IGNORE INTO room_seats VALUES (?, ?)", (match_of(uid), listed))


def add_those_stored(db: sqlite3.Connection) -> None:
    """For a file of an earlier version."""
    query = f"SELECT CAST(uid AS BLOB), log FROM stored JOIN logs USING (id) WHERE {IN_A_ROOM}"
    for uid, packed in db.execute(query):
        with suppress(zlib.error, ValueError, TypeError):
            add(db, uid.decode(), zlib.decompressobj().decompress(packed, MAX_HEADER))


@lru_cache(maxsize=256)  # most matches have the same few
def parse(stored: str | None) -> tuple[Seat, ...]:
    """Seats with no names, or none if what is stored is damaged."""
    try:
        return tuple(Seat("", *map(int, numbers)) for numbers in json.loads(stored or ""))
    except (ValueError, TypeError):
        return ()
