"""Matches on a terminal of one's own."""

import json

import pytest

from arcade.replay.recorder import Recorder
from arcade.ui.start.friends import LocalSession
from tests.support.fake_terminal import Player
from tests.support.games import saved_log


def test_a_match_against_bots_pauses_resumes_and_is_stored(scores, cli):
    command = "tetris --mode versus --bots 3 --level 5"
    Player(command).keys("left", "space").wait(3000).keys("p").sees("Paused").keys("q")
    assert {action[0] for action in saved_log().actions} == set("1234")
    ada = Player(command).sees("Resume? (y/n)").keys("y", "p").wait(1500).top_out()
    ada.sees("GAME OVER", "The bots win", "4th   ada")
    (entry,) = scores.entries()
    assert entry.table.name == "Tetris versus, ladder 2, bots 3"
    assert cli("replay", entry.id, "--verify")[0] == 0


def test_two_people_share_a_keyboard_and_each_gets_an_unranked_row(cli):
    pair = Player("snake --mode versus --players 2").keys("w", "down", gap=0)
    assert saved_log().actions == ["1 up", "2 down"]
    pair.keys("q")
    pair = Player("snake --mode versus --players 2 --seed 1").keys("up").wait(6000)
    pair.sees("Player 1 wins", "Two-player games are not ranked")
    pair = Player("snake --players 2 --speed 5").keys("w").wait(6000).sees("Player 2 wins")
    rows = json.loads(cli("scores", "--json")[1])[2:]
    listed = [(row["player"], row["place"], row["ranked"]) for row in rows]
    assert listed == [("ada", 2, False), ("Player 2", 1, False)]


@pytest.mark.parametrize("flags", ["--bots 0", "--bots 7 --players 2"])
def test_too_few_or_too_many_seats_are_refused(cli, flags):
    status, _, error = cli("snake", "--mode", "versus", *flags.split())
    assert status == 2 and "2 to 8 seats" in error


def test_the_start_screen_says_so_too():
    ada = Player().go_to("Snake", "versus").sees("Snake versus").click("Bots").keys("left")
    ada.sees("2 to 8 seats").keys("enter").sees("2 to 8 seats")


@pytest.mark.parametrize("command", ["tetris --room lunch", "watch ada"])
def test_rooms_and_watching_name_the_command_that_hosts(cli, monkeypatch, command):
    monkeypatch.setenv("SSH_ORIGINAL_COMMAND", command)
    for arguments in (command.split(), ["serve", "--forced-command"]):
        status, _, error = cli(*arguments)
        assert status == 1 and "`arcade serve`" in error and error.count("\n") == 1


@pytest.mark.parametrize("has_extra", [True, False])
def test_the_start_screen_says_how_to_play_friends(monkeypatch, has_extra):
    monkeypatch.setattr("arcade.ui.start.friends.find_spec", lambda name: has_extra)
    ada = Player(session=LocalSession()).click("People")
    ada.sees("arcade serve --host 0.0.0.0", "ssh -t -p 2222 NAME@HOST tetris --room lunch")
    assert (".[serve]" in ada.screen) != has_extra


def test_a_draw_is_not_listed_as_a_loss(cli):
    Player("snake --mode versus --players 2").keys("w", "down", gap=0).wait(9000).sees("A draw")
    listing = cli("scores")[1]
    assert listing.count("draw") == 2 and "lost" not in listing


@pytest.mark.parametrize("repeat", [0, 1])
def test_a_held_key_reaches_the_wall_and_then_logs_nothing(config, repeat):
    config.write_text(f"shift_repeat_ms = {repeat}")
    ada = Player("tetris --mode versus --seed 1")
    ada.terminal.offers_releases = ada.terminal.reports_releases = True
    ada.keys("left").wait(3000).keys("p")
    assert not Recorder(saved_log()).game.wells[0].can_shift(-1)
    assert saved_log().actions.count("1 left") == 4
