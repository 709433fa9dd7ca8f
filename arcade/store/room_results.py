"""Reading the matches that were played in rooms from the score file."""

import sys
from collections.abc import Container
from functools import cache, lru_cache
from typing import Any, NamedTuple

from arcade.core.progress import Report, with_reports
from arcade.store import room_seats
from arcade.store.match_outcome import MatchOutcome, Placing, RoomResult, why_unrated
from arcade.store.players import PlayersSnapshot
from arcade.store.scores import ScoreStore

_ROWS_A_PART = 2000  # which take about 3 ms
# SQLite joins the rows of each match, as that is twice as fast, and lets other threads run. A name
# cannot hold a line break. A row's `places` is the end of its uid and its merit, as " 2:-1".
_MATCHES = """
    SELECT min(scores.id) AS first, substr(uid, 1, instr(uid || ' ', ' ') - 1) AS match,
        group_concat(player, char(10)),
        group_concat(substr(uid, instr(uid || ' ', ' ')) || ':' || ifnull(merit, '')),
        seats, game, date, date(date, 'localtime')
    FROM scores CROSS JOIN room_seats USING (id) CROSS JOIN boards ON boards.id = board
    WHERE scores.id BETWEEN ? AND ? GROUP BY match ORDER BY first"""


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

    matches, has_a_gap = [], False
    stored = _stored_matches(scores, after_id, last_id, lambda done: report(done / 2))
    for row in with_reports(stored, lambda done: report((1 + done) / 2)):
        first_id, uid, listed, places, seats, game, date, day = row
        players, left_out = tuple(map(player_called, listed.split("\n"))), frozenset[int]()
        if not hidden.isdisjoint(players):
            left_out = frozenset(n for n, player in enumerate(players) if player in hidden)
            players = tuple(player for player in players if player not in hidden)
        outcome, is_rated, lacks_a_row = _judge(seats, places, left_out)
        has_a_gap |= lacks_a_row
        if outcome and day and len(set(players)) == len(players) == len(outcome.placings):
            is_rated = is_rated and guests.isdisjoint(players)
            game, day = sys.intern(game), sys.intern(day)
            matches.append(RoomResult(first_id, uid, game, date, day, players, outcome, is_rated))
    return RoomResults(matches, names, has_a_gap)


def _stored_matches(scores: ScoreStore, after_id: int, last_id: int, report: Report) -> list[Any]:
    matches: dict[str, Any] = {}
    for ids in scores.id_ranges(report, after_id, last_id, _ROWS_A_PART):
        with scores.transaction() as db:
            rows = db.execute(_MATCHES, ids).fetchall()
        for row in rows:
            if (earlier := matches.setdefault(row[1], row)) is not row:  # its rows lie in two parts
                first_id, uid, names, places, *rest = earlier
                matches[uid] = first_id, uid, f"{names}\n{row[2]}", f"{places},{row[3]}", *rest
    return list(matches.values())


class _Judgement(NamedTuple):
    outcome: MatchOutcome | None = None  # if there is one to show
    is_rated: bool = False  # as far as its seats can tell
    lacks_a_row: bool = False


@lru_cache(maxsize=4096)  # most matches have the same few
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
