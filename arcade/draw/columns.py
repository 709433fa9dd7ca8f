"""How text fills a terminal's columns.

Terminals disagree on some letters: a joined emoji takes two columns in one, and four in another.
We call such a letter disputed. It gets the greatest width that any terminal gives it, and the
displays blank those columns and then draw the letter by itself.
"""

import re
from collections.abc import Sequence
from functools import lru_cache
from unicodedata import category, combining, east_asian_width

# A joiner at the end of a letter is not sent, because tmux would join the next border to the
# letter.
JOINER = "\u200d"

# Latin letters, and our arrows, borders and blocks. One regex match is quicker than many look-ups.
_ONE_COLUMN_EACH = re.compile("[ -\xac\xae-\u02ff\u1ea1\u2022\u2039\u203a←-↓─-●]*")
# Python's tables call circled numbers and the signs of the I Ching narrow, but glibc or a later
# version of Unicode calls them wide.
_SOMETIMES_WIDE = (
    range(0x2630, 0x2638),
    range(0x268A, 0x2690),
    range(0x3248, 0x3250),
    range(0x4DC0, 0x4E00),
    range(0x1D300, 0x1D377),
)
_SYLLABLE_ENDS = range(0x1160, 0x1200)  # the vowels and final consonants of Korean syllables
_RARE_SYLLABLE_ENDS = range(0xD7B0, 0xD800)  # Some terminals give each of these a column.
_SKIN_TONES = range(0x1F3FB, 0x1F400)
_FLAG_HALVES = range(0x1F1E6, 0x1F200)
_AS_TEXT, _AS_EMOJI = "\ufe0e", "\ufe0f"
_VIRAMA = 9  # the combining class of the sign that joins two consonants of an Indian script
_WIDEST_LETTER = 12  # the emoji of a kissing couple, where its parts are not joined


def columns(text: str) -> list[str]:
    """Split text into columns: a letter with its marks, or "" where a wide letter continues."""
    if _is_plain(text):
        return list(text)
    cells: list[str] = []
    start = 0
    for char in text:
        letter = cells[start] if cells else ""
        more = _columns_added(letter, char) if letter else None
        if more is None or len(cells) - start + more > _WIDEST_LETTER:
            start = len(cells)
            cells += [char, ""] if _is_wide(char) else [char]
        else:
            cells[start] += char
            cells += [""] * more
    return cells


def start_of_letter(cells: Sequence[str], x: int) -> int:
    """The first column of the letter that covers column x."""
    while x and not cells[x]:
        x -= 1
    return x


def end_of_letter(cells: Sequence[str], x: int) -> int:
    """The first column after the letter that covers column x."""
    x += 1
    while x < len(cells) and not cells[x]:
        x += 1
    return x


def has_disputed(text: str) -> bool:
    return not _is_plain(text) and any(map(is_disputed, columns(text)))


@lru_cache(maxsize=4096)
def is_disputed(letter: str) -> bool:
    """Whether terminals may disagree on the letter's width. They agree on letters with accents."""
    if _is_plain(letter):
        return False
    base, marks = letter[0], letter[1:]
    if (
        _is_in(base, *_SOMETIMES_WIDE, _SYLLABLE_ENDS, _RARE_SYLLABLE_ENDS)
        or category(base)[0] in "CMS"
    ):
        return True
    return any(category(mark) != "Mn" or mark in (_AS_TEXT, _AS_EMOJI) for mark in marks)


def _is_plain(text: str) -> bool:
    return text.isascii() or bool(_ONE_COLUMN_EACH.fullmatch(text))


def _is_wide(char: str) -> bool:
    return east_asian_width(char) in "WF" or _is_in(char, *_SOMETIMES_WIDE, _FLAG_HALVES)


def _columns_added(letter: str, char: str) -> int | None:
    """The most columns that `char` adds to the letter, or None if `char` begins a new letter."""
    last, kind = letter[-1], category(char)
    if char == _AS_EMOJI:
        return 0 if _is_wide(last) else 1
    if kind in ("Mn", "Me", "Cf") or _is_in(char, _SYLLABLE_ENDS):
        return 0
    if len(letter) == 1 and _is_in(letter, _FLAG_HALVES) and _is_in(char, _FLAG_HALVES):
        return 0
    is_tied = last == JOINER or (combining(last) == _VIRAMA and kind == "Lo")
    is_a_part = kind == "Mc" or _is_in(char, _RARE_SYLLABLE_ENDS, _SKIN_TONES)
    if is_a_part or (is_tied and not char.isascii()):
        return 2 if _is_wide(char) else 1
    return None


def _is_in(char: str, *blocks: range) -> bool:
    return any(ord(char) in block for block in blocks)
