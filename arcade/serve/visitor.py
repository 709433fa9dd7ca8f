"""Who got in, and what they may do."""

from typing import NamedTuple


class KeyPermissions(NamedTuple):
    terminal: bool = True
    command: str | None = None  # runs in place of whatever is asked for


class Visitor(NamedTuple):
    address: str
    user_name: str  # as given to ssh
    fingerprint: str | None  # None for a guest
