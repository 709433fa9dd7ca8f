"""Screen readers follow the terminal's cursor, so it stays on the chosen row."""

import pytest

from arcade.terminal.ansi_display import AnsiDisplay
from arcade.terminal.capabilities import TerminalCapabilities
from tests.support.fake_terminal import Player
from tests.support.games import finished, keep
from tests.support.model_terminal import ModelTerminal


def at_the_cursor(player):
    x, y = player.terminal.shown.cursor
    return player.screen.splitlines()[y][x:]


@pytest.mark.parametrize(
    ("tab", "item", "keys", "row"),
    [
        ("Tetris", "dig", [], "> dig"),
        ("Tetris", "sprint", ["tab", "down"], "Lines"),
        ("Tetris", "sprint", ["tab", "esc"], "> sprint"),
        ("Bounce", "", [], " Bounce"),
        ("Settings", "", [], " Settings"),
        ("Settings", "", ["down", "down"], "> Theme"),
        ("Scores", "high scores", ["enter", "home", "down"], "> Tetris marathon"),
        ("Scores", "your page", ["enter", "home"], "> Snake normal"),
    ],
)
def test_the_cursor_is_on_the_chosen_row(scores, tab, item, keys, row):
    keep(scores, finished()), keep(scores, finished("tetris", "marathon"))
    assert at_the_cursor(Player().go_to(tab, item).keys(*keys)).startswith(row)


def test_a_game_leaves_the_cursor_alone_as_moving_it_would_cost_bytes():
    assert Player().keys("enter").terminal.shown.cursor is None


def test_a_host_moves_the_cursor_there_after_each_frame():
    ada, terminal = Player(), ModelTerminal((80, 24))
    display = AnsiDisplay(terminal.write, (80, 24), ada.terminal.look, TerminalCapabilities())
    for _ in range(3):
        canvas = ada.keys("down").terminal.shown
        display.forget()
        display.show(canvas)
        assert (terminal._x, terminal._y) == canvas.cursor
