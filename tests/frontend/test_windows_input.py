"""What wine cannot deliver, fed to the module directly. The codes are from PDCurses' curses.h."""

import curses
from unittest.mock import Mock

from arcade.events import Key, Mouse, Notice
from arcade.terminal.windows import WindowsConsole


def events_for(*codes):
    console = WindowsConsole()
    console._window = Mock(getch=Mock(side_effect=[*codes, -1, -1]))
    return console.wait(console.now())


def test_both_sets_of_arrows():
    arrows = [Key(name) for name in ("up", "left", "right", "down")]
    assert (
        events_for(0x103, 0x104, 0x105, 0x102) == events_for(0x1C2, 0x1C4, 0x1C6, 0x1C8) == arrows
    )


def test_other_keys_and_an_unknown_one():
    names = ["enter", "enter", "backspace", "q", "esc", "ctrl-c"]
    assert events_for(13, 0x1CB, 8, ord("Q"), 0x109, 27, 3) == [Key(name) for name in names]


def test_a_resize():
    assert events_for(0x222) == [Notice("resized")]


def test_the_mouse(monkeypatch):
    for state, motion in ((2, "press"), (0, "drag"), (1, "release")):
        monkeypatch.setattr(curses, "getmouse", lambda state=state: (0, 4, 5, 0, state))
        assert events_for(0x21B) == [Mouse(motion, 4, 5)]


def test_the_deadline_ends_the_wait():
    assert events_for() == []
