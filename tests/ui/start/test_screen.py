"""Somebody who has read nothing finds everything with the arrows and Enter."""

import json
import re

import pytest

from arcade import games
from arcade.core.events import MouseEvent
from arcade.scores.choices import MenuChoiceStore
from arcade.ui.start.friends import LocalSession
from tests.support.fake_terminal import Player
from tests.support.games import MODES, entry_of, finished, saved_log


def at(game, mode, **how):
    return Player(**how).go_to(game.capitalize(), mode)


def add(scores, player, score, **fields):
    scores.add(entry_of(finished(**fields), player=player, score=score), b"")


TABS = "Today", "Tetris", "Snake", "Bounce", "People", "Scores", "Settings"


@pytest.mark.parametrize("size", [(40, 16), (44, 16), (60, 20), (80, 24), (160, 48)])
def test_every_tab_is_in_sight_and_a_game_is_one_enter_away(host, size):
    for ada in (Player(size=size, session=LocalSession()), host.visit("bob", size=size)):
        last_in_sight = "classic" if size[1] > 16 else "NES"
        ada.sees(*TABS, "> marathon", last_in_sight).keys("enter").sees("Score 0").keys("q")


def test_left_and_right_go_round_the_tabs_and_each_keeps_its_row():
    ada = Player(session=LocalSession()).keys("down", "right").sees("> normal").sees_no("ultra")
    ada.keys("left").sees("> sprint").keys("left").sees("Streak").keys("left").sees("Theme")
    ada.keys("right", "right").sees("> sprint")


def picture_on(player):
    """What stands between the list and the card."""
    canvas = player.terminal.shown
    top = next(y for y, row in enumerate(player.screen.splitlines()) if "Settings" in row) + 2
    return str([(canvas.chars[y][18:42], canvas.styles[y][18:42]) for y in range(top, top + 10)])


@pytest.mark.parametrize("ascii", [True, False])
def test_no_two_modes_have_the_same_picture(ascii):
    modes = [(game, mode) for game, mode in MODES if games.find(game).mode(mode).poster]
    screens = [at(game, mode, ascii=ascii) for game, mode in modes]
    assert ("tetris", "marathon") in modes and len(set(map(picture_on, screens))) == len(modes)
    assert not any("█" in player.screen for player in screens)


def test_the_white_pieces_in_the_nes_picture_are_blocks_like_the_others():
    ada = Player(ascii=False).go_to("Tetris", "nes").sees_no("[]")
    assert any(style.reverse for style in ada.terminal.shown.styles[17][18:44])


def test_with_eight_colours_a_pictures_ghost_and_garbage_differ_from_its_pieces():
    ada = Player(ascii=False)
    ada.terminal.look = ada.terminal.look._replace(colours=8)
    ada.resize(80, 24).sees("::::::").sees_no("[]")
    ada.go_to("Tetris", "dig").sees("######").sees_no("[]")


def test_the_arcade_opens_on_the_toy_that_a_release_stored_as_the_last_choice(folder):
    choices = MenuChoiceStore(str(folder), "ada", ())
    choices.last = "more bounce"
    choices.save()
    Player().keys("enter").sees("Earth")


def test_the_options_are_changed_there_and_enter_plays_at_once():
    ada = at("snake", "normal").sees("Speed", "Board", "small", "T daily normal", "B watch the bot")
    ada.keys("tab", "right", "right", "right", "down", "right", "enter", "up", "q")
    assert saved_log().setup.options == {"size": "24x16", "speed": 7}


def test_versus_starts_the_chosen_bot_and_the_coach_coaches():
    ada = at("tetris", "versus").sees("Bot level").keys("tab", "left")
    ada.keys("down", "down", "down", "down", "right")
    ada.keys("enter", "left", "right", "left", "right", "space").sees("4 wasted keys").keys("q")
    assert saved_log().setup.options == {"level": 20}


def test_the_daily_game_and_the_bot_are_there_but_not_remembered():
    ada = at("snake", "maze").keys("tab", "right").sees("<  pillars  >")
    ada.keys("t", "up", "q")
    assert (saved_log().setup.deal, saved_log().setup.options) == ("daily", {"level": "pillars"})
    ada.keys("b").sees("Demo 1x").keys("q", "q")
    again = Player().sees("> maze", "<  pillars  >").keys("enter").sees("Move to start")
    again.sees_no("daily", "Demo")


def test_choices_are_each_players_own_and_never_change_the_command():
    Player().keys("tab", "right", "right", "q")
    Player().sees("<     3     >")
    Player(name="bob").sees("<     1     >")
    Player("tetris").keys("left", "q")
    assert saved_log().setup.options == {}


