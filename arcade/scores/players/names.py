"""Keeping names apart: a name that is taken, or that the screens use, gets a suffix."""

import re
from functools import cache

from arcade.core.files import digest_of
from arcade.scores.players.likeness import LookalikeNames

MARK = "~"  # no visitor can choose it, so a name that has it is plainly one that we made
MAX_CHOSEN = 19  # so that it still fits with the mark and the longest suffix

_SUFFIX_LENGTHS = (4, 8, 12)
_SCREEN_WORDS = (
    *("You", "Your best", "Your replay", "Player", "Player 1", "Player 2", "unknown"),
    *("admin", "operator", "guest", "Nobody", "Bot", "The bot", "The bots"),
    *(f"Bot {label}" for label in "ABCDEFGH12345678"),
)


def is_like_a_guests(name: str) -> bool:
    return re.fullmatch(rf"guest{MARK}[0-9a-f]{{8}}", name) is not None


def is_a_screen_word(name: str) -> bool:
    """Whether it looks like a label that the screens show in place of a name."""
    return name in _screen_words()


@cache
def _screen_words() -> LookalikeNames:
    return LookalikeNames(_SCREEN_WORDS)


def stem(name: str) -> str:
    """Without its suffix."""
    return name.partition(MARK)[0] or name


def first_free(name: str, identity: str, taken: LookalikeNames) -> str:
    """The name itself, or else with a suffix that is always the same for this `identity`."""
    if name not in taken and not is_a_screen_word(name):
        return name
    digest = digest_of(identity)
    while True:
        for length in _SUFFIX_LENGTHS:
            suffixed = f"{stem(name)[:MAX_CHOSEN]}{MARK}{digest[:length]}"
            if suffixed not in taken and not is_like_a_guests(suffixed):
                return suffixed
        digest = digest_of(digest)
