"""Keys in the real program: layouts, the wheel, false offers of releases, and a frozen link."""

import re
import time

import pytest

from tests.support.games import finished, keep
from tests.support.real.playing import journal

RELEASES_ON = b"\x1b[>15u"


def tetris_with_releases_on(pty, first_key):
    terminal = pty("tetris", kitty=True).expect(b"\x1b[5n")
    return terminal.expect(RELEASES_ON, terminal.send(first_key))


def actions_after_quitting(terminal, folder, key=b"q"):
    terminal.send(key)
    assert terminal.wait() == 0
    return journal(folder).actions


def test_a_tap_is_one_move_where_releases_are_offered_and_never_sent(pty, folder):
    terminal = tetris_with_releases_on(pty, b"x")
    terminal.send(b"\x1b[D   ")  # a held Space is just more presses there
    time.sleep(0.5)
    assert actions_after_quitting(terminal, folder) == ["cw", "left", "drop", "drop"]


def test_a_held_left_that_starts_the_game_auto_shifts(pty, folder):
    terminal = tetris_with_releases_on(pty, b"\x1b[D")
    terminal.send(b"\x1b[1;1:2D")
    time.sleep(0.5)
    assert actions_after_quitting(terminal, folder)[:3] == ["left"] * 3


def turn_the_wheel(terminal):
    """As kitty does: a report if the mouse is being reported, and five arrows if not."""
    switches = re.findall(rb"\x1b\[\?100[02]([hl])", terminal.output)
    terminal.send(b"\x1b[<64;9;9M" if switches[-1:] == [b"h"] else b"\x1b[A" * 5)


def test_the_wheel_neither_starts_a_game_nor_plays_it(pty, folder):
    terminal = pty("tetris").expect(b"\x1b[5n")
    turn_the_wheel(terminal)
    terminal.begin(b"z")
    turn_the_wheel(terminal)
    assert actions_after_quitting(terminal, folder) == ["ccw"]


def test_a_russian_layout_plays_answers_and_quits(tmux, folder):
    tmux.arcade("snake --mode wrap").expect("Score 0")
    tmux.keys("ц").expect_no("Move to start")
    tmux.keys("з").expect("Paused")
    tmux.keys("й").expect("status=0")
    assert journal(folder).actions == ["up"]
    tmux.arcade("snake --mode wrap").expect("Resume?")
    tmux.keys("н").expect("Paused")
    tmux.keys("з").expect_no("Paused")


def test_a_russian_layout_works_the_menu_the_tables_and_a_replay(tmux, scores):
    keep(scores, finished())
    tmux.arcade().expect("marathon")
    tmux.keys("End", "л", "л", "л", "Enter", "Enter").expect("Player")
    tmux.keys("Enter").expect("seek")
    tmux.keys("ю").expect("Paused")
    tmux.keys("й").expect("Player")
    tmux.keys("й", "й", "й").expect("status=0")


def test_a_bound_russian_letter_keeps_its_binding(pty, folder, config):
    config.write_text('[keys.tetris]\nleft = "ф"', encoding="utf-8")
    terminal = pty("tetris").expect(b"Score")
    assert actions_after_quitting(terminal, folder, "фяй".encode()) == ["left", "ccw"]


@pytest.mark.parametrize("key", [b"\x03", b"\x1b[99;5u", b"\x1b[1089::99;5u", b"e", b"\x1b[101u"])
def test_ctrl_c_and_a_rebound_quit_key_get_through_a_frozen_link(pty, config, key):
    config.write_text('[keys.tetris]\nquit = "e"')
    terminal = tetris_with_releases_on(pty, b"x")
    terminal.answering = False
    terminal.expect(b"stalled").send(key)
    assert terminal.wait() == 0


def test_a_rebound_quit_key_leaves_a_window_that_is_too_small(pty, config):
    config.write_text('[keys.snake]\nquit = "e"')
    terminal = pty("snake --size 50x60").expect(b"too small")
    terminal.send(b"e")
    assert terminal.wait() == 0
