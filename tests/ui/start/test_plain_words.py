"""What the start screen says of each option, and where the settings are."""

import pytest

from arcade import games
from tests.support.fake_terminal import Player
from tests.support.games import MODES, saved_log, setup_of


@pytest.mark.parametrize(("game", "mode"), MODES)
@pytest.mark.parametrize("size", [(80, 24), (140, 45)])
def test_each_option_says_in_full_what_it_does(game, mode, size):
    ada = Player(size=size).go_to(game.capitalize(), mode).keys("tab")
    for option in ada.app.loop._painted.item.selectors:
        assert "table" not in option.help
        ada.sees(f"{option.caption} ", *option.help.split()).keys("down")


@pytest.mark.parametrize(
    ("game", "mode", "options", "title"),
    [
        ("tetris", "versus", {"bots": 3, "level": 12}, "Tetris versus: 3 bots, level 12"),
        ("snake", "versus", {"bots": 0, "players": 2}, "Snake versus: 2 players, no bots"),
        ("snake", "versus", {"bots": 1, "players": 2}, "Snake versus: 2 players, 1 bot"),
        ("tetris", "nes", {}, "Tetris NES"),
    ],
)
def test_titles(game, mode, options, title):
    assert str(games.title_of(setup_of(game, mode, options=options))) == title


def test_an_action_starts_one_game_and_does_not_stay_on():
    ada = Player().go_to("Tetris", "ultra").sees("T daily ultra").keys("b").sees("Demo").keys("q")
    ada.keys("t").sees("daily").keys("q", "enter", "left", "ctrl-c")
    assert saved_log().setup.deal == "random"


def test_the_settings_tab_has_the_settings_with_both_games_and_ssh_at_the_end():
    ada = Player().go_to("Settings").sees("Theme", "Animations", "::", "@@").sees_no("SSH")
    ada.keys("down", "down", "right").sees("colorblind")
    ada.keys("end").sees("When you play over SSH").keys("esc", "right").sees("New games in")
    assert ada.app.settings.look.theme == "colorblind"


def test_help_is_aligned_left():
    rows = Player("snake").keys("?").screen.splitlines()
    starts = {len(row) - len(row.lstrip(" |")) for row in rows if row.strip(" |+-")}
    body = [row for row in rows if "Eat the fruit" in row or "Fill the" in row or "Score " in row]
    assert len(body) >= 2 and len({len(row) - len(row.lstrip(" |")) for row in body}) == 1 < len(
        starts
    )
