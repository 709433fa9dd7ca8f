"""A window that is one row short loses the key bar, and the board keeps its size."""

import pytest

from tests.support.fake_terminal import Player


def board_of(player):
    return player.app.loop._painted.controller.view.board


@pytest.mark.parametrize(
    "command", ["snake", "snake --size large", "tetris", "tetris --mode versus"]
)
def test_the_keys_show_only_while_nobody_plays(command):
    usual = board_of(Player(command, name="bob"))
    ada = Player(command, size=(80, 23)).sees("Q quit")
    assert board_of(ada)[2:] == usual[2:]
    assert "---" in ada.keys("down").sees_no("Q quit").screen.splitlines()[-1]
    ada.keys("p").sees("P resume", "Q quit")
    assert "---" in ada.keys("p").wait(1300).sees_no("Q quit").screen.splitlines()[-1]


def test_a_notice_still_shows_during_play_and_leaves_no_trace(monkeypatch):
    ada = Player("snake --mode wrap", size=(80, 23)).keys("down")
    border = ada.screen.splitlines()[-1]
    monkeypatch.setattr(type(ada.app.session), "watchers", 1)
    ada.wait(200).sees("1 watching")
    monkeypatch.undo()
    assert ada.wait(200).screen.splitlines()[-1] == border


@pytest.mark.parametrize(
    ("window", "columns"), [((80, 22), 10), ((120, 35), 20), ((140, 44), 40), ((140, 45), 40)]
)
def test_tetris_has_cells_of_whole_rows_wherever_they_fit(window, columns):
    ada = Player("tetris", size=window, ascii=False).sees("Q quit")
    assert board_of(ada).width == columns
    assert ("▄" in ada.screen or "▀" in ada.screen) == (columns == 10)
