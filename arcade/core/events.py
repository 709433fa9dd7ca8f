"""What a terminal can tell the program."""

import unicodedata
from collections.abc import Container
from typing import Literal, NamedTuple

FUNCTION_KEYS = tuple(f"f{number}" for number in range(1, 13))
LONE_MODIFIERS = ("shift", "ctrl")  # they arrive only while the terminal reports releases
NAMED_KEYS = (
    *("left", "right", "up", "down", "space", "enter", "esc", "tab", "backspace"),
    *("home", "end", "pageup", "pagedown", "insert", "delete"),
    *FUNCTION_KEYS,
    *LONE_MODIFIERS,
)
_ALWAYS_OBEYED = ("ctrl-c", "ctrl-z", "ctrl-l")
_CONTROL_KEYS = {
    "\r": "enter",
    "\n": "enter",
    "\t": "tab",
    "\b": "backspace",
    "\x7f": "backspace",
    "\x1b": "esc",
    " ": "space",
}
_RUSSIAN_PLACES = dict(
    zip("ёйцукенгшщзхъфывапролджэячсмитьбю", "`qwertyuiop[]asdfghjkl;'zxcvbnm,.", strict=True)
)


class Key(NamedTuple):
    name: str  # one of NAMED_KEYS, a lower-case character, or such as "ctrl-c"
    motion: Literal["press", "repeat", "release"] = "press"
    place: str = ""  # the key of a US keyboard that it sits on, if known and not the name
    delayed: bool = False  # typed into a frozen link, by a player who could not see the game

    @property
    def physical(self) -> str:
        """The key's position, which ties a release to its press even if Shift has changed."""
        return self.place or self.name

    def meant(self, bound: Container[str]) -> "Key":
        """The key that the player meant, if this one is not bound.

        A non-Latin letter counts as the US key in its place. If Shift or Ctrl is bound to an
        action, it may still be down at the next key, and must not modify that key.
        """
        if self.name in bound or self.name in _ALWAYS_OBEYED:
            return self
        if "ctrl" in bound and self.name.startswith("ctrl-"):
            return self._replace(name=self.name.removeprefix("ctrl-"))
        if "shift" in bound and self.place and len(self.name) == 1 and not self.name.isalpha():
            return self._replace(name=self.place)
        if not is_non_latin_letter(self.name):
            return self
        return self._replace(name=self.place or _RUSSIAN_PLACES.get(self.name, self.name))


class MouseEvent(NamedTuple):
    motion: Literal["press", "drag", "release", "right press", "wheel up", "wheel down"]
    x: int
    y: int


class TerminalNotice(NamedTuple):
    what: Literal["resized", "unfocused", "suspend", "hangup", "probe answered"]


Event = Key | MouseEvent | TerminalNotice


def key_name(char: str, keep_case: bool = False) -> str:
    """Empty for a character that no key types."""
    if char in _CONTROL_KEYS:
        return _CONTROL_KEYS[char]
    if char < " ":
        return f"ctrl-{chr(ord(char) + 64).lower()}"
    if not char.isprintable() or char == "\ufffd":
        return ""
    return char if keep_case else char.lower()


def is_non_latin_letter(name: str) -> bool:
    """Marks count too: they are the vowels of the Indian and Thai layouts."""
    if name.isascii() or len(name) != 1:
        return False
    return unicodedata.category(name)[0] in "LM" and "LATIN" not in unicodedata.name(name, "")
