"""Text that comes from people: made harmless to a terminal, and checked as a name."""

from unicodedata import category, normalize

from arcade.core.errors import UsageError

MAX_NAME = 32
_MAX_NAME_WITH_MARKS = 4 * MAX_NAME

# Invisible, but part of a spelling: the word break of Thai and Khmer, the joiners of Persian,
# Indic scripts and emoji, the Mongolian vowel separator, and the tags in some flags.
_JOINERS = frozenset("\u200b\u200c\u200d\u2060\u180e") | set(map(chr, range(0xE0020, 0xE0080)))
# Invisible, and no part of a spelling: direction marks, the soft hyphen and the byte order mark
# come along when a name is pasted.
_PASTED_MARKS = dict.fromkeys(map(ord, "\u200e\u200f\u061c\u00ad\ufeff"))


def printable(text: str) -> str:
    """Replace whatever a terminal would obey instead of show."""
    if text.isprintable():
        return text
    return "".join(char if _can_be_shown(char) else "?" for char in text)


def _can_be_shown(char: str) -> bool:
    # Zs is the spaces of every width. Co is private use, where Japanese fonts keep rare names.
    return char.isprintable() or char in _JOINERS or category(char) in ("Zs", "Co")


def player_name(text: str) -> str:
    """The one spelling of a name under which its games are kept."""
    name = normalize("NFC", text.strip(" ").translate(_PASTED_MARKS))
    # Cn is unknown to this Python, and may be a letter to the newer one that wrote a replay.
    if not all(_can_be_shown(char) or category(char) == "Cn" for char in name):
        raise UsageError("a name cannot hold control characters")
    name = name.strip()
    is_blank = all(category(char) in ("Zs", "Cf") for char in name)
    letters = sum(category(char) not in ("Mn", "Mc", "Me", "Cf") for char in name)
    if is_blank or letters > MAX_NAME or len(name) > _MAX_NAME_WITH_MARKS:
        raise UsageError(f"a name has 1 to {MAX_NAME} characters")
    return name


def name_from_login(login: str) -> str:
    """Stricter than `printable`, and it must stay so: games are stored under this spelling."""
    name = "".join(char if char.isprintable() else "?" for char in login)
    return name[:MAX_NAME].strip() or "player"
