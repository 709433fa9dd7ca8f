"""The end of a game."""

import re

import pytest

from arcade.draw.digits import large_digits
from arcade.draw.text import tenths
from arcade.kit.splits import split_figure
from tests.support.fake_terminal import Player
from tests.support.games import entry_of, finished
from tests.support.results import QUESTION, bot_game, just_ended


@pytest.mark.parametrize(
    ("game", "mode", "options", "heading"),
    [
        ("tetris", "sprint", {}, "FINISHED"),
        ("tetris", "ultra", {}, "FINISHED"),
        ("tetris", "versus", {}, "YOU WIN"),
        ("snake", "normal", {"size": "4x4"}, "YOU WIN"),
    ],
)
def test_a_win_is_not_headed_game_over(folder, game, mode, options, heading):
    just_ended(folder, bot_game(game, mode, options=options)).sees(heading).sees_no("GAME OVER")


def test_a_first_score_is_said_once_and_a_record_names_the_old_best(folder, scores):
    first, second = (finished("tetris", "marathon", bot_ms=ms) for ms in (20_000, 30_000))
    assert just_ended(folder, first).screen.count(str(first.status().score)) == 1
    old, new = first.status().score, second.status().score
    just_ended(folder, second).sees(f"New record: {new}", f"Your old best was {old}")


def test_a_sprint_shows_its_splits_against_the_best(folder, scores):
    sprint = bot_game("tetris", "sprint")
    figures = {name: value + 1250 for name, value in sprint.status().figures.items()}
    scores.add(entry_of(sprint, uid="old", ms=sprint.log.clock + 1250, figures=figures), b"")
    ms = sprint.log.clock
    ada = just_ended(folder, sprint)
    ada.sees(f"New record: {tenths(ms)}", f"Your old best was {tenths(ms + 1250)}")
    for lines in (10, 20, 30):
        old = figures[split_figure(lines)]
        ada.sees(f"{lines} lines {tenths(old - 1250)} (was {tenths(old)})")


def test_versus_keeps_a_tally_and_offers_the_next_level_after_a_win(folder):
    won = bot_game("tetris", "versus", options={"level": 3})
    sent = won.status().figures["sent"]
    ada = just_ended(folder, won).sees("1 won, 0 lost", "Rows sent")
    assert re.search(rf"1st ada +{sent} ", ada.screen)
    ada.sees("buried by ada").sees_no("Rounds won")
    ada.sees("L play level 4").keys("l").sees("level 4", "Move to start")
    ada.top_out().sees("GAME OVER", "Bot wins", "1 of 2").sees_no("L play level")
    ada.keys("l").sees("Wrong choice")


@pytest.mark.parametrize("key", ["y", "enter", "r"])
def test_keys_that_play_again(key):
    ada = Player("tetris").top_out().wait(800).keys("space").sees("Wrong choice")
    ada.keys(key).sees("Move to start")


def test_the_replay_and_the_table_open_from_the_result_and_lead_back():
    ada = Player("tetris").top_out().wait(2000)  # for the confetti
    result = ada.screen
    assert ada.keys("w").sees("seek").keys("q").screen == result
    assert ada.click("T high scores").sees("Player", " 1  ada").keys("esc").screen == result
    assert ada.click("n)").has_left


@pytest.mark.parametrize(("mode", "restarts"), [("sprint", True), ("marathon", False)])
def test_in_a_race_r_works_during_the_wait_and_the_result_is_stored(scores, mode, restarts):
    ada = Player(f"tetris --mode {mode}")
    while not scores.entries():
        ada.keys("space")
    assert ("Move to start" in ada.keys("r").screen) == restarts and len(scores.entries()) == 1


@pytest.mark.parametrize(("size", "has_board"), [((80, 24), True), ((40, 16), False)])
def test_the_board_stands_whole_beside_the_result_or_not_at_all(folder, size, has_board):
    game = finished("tetris", "marathon")
    screen = just_ended(folder, game, size).sees("GAME OVER").screen
    blocks = sum(char != "." for row in game.game.board.rows[:21] for char in row)
    assert screen.count("[]") >= blocks if has_board else "[]" not in screen


def test_a_long_result_scrolls_in_a_low_window_and_keeps_its_question(folder):
    ada = just_ended(folder, finished("tetris", "versus", options={"bots": 7}), (40, 16))
    ada.sees("Saved as replay #1").sees_no("Wasted keys")
    ada.keys("pagedown", "down").sees("Wasted keys", QUESTION).sees_no("Wrong choice")


def test_a_record_brings_confetti_that_ends_and_leaves_no_trace(folder, scores):
    ada = just_ended(folder, finished())
    frames = {ada.wait(100).screen for _ in range(25)}
    assert len(frames) > 10 and "*" not in ada.screen and ada.terminal.deadline is None
    assert ada.screen == ada.resize(80, 24).screen


def test_there_is_no_confetti_without_a_record_or_without_animations(folder, config):
    config.write_text("animations = false")
    assert just_ended(folder, finished()).sees("New record").terminal.deadline is None
    config.write_text("")
    assert just_ended(folder, finished()).sees("Matched").terminal.deadline is None


def test_the_question_is_not_repeated_in_the_key_bar():
    key_bar = Player("tetris").top_out().screen.splitlines()[-1]
    assert key_bar.strip() == "V review your moves  W watch the replay  T high scores"


@pytest.mark.parametrize("size", [(80, 24), (160, 48)])
@pytest.mark.parametrize("way", ["up", "right"])
def test_a_dead_snakes_board_keeps_its_size_and_its_crash_is_in_sight(size, way):
    ada = Player("snake --seed 1", size=size)
    floor = next(row for row in ada.screen.splitlines()[::-1] if "+--" in row).strip()
    ada.keys(way).wait(20_000).sees(QUESTION, floor, "@@", "X")


@pytest.mark.parametrize(
    ("game", "mode", "figure", "words", "left_out"),
    [
        ("snake", "normal", "10", ["New record: 10", "You hit a wall."], ["Score", "Length"]),
        ("tetris", "sprint", "38", ["38 lines left", "The stack reached the top."], ["Score"]),
    ],
)
def test_a_result_leads_with_one_large_figure_and_says_what_ended_the_game(
    folder, game, mode, figure, words, left_out
):
    recorder = finished(game, mode)
    ada = just_ended(folder, recorder).sees(*words, "Saved as replay #1").sees_no(*left_out)
    for row in large_digits(figure, 48):
        ada.sees(row.replace(".", " "))
