"""In the replay viewer: the keys, the faults, and games that begin there."""

import pytest

from arcade.replay.log import parse
from arcade.replay.recorder import verify
from arcade.scores.entries import why_unranked
from arcade.ui.session import NewGameRefused, Session
from tests.support.fake_terminal import Player
from tests.support.games import DATA, finished, keep, recorder_of, saved_log


def watching(scores, recorder, **more):
    """A lists the tables that have no leader, and those of past days."""
    keep(scores, recorder)
    return Player(**more).open("Scores", "high scores").keys("a", "enter", "enter", "p", gap=0)


def played(*actions, mode="marathon", **fields):
    """An action every two seconds, and then the game is left to end."""
    recorder = recorder_of("tetris", mode, **fields)
    for number, action in enumerate(actions):
        recorder.advance(2000 * number)
        recorder.act(action)
    recorder.advance(3_600_000)
    return recorder


def keys_row(player):
    return player.screen.splitlines()[-2][:26].split()


def test_keys_show_as_they_are_pressed_and_when_stepping(scores):
    ada = watching(scores, played("hold", "drop"))
    assert keys_row(ada) == ["Pressed", "C"]
    assert keys_row(ada.keys("p").wait(2100).keys("p")) == ["Pressed", "Space"]
    assert "Space" not in keys_row(ada.keys(",", ","))
    ada.sees("Enter take over", "V review", "Q quit").keys("p").sees("C race")


def test_a_match_shows_the_keys_of_the_followed_seat(scores):
    ada = watching(scores, played("1 hold", mode="versus", options={"bots": 2}), size=(80, 26))
    assert ada.screen.split()[-1] == "C"
    assert ada.keys("tab").screen.split()[-1] != "C"


def test_f_goes_from_fault_to_fault_and_stays_after_the_last(scores):
    ada = watching(scores, played("drop", "left", "right", "drop", "cw", "ccw", "drop"))
    ada.keys("f").sees("0:06/", "Mistake 1").keys("f").sees("0:12/", "Mistake 2")
    before = ada.screen.splitlines()[:-1]
    assert ada.keys("f").sees("0:12/", "No more mistakes").screen.splitlines()[:-1] == before


def test_enter_plays_on_as_a_new_game(scores, folder):
    daily = played("drop", "drop", "drop", "drop", deal="daily", seed=20260102, player="bob")
    ada = watching(scores, daily).keys("end", "enter").sees("Over: rewind first")
    ada.keys("home", "right", "enter").sees("Paused", "restart")
    copy = saved_log()
    assert (copy.clock, copy.actions, copy.setup.player) == (5000, ["drop"] * 3, "ada")
    assert copy.setup.id != daily.log.setup.id
    ada.keys("p").wait(1500).top_out().sees("Not ranked: it was")
    assert [entry.ranked for entry in scores.entries()] == [True, False]
    assert scores.log(1) == daily.log.encode() and verify(parse(scores.log(2)))
    assert not list(folder.glob("tries*/*"))
    ada.keys("n").sees("0:05/")


@pytest.mark.parametrize("key", ["enter", "c"])
def test_games_from_the_replays_of_such_games_do_not_pile_up(scores, folder, key):
    ada = watching(scores, played("drop", "drop")).keys("home", "right")
    for _ in range(3):
        ada.keys(key)
        if key == "enter":
            ada.keys("p").wait(1500)
        ada.top_out().sees("Another round?").keys("w")
    assert len(scores.entries()) == 4
    ada.keys("q", "n").sees("0:05/").keys("q").sees("Tetris marathon", "every attempt")
    assert not list(folder.glob("opponents*/*"))


def test_a_host_can_refuse_the_new_game(scores):
    class Full(Session):
        def check_new_game(self):
            raise NewGameRefused("no room")

    watching(scores, finished(), session=Full()).keys("enter").sees("no room")
    assert saved_log() is None


def test_c_challenges_the_replay(scores):
    watching(scores, played("drop", player="bob")).keys("c").sees("bob", "Move to start")


def test_a_stored_game_that_was_played_on_still_opens():
    log = parse((DATA / "race-1" / "played-on.log").read_bytes())
    assert why_unranked(log, verify(log)) == "it was rewound"


def test_the_help_names_every_key_in_the_least_window(scores):
    ada = watching(scores, played("hold", "drop"), size=(40, 16)).sees("? help")
    ada.keys("?").sees("Home End", "the next mistake", "race this replay").sees_no("next player")
    ada.keys("esc").sees("Paused")


def test_playing_on_leaves_a_game_only_if_it_went_on(scores):
    ada = watching(scores, played("drop", "drop", "drop")).keys("p", "enter", "q")
    assert saved_log() is None
    ada.keys("enter", "p").wait(1500).keys("left", "q")
    assert saved_log().actions[-1] == "left"
    ada.keys("c").sees("Neck and neck", "Move to start").keys("space", "q")
    Player().open("Scores", "unfinished").sees("marathon, rewound", "marathon, racing a replay")
