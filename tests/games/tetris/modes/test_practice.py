import json

import pytest

from arcade.core.errors import ArcadeError
from arcade.host.ssh import remote
from arcade.replay import recorder
from tests.support.fake_terminal import Player
from tests.support.games import DATA, saved_log

PRACTICE = "tetris --mode practice"


def test_it_sleeps_between_keys_and_a_long_rest_does_not_end_it():
    ada = Player(PRACTICE).keys("space").wait(3000).sees("Pieces 1").sees_no("Time", "Best")
    assert ada.terminal.deadline is None
    ada.wait(25 * 3600 * 1000).keys("space").sees("Pieces 2")


def test_undo_works_after_a_top_out_and_a_resume(scores):
    Player(PRACTICE).keys(*["space"] * 30).sees("No room left").keys("q")
    ada = Player(PRACTICE).sees("Resume?").keys("y", "p", "u").sees_no("No room left")
    ada.keys(*["u"] * 15).sees("Pieces 0", "Score 0")
    ada.keys("r").sees("Give it up?").keys("y", "q")
    assert saved_log() is None and not scores.entries()


def test_a_full_log_makes_no_table(scores, monkeypatch):
    monkeypatch.setattr(recorder, "MAX_INPUTS", 2)
    Player(PRACTICE).keys("left", "left").wait(3000).sees("log is full")
    assert not scores.entries()


def test_the_start_screen_offers_the_drill_and_no_table():
    ada = Player().click("practice").sees("Key drill").sees_no("Best", "record", "daily", "Fumen")
    ada.keys("tab", "right", "enter", "left", "right", "space")
    ada.sees("Retries 1", "2 wasted keys", "Pieces 0")


@pytest.mark.parametrize(
    ("written", "undo", "hint"),
    [("", "u", "h"), ('left = "h"\nhold = "u"', "b", "i"), ('undo = "h"', "h", "i")],
)
def test_its_keys_yield_to_the_players(config, written, undo, hint):
    config.write_text(f"[keys.tetris]\n{written}")
    ada = Player(PRACTICE)
    ada.sees(f"{undo.capitalize()} undo", f"{hint.upper()} hint")
    ada.keys("space", undo, hint).sees("Pieces 0", "Hint")
    Player("tetris").keys(undo, hint).sees_no("undo", "Hint")


def test_its_keys_yield_to_the_screens_changes(config):
    changes = (DATA / "settings-changes-1.json").read_text()
    stored = json.loads(changes)
    stored["changes"] = {"keys.tetris.left": {"value": ["h"], "over": None}}
    config.with_suffix(".changes.json").write_text(json.dumps(stored))
    Player(PRACTICE).sees("I hint")


@pytest.mark.parametrize(
    "command",
    [
        f"{PRACTICE} --daily",
        f"{PRACTICE} --demo",
        "bot tetris --mode practice",
        "tetris --mode dig --lines 20",
        "tetris --lines 30",
    ],
)
def test_flags_that_do_not_go_together_get_one_line(cli, command):
    status, _, errors = cli(*command.split())
    assert (status, errors.count("\n")) == (2, 1)


def test_a_host_allows_all_but_fumen():
    for command in (f"{PRACTICE} --drill", "tetris --mode sprint --lines 100"):
        assert remote.parse(command).command == "tetris"
    for text in ("v115@vhAAgH", "||", "abc", ""):
        with pytest.raises(ArcadeError):
            remote.parse(f"tetris --fumen {text}")


def test_restarting_asks_after_half_a_minute_of_thought():
    ada = Player(PRACTICE).keys("space", "r").sees("Pieces 0").sees_no("Give it up?")
    ada.keys("space").wait(31_000).keys("r").sees("Give it up?")
