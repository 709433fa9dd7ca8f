"""Reading the matches that were played in rooms from the score file."""

import sys
from collections.abc import Container, Iterator
from functools import cache, lru_cache
from typing import Any, NamedTuple

from arcade.core.progress import Report
from arcade.host.league.match_outcome import MatchOutcome, Placing, RoomResult, why_unrated
from arcade.scores import room_seats
from arcade.scores.players.records import PlayersSnapshot
from arcade.scores.room_seats import IN_A_ROOM
from arcade.scores.store import ScoreStore

_NOBODY = frozenset[int]()
_ROWS_A_PART = 2000  # reading so many holds the score file for a few milliseconds
# SQLite joins the rows of each match, as other threads can run while it does. A name
# cannot hold a line break. A row's `places` is the end of its uid and its merit, as " 2:-1".
_MATCHES = f"""
    SELECT first, match, names, places, seats, game, date, date(date, 'localtime')
    FROM (SELECT min(id) AS first, substr(uid, 1, instr(uid || ' ', ' ') - 1) AS match, board, date,
            group_concat(player, char(10)) AS names,
            group_concat(substr(uid, instr(uid || ' ', ' ')) || ':' || ifnull(merit, '')) AS places
        FROM scores WHERE id BETWEEN ? AND ? AND +{IN_A_ROOM} GROUP BY match)
    CROSS JOIN room_seats ON room_seats.id = first CROSS JOIN boards ON boards.id = board
    WHERE typeof(date) = 'text' AND date GLOB '[1-9]???-??-??T*' ORDER BY first"""


class RoomResults(NamedTuple):
    matches: list[RoomResult]  # in the order in which they were stored
    names: list[str]  # all that were read
    has_a_gap: bool  # some match lacks a row


def read(
    scores: ScoreStore,
    after_id: int,
    last_id: int,
    everybody: PlayersSnapshot,
    banned: Container[str],
    report: Report,
) -> RoomResults:
    """A match with a missing or damaged row is left out, and so is a banned player's seat."""
    names: list[str] = []
    guests: set[str] = set()
    hidden: set[str] = set()

    @cache
    def player_called(name: str) -> str:
        names.append(name)
        player = everybody.identity_of(name)
        guests.update([] if name in everybody.by_name else [player])
        hidden.update([player] if player in banned else [])
        return player

    matches = []
    partial: dict[str, tuple[int, str, str]] = {}  # matches whose other rows are yet to come
    for row in _rows(scores, after_id, last_id, report):
        first_id, uid, listed, places, seats, game, date, day = row
        if uid in partial:
            first_id, earlier_names, earlier_places = partial.pop(uid)
            listed, places = f"{earlier_names}\n{listed}", f"{earlier_places},{places}"
        players, left_out = tuple(map(player_called, listed.split("\n"))), _NOBODY
        if not hidden.isdisjoint(players):
            left_out = frozenset(n for n, player in enumerate(players) if player in hidden)
            players = tuple(player for player in players if player not in hidden)
        outcome, is_rated, lacks_a_row = _judge(seats, places, left_out)
        if lacks_a_row:
            partial[uid] = first_id, listed, places
        elif outcome and day and len(set(players)) == len(players) == len(outcome.placings):
            is_rated = is_rated and guests.isdisjoint(players)
            game, day = sys.intern(game), sys.intern(day)
            matches.append(RoomResult(first_id, uid, game, date, day, players, outcome, is_rated))
    return RoomResults(matches, names, has_a_gap=bool(partial))


def _rows(scores: ScoreStore, after_id: int, last_id: int, report: Report) -> Iterator[Any]:
    for ids in scores.id_ranges(report, after_id, last_id, _ROWS_A_PART):
        with scores.transaction() as db:
            rows = db.execute(_MATCHES, ids).fetchall()
        yield from rows


class _Judgement(NamedTuple):
    outcome: MatchOutcome | None = None  # if there is one to show
    is_rated: bool = False  # as far as its seats can tell
    lacks_a_row: bool = False


@lru_cache(maxsize=4096)  # most matches have one of a few outcomes
def _judge(stored_seats: str, places: str, left_out: frozenset[int]) -> _Judgement:
    seats, gave_up = room_seats.parse(stored_seats)
    try:
        pairs = [row.split(":") for row in places.split(",")]
        rows = [(int(ending or 1) - 1, -int(merit)) for ending, merit in pairs]
    except ValueError:  # it is not ranked, or it is damaged
        return _Judgement()
    people = [number for number, seat in enumerate(seats) if not seat.is_a_bot]
    if sorted(number for number, _ in rows) != people:
        return _Judgement(lacks_a_row=True)
    placings = [
        Placing(number, place, seats[number].team, number in gave_up)
        for row, (number, place) in enumerate(rows)
        if row not in left_out
    ]
    if len({placing.side for placing in placings}) < 2:
        return _Judgement()
    # Without a banned player's seat, a team match is not the one that was played.
    is_whole = not (left_out and seats[0].team)
    return _Judgement(MatchOutcome(placings), is_whole and not why_unrated(seats))
