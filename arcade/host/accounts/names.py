"""The name that a visitor gets or chooses."""

import os

from arcade.core.errors import UsageError
from arcade.core.safe_text import player_name, printable
from arcade.scores.players.likeness import look_alike
from arcade.scores.players.names import MARK, MAX_CHOSEN

RULE = f"a name has 1 to {MAX_CHOSEN} characters that show, and no {MARK}"


def guest_name() -> str:
    return f"guest{MARK}{os.urandom(4).hex()}"


def proposed_by(user_name: str) -> str:
    """Turn an SSH user name into the closest name that a visitor is allowed to choose."""
    shown = printable(user_name)[:MAX_CHOSEN]
    try:
        return player_name("".join("-" if look_alike(char, MARK) else char for char in shown))
    except UsageError:  # it is blank
        return "player"


def chosen(text: str) -> str:
    """Check a name that a visitor has typed, and return it as it is stored."""
    name = player_name(text)
    if proposed_by(name) != name:
        raise UsageError(RULE)
    return name