@pytest.mark.parametrize(
    "text", ["junk", "[]", '{"version": 1, "last": 1, "modes": {"tetris marathon": {"level": 99}}}']
)
def test_damaged_choices_give_the_defaults(folder, text):
    Player().keys("tab", "right", "q")
    next(folder.glob("choices*/*")).write_text(text)
    Player().sees("<     1     >")


def test_a_newer_versions_choices_are_left_alone(folder):
    Player().keys("tab", "right", "q")
    path = next(folder.glob("choices*/*"))
    path.write_text(text := json.dumps({"version": 2}))
    Player().keys("tab", "right", "q")
    assert path.read_text() == text


def test_it_shows_the_best_scores_for_those_very_options_and_the_players_own(scores):
    for number in range(12):
        add(scores, f"player{number}", 500 + number, options={"size": "19x10", "speed": 7})
    add(scores, "ada", 40, options={"size": "19x10", "speed": 7})
    ada = at("snake", "normal").sees("No record yet").sees_no("player11")
    ada.keys("tab", "right", "right", "right").sees("Best 511", " 1  player11", "13  ada")


def test_each_table_has_its_own_unfinished_game_and_so_has_a_chosen_seed(tmp_path):
    (tmp_path / "mine.txt").write_text(">....\n.....\n")
    for flags in ("--mode maze", f"--level '{tmp_path}/mine.txt'", "--mode maze --seed 1"):
        Player(f"snake {flags}").sees_no("Resume?").keys("right", "q", gap=10)
    Player("snake --mode maze --seed 2").sees("Resume?", "another seed").keys("q")
    ada = Player().open("Scores", "unfinished").sees("mine.txt", "Snake maze, not ranked")
    assert ada.screen.count("Snake maze") == 3
    while "> Snake maze: mine" not in ada.screen:
        ada.keys("down")
    ada.keys("enter").sees("Paused").keys("q", "d").sees("mine.txt", "Give it up?")
    ada.keys("n").sees("mine.txt").keys("d", "y").sees_no("mine.txt")
    assert ada.screen.count("Snake maze") == 2


def test_help_works_here_and_no_mode_speaks_of_an_original():
    Player().keys("?").sees("The arcade", "every ten lines").keys("x").sees("> marathon")
    for game, mode in MODES:
        at(game, mode, size=(120, 40)).sees_no("original")
    at("tetris", "classic").sees("A wide board")


def test_the_mouse_chooses_changes_and_plays():
    ada = Player().click("Snake").click("wrap").sees("Snake wrap").click("small").sees("medium")
    ada.send(MouseEvent("wheel up", 0, 0)).sees("Snake normal")
    ada.click("wrap").click("medium").sees("large").click("Enter play").sees("wrap: large board")
    ada.keys("q").click("Tetris").click("> marathon").sees("Move to start")


def test_nothing_but_the_days_countdown_wakes_it_outside_play(scores, set_time):
    set_time("2026-12-29 12:00:30")
    add(scores, "ada", 40)
    ada = Player(size=(200, 60))
    to_the_own_table = "end", "left", "enter", "enter", "c", "a"
    for key in ("down", "tab", "?", "x", "esc", "home", *to_the_own_table):
        assert ada.keys(key).sleep_ms > (29_000 if "New games in" in ada.screen else 3600_000)
    ada.sees("Snake normal", "Player")


def test_esc_on_too_small_goes_back_and_not_out():
    ada = Player().keys("enter", "left").resize(20, 5).sees("too small")
    ada.keys("esc").resize(80, 24).sees("> marathon", "unfinished game. Enter", "resumes it.")
    assert ada.resize(20, 5).keys("esc").has_left


@pytest.mark.parametrize("size", [(40, 16), (45, 30), (60, 20), (62, 16), (120, 35), (200, 60)])
def test_every_menu_and_table_works_in(scores, size):
    add(scores, "山田" * 12, 40)
    ada = (
        Player(size=size)
        .sees("> marathon", "No record yet")
        .keys("tab", "right")
        .sees("First level", " 2 ")
    )
    assert re.search("Any key closes this|Down scrolls, Esc closes", ada.keys("?").screen)
    ada.keys("x", "esc")
    ada.open("Scores", "high scores").sees("Snake normal", "40").keys("enter").sees(
        "山田", "40", "Esc back"
    )
    ada.keys("esc", "esc").open("Scores", "unfinished")
    ada.sees("Unfinished games").keys("esc").sees("> unfinished")
