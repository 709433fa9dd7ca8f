"""The keys that take a piece to a wall or to the floor, where no key can be held."""

import pytest

from arcade.core.events import Key
from arcade.games.tetris import marathon
from arcade.games.tetris.settings import MODERN_KEYS, PRACTICE_KEYS
from arcade.kit.keys import key_presets
from arcade.replay.log import GameLogError, parse
from arcade.replay.recorder import Recorder
from arcade.settings.store import settings_store
from tests.support.fake_terminal import Player
from tests.support.games import saved_log

T_FIRST = next(seed for seed in range(99) if marathon(seed).piece.shape == "T")
SHORTCUTS = ("left_wall", "right_wall", "floor")


def keys_in_force(keymap=PRACTICE_KEYS):
    keys = settings_store().load().keys_of(keymap)
    return [keys[action] for action in SHORTCUTS]


@pytest.mark.parametrize(
    ("key", "moves"), [("s", ["left"] * 3), ("d", ["right"] * 4), ("f", ["soft"] * 19)]
)
def test_the_log_gets_ordinary_moves_and_the_piece_does_not_lock(key, moves):
    Player(f"tetris --seed {T_FIRST}").keys(key, key, "q")
    assert saved_log().actions == moves and set(saved_log().times) == {0}
    assert Recorder(saved_log()).game.figures["pieces"] == 0


def test_in_a_match_the_moves_name_the_seat():
    Player(f"tetris --mode versus --seed {T_FIRST}").keys("s", "q", gap=1)
    assert saved_log().actions == ["1 left"] * 3


@pytest.mark.parametrize("action", SHORTCUTS)
def test_no_log_may_hold_a_shortcut(action):
    Player("tetris").keys("left", "q")
    with pytest.raises(GameLogError):
        parse(saved_log().encode().replace(b"left", action.encode()))


def test_a_move_that_locks_the_piece_leaves_the_next_one_alone():
    ada = Player(f"tetris --seed {T_FIRST}").keys("f", *["left", "right"] * 7, "s", "q", gap=20)
    well = Recorder(saved_log()).game
    assert ada.has_left and saved_log().actions[-3:] == ["right", "left", "left"]
    assert well.figures["pieces"] == 1 and well.piece.x in (3, 4)


def test_each_is_one_press():
    Player(f"tetris --seed {T_FIRST}").keys("x", "d", "f", "space", "q")
    figures = Recorder(saved_log()).game.figures
    assert (figures["keys"], figures["faults"]) == (4, 0)


@pytest.mark.parametrize(
    ("has_releases", "advice"), [(False, "S: to left wall"), (True, "  to left wall")]
)
def test_the_coach_teaches_them_where_keys_cannot_be_held(has_releases, advice):
    ada = Player(f"tetris --coach --seed {T_FIRST}")
    ada.terminal.reports_releases = has_releases
    for _ in range(3):
        ada.send(Key("left"), Key("left", "release")).wait(200)
    ada.keys("space").sees("2 wasted keys", advice)
    assert ("F: to the floor" in ada.resize(90, 24).keys("space").screen) != has_releases


def test_the_coach_names_the_floor_key_after_a_slow_soft_drop():
    ada = Player(f"tetris --coach --seed {T_FIRST}", size=(60, 24)).sees_no("F: to the floor")
    ada.keys(*["down"] * 19, "space", gap=40).sees("F: to the floor")
    ada.wait(200).keys("f", "space").sees_no("F: to the floor")


def test_their_default_keys_yield_to_a_players_own(config):
    assert keys_in_force() == [("s",), ("d",), ("f",)]
    config.write_text('[keys.tetris]\nsoft = "s"\nright = "d"\nhold = ["f", ","]')
    assert keys_in_force() == keys_in_force(MODERN_KEYS) == [("v",), (".",), (";",)]


def test_the_wasd_set_of_an_earlier_release_is_still_that_set(config):
    config.write_text(
        '[keys.tetris]\nleft = ["a", "left"]\nsoft = ["s", "down"]\ncw = ["w", "up"]\n'
        'right = ["d", "right"]\nccw = ["j", "z"]\nhalf = "k"'
    )
    assert settings_store().load().keys_of(PRACTICE_KEYS) == key_presets(PRACTICE_KEYS)["WASD"]


def test_the_settings_say_whether_handling_applies_as_soon_as_the_terminal_answers():
    ada = Player("tetris").keys("p", "o").sees("set by your terminal")
    ada.click("Key repeat").sees("These settings do nothing")
    ada.sees("S (left wall)", "F (floor)")
    ada.sees("How long you must hold an arrow")
    ada.keys("esc").terminal.offers_releases = True
    ada.send().sees("167 ms").click("Key repeat").sees("so these settings work").sees_no(
        "left wall"
    )
