"""What the screens say is whole, and true."""

import re
import time

import pytest

from tests.support.fake_terminal import Player
from tests.support.games import drawn, finished
from tests.support.results import just_ended
from tests.support.rooms import lose, match_of

LONGEST_TITLES = [
    "tetris --mode sprint --daily --lines 20",
    "tetris --mode sprint --daily --lines 100 --level 15",
    "tetris --daily --level 15",
    "tetris --mode classic --daily",
    "tetris --mode versus --daily --level 15",
    "tetris --mode versus --daily --level 15 --bots 7",
    "tetris --drill --fumen v115@vhAAgH",
    "snake --daily --size 10x10 --speed 9",
    "snake --mode versus --daily --level 15 --bots 3 --speed 9",
]


def today():
    return time.strftime("daily %Y-%m-%d")


@pytest.mark.parametrize("size", [(44, 16), (45, 30), (60, 20), (80, 24), (120, 35)])
@pytest.mark.parametrize("command", LONGEST_TITLES)
def test_no_heading_is_cut(command, size):
    screen = Player(command, size=size).sees("Score").screen
    heading = [row for row in screen.splitlines() if "Bot" not in row]
    assert "~" not in "".join(heading), screen
    assert ("daily" in screen) == ("--daily" in command), screen


def test_where_there_is_room_the_heading_says_it_all():
    Player(LONGEST_TITLES[0]).sees("print, 20 lines", today())


@pytest.mark.parametrize(("mode", "rows"), [("dig", 18), ("sprint", 40)])
def test_a_lost_race_says_how_much_was_left(folder, mode, rows):
    lost = finished("tetris", mode, bot_ms=9000)
    left = lost.game.rows_left
    assert 1 < left < rows
    just_ended(folder, lost).sees(f"Not finished: {left} lines left")
    just_ended(folder, finished("tetris", mode, bot_ms=10**6)).sees_no("left")


@pytest.mark.parametrize("command", ["tetris", "tetris --bots 2", "snake"])
def test_a_lost_versus_was_finished(command):
    ada = Player(f"{command} --mode versus --level 10").keys("up")
    ada.top_out() if "tetris" in command else ada.wait(9000)
    ada.sees("GAME OVER", " win").sees_no("Not finished")


def test_two_at_one_keyboard_are_offered_no_level():
    pair = Player("snake --players 2").keys("up").wait(6000).sees("Player 1 wins")
    pair.keys("y", "up").wait(6000).sees("Player 1 won 2 of 2")
    pair.sees_no("L play level").keys("l").sees("Wrong choice")


def test_a_draw_has_no_first():
    pair = Player("snake --players 2").keys("w", "down", gap=0)
    for _ in range(30):
        pair.wait(300).sees_no("1st")
    pair.sees("A draw")
    pair.keys("t").sees("draw").sees_no("1st")


def test_nor_has_a_draw_in_a_room(host, cli, scores):
    ada, _ = match_of(host, "ada", "bob", command="tetris --room x")
    for _ in range(600):
        ada.wait(500).sees_no("1st")
    ada.sees("A draw", "draw ada", "draw bob")
    assert "a draw" in cli("replay", 1, "--verify")[1]
    viewer = Player().open("Scores", "your games").sees("draw").sees_no("1st")
    viewer.keys("enter", "end").sees("draw ada").sees_no("1st")


@pytest.mark.parametrize("game", ["tetris", "snake"])
def test_the_bots_that_are_left_are_not_first(folder, game):
    lost = finished(game, "versus", bot_ms=0, options={"bots": 3, "level": 10})
    assert re.findall(r"1st|alive|4th", drawn(lost)) == ["4th"]
    ada = just_ended(folder, lost).sees("The bots win", "4th   ada").sees_no("1st")
    assert ada.screen.count("alive Bot") == 3


def test_nor_are_they_in_a_room(host):
    ada = host.visit("ada", "tetris --room x --bots 2").keys("enter").wait(3000)
    lose(ada).wait(2000).sees("alive Bot A", "alive Bot B", "3rd   ada").sees_no("1st")


@pytest.mark.parametrize("flags", ["--daily", "--level 3", "--seed 1"])
def test_a_star_marks_a_mode_with_any_unfinished_game(flags):
    Player(f"tetris --mode sprint {flags}").keys("left", "q")
    ada = Player().click("sprint").sees("You have an unfinished game", "Scores tab.")
    starred = [row.split("*")[0].split()[-1] for row in ada.screen.splitlines() if "*" in row]
    assert starred == ["Tetris", "sprint"] or (flags, starred) == ("--daily", ["sprint"])
    ada.go_to("Scores").sees("unfinished*")
