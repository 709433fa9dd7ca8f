"""A scored game can be played with the mouse. The game here is the one in the guide."""

from arcade import games
from arcade.core.events import MouseEvent
from tests.support.fake_terminal import FakeTerminal, Player
from tests.support.games import saved_log


def click(player, side, motion="press"):
    board = player.app.loop._painted.controller.view.board
    x = board.x if side == "left" else board.right - 1
    return player.send(MouseEvent(motion, x, board.y)).wait(100)


def test_a_click_starts_the_clock_and_is_saved(lit_side):
    click(Player("lamps --seed 1"), lit_side).sees("Score 1").keys("q")
    assert saved_log().actions == [lit_side]
    Player("lamps --seed 1").sees("Resume?", "Score 1")


def test_a_click_can_end_the_game_and_its_replay_verifies(lit_side, cli):
    ada = click(Player("lamps --seed 1"), "right" if lit_side == "left" else "left")
    click(ada, lit_side).wait(1100).sees("GAME OVER", "Score 0")
    assert cli("replay", 1, "--verify")[0] == 0


def test_a_click_that_the_view_does_not_take_starts_nothing(lit_side):
    ada = click(Player("lamps --seed 1"), lit_side, "right press").send(MouseEvent("press", 0, 0))
    ada.wait(5000).sees("Move to start")


def test_an_action_that_the_keymap_does_not_list_never_reaches_the_log(lit_side, monkeypatch):
    monkeypatch.setattr(games.find("lamps").modes[0].view, "point", lambda view, mouse: "up")
    click(Player("lamps --seed 1"), lit_side).sees("Move to start")


def test_a_click_ends_a_pause_but_does_not_play_until_the_count_is_over(lit_side):
    ada = click(Player("lamps --seed 1"), lit_side).keys("p").sees("Paused")
    click(click(ada, "left").sees("Starts in 3"), "left").keys("q")
    assert saved_log().actions == [lit_side]


def test_a_game_with_no_keys_asks_for_a_click_and_its_help_names_the_buttons(lit_side, monkeypatch):
    (mode,) = games.find("lamps").modes
    monkeypatch.setattr(mode, "keymap", mode.keymap._replace(buttons={}))
    Player("lamps").sees("Click to start").keys("?").sees("Click a lamp")


def test_a_click_that_was_made_while_the_link_hung_is_dropped(lit_side):
    ada = click(Player("lamps --seed 1"), lit_side).freeze().wait(5000).click("Q quit")
    ada.thaw().sees("the connection stalled")


def test_the_game_gets_the_mouse_over_ssh_where_the_menus_do_not(lit_side, host, monkeypatch):
    monkeypatch.setattr(FakeTerminal, "is_remote", True)
    assert "clicks" not in host.visit("bob", "snake").terminal.features
    ada = host.visit("ada", "lamps --seed 1")
    assert "clicks" in ada.terminal.features
    assert "clicks" in click(ada, lit_side).sees("Score 1").terminal.features
    assert "clicks" in ada.wait(5000).sees("Another round?").terminal.features
