"""Text for a grid of columns: measured, and cut or padded to fit."""

import re

from arcade.core.safe_text import printable

# Our arrows, borders and blocks. Knowing them spares a game the memory of Unicode's tables.
_ONE_COLUMN_EACH = re.compile("[ -~°·•←-↓─-●]*")


def columns(text: str) -> list[str]:
    """One string a column: accents join their letter, and a wide letter is followed by ""."""
    if text.isascii() or _ONE_COLUMN_EACH.fullmatch(text):
        return list(text)
    import unicodedata

    cells: list[str] = []
    letter = 0
    for char in text:
        ends_syllable = "\u1160" <= char <= "\u11ff"  # of Korean, written in parts
        if cells and (ends_syllable or unicodedata.category(char) in ("Mn", "Me", "Cf")):
            cells[letter] += char
            continue
        letter = len(cells)
        cells += [char, ""] if unicodedata.east_asian_width(char) in "WF" else [char]
    return cells


def width(text: str) -> int:
    return len(text if text.isascii() else columns(text))


def fit(text: str, room: int) -> str:
    """Make text printable and exactly `room` columns wide."""
    cells = columns(printable(text))
    if len(cells) > room:
        end = room - 1 if cells[room - 1] else room - 2  # never half of a wide letter
        cells = [*cells[:end], "~"]
    return "".join(cells) + " " * (room - len(cells))


def wrap(text: str, room: int) -> list[str]:
    import textwrap

    return textwrap.wrap(text, room, break_on_hyphens=False)


def duration(ms: int) -> str:
    minutes, seconds = divmod(ms // 1000, 60)
    if minutes < 60:
        return f"{minutes}:{seconds:02}"
    return f"{minutes // 60}:{minutes % 60:02}:{seconds:02}"


def stopwatch(ms: int) -> str:
    return f"{duration(ms)}.{ms % 1000:03}"
