"""The day's games, the streak and the result to share all come from the stored games."""

from datetime import date, timedelta

import pytest

from arcade.ui.today.day import Today
from tests.support.fake_terminal import Player
from tests.support.games import entry_of, finished, saved_log, seed_of_its_date, setup_of

DAY = date(2026, 12, 29)  # a Tuesday
SPRINT, PUZZLE, SNAKE = ("tetris", "sprint"), ("tetris", "puzzle"), ("snake", "normal")
SNAKES_TWIST = {"size": "19x10", "portals": "on"}  # on DAY


@pytest.fixture(autouse=True)
def noon(set_time):
    set_time(f"{DAY} 12:00")


def add_daily(scores, game, days_ago=0, player="ada", **changes):
    when = {"deal": "daily", "date": f"{DAY - timedelta(days_ago)}T10:00:00Z", "player": player}
    if game == SNAKE:
        when["options"] = SNAKES_TWIST
    seed = seed_of_its_date(setup_of(*game, **when))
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
    ada = Player().sees("Today 0/3").go_to("Today").sees("Tuesday 29 December", "Streak 0 days")
    assert ada.screen.count("not played yet") == 3
    ada.keys("enter", "left", "q").sees("Today 0/3", "unfinished")
    assert saved_log().setup.seed == seed_of_its_date(saved_log().setup)
    ada.keys("enter").sees("Resume?").keys("y", "p").wait(3500).top_out().keys("n")
    ada.sees("Today 1/3", "Tetris sprint  not finished", "Streak 1 day")


def test_only_the_ranked_try_at_a_daily_game_ends_with_the_streak(scores):
    add_daily(scores, SNAKE, days_ago=1)
    ada = Player().go_to("Today").keys("enter", "left").top_out()
    ada.sees("Daily streak: 2 days", "Later attempts are not ranked")
    ada.keys("y", "left").top_out().sees("Another round?").sees_no("streak")
    Player("tetris").keys("left").top_out().sees("Another round?").sees_no("streak")


def test_it_gives_the_players_place_among_the_others(scores):
    for player, ms in (("bob", 50_000), ("ada", 61_250), ("cy", 70_000)):
        add_daily(scores, SPRINT, player=player, ms=ms)
    add_daily(scores, SNAKE, score=120)
    ada = Player().sees("Today 2/3").go_to("Today").sees("1:01.2, 2nd of 3", " 1  bob")
    ada.sees("Snake normal   120").sees_no("1st of 1")


def test_the_last_weeks_are_drawn_by_how_much_was_played(scores):
    for game, days_ago in [(SNAKE, 1), (SPRINT, 1), (PUZZLE, 1), (SNAKE, 2), (SNAKE, 9)]:
        add_daily(scores, game, days_ago)
    add_daily(scores, SNAKE, 3, player="bob")
    Player().go_to("Today").sees("19  20+", "25  26  27+", "28* 29  ", "Streak 2 days")
    Player(size=(44, 16)).go_to("Today").sees(".  .  .  .  .  .  +  *  .")


def test_the_result_to_share_has_the_days_games_and_nothing_beside_it(scores):
    add_daily(scores, SNAKE, 1)
    add_daily(scores, SPRINT, ms=61_250)
    add_daily(scores, SPRINT, player="bob", ms=90_000)
    ada, copied = Player(), []
    ada.terminal.copy_to_clipboard = copied.append
    heading, week = "curses-arcade, 29 December 2026", " last 7 days, streak of 2"
    games = [
        "Tetris sprint  1:01.2, 1st of 2",
        "arcade tetris --mode sprint --daily",
        "Tetris puzzle  not played yet",
        "arcade tetris --mode puzzle --daily",
        "Snake normal: portals  not played yet",
        "arcade snake --daily",
    ]
    rows = [row.strip() for row in ada.open("Today", "share").screen.splitlines() if row.strip()]
    assert rows[:8] == [heading, f"- - - - - + + {week}", *games]
    assert not ada.terminal.features and not copied
    ada.keys("c").sees("Sent to the clipboard").keys("esc").sees("> share")
    assert copied == ["\n".join([heading, f"⬜⬜⬜⬜⬜🟨🟨{week}", *games])]


