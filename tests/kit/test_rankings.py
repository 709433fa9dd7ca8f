"""Each ranking orders, formats and judges."""

import pytest

from arcade.kit.matches.scoring import BY_LADDER, BY_PLACE
from arcade.kit.rankings import BY_SCORE, BY_TIME
from arcade.kit.view import Title
from arcade.scores.entries import ScoreEntry


def game(outcome, **fields):
    usual = {"score": 120, "ms": 61_500, "options": {"level": 7}, "figures": {"place": 2}}
    return ScoreEntry(None, "uid", "ada", outcome=outcome, **usual | fields)


@pytest.mark.parametrize(
    ("ranking", "outcome", "merit", "result", "second_figure"),
    [
        (BY_SCORE, "lost", 120, "120", "1:01"),
        (BY_TIME, "won", -61_500, "1:01.500", "120"),
        (BY_TIME, "lost", -61_500, "lost", "120"),
        (BY_LADDER, "won", 7, "beat level 7", "1:01"),
        (BY_LADDER, "draw", -7, "drew with level 7", "1:01"),
        (BY_PLACE, "lost", -2, "2nd", "1:01"),
        (BY_PLACE, "draw", -2, "draw", "1:01"),
    ],
)
def test_a_game_has_a_merit_and_words(ranking, outcome, merit, result, second_figure):
    played = game(outcome)
    assert (ranking.merit(played), ranking.result(played)) == (merit, result)
    assert ranking.second_figure(played) == second_figure


@pytest.mark.parametrize(
    ("ranking", "played", "record", "beats"),
    [
        (BY_SCORE, game("lost"), 119, True),
        (BY_SCORE, game("lost"), 120, False),
        (BY_SCORE, game("lost", score=1), None, True),
        (BY_SCORE, game("lost", score=0), None, False),
        (BY_TIME, game("won"), None, True),
        (BY_TIME, game("won"), -61_501, True),
        (BY_TIME, game("won"), -61_500, False),
        (BY_TIME, game("lost"), None, False),
        (BY_LADDER, game("won"), 6, True),
        (BY_LADDER, game("lost"), None, False),
        (BY_PLACE, game("won", figures={"place": 1}), None, False),
    ],
)
def test_a_record_must_be_beaten_and_not_only_matched(ranking, played, record, beats):
    assert ranking.beats(played, record) == beats


def test_only_a_record_by_score_lights_the_score_up():
    rankings = BY_SCORE, BY_TIME, BY_LADDER, BY_PLACE
    assert [ranking.score_to_pass(5) for ranking in rankings] == [5, 0, 0, 0]


def test_a_title_is_shortened_by_its_fields_even_if_a_file_name_has_a_comma():
    title = Title("snake", "maze", ("mine, new.txt", "speed 2"), "2026-12-25")
    assert str(title) == "Snake maze: mine, new.txt, speed 2, daily 2026-12-25"
    assert title.shorter()[1:] == [
        ["Maze", "mine, new.txt", "speed 2", "daily 2026-12-25"],
        ["Maze", "mine, new.txt", "speed 2", "daily"],
        ["Maze", "speed 2", "daily"],
        ["Maze", "daily"],
    ]
