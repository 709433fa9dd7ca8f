"""The day's games, the streak and the result to share all come from the stored games."""

import calendar
import time
from datetime import date, timedelta

import pytest

from arcade.replay.dealing import daily_seed
from arcade.ui.today import Today
from tests.support.fake_terminal import Player
from tests.support.games import entry_of, finished, saved_log, setup_of

DAY = date(2026, 12, 29)  # a Tuesday
SPRINT, PUZZLE, SNAKE = ("tetris", "sprint"), ("tetris", "puzzle"), ("snake", "normal")


@pytest.fixture(autouse=True)
def set_day(monkeypatch):
    real_gmtime = time.gmtime

    def set_day(day):
        noon = real_gmtime(calendar.timegm(day.timetuple()) + 12 * 3600)
        monkeypatch.setattr(time, "gmtime", lambda *_: noon)

    set_day(DAY)
    return set_day


def add_daily(scores, game, days_ago=0, player="ada", **changes):
    when = {"deal": "daily", "date": f"{DAY - timedelta(days_ago)}T10:00:00Z", "player": player}
    seed = daily_seed(setup_of(*game, **when))
    recorder = finished(*game, bot_ms=10**6 if game == SPRINT else 5000, seed=seed, **when)
    scores.add(entry_of(recorder, **changes), recorder.log.encode())


@pytest.mark.parametrize(
    ("days_ago", "streak", "longest"),
    [
        ([], 0, 0),
        ([0], 1, 1),
        ([1, 2], 2, 2),  # today is not over
        ([0, 1, 2], 3, 3),
        ([2, 3], 0, 2),
        ([0, 2, 3, 4], 1, 3),
        (range(400), 400, 400),
    ],
)
def test_a_streak_is_the_days_in_a_row(days_ago, streak, longest):
    today = Today(DAY, [], {DAY - timedelta(ago): 1 for ago in days_ago})
    assert (today.streak, today.longest_streak) == (streak, longest)


def test_a_daily_game_goes_from_not_played_to_its_result(scores):
    ada = Player().sees("Today 0/3").go_to("Today").sees("Tue 29 December", "Streak 0 days")
    assert ada.screen.count("not played yet") == 3
    ada.keys("enter", "left", "q").sees("Today 0/3", "to finish")
    assert saved_log().setup.seed == daily_seed(saved_log().setup)
    ada.keys("enter").sees("Resume?").keys("y", "p").wait(3500).top_out().keys("n")
    ada.sees("Today 1/3", "Tetris sprint  not finished", "Streak 1 day")


def test_only_the_ranked_try_at_a_daily_game_ends_with_the_streak(scores):
    add_daily(scores, SNAKE, days_ago=1)
    ada = Player().go_to("Today").keys("enter", "left").top_out()
    ada.sees("Streak: 2 days", "Later tries are not ranked")
    ada.keys("y", "left").top_out().sees("Another round?").sees_no("Streak")
    Player("tetris").keys("left").top_out().sees("Another round?").sees_no("Streak")


def test_it_gives_the_players_place_among_the_others(scores):
    for player, ms in (("bob", 50_000), ("ada", 61_250), ("cy", 70_000)):
        add_daily(scores, SPRINT, player=player, ms=ms)
    add_daily(scores, SNAKE, score=120)
    ada = Player().sees("Today 2/3").go_to("Today").sees("1:01.250, 2nd of 3", " 1  bob")
    ada.sees("Snake normal   120").sees_no("1st of 1")


def test_the_last_weeks_are_drawn_by_how_much_was_played(scores):
    for game, days_ago in [(SNAKE, 1), (SPRINT, 1), (PUZZLE, 1), (SNAKE, 2), (SNAKE, 9)]:
        add_daily(scores, game, days_ago)
    add_daily(scores, SNAKE, 3, player="bob")
    Player().go_to("Today").sees("19 20+", "25 26 27+", "28*29 ", "Streak 2 days")
    Player(size=(44, 16)).go_to("Today").sees(".*......**.")


def test_the_result_to_share_has_what_was_played_and_nothing_beside_it(scores):
    add_daily(scores, SNAKE, 1)
    add_daily(scores, SPRINT, ms=61_250)
    add_daily(scores, SPRINT, player="bob", ms=90_000)
    ada, copied = Player(), []
    ada.terminal.copy_to_clipboard = copied.append
    lines = ["curses-arcade 2026-12-29", "Tetris sprint: 1:01.250, 1st of 2", "Streak: 2 days"]
    rows = [row.rstrip() for row in ada.open("Today", "share").screen.splitlines() if row.strip()]
    assert rows[:3] == lines and not ada.terminal.features and not copied
    ada.keys("c").sees("Sent to the clipboard").keys("esc").sees("> share")
    assert copied == ["\n".join(lines)]


def test_a_start_screen_left_open_over_midnight_deals_the_new_day(scores, set_day):
    add_daily(scores, SPRINT)
    ada = Player().go_to("Today").sees("Today 1/3")
    set_day(DAY + timedelta(1))
    ada.keys("down", "up").sees("Today 0/3", "Wed 30 December", "Streak 1 day")
    ada.keys("enter").sees("daily").sees_no("Not ranked")
