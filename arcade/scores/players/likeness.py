"""Which names look so alike that one player could pass for another.

As in Unicode's TS #39, each character is replaced by its prototype, the one character that stands
for all that look like it. The result is a skeleton, and lookalike names share a skeleton.
"""

import unicodedata
from collections import defaultdict
from collections.abc import Iterable
from functools import cache, lru_cache
from typing import NamedTuple

# Unicode calls these letters, marks or symbols, but they draw nothing.
_BLANK = "\u034f\u115f\u1160\u17b4\u17b5\u2800"
_ACCENTS = range(0x300, 0x370)  # of Latin, Greek and Cyrillic; other scripts' marks are spelling
# Two letters of the same script count as alike only in these scripts. Unicode also lists such pairs
# in Thai, Hebrew and Han, but people who read those scripts tell the letters apart.
_SCRIPTS_WITH_LOOKALIKES = ("LATIN", "ARABIC")


class _NameAppearance(NamedTuple):
    letters: str  # in lower case
    accents: tuple[tuple[int, str], ...]  # each with its position
    skeletons: frozenset[tuple[str, str]]  # names that look alike have one of these in common


class LookalikeNames:
    """A set of names, where `in` is true for any name that looks like one of them."""

    def __init__(self, names: Iterable[str] = ()) -> None:
        self._by_skeleton: defaultdict[tuple[str, str], list[str]] = defaultdict(list)
        for name in names:
            self.add(name)

    def add(self, name: str) -> None:
        for skeleton in _appearance_of(name).skeletons:
            self._by_skeleton[skeleton].append(name)

    def __contains__(self, name: str) -> bool:
        skeletons = _appearance_of(name).skeletons
        candidates = (
            other for skeleton in skeletons for other in self._by_skeleton.get(skeleton, ())
        )
        return any(look_alike(name, other) for other in candidates)


def look_alike(name: str, other_name: str) -> bool:
    one, other = _appearance_of(name), _appearance_of(other_name)
    if not one.skeletons & other.skeletons:
        return False
    # People leave accents out, so Ha is Hà. But they do not swap them, so Hạ is not Hà.
    if one.accents and other.accents and one.accents != other.accents:
        return False
    return not any(map(_are_told_apart, one.letters, other.letters))


def _are_told_apart(letter: str, other: str) -> bool:
    script = _script_of(letter)
    is_one_script = script == _script_of(other) and letter.isalpha() and other.isalpha()
    return letter != other and is_one_script and script not in _SCRIPTS_WITH_LOOKALIKES


def _script_of(letter: str) -> str:
    return unicodedata.name(letter, "").partition(" ")[0]


@lru_cache(maxsize=100_000)
def _appearance_of(name: str) -> _NameAppearance:
    visible = "".join(filter(_is_visible, unicodedata.normalize("NFKD", name)))
    visible = " ".join(visible.split())
    bare, accents = "", []
    for char in visible:
        if ord(char) in _ACCENTS:
            accents.append((len(bare), char))
        else:
            bare += char
    bare = unicodedata.normalize("NFC", bare)
    skeletons = {
        ("as written", bare.translate(_prototypes())),  # AIice matches Alice
        ("in any case", _caseless_skeleton(bare)),
        ("in any case", _caseless_skeleton(bare.casefold())),
    }
    letters = unicodedata.normalize("NFC", visible).casefold()
    return _NameAppearance(letters, tuple(accents), frozenset(skeletons))


def _is_visible(char: str) -> bool:
    is_variation = "VARIATION SELECTOR" in unicodedata.name(char, "")
    return not (is_variation or char in _BLANK or unicodedata.category(char) == "Cf")


def _caseless_skeleton(text: str) -> str:
    """Capital I is left alone here: its prototype is l, so Ian would come to match Lan."""
    return "I".join(part.translate(_prototypes()) for part in text.split("I")).casefold()


@cache
def _prototypes() -> dict[int, str]:
    """The prototype of each character in Unicode's table of confusables.

    Sequences are left out: in a terminal, `rn` is twice as wide as `m`.
    """
    try:
        from confusable_homoglyphs.confusables import confusables_data
    except ModuleNotFoundError:
        # Every host has this library, but `scores --import` must work without it.
        return {}
    prototypes: dict[int, str] = {}
    # The library lists each pair of lookalikes under both characters. A prototype therefore has the
    # longest list in its group.
    by_length = sorted(confusables_data.items(), key=lambda item: (-len(item[1]), item[0]))
    for prototype, lookalikes in by_length:
        group = [
            text.strip("\u200e")
            for text in (prototype, *sorted(other["c"] for other in lookalikes))
        ]
        chars = [text for text in group if len(text) == 1]
        for char in chars:
            prototypes.setdefault(ord(char), chars[0])
    return prototypes
