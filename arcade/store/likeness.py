"""Which names a reader would take for one another."""

import unicodedata
from collections import defaultdict
from collections.abc import Iterable
from functools import cache, lru_cache
from typing import NamedTuple

# Unicode calls these letters, marks or symbols, but they draw nothing.
_BLANK = "\u034f\u115f\u1160\u17b4\u17b5\u2800"
_ACCENTS = range(0x300, 0x370)  # of Latin, Greek and Cyrillic; other scripts' marks are spelling
# Unicode also pairs letters within Thai, Hebrew or Han, which their readers never mix up.
_SCRIPTS_WITH_TWINS = ("LATIN", "ARABIC")


class _NameAppearance(NamedTuple):
    letters: str  # in lower case
    accents: tuple[tuple[int, str], ...]
    skeletons: frozenset[tuple[str, str]]  # names that look alike have one of these in common


class Lookalikes:
    """A set of names, in which one is found by its looks."""

    def __init__(self, names: Iterable[str] = ()) -> None:
        self._by_skeleton: defaultdict[tuple[str, str], list[str]] = defaultdict(list)
        for name in names:
            self.add(name)

    def add(self, name: str) -> None:
        for skeleton in _look_of(name).skeletons:
            self._by_skeleton[skeleton].append(name)

    def __contains__(self, name: str) -> bool:
        skeletons = _look_of(name).skeletons
        near = (other for skeleton in skeletons for other in self._by_skeleton.get(skeleton, ()))
        return any(look_alike(name, other) for other in near)


def look_alike(name: str, other_name: str) -> bool:
    one, other = _look_of(name), _look_of(other_name)
    if not one.skeletons & other.skeletons:
        return False
    # People leave accents out, so Ha is Hà. But they do not swap them, so Hạ is not Hà.
    if one.accents and other.accents and one.accents != other.accents:
        return False
    return not any(map(_are_told_apart, one.letters, other.letters))


def _are_told_apart(letter: str, other: str) -> bool:
    script = _script_of(letter)
    is_one_script = script == _script_of(other) and letter.isalpha() and other.isalpha()
    return letter != other and is_one_script and script not in _SCRIPTS_WITH_TWINS


def _script_of(letter: str) -> str:
    return unicodedata.name(letter, "").partition(" ")[0]


@lru_cache(maxsize=100_000)
def _look_of(name: str) -> _NameAppearance:
    visible = "".join(filter(_shows, unicodedata.normalize("NFKD", name)))
    visible = " ".join(visible.split())
    bare, accents = "", []
    for char in visible:
        if ord(char) in _ACCENTS:
            accents.append((len(bare), char))
        else:
            bare += char
    bare = unicodedata.normalize("NFC", bare)
    skeletons = {
        ("as written", bare.translate(_prototypes())),
        ("in any case", _caseless_skeleton(bare)),
        ("in any case", _caseless_skeleton(bare.casefold())),
    }
    letters = unicodedata.normalize("NFC", visible).casefold()
    return _NameAppearance(letters, tuple(accents), frozenset(skeletons))


def _shows(char: str) -> bool:
    is_variation = "VARIATION SELECTOR" in unicodedata.name(char, "")
    return not (is_variation or char in _BLANK or unicodedata.category(char) == "Cf")


def _caseless_skeleton(text: str) -> str:
    """Capital I looks like l, which makes AIice into Alice, but must not make Ian into Lan."""
    return "I".join(part.translate(_prototypes()) for part in text.split("I")).casefold()


@cache
def _prototypes() -> dict[int, str]:
    """For each character in Unicode's confusables, the one that stands for all that look like it.

    Sequences are left out: in a terminal, `rn` is twice as wide as `m`.
    """
    try:
        from confusable_homoglyphs.confusables import confusables_data
    except ModuleNotFoundError:  # no host starts without it, and an import must work in a clone
        return {}
    prototypes: dict[int, str] = {}
    # The library lists each pair under both of its sides, so the longest lists are the prototypes'.
    by_length = sorted(confusables_data.items(), key=lambda item: (-len(item[1]), item[0]))
    for prototype, twins in by_length:
        group = [text.strip("\u200e") for text in (prototype, *sorted(twin["c"] for twin in twins))]
        chars = [text for text in group if len(text) == 1]
        for char in chars:
            prototypes.setdefault(ord(char), chars[0])
    return prototypes
