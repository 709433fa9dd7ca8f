"""Who got in, and what they may do."""

from typing import NamedTuple


class Permit(NamedTuple):
    terminal: bool = True
    command: str | None = None  # runs in place of whatever is asked for


class Visitor(NamedTuple):
    address: str
    wish: str  # the SSH user name
    fingerprint: str | None  # None for a guest
    permit: Permit
