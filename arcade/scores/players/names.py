"""Keeping names apart: a name that is taken, or that the screens use, gets a suffix."""

import re
from functools import cache

from arcade.core.files import digest_of
from arcade.scores.players.likeness import LookalikeNames

# Visitors cannot choose a name with this character, so it marks the names that the arcade makes.
MARK = "~"
MAX_CHOSEN = 19  # A name of this length still fits with the mark and the longest suffix.

_SUFFIX_LENGTHS = (4, 8, 12)
_SCREEN_WORDS = (
    *("You", "Your best", "Your replay", "Player", "Player 1", "Player 2", "unknown"),
    *("admin", "operator", "guest", "Nobody", "Bot", "The bot", "The bots"),
    *(f"Bot {label}" for label in "ABCDEFGH12345678"),
)


def is_like_a_guests(name: str) -> bool:
    return re.fullmatch(rf"guest{MARK}[0-9a-f]{{8}}", name) is not None


def is_a_screen_word(name: str) -> bool:
    """Whether the name looks like a label that the screens show in place of a name."""
    return name in _screen_words()


@cache
def _screen_words() -> LookalikeNames:
    return LookalikeNames(_SCREEN_WORDS)


def stem(name: str) -> str:
    """The name without its suffix."""
    return name.partition(MARK)[0] or name


def first_free(name: str, identity: str, taken: LookalikeNames) -> str:
    """Return the name if it is free, or else add a suffix that is derived from `identity`."""
    if name not in taken and not is_a_screen_word(name):
        return name
    digest = digest_of(identity)
    while True:
        for length in _SUFFIX_LENGTHS:
            suffixed = f"{stem(name)[:MAX_CHOSEN]}{MARK}{digest[:length]}"
            if suffixed not in taken and not is_like_a_guests(suffixed):
                return suffixed
        digest = digest_of(digest)
