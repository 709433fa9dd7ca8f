"""What a terminal can tell the program."""

from typing import Literal, NamedTuple

NAMED_KEYS = (
    *("left", "right", "up", "down", "space", "enter", "esc", "tab", "backspace"),
    *("home", "end", "pageup", "pagedown", "insert", "delete"),
)
_CONTROL_KEYS = {
    "\r": "enter",
    "\n": "enter",
    "\t": "tab",
    "\b": "backspace",
    "\x7f": "backspace",
    "\x1b": "esc",
    " ": "space",
}


class Key(NamedTuple):
    name: str  # one of NAMED_KEYS, a lower-case character, or such as "ctrl-c"
    motion: Literal["press", "repeat", "release"] = "press"
    unshifted: str = ""  # set where Shift changed the name

    @property
    def button(self) -> str:
        """Ties a release to its press, whatever became of Shift in between."""
        return self.unshifted or self.name


class Mouse(NamedTuple):
    motion: Literal["press", "drag", "release"]
    x: int
    y: int


class Notice(NamedTuple):
    what: Literal["resized", "unfocused", "suspend", "hangup"]


Event = Key | Mouse | Notice


def key_name(char: str) -> str:
    if char in _CONTROL_KEYS:
        return _CONTROL_KEYS[char]
    return f"ctrl-{chr(ord(char) + 64).lower()}" if char < " " else char.lower()
