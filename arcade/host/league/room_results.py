"""Judging the stored matches: who was in each, how it ended, and whether it is rated."""

import sys
from functools import lru_cache
from typing import NamedTuple

from arcade.core.progress import Report
from arcade.host.league.match_outcome import MatchOutcome, Placing, RoomResult, why_unrated
from arcade.scores import room_seats
from arcade.scores.for_hosts.room_matches import MatchHistory, matches_between
from arcade.scores.store import ScoreStore

_NOBODY = frozenset[int]()


class RoomResults(NamedTuple):
    matches: list[RoomResult]  # in the order in which they were stored
    has_a_gap: bool  # whether some match lacks a row


def read(scores: ScoreStore, after_id: int, history: MatchHistory, report: Report) -> RoomResults:
    """Read the matches after `after_id`, without banned players' seats or damaged matches.

    A match that lacks a row is left out too, and sets `has_a_gap`.
    """
    everybody = history.players.values()
    guests = {player.person for player in everybody if not player.has_a_key}
    hidden = {player.person for player in everybody if player.is_banned}
    person_by_id = {str(number): player.person for number, player in history.players.items()}
    matches = []
    partial: dict[str, tuple[int, str, str]] = {}  # matches whose other rows are yet to come
    for row in matches_between(scores, after_id, history.last_id, report):
        first_id, uid, listed, places, seats, game, date, day = row
        if uid in partial:
            first_id, earlier_ids, earlier_places = partial.pop(uid)
            listed, places = f"{earlier_ids},{listed}", f"{earlier_places},{places}"
        try:
            players, left_out = tuple(map(person_by_id.__getitem__, listed.split(","))), _NOBODY
        except KeyError:  # A row names no player.
            continue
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
    return RoomResults(matches, has_a_gap=bool(partial))


class _Judgement(NamedTuple):
    outcome: MatchOutcome | None = None  # None if the match is to be left out
    is_rated: bool = False  # judging only by its seats; a guest can still make it unrated
    lacks_a_row: bool = False


@lru_cache(maxsize=4096)  # most matches have one of a few outcomes
def _judge(stored_seats: str, places: str, left_out: frozenset[int]) -> _Judgement:
    seats, gave_up = room_seats.parse(stored_seats)
    try:
        pairs = [row.split(":") for row in places.split(",")]
        rows = [(int(ending or 1) - 1, -int(merit)) for ending, merit in pairs]
    except ValueError:  # The row is unranked or damaged.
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