@pytest.mark.parametrize("tab", ["Today", "Snake"])
def test_a_start_screen_left_open_moves_on_at_midnight_by_itself(scores, set_time, tab):
    add_daily(scores, SPRINT)
    set_time(f"{DAY} 23:59:30")
    ada = Player().go_to(tab).sees("Today 1/3")
    set_time("2026-12-30 00:00:00")
    ada.wait(30_001).sees("Today 0/3").go_to("Today").sees("Wednesday 30 December", "Streak 1 day")
    ada.keys("enter").sees("daily").sees_no("Not ranked")


def test_today_counts_down_to_the_next_games(set_time):
    set_time(f"{DAY} 22:58:30")
    ada = Player().go_to("Today").sees("New games in 1 h 2 min")
    set_time(f"{DAY} 23:01:00")
    ada.wait(30_001).sees("New games in 59 min")


def test_a_window_too_small_for_the_start_screen_sleeps_until_midnight():
    ada = Player(size=(20, 8)).wait(1).sees("too small")
    assert ada.sleep_ms > 11 * 3600_000


@pytest.mark.parametrize("next_day", ["2026-12-30", "2027-01-09"])
@pytest.mark.parametrize("way", ["another round", "restart", "from the unfinished games"])
def test_playing_again_after_midnight_leaves_the_new_days_attempt(
    scores, cli, set_time, way, next_day
):
    ada = Player("tetris --daily").keys("left")
    set_time(f"{next_day} 00:01")
    if way == "from the unfinished games":
        ada.keys("q")
        ada = Player().open("Scores", "unfinished").keys("enter", "p").wait(1300)
    if way == "restart":
        ada.keys("r", "y")
    else:
        ada.top_out().sees("There is a new daily game").keys("y")
    ada.sees("Not ranked").keys("left").top_out()
    assert {entry.table.day for entry in scores.entries()} == {str(DAY)}
    assert cli("replay", scores.entries()[-1].id, "--verify")[0] == 0
    Player("tetris --daily").sees(next_day).sees_no("Not ranked")


def test_so_does_another_round_after_a_rewind(set_time):
    ada = Player("snake --daily").keys("up").wait(20_000).keys("b").wait(20_000)
    set_time("2026-12-30 00:01")
    ada.keys("y").sees(f"daily {DAY}", "Not ranked")


def test_a_game_from_further_east_is_not_called_old(set_time):
    Player("tetris --daily").keys("left", "q")
    set_time("2026-12-28 23:00")
    ada = Player().open("Scores", "unfinished").keys("enter", "p").wait(1300)
    ada.top_out().sees_no("new daily game")


@pytest.mark.parametrize("day", ["0001-01-01", "0001-01-02", "9999-12-31"])
def test_a_daily_game_at_either_end_of_the_calendar_breaks_no_screen(scores, day):
    add_daily(scores, SNAKE, days_ago=(DAY - date.fromisoformat(day)).days)
    ada = Player().go_to("Today").sees("Streak 0 days, best 1")
    ada.open("Scores", "your games").sees(day[:4])


@pytest.mark.parametrize("others", [[SPRINT], [SPRINT, PUZZLE]])
def test_the_days_last_game_offers_the_card_to_share(scores, others):
    for game in others:
        add_daily(scores, game)
    ada = Player("snake --daily").keys("down").wait(30_000).sees("Another round")
    assert ("S share" in ada.screen) == (PUZZLE in others)
    ada.wait(1000).keys("s").sees("arcade snake --daily" if PUZZLE in others else "Wrong choice")
    assert ada.keys("esc").has_left == (PUZZLE not in others)
