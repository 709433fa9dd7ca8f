"""Which games take a place, and in what order."""

import pytest

from arcade.kit.rankings import BY_TIME
from arcade.scores.entries import ScoreEntry
from arcade.scores.standing import verdict
from arcade.scores.table_id import ScoreTableId
from tests.support.games import entry_of, finished
from tests.support.players import match_between

GAME = finished(bot_ms=0)
SPRINT = ScoreTableId("tetris", "sprint", BY_TIME)


def add(scores, uid, **changes):
    return scores.add(entry_of(GAME, uid=uid, **changes), b"")


def test_one_point_is_a_first_record_and_takes_a_place(scores):
    standing = add(scores, "a", score=1)
    assert verdict(standing) == "New record: 1"
    assert standing.entry.takes_a_place and standing.place == 1


def test_all_games_of_a_timed_table_are_listed_fastest_first_and_then_the_unranked(scores):
    for day, (ms, ranked) in enumerate([(20, True), (5, False), (10, True), (30, True)], 1):
        date = f"2026-01-0{day}T00:00:00Z"
        add(scores, date, table=SPRINT, outcome="won", ms=1000 * ms, ranked=ranked, date=date)
    assert scores.ids_in(SPRINT) == [3, 1, 4, 2]


def test_the_table_last_played_is_the_players_own_if_they_have_one(scores):
    assert scores.last_played("ada") is None
    own = add(scores, "a", player="ada").entry.table
    add(scores, "b", player="bob", table=SPRINT)
    assert (scores.last_played("ada"), scores.last_played("cy")) == (own, SPRINT)


@pytest.mark.parametrize("seats", [2, 8])
def test_every_person_in_a_rooms_match_is_ranked_but_none_leads_its_table(seats):
    rows = ScoreEntry.all_of(match_between(*[f"p{seat}" for seat in range(seats)]))
    assert [(row.ranked, row.takes_a_place) for row in rows] == [(True, False)] * seats
    assert [row.table.ranking.show(row.merit) for row in (rows[0], rows[-1])] == ["1st", "2nd"]


def test_a_history_is_of_one_players_ranked_games(scores):
    for number, changes in enumerate([{}, {"score": 70}, {"player": "bob"}, {"ranked": False}, {}]):
        table = add(scores, str(number), **{"score": 10 + number, "ms": 1000} | changes).entry.table
    history = scores.history(table, "ada", 2)
    assert (history.games, history.best, history.ms) == (3, 70, 3000)
    assert [entry.score for entry in history.recent] == [70, 14]
