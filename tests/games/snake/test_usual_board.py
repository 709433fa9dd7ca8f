"""New games take the small board, and all that was stored for the large one keeps its meaning."""

import json
from datetime import date, timedelta
from itertools import pairwise

import pytest

from arcade import games
from arcade.replay.dealing import daily_seed
from arcade.scores.journals.unfinished import JournalFolder
from tests.support.fake_terminal import Player
from tests.support.games import finished, keep, recorder_of, saved_log, setup_of

SMALL = {"size": "19x10"}


def leave_a_large_game(folder):
    recorder = recorder_of("snake", "normal", bot=True)
    recorder.advance(9000)
    JournalFolder(str(folder)).start(recorder.log.setup).save(recorder.log)


@pytest.mark.parametrize(
    ("flags", "options", "title"),
    [
        ("", SMALL, " Snake normal "),
        ("--mode wrap", SMALL, " Snake wrap "),
        ("--size large", {}, " Snake normal: large board "),
        ("--mode sprint", {}, " Snake sprint "),
    ],
)
def test_the_log_names_the_small_board_and_the_title_names_the_large_one(flags, options, title):
    Player(f"snake {flags}").sees(title).keys("down", "q")
    assert saved_log().setup.options == options


def test_the_start_screen_begins_at_the_small_board():
    Player().go_to("Snake", "normal").sees("small").keys("enter", "down", "q")
    assert saved_log().setup.options == SMALL


def test_each_board_keeps_its_record_and_its_tables_name(scores, cli):
    large, small = finished(bot_ms=30_000), finished(bot_ms=9000, options=SMALL)
    keep(scores, large), keep(scores, small)
    assert large.status().score != small.status().score
    Player("snake").sees(f"Best {small.status().score} ")
    Player("snake --size large").sees(f"Best {large.status().score} ")
    rows = json.loads(cli("scores", "--json")[1])
    assert [row["table"] for row in rows] == ["Snake normal", "Snake normal, size 19x10"]


def test_the_same_command_still_offers_an_unfinished_large_game(folder):
    leave_a_large_game(folder)
    Player("snake --size small").sees("Move to start").keys("q")
    Player("snake").sees("large board", "Resume? (y/n)").keys("y").sees("Paused", "large board")


def test_after_a_large_game_is_given_up_the_new_game_is_small(folder):
    leave_a_large_game(folder)
    Player("snake").keys("n", "y").sees(" Snake normal ", "Move to start")


def test_the_bot_is_still_measured_on_the_large_board(cli, tmp_path):
    cli("bot", "snake", "--walls", "--export", tmp_path / "log")
    assert json.loads((tmp_path / "log").read_text().partition("\n")[0])["options"] == {
        "walls": "on"
    }


def test_a_daily_seed_is_what_it_was_before_the_titles_changed():
    setup = setup_of("tetris", "versus", deal="daily", rules=2, options={"bots": 3, "level": 12})
    assert daily_seed(setup, "2026-12-25") == 202612251098427464


def daily_snake(day):
    (setup,) = [one for one in games.daily_setups(day.toordinal()) if one.game == "snake"]
    return setup.mode, dict(setup.options)


def test_the_daily_snake_changes_every_day_and_has_every_twist_and_several_mazes():
    days = [daily_snake(date(2027, 1, 1) + timedelta(count)) for count in range(21)]
    assert all(one != other for one, other in pairwise(days))
    assert {name for _, options in days for name in options} >= {"fruit", "walls", "portals"}
    assert len({options.get("level") for mode, options in days if mode == "maze"}) == 6


@pytest.mark.parametrize("day", ["2027-01-02", "2027-01-03", "2027-01-05"])
@pytest.mark.parametrize("way", ["the command", "the Today tab"])
def test_the_command_and_the_today_tab_play_the_days_snake(set_time, day, way):
    set_time(f"{day} 12:00")
    mode, options = daily_snake(date.fromisoformat(day))
    ada = (
        Player("snake --daily") if way == "the command" else Player().open("Today", f"Snake {mode}")
    )
    ada.keys("down", "ctrl-c")
    setup = saved_log().setup
    assert (setup.mode, setup.options, setup.day) == (mode, options, day)
