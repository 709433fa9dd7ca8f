"""A terminal with a mind of its own: it scrolls at its last cell, and has its own widths."""

import re
import unicodedata

_TOKEN = re.compile(r"\x1b\[\??([\d;]*)([@-~])|(.)", re.S)


def in_parts(before, char):
    """As glibc's wcwidth."""
    if unicodedata.category(char) in ("Mn", "Me", "Cf") or "\ud7b0" <= char <= "\ud7ff":
        return 0
    return 2 if unicodedata.east_asian_width(char) in "WF" or "\u4dc0" <= char <= "\u4dff" else 1


def joined(before, char):
    """As a terminal that draws a whole emoji, or a whole syllable, in one place."""
    if char == "\ufe0f":
        return 1
    is_a_part = unicodedata.category(char) == "Mc" or "\U0001f3fb" <= char <= "\U0001f3ff"
    return 0 if is_a_part or before in ("\u200d", "\u094d") else in_parts(before, char)


def narrow_emoji(before, char):
    """As one whose tables are older than Unicode 9."""
    return 1 if unicodedata.category(char) == "So" else in_parts(before, char)


class ModelTerminal:
    def __init__(self, size, width_of=in_parts):
        (self._width, self._height), self._width_of = size, width_of
        self.rows = [[" "] * self._width for _ in range(self._height)]
        self._x = self._y = 0
        self._before = ""

    def write(self, text):
        for numbers, command, char in _TOKEN.findall(text):
            if command:
                self._obey(command, [int(number or 1) for number in numbers.split(";")])
            elif char == "\b":
                self._x -= 1
            else:
                self._draw(char)
            self._before = char

    def _obey(self, command, numbers):
        row = self.rows[self._y]
        if command == "H":
            self._y, self._x = numbers[0] - 1, numbers[1] - 1
        elif command in "ABCD":
            self._y += {"A": -1, "B": 1}.get(command, 0) * numbers[0]
            self._x += {"C": 1, "D": -1}.get(command, 0) * numbers[0]
        elif command == "@":
            row[self._x :] = [" ", *row[self._x : -1]]
        else:
            assert command in "mlJ"

    def _draw(self, char):
        row, x, width = self.rows[self._y], self._x, self._width_of(self._before, char)
        assert (self._y, x + width) < (self._height - 1, self._width), "the screen scrolls"
        assert x + width <= self._width
        row[x : x + width] = [char, ""][:width]
        self._x += width


ASTRONAUT = "👩\u200d🚀"
# Each with the most columns that a terminal gives it.
DISPUTED = {
    ASTRONAUT: 4,
    "👨\u200d👩\u200d👧\u200d👦": 8,
    "👍🏽": 4,
    "❤\ufe0f": 2,
    "1\ufe0f\u20e3": 2,
    "🇮🇳": 2,
    "🐍": 2,
    "\u4dc0": 2,
    "\u1112\ud7b0": 3,
    "कि": 2,
    "क्षि": 3,
}
