"""The NES rules at a terminal, with and without key releases."""

import re

import pytest

from arcade.core.events import Key, TerminalNotice
from arcade.replay.recorder import Recorder
from arcade.scores.journals.unfinished import JournalFolder
from tests.support.fake_terminal import Player
from tests.support.games import recorder_of, saved_log


def with_releases(command="tetris --mode nes"):
    ada = Player(command)
    ada.terminal.offers_releases = ada.terminal.reports_releases = True
    return ada


def columns_moved():
    log = saved_log()
    return Recorder(log).game.piece.x - Recorder(log).mode.start(log.setup).piece.x


@pytest.mark.parametrize(("held_ms", "moved"), [(250, 1), (280, 2), (380, 3)])
def test_a_held_arrow_repeats_as_on_the_console_whatever_the_settings(config, held_ms, moved):
    config.write_text("shift_delay_ms = 20\nshift_repeat_ms = 0\n")
    ada = with_releases().send(Key("right")).wait(held_ms)
    assert "releases" in ada.terminal.features
    ada.send(Key("right", "repeat"), Key("right", "release")).wait(500).keys("q")
    assert (saved_log().actions, columns_moved()) == (["press right", "release right"], moved)


def test_without_releases_each_arrow_moves_one_cell():
    Player("tetris --mode nes").keys("left", "left", gap=400).keys("q")
    assert (saved_log().actions, columns_moved()) == (["left", "left"], -2)


@pytest.mark.parametrize("stop", [Key("p"), TerminalNotice("unfocused")])
def test_a_pause_lets_go_of_every_key(stop):
    with_releases().send(Key("left")).wait(50).send(stop).keys("p").wait(2000).keys("q")
    assert columns_moved() == -1


def test_a_key_that_is_held_through_the_count_in_counts_from_its_next_repeat():
    ada = with_releases().keys("up", "p", "p").wait(1200)
    ada.send(Key("left", "repeat")).wait(30).send(Key("left", "repeat")).keys("q")
    assert saved_log().actions == ["cw", "press left", "release left"]


def test_a_game_that_was_killed_with_a_key_down_resumes_with_it_up(folder):
    killed = recorder_of("tetris", "nes")
    killed.act("press left")
    JournalFolder(str(folder)).start(killed.log.setup).save(killed.log)
    Player("tetris --mode nes").keys("y", "p").wait(2500).keys("q")
    assert columns_moved() == -1


def test_it_has_the_players_tetris_keys_but_no_drop_or_hold(config):
    config.write_text('[keys.tetris]\nccw = "j"\n')
    Player("tetris --mode nes").sees_no("drop", "Hold").keys("space", "c", "s", "j", "q")
    assert saved_log().actions == ["ccw"]


def test_the_result_has_its_figures_and_the_replay_names_its_keys(scores):
    ada = with_releases("tetris --mode nes --level 19").send(Key("down"), Key("down", "release"))
    ada.wait(30_000).sees("GAME OVER", "Level 19", "Longest wait for an I")
    assert re.search("4-line rate +0%", ada.screen)
    assert scores.entry(1).table.name.partition(", ")[2] == "level 19"
    ada.keys("w").sees(" v ").sees_no("Release")
    assert ada.screen.count("Press") == ada.screen.count("Pressed") == 1


def test_the_versus_bot_does_not_play_it(cli):
    assert "does not play nes" in cli("bot", "tetris", "--mode", "nes", "--strength", "5")[2]
