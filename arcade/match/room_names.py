"""A room's name is text, like a player's, that must also come whole through an ssh command."""

from arcade.core.errors import UsageError
from arcade.core.safe_text import player_name


def room_name(text: str) -> str:
    """Quotes round it are a shell's, and no part of it."""
    name = " ".join(player_name(text.strip("'\" ")).split())
    if name.startswith("-") or " --" in name:
        raise UsageError("a room's name cannot look like a flag")
    return name


def same_room(one: str, other: str) -> bool:
    """People tell each other these names aloud."""
    return one.casefold() == other.casefold()
