"""A key that was meant for one moment does not land in the next."""

import pytest

from arcade.core.events import TerminalNotice
from arcade.games.tetris.rules.well import LOCK_DELAY_MS, LOCK_RESETS
from arcade.host.rooms.room_match import COUNT_IN_MS
from tests.support.fake_link import FakeLink
from tests.support.fake_terminal import Player
from tests.support.games import finished, keep, saved_log
from tests.support.keys import drops_in_the_log, hold
from tests.support.rooms import actions, match_of
from tests.support.settings import choose, opened, saved

QUESTION = "Another round? (y/n)"
TO_THE_FLOOR = ["down"] * 20


@pytest.mark.parametrize("mode", ["marathon", "sprint", "versus", "versus --bots 2"])
@pytest.mark.parametrize(("late_ms", "drops"), [(-1, 1), (0, 0), (20, 0), (129, 0), (130, 1)])
def test_a_hard_drop_just_after_a_piece_locked_by_itself_is_ignored(mode, late_ms, drops):
    ada = Player(f"tetris --mode {mode}").keys(*TO_THE_FLOOR, gap=0).wait(LOCK_DELAY_MS + late_ms)
    assert drops_in_the_log(ada.keys("space")) == drops


def test_so_is_one_after_the_last_move_that_a_piece_has():
    ada = Player("tetris").keys(*TO_THE_FLOOR, gap=0)
    ada.keys(*["left", "right"] * (LOCK_RESETS // 2 + 1), gap=20)
    assert drops_in_the_log(ada.keys("space")) == 0


def test_one_hard_drop_can_follow_another_at_once():
    assert drops_in_the_log(Player("tetris").keys("space", "left", "space", gap=10)) == 2


@pytest.mark.parametrize(
    ("lag_ms", "late_ms", "drops"), [(300, 429, 0), (300, 430, 1), (700, 630, 1)]
)
def test_where_a_slow_link_is_not_corrected_it_is_ignored_for_longer(lag_ms, late_ms, drops):
    ada = Player("tetris", answering=False).wait(lag_ms).send(TerminalNotice("probe answered"))
    ada.keys(*TO_THE_FLOOR, gap=0).wait(lag_ms).send(TerminalNotice("probe answered"))
    ada.wait(LOCK_DELAY_MS + late_ms - lag_ms)
    assert drops_in_the_log(ada.keys("space")) == drops


def test_it_is_ignored_in_a_room(host):
    _, bob = match_of(host, "ada", "bob")
    bob.keys(*TO_THE_FLOOR, gap=0).wait(LOCK_DELAY_MS + 20).keys("space", "left", "space")
    assert actions(host)[-3:] == ["2 soft", "2 left", "2 drop"]


@pytest.mark.parametrize("keys", ["w", "wdwa"])
@pytest.mark.parametrize("gap", [40, 300, 700])
def test_steering_on_past_a_crash_answers_nothing_until_a_rest(keys, gap):
    ada = Player("snake --size 10x10").keys(*keys * (9000 // gap // len(keys)), gap=gap)
    ada.sees(QUESTION).sees_no("Wrong choice")
    ada.wait(800).keys("w").sees("seek")


@pytest.mark.parametrize(("lag_ms", "is_dropped"), [(0, False), (200, True)])
def test_a_slow_link_needs_a_longer_rest(lag_ms, is_dropped):
    ada = Player("snake --size 10x10", link=FakeLink(lag_ms)).wait(300)
    ada.keys(*"w" * 30).wait(800).keys("w").wait(300)
    assert (QUESTION in ada.screen) == is_dropped


def test_a_key_that_was_not_played_with_answers_at_once():
    ada = Player("snake --size 10x10").keys(*["up"] * 30).sees(QUESTION).sees_no("Wrong choice")
    ada.keys("w").sees("seek")


def test_any_other_key_shows_that_the_result_was_seen():
    ada = Player("snake --size 10x10").keys(*"w" * 30).keys("x").sees("Wrong choice")
    ada.keys("w").sees("seek")


@pytest.mark.parametrize("key", ["enter", "y", "n"])
def test_dropping_on_past_the_end_answers_nothing(config, key):
    config.write_text(f'[keys.tetris]\ndrop = "{key}"')
    ada = Player("tetris").keys(*[key] * 60, gap=200).sees(QUESTION, "Saved as replay #1")
    ada.keys("left", key).sees(QUESTION, "Saved as replay #1")


def test_nor_does_it_answer_the_question_after_a_stray_r(config):
    config.write_text('[keys.tetris]\nleft = "y"')
    ada = Player("tetris").keys("y").wait(31_000).keys("y", "r", "y").sees("Give it up?")
    ada.wait(800).keys("y").sees("Move to start")


def test_the_arrows_work_at_once_on_the_screen_that_a_game_is_left_for():
    Player().keys("enter", "down", "q", "down").sees("> sprint")


def test_playing_on_past_the_end_of_a_match_leaves_the_room_as_it_is(host):
    ada, _ = match_of(host, "ada", "bob")
    ada.keys(*["down", "x", "left", "space"] * 40).sees("bob wins", "2nd ada")
    assert [(one.name, one.share) for one in host.lobby.rooms[0].members] == [
        ("ada", 100),
        ("bob", 100),
    ]


def test_a_y_that_steers_does_not_give_a_seat_up(host):
    ada, bob = host.visit("ada", "snake --room x"), host.visit("bob", "snake --room x")
    ada.app.settings = ada.app.settings.rebound("snake", {"up": ("y",)})
    ada.keys("enter"), bob.keys("enter", gap=COUNT_IN_MS)
    ada.keys("q").sees("Give up your seat?", "Q yes").keys("y")
    assert actions(host) == ["1 up"]
    ada.keys("q", "q")
    assert bob.sees("bob wins")


def test_a_held_x_sends_one_person_out(host):
    ada, *_ = (host.visit(name, "tetris --room x") for name in ("ada", "bob", "cy"))
    hold(ada.keys("down"), "x")
    assert [one.name for one in host.lobby.rooms[0].members] == ["ada", "cy"]


def test_r_asks_before_it_ends_a_round_of_two():
    pair = Player("snake --players 2").keys("r").sees("Move to start")
    pair.keys("d", "r").sees("will end for both", "Give it up?").keys("n").sees("Paused")
    pair.keys("r", "y").sees("Move to start")


def test_r_does_not_skip_the_result_of_a_round_of_two(scores):
    pair = Player("snake --players 2").keys("w")
    while not scores.entries():
        pair.wait(100)
    pair.keys("r").wait(1000).sees("Player 2 wins")


@pytest.mark.parametrize(
    ("mode", "asks"), [("versus", True), ("versus --bots 2", True), ("sprint", False)]
)
def test_r_asks_after_half_a_minute_of_an_unranked_versus(mode, asks):
    ada = Player(f"tetris --mode {mode} --seed 1").keys("left").wait(29_000)
    ada.keys("r").sees("Move to start")
    assert ("Give it up?" in ada.keys("left").wait(33_000).keys("r").screen) == asks


@pytest.mark.parametrize("opener", ["enter", "space", "+"])
@pytest.mark.parametrize(("wait", "every"), [(250, 30), (660, 40), (500, 180)])
def test_the_held_key_that_opens_the_prompt_is_not_bound(opener, wait, every):
    player = hold(choose(opened("Tetris"), "Swap with the hold box"), opener, wait, every).sees(
        "Press a key"
    )
    assert not saved().keys
    player.wait(300).keys(opener).sees_no("Press a key")
    assert opener in saved().keys["tetris"]["hold"]


def test_the_held_key_that_is_bound_does_nothing_more():
    hold(choose(opened("Tetris"), "Swap with the hold box").keys("enter"), "delete").sees(
        "> Swap with the hold box"
    )
    assert saved().keys["tetris"]["hold"] == ("delete",)


def test_held_enter_does_not_replace_the_players_keys():
    player = choose(opened("Tetris"), "Swap with the hold box").keys("enter", "f5")
    hold(choose(player, "WASD"), "enter").sees("Replace them?")


def test_held_enter_opens_a_replay_and_does_not_play_on_from_it(scores):
    keep(scores, finished("tetris", "marathon"))
    ada = Player().open("Scores", "high scores").keys("enter").sees("Ranked games      1")
    hold(ada, "enter").sees("seek")
    assert saved_log() is None
