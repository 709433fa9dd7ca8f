"""What wine cannot deliver, fed to the module directly. The codes are from PDCurses' curses.h."""

import curses
from unittest.mock import Mock

import pytest

from arcade.core.events import Key, MouseEvent, TerminalNotice
from arcade.terminal.windows import WindowsConsole

KEY_MOUSE = 0x21B


def events_for(*codes):
    console = WindowsConsole()
    console._window = Mock(get_wch=Mock(side_effect=[*codes, curses.error("no input")]))
    return console.read(console.now())


def test_both_sets_of_arrows():
    arrows = [Key(name) for name in ("up", "left", "right", "down")]
    assert (
        events_for(0x103, 0x104, 0x105, 0x102) == events_for(0x1C2, 0x1C4, 0x1C6, 0x1C8) == arrows
    )


def test_other_keys_and_an_unknown_one():
    names = ["enter", "enter", "backspace", "q", "esc", "ctrl-c"]
    assert events_for("\r", 0x1CB, "\b", "Q", 0x101, "\x1b", "\x03") == list(map(Key, names))


def test_an_arrow_is_itself_with_ctrl_or_alt():
    arrows = [Key(name) for name in ("up", "left", "right", "down")]
    assert events_for(0x1E0, 0x1BB, 0x1BC, 0x1E1) == arrows
    assert events_for(0x1EA, 0x1ED, 0x1EC, 0x1EB) == arrows


def test_a_letter_is_not_the_key_that_has_its_number():
    assert events_for(*"ąățф") == [Key(letter) for letter in "ąățф"]


def test_a_resize():
    assert events_for(0x222) == [TerminalNotice("resized")]


@pytest.mark.parametrize("shift", [0, 0x4000000])
@pytest.mark.parametrize(
    ("state", "motion"), [(2, "press"), (8, "press"), (0, "drag"), (1, "release")]
)
def test_the_left_button_and_its_double_click(monkeypatch, state, motion, shift):
    monkeypatch.setattr(curses, "getmouse", lambda: (0, 4, 5, 0, state | shift))
    assert events_for(KEY_MOUSE) == [MouseEvent(motion, 4, 5)]


@pytest.mark.parametrize(("x", "state"), [(4, 0x40), (4, 0x400), (-1, 0)])
def test_the_middle_button_a_right_release_and_a_sideways_wheel_are_nothing(monkeypatch, x, state):
    monkeypatch.setattr(curses, "getmouse", lambda: (0, x, x, 0, state))
    assert events_for(KEY_MOUSE) == []


def test_the_deadline_ends_the_wait():
    assert events_for() == []


@pytest.mark.parametrize(("state", "motion"), [(0x10000, "wheel up"), (0x200000, "wheel down")])
def test_the_wheel(monkeypatch, state, motion):
    monkeypatch.setattr(curses, "getmouse", lambda: (0, -1, -1, 0, state))
    assert events_for(KEY_MOUSE) == [MouseEvent(motion, -1, -1)]


def test_function_keys_plain_and_with_shift():
    assert events_for(0x109, 0x114, 0x115) == [Key("f1"), Key("f12"), Key("f1")]


@pytest.mark.parametrize("state", [0x800, 0x2000])
def test_a_right_click_counts_and_so_does_the_second_of_a_double_click(monkeypatch, state):
    monkeypatch.setattr(curses, "getmouse", lambda: (0, 4, 6, 0, state))
    assert events_for(KEY_MOUSE) == [MouseEvent("right press", 4, 6)]
