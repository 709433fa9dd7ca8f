"""The seats of each match in a room, copied from its log so that lists need not unpack logs."""

import json
import re
import sqlite3
import zlib
from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple

from arcade.kit.matches.match import LEAVE
from arcade.kit.matches.scoring import BY_PLACE
from arcade.kit.setup import TEAMS, Seat
from arcade.replay.log import MAX_BYTES

IN_A_ROOM = f"board IN (SELECT id FROM boards WHERE ranking = '{BY_PLACE.name}')"

_GIVING_UP = rf" (\d) {LEAVE}\n".encode()


class StoredSeats(NamedTuple):
    seats: tuple[Seat, ...] = ()  # with no names
    # This is only for team matches, where a seat's place does not show that it gave up.
    gave_up: frozenset[int] = frozenset()


def add(db: sqlite3.Connection, game_id: int, log: bytes) -> None:
    """Store the seats from a match's log. Store nothing if the log is damaged."""
    with suppress(ValueError, TypeError, KeyError, IndexError):
        header, _, inputs = log.partition(b"\n")
        seats = json.loads(header)["seats"]
        listed = [[one["level"], one["share"], one.get("team", 0)] for one in seats]
        for number in set(re.findall(_GIVING_UP, inputs)) if seats[0].get("team") else ():
            listed[int(number) - 1].append(1)
        db.execute("INSERT OR REPLACE INTO room_seats VALUES (?, ?)", (game_id, json.dumps(listed)))


def add_from_the_logs(db: sqlite3.Connection) -> None:
    """Fill in the seats during a migration. Older files lack them, or do not say who gave up."""
    in_a_room = "board IN (SELECT id FROM boards WHERE variant = 'in rooms')"
    has_no_teams = "SELECT id FROM room_seats WHERE seats GLOB '*, 0]]'"
    query = f"""SELECT id, log FROM logs WHERE id IN (
        SELECT id FROM stored WHERE +{in_a_room} AND id NOT IN ({has_no_teams}))"""
    for game_id, packed in db.execute(query):
        with suppress(zlib.error, TypeError):
            add(db, game_id, zlib.decompressobj().decompress(packed, MAX_BYTES))


@lru_cache(maxsize=256)  # most matches have one of a few lists of seats
def parse(stored: str | None) -> StoredSeats:
    """Return no seats if the stored text is damaged."""
    try:
        listed = json.loads(stored or "")
        seats = tuple(Seat("", *map(int, numbers[:3])) for numbers in listed)
    except (ValueError, TypeError, KeyError, OverflowError):
        return StoredSeats()
    if not all(0 <= seat.team <= len(TEAMS) for seat in seats):
        return StoredSeats()
    return StoredSeats(seats, frozenset(n for n, numbers in enumerate(listed) if numbers[3:]))
