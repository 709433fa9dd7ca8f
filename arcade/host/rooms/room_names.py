"""Room names. They follow the rules for player names, and must also survive an ssh command."""

from contextlib import suppress

from arcade.core.errors import UsageError
from arcade.core.safe_text import player_name

_PUNYCODE = "xn--"


def room_name(text: str) -> str:
    """Check a typed room name, and remove any quotes that a shell has left round it."""
    text = text.strip("'\" ")
    if text.startswith(_PUNYCODE):
        with suppress(UnicodeError):
            text = text.removeprefix(_PUNYCODE).encode("ascii").decode("punycode")
    name = " ".join(player_name(text).split())
    if name.startswith("-") or " --" in name:
        raise UsageError("a room's name cannot look like a flag")
    return name


def as_ascii(name: str) -> str:
    """Escape a name for a terminal without Unicode. `room_name` reads it back."""
    return name if name.isascii() else _PUNYCODE + name.encode("punycode").decode()


def same_room(one: str, other: str) -> bool:
    """Ignore case, because people tell each other room names aloud."""
    return one.casefold() == other.casefold()
