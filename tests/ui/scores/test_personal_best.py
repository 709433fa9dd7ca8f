"""A ranked daily game counts toward the player's own best, but not toward the table."""

import pytest

from arcade.scores.standing import verdict
from arcade.scores.table_id import ScoreTableId
from tests.support.fake_terminal import Player
from tests.support.games import entry_of, finished, seed_of_its_date, setup_of
from tests.support.results import just_ended


def game_of(mode, day=""):
    when = {"deal": "daily", "date": f"{day}T10:00:00Z"} if day else {}
    seed = seed_of_its_date(setup_of("tetris", mode, **when)) if day else 1
    return finished("tetris", mode, bot_ms=10**6, seed=seed, **when)


def add(scores, day="", mode="sprint", **changes):
    game = game_of(mode, day)
    return scores.add(entry_of(game, **changes), game.log.encode())


def test_a_daily_sprint_is_the_best_in_a_game_on_the_menu_and_on_the_page(scores):
    add(scores, ms=70_000), add(scores, "2026-12-01", ms=61_500)
    Player("tetris --mode sprint").sees("Best 1:01.5")
    Player("tetris --mode sprint", name="bob").sees("Best 1:10.0")
    Player(name="bob").go_to("Tetris", "sprint").sees("Best 1:10.0").sees_no("daily game")
    ada = Player().go_to("Tetris", "sprint").sees("Best 1:01.5, in a daily game")
    ada.open("Scores", "your page").sees("1:01.5", "2 ranked games").keys("enter").sees("1:01.500")
    marked = [row for row in ada.screen.splitlines() if "ada (daily game)" in row]
    assert len(marked) == 1 and "1:01.500" in marked[0]
    table = ScoreTableId.of(setup_of("tetris", "sprint"))
    assert [row.merit for row in scores.leaders(table)] == [-70_000]


def test_each_kind_of_sprint_is_compared_with_the_best_of_both(scores):
    add(scores, ms=70_000)
    assert verdict(add(scores, "2026-12-01", ms=72_000)) == "2.0 s behind your best"
    assert verdict(add(scores, "2026-12-02", ms=60_000)) == "New personal best: 1:00.0"
    assert verdict(add(scores, ms=60_040)) == "0.040 s behind your best"
    assert verdict(add(scores, ms=59_000)) == "New record: 0:59.0"


def test_a_daily_puzzles_points_do_not_count_as_a_place_in_the_series(scores):
    add(scores, "2026-12-01", "puzzle")
    Player("tetris --mode puzzle").sees("Lesson 1")


def test_the_page_compares_this_week_with_last_and_shows_a_trend(scores, set_time):
    set_time("2026-12-30 12:00")  # a Wednesday
    for day, seconds in (("20", 50), ("21", 80), ("27", 70), ("28", 65), ("30", 60)):
        add(scores, date=f"2026-12-{day}T12:00:00Z", ms=seconds * 1000)
    ada = Player(ascii=False).open("Scores", "your page")
    row = next(row for row in ada.screen.splitlines() if "Tetris sprint" in row)
    assert row.split()[3:7] == ["0:50.0", "1:00.0", "1:10.0", "▆▁▂▃▄"]
    ada.sees("2 games in 3 min; last week 2 games in 3 min", "Streak", "0 of 24")


def test_the_index_hides_empty_tables_and_past_days_until_asked(scores, set_time):
    set_time("2026-12-30 12:00")
    add(scores, "2026-12-29"), add(scores, "2026-12-30"), add(scores, mode="dig", ranked=False)
    ada = Player().open("Scores", "high scores").sees("daily 2026-12-30")
    ada.sees_no("2026-12-29", "Tetris dig").keys("a").sees("2026-12-29", "Tetris dig")


@pytest.mark.parametrize(
    ("daily_ms", "words"),
    [(30_000, "Your best is 0:30.0 (daily game)"), (45_000, "Your best is 0:40.0  ")],
)
def test_a_result_says_when_the_players_best_is_not_in_the_table(folder, scores, daily_ms, words):
    add(scores, ms=40_000, uid="earlier"), add(scores, "2026-12-01", ms=daily_ms)
    just_ended(folder, game_of("sprint")).sees(words)


def test_a_result_says_why_a_best_that_equals_the_record_is_second(folder, scores):
    add(scores, ms=40_000, uid="first", player="bob"), add(scores, ms=40_000, uid="second")
    just_ended(folder, game_of("sprint")).sees("0:40.0 (tied with the record)", "still 2nd")
