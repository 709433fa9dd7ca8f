"""On a player's own terminal, their games follow a change of name, and nobody else's do."""

import sqlite3
from contextlib import closing

import pytest

from arcade.scores import own_games
from arcade.scores.store import ScoreStore
from arcade.settings.store import settings_store
from tests.support.fake_terminal import Player
from tests.support.games import finished, keep, saved_log

SPRINT, MARATHON = "tetris --mode sprint --daily", "tetris --daily"


@pytest.fixture(autouse=True)
def ada(config):
    config.write_text('name = "ada"')


def owner(command=""):
    return Player(command, name=None)


def types_a_name(player, name):
    return player.open("Settings").keys("enter", *name, "enter")


def players_of(scores):
    return [entry.player for entry in scores.entries()]


@pytest.mark.parametrize("where", ["on the screen", "in the file"])
def test_everything_follows_a_new_name(scores, cli, config, where):
    owner(SPRINT).keys("left").top_out()
    owner(MARATHON).keys("left", "r", "y", "q")  # an attempt that leaves no game
    keep(scores, finished("snake", "maze", bot_ms=35_000))
    owner().open("Tetris", "dig").keys("left", "q")
    if where == "in the file":
        config.write_text('name = "zed"')
    else:
        types_a_name(owner(), "zed").sees("Your games have followed").keys("esc").sees("Today 1/3")
    zed = owner().sees("> dig*").go_to("Today").sees("Streak 1 day")
    zed.go_to("Snake", "maze").sees("1 of 8 cleared")
    zed.open("Scores", "your page").sees("Your page: zed", "Snake maze")
    owner(SPRINT).sees("Not ranked")
    owner(MARATHON).sees("Not ranked")
    owner("tetris --mode dig").sees("Resume?").keys("y", "p").wait(1300).top_out()
    assert players_of(scores) == ["zed"] * 3 and saved_log() is None
    assert [cli("replay", number, "--verify")[0] for number in (1, 2, 3)] == [0] * 3


def test_an_unfinished_daily_game_is_still_ranked(scores):
    owner(MARATHON).keys("left", "q")
    types_a_name(owner(), "zed")
    owner(MARATHON).keys("y", "p").wait(1300).top_out()
    assert [(entry.player, entry.ranked) for entry in scores.entries()] == [("zed", True)]


def test_a_game_that_has_not_begun_is_played_under_the_new_name(scores):
    owner("tetris").keys("p", "o", "enter", *"zed", "enter", "esc").keys("left").top_out()
    assert players_of(scores) == ["zed"]


def test_somebody_else_plays_with_the_flag_also_under_a_name_that_was_given_up(scores):
    owner("tetris").top_out()
    Player("tetris", name="bob").top_out()
    types_a_name(owner(), "zed")
    Player("tetris", name="ada").top_out()
    owner("tetris").top_out()
    assert players_of(scores) == ["zed", "bob", "ada", "zed"]


def test_somebody_who_came_with_the_flag_changes_only_their_own_name(scores):
    owner("tetris").top_out()
    Player("tetris", name="bob").top_out()
    types_a_name(Player(name="bob"), "rob").sees("--name rob")
    owner("tetris").top_out()
    assert players_of(scores) == ["ada", "rob", "ada"]


def test_two_settings_files_on_one_account_are_two_people(scores, monkeypatch, tmp_path):
    owner("tetris").top_out()
    (tmp_path / "bob.toml").write_text('name = "bob"')
    monkeypatch.setenv("ARCADE_CONFIG", str(tmp_path / "bob.toml"))
    owner("tetris").top_out()
    assert players_of(scores) == ["ada", "bob"]


@pytest.mark.parametrize(
    ("answer", "name", "rows"),
    [
        ("y", "bob", [("bob", True), ("bob", False)]),  # one person has one ranked attempt
        ("n", "ada", [("bob", True), ("ada", True)]),
        ("esc", "ada", [("bob", True), ("ada", True)]),
    ],
)
def test_a_name_that_has_games_is_joined_only_if_the_player_says_so(scores, answer, name, rows):
    Player(MARATHON, name="bob").top_out()
    owner(MARATHON).top_out()
    types_a_name(owner(), "bob").sees("bob already has 1 game", "(y/n)").keys(answer)
    owner().sees_no("(y/n)")
    assert settings_store().load().name == name
    assert [(entry.player, entry.ranked) for entry in scores.entries()] == rows


@pytest.mark.parametrize("has_games", [False, True])
def test_borrowing_a_name_in_the_file_never_takes_its_games(scores, config, has_games):
    Player("tetris", name="bob").top_out()
    owner("tetris").top_out() if has_games else owner()
    config.write_text('name = "bob"')
    owner().sees("Is that you?").keys("n").sees("Today")
    config.write_text('name = "zed"')
    owner().sees("Today")
    assert players_of(scores) == ["bob"] + ["zed"] * has_games


def test_the_games_of_a_hosts_visitor_can_be_neither_joined_nor_taken(scores):
    owner("tetris").top_out()
    keep(scores, finished(player="bob"))
    with scores.players(write=True) as record:
        record.add_key("bob", "SHA256:bob")
    types_a_name(owner(), "bob").sees("Somebody else has played as bob")
    types_a_name(owner(), "thief").sees("bob keeps 1 game")
    assert players_of(scores) == ["ada", "bob"]


def test_a_locked_score_file_puts_the_move_off(scores, config, folder, monkeypatch):
    monkeypatch.setattr(ScoreStore.__init__, "__defaults__", (0.05, lambda _: None))
    owner("tetris").top_out()
    with closing(sqlite3.connect(folder / "scores.db")) as other:
        other.execute("BEGIN EXCLUSIVE")
        # A click is quicker than the arrows, each of which would wait for the lock.
        types_a_name(owner().click("Settings"), "zed").sees("cannot be changed now")
        assert settings_store().load().name == "ada"
        config.write_text('name = "zed"')
        assert "cannot move to your new name yet" in owner().notes[0]
    owner()
    assert players_of(scores) == ["zed"]


def test_games_verify_after_two_people_have_each_given_up_one_name(scores, cli, folder):
    for new in ("zed", "yan"):
        keep(scores, finished(player="ada"))
        own_games.move(scores, "ada", new, lambda _: None)
    keep(scores, finished(player="ada"))
    assert players_of(scores) == ["zed", "yan", "ada"]
    assert [cli("replay", number, "--verify")[0] for number in (1, 2, 3)] == [0] * 3
    with closing(sqlite3.connect(folder / "scores.db")) as db, db:
        db.execute("UPDATE scores SET player = (SELECT player FROM scores WHERE id = 1)")
    assert [cli("replay", number, "--verify")[0] for number in (1, 2, 3)] == [0, 1, 1]


def test_a_merge_keeps_the_new_name(scores, cli, folder):
    keep(scores, finished())
    own_games.move(scores, "ada", "zed", lambda _: None)
    cli("scores", "--scores", folder / "other", "--import", folder)
    assert players_of(ScoreStore(str(folder / "other"))) == ["zed"]
