"""The settings, reached from a pause."""

import os

import pytest

from arcade.core.events import Key
from arcade.settings.store import settings_store
from tests.support.fake_terminal import Player
from tests.support.settings import choose, in_settings, opened, saved


def test_the_paused_game_shows_and_obeys_the_changes():
    player = choose(in_settings(), "Ghost piece").sees("::").keys("enter").sees_no("::")
    choose(player, "Tetris").keys("enter")
    choose(player, "Pause").keys("enter", "f5", "esc", "esc").sees("F5 resume").sees_no("::")
    player.keys("f5").wait(1300).sees_no("Paused")
    assert saved().values == {"ghost": False}  # and neither --name nor --ascii


def test_a_new_look_shows_at_once():
    player = choose(in_settings(), "Characters").sees_no("┌").keys("left").sees("┌")
    player.keys("up", "right")
    assert player.terminal.shown.look.theme == saved().look.theme == "colorblind"


def test_the_key_yields_to_the_players_and_its_hint_can_be_clicked(config):
    config.write_text('[keys.tetris]\nhold = "o"')
    player = Player("tetris").keys("left", "p", "o").sees("Tab settings")
    player.click("settings").click("Animations").click("< 5").click("Esc back").sees("Paused")
    assert saved().values == {"animations": False, "previews": 4}


def test_a_name_is_kept_as_typed_and_the_paused_game_follows_it(scores):
    player = in_settings().keys("enter", *"Юля", "space", "Q", "enter").sees("Юля Q")
    player.keys("esc", "p").wait(1300).top_out().keys("y").top_out()
    assert saved().name == "Юля Q"
    assert [scores.entry(number).player for number in (1, 2)] == ["Юля Q", "Юля Q"]


def test_a_key_that_is_taken_is_swapped_or_asked_about():
    player = (
        choose(opened("Tetris"), "Swap with the hold box")
        .keys("enter", "space")
        .sees('"hard drop', "has C")
    )
    player.keys("+", "q").sees("only key for quit").keys("+", "z").sees("Take it?").keys("y")
    keys = saved().keys["tetris"]
    assert (keys["hold"], keys["drop"], keys["ccw"]) == (("space", "z"), ("c",), ())
    choose(player, "WASD").keys("enter").sees("Replace them?").keys("y").sees("in use")
    choose(player, "Default").keys("enter", "esc").sees_no("your own", "WASD")


def test_shift_is_bound_when_it_comes_up_alone():
    player = choose(opened("Tetris"), "Swap with the hold box")
    player.terminal.offers_releases = True
    player.keys("enter", "shift", "!").sees_no("Shift").keys("enter", "shift")
    assert "releases" in player.terminal.features
    player.send(Key("shift", "release")).sees("Shift").sees_no("Press a key")
    assert saved().keys["tetris"]["hold"] == ("shift",)
    assert "releases" not in player.terminal.features


def test_handling_takes_exact_numbers_and_says_when_it_does_not_apply():
    player = (
        opened("Key repeat").sees("do nothing", "cannot sense held").keys("enter", "9", "enter")
    )
    player.sees("from 20 to 700").keys("5", "enter").sees("95 ms").keys("right").sees("100 ms")
    player.keys("down", *["left"] * 9).sees("0, instant").keys("down", *["right"] * 9)
    assert saved().values == {"shift_delay_ms": 100, "shift_repeat_ms": 0, "soft_drop_factor": 0}


def test_the_trial_well_repeats_a_held_key_and_then_rests(config):
    config.write_text("shift_repeat_ms = 0")
    player = opened("Key repeat")
    player.terminal.offers_releases = player.terminal.reports_releases = True
    choose(player, "Try it").keys("enter").sees_no("cannot sense").send(Key("left")).wait(160)
    player.sees_no("|[][][]  ").wait(10).sees("|[][][]  ")
    assert player.terminal.deadline is None and "releases" in player.terminal.features
    assert "releases" not in player.keys("esc").sees("Key repeat").terminal.features


def test_over_ssh_the_mode_stays_off():
    player = in_settings()
    player.terminal.is_remote = player.terminal.offers_releases = True
    choose(choose(player, "Key repeat").keys("enter"), "Try it").keys("enter").sees("Over SSH")
    assert "releases" not in player.terminal.features


def test_a_failed_save_is_told_and_made_up_for(config):
    changes = config.with_name("config.changes.json")
    player = choose(in_settings(), "Ghost piece")
    changes.mkdir()
    player.keys("enter").sees("Not saved").sees_no("::")
    changes.rmdir()
    player.keys("down", "left").sees_no("Not saved")
    assert saved().values == {"ghost": False, "previews": 4}


def test_a_visitor_has_no_name_to_change_and_saves_nothing(tmp_path):
    player = (
        in_settings(store=settings_store(is_visitor=True)).sees("this visit only").sees_no("Name")
    )
    choose(player, "Ghost piece").keys("enter").sees_no("::")
    assert os.listdir(tmp_path) == ["scores"]


@pytest.mark.parametrize("size", [(40, 16), (60, 20), (74, 16), (80, 24), (200, 60)])
@pytest.mark.parametrize(
    ("page", "last"), [("", "Use the mouse"), ("Key repeat", "Try it"), ("Bounce", "vi keys")]
)
def test_every_page_fits_in_ascii_and_sleeps(size, page, last):
    player = (opened(page) if page else in_settings()).resize(*size).keys("end")
    player.sees(f"> {last}", "Esc back", *["[][][]"] * (page == "Key repeat")).sees_no("~")
    assert player.screen.isascii() and player.terminal.deadline is None


def test_the_start_screen_opens_them_and_a_change_is_in_force_in_the_next_game():
    player = Player().click("Settings").keys("enter").sees("Settings", "Key repeat")
    choose(player, "Ghost").keys("enter", "esc")
    assert saved().values == {"ghost": False}
    player.click("Tetris").keys("enter").sees("Score 0").sees_no("::")


def test_a_toys_pause_opens_them_and_stays_a_pause():
    player = Player("bounce").keys("o").sees_no("Settings").keys("p").sees("O settings")
    choose(player.keys("o"), "Characters").keys("right", "esc").sees("Paused")
    assert saved().values == {"glyphs": "auto"}


def test_the_coach_outlasts_a_change_of_settings():
    player = Player("tetris --seed 1 --coach").keys("left", "right", "p", "o")
    choose(player, "Animations").keys("enter", "esc", "p").wait(3000)
    player.keys("space").sees("2 wasted keys")


def test_the_sample_well_shows_pieces_in_the_colours_of_play():
    canvas = in_settings(ascii=False).terminal.shown
    papers = {style.paper for row in canvas.styles for style in row}
    pieces = {paper for paper in papers if paper.startswith("piece")}
    assert pieces == {f"piece_{shape}" for shape in "tijlosz"}
