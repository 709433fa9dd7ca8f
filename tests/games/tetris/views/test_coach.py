"""The finesse coach, with the player's own keys."""

import shutil
import sqlite3
from contextlib import closing

import pytest

from arcade.core.events import Key
from arcade.games.tetris import marathon
from arcade.replay.log import parse
from arcade.scores.journals.unfinished import JournalFolder
from tests.support.fake_terminal import Player
from tests.support.games import DATA, saved_log

T_FIRST = next(seed for seed in range(99) if marathon(seed).piece.shape == "T")
NO_HALF_TURN = "[keys.tetris]\nhalf = []"
ACCUSED = "1 wasted key"


@pytest.mark.parametrize(
    "flags", ["--coach", "--drill", "--mode versus --coach", "--bots 2 --coach"]
)
@pytest.mark.parametrize(("written", "is_fault"), [("", True), (NO_HALF_TURN, False)])
def test_two_turns_are_a_fault_only_with_a_key_for_the_half_turn(config, flags, written, is_fault):
    config.write_text(written)
    ada = Player(f"tetris {flags} --seed {T_FIRST}").keys("x", "x", "space")
    assert (ACCUSED in ada.screen) == is_fault
    ada.keys("q")
    assert sum("bound" in action for action in saved_log().actions) == (not is_fault)


@pytest.mark.parametrize("has_releases", [True, False])
def test_shift_is_a_key_only_where_the_terminal_reports_it(config, has_releases):
    config.write_text('[keys.tetris]\nhalf = "shift"')
    ada = Player(f"tetris --coach --seed {T_FIRST}")
    ada.terminal.offers_releases = has_releases
    assert (ACCUSED in ada.keys("x", "x", "space").screen) == has_releases


def test_it_follows_a_change_of_keys_in_one_game(config):
    command, turns = f"tetris --drill --seed {T_FIRST}", ["x", "x", "space"]
    Player(command).keys(*turns).sees("Retries 1").keys("q")
    config.write_text(NO_HALF_TURN)
    Player(command).keys("y", "p", *turns).sees("Retries 1", "Pieces 1").keys("u", "q")
    config.write_text("")
    Player(command).keys("y", "p", *turns).sees("Retries 2", "Pieces 0")


def test_the_replay_is_judged_as_the_game_was(config, cli, scores):
    config.write_text(NO_HALF_TURN)
    ada = Player(f"tetris --seed {T_FIRST}").keys("x", "x").top_out()
    assert scores.entry(1).figures["faults"] == 0 and cli("replay", 1, "--verify")[0] == 0
    config.write_text("")
    ada.send(Key("w")).sees("seek").sees_no(" A ", "Half").keys("f").sees("No mistakes")


@pytest.mark.parametrize(
    ("sample", "faults"), [("scores-2-slow-repeats.db", 1), ("scores-4-quick-taps.db", 0)]
)
def test_a_row_that_an_earlier_release_judged_verifies(cli, folder, scores, sample, faults):
    folder.mkdir()
    shutil.copy(DATA / sample, folder / "scores.db")
    assert scores.entry(1).figures["faults"] == faults and cli("replay", 1, "--verify")[0] == 0
    with closing(sqlite3.connect(folder / "scores.db")) as db, db:
        db.execute("UPDATE scores SET figures = json_set(figures, '$.pieces', 1)")
    assert cli("replay", 1, "--verify")[0] == 1


def test_the_round_after_a_stored_drill_has_todays_rules(folder):
    log = parse((DATA / "practice" / "drill-slow-repeats.log").read_bytes())
    JournalFolder(str(folder)).start(log.setup).save(log)
    Player().open("Scores", "unfinished").keys("enter").sees("Retries 1").keys("r", "left", "q")
    assert saved_log().setup.rules == 3
