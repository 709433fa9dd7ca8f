"""The seats of each match in a room, copied from its log, so that no list need unpack the logs."""

import json
import re
import sqlite3
import zlib
from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple

from arcade.core.setup import Seat
from arcade.games.match import LEAVE
from arcade.games.modes import IN_ROOMS
from arcade.replay.log import MAX_BYTES

IN_A_ROOM = f"board IN (SELECT id FROM boards WHERE variant = '{IN_ROOMS}')"

_GIVING_UP = rf" (\d) {LEAVE}\n".encode()


class StoredSeats(NamedTuple):
    seats: tuple[Seat, ...] = ()  # with no names
    gave_up: frozenset[int] = frozenset()  # only in teams, where a seat's place does not show it


def add(db: sqlite3.Connection, game_id: int, log: bytes) -> None:
    """A damaged log gives no seats."""
    with suppress(ValueError, TypeError, KeyError, IndexError):
        header, _, inputs = log.partition(b"\n")
        seats = json.loads(header)["seats"]
        listed = [[one["level"], one["share"], one.get("team", 0)] for one in seats]
        for number in set(re.findall(_GIVING_UP, inputs)) if seats[0].get("team") else ():
            listed[int(number) - 1].append(1)
        db.execute("INSERT OR REPLACE INTO room_seats VALUES (?, ?)", (game_id, json.dumps(listed)))


def add_those_missing(db: sqlite3.Connection) -> None:
    """For a file of an earlier version."""
    query = f"""SELECT id, log FROM logs WHERE id IN (
        SELECT id FROM stored WHERE +{IN_A_ROOM} AND id NOT IN (SELECT id FROM room_seats))"""
    for game_id, packed in db.execute(query):
        with suppress(zlib.error, TypeError):
            add(db, game_id, zlib.decompressobj().decompress(packed, MAX_BYTES))


@lru_cache(maxsize=256)  # most matches have the same few
def parse(stored: str | None) -> StoredSeats:
    """There are no seats if what is stored is damaged."""
    try:
        listed = json.loads(stored or "")
        return StoredSeats(
            tuple(Seat("", *map(int, numbers[:3])) for numbers in listed),
            frozenset(seat for seat, numbers in enumerate(listed) if numbers[3:]),
        )
    except (ValueError, TypeError, KeyError):
        return StoredSeats()
