"""After a renaming, no screen shows the name that a log still has."""

import pytest

from arcade.scores.choices import MenuChoiceStore
from tests.support.fake_terminal import Player
from tests.support.games import finished, keep
from tests.support.players import keep_match


@pytest.fixture
def rename(cli):
    return lambda: cli("admin", "rename", "rude", "polite")


@pytest.mark.parametrize("game", ["match", "duel", "against bots"])
def test_a_replay(scores, cli, rename, tmp_path, game):
    if game == "match":
        keep_match(scores, "ada", "rude")
    else:
        options = {"bots": 2} if game == "against bots" else {}
        keep(scores, finished("tetris", "versus", player="rude", options=options, bot_ms=0))
    rename()
    viewer = Player(name="polite").open("Scores", "your games").keys("enter")
    viewer.sees("polite", "Space").sees_no("rude")
    cli("replay", 1, "--cast", tmp_path / "cast", "--export", tmp_path / "log")
    assert "rude" not in (tmp_path / "cast").read_text("utf-8")
    assert (tmp_path / "log").read_bytes() == scores.log(1)


def test_a_race_also_when_it_is_resumed(scores, rename):
    keep(scores, finished("tetris", "sprint", player="rude"))
    Player("tetris --race 1").sees("rude").keys("left", "q")
    rename()
    Player("tetris --race 1").keys("y").sees("polite").sees_no("rude")
    Player("tetris --race 1", name="polite").sees("Your replay")


def test_the_result_of_a_match_that_was_begun_before(rename):
    Player("snake --mode versus", name="rude").keys("up", "q")
    rename()
    polite = Player("snake --mode versus", name="polite").keys("y").sees("polite")
    polite.keys("p").wait(30_000).sees("Another round", "polite").sees_no("rude")


def test_the_start_screens_choices_follow(folder):
    Player(name="rude").click("sprint").keys("enter", "ctrl-c")
    choices = MenuChoiceStore(str(folder), "polite", ["polite", "rude"])
    choices.load()
    assert choices.last == "tetris sprint"
