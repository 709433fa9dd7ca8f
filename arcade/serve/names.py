"""Whose name is whose. The first key to use a name keeps it."""

import hashlib
import json
import os
import secrets
import unicodedata
from collections.abc import Callable, Iterable

from arcade.errors import ArcadeError
from arcade.store.folder import write_whole
from arcade.text import printable

_MARK = "~"  # no visitor can choose it, so a name that has it is plainly one that we made
_MAX_WISH = 19  # leaves room for the mark and the longest suffix


def guest_name() -> str:
    return f"guest{_MARK}{secrets.token_hex(4)}"


def _likeness(name: str) -> str:
    """Names that differ only in case or accents count as one."""
    letters = unicodedata.normalize("NFKD", name).casefold()
    return "".join(char for char in letters if not unicodedata.combining(char))


class Names:
    def __init__(self, path: str, local_players: Callable[[], Iterable[str]]) -> None:
        """Visitors cannot take the names of `local_players`, nor with them their games."""
        self._path, self._local_players = path, local_players
        self._owners: dict[str, str] = {}  # name to key fingerprint
        if os.path.exists(path):
            try:
                with open(path, encoding="utf-8-sig") as file:
                    self._owners = {**json.load(file)["names"]}
            except (ValueError, KeyError, TypeError):
                raise ArcadeError(f"{path} is damaged; restore it from a backup") from None
        self._by_likeness = {_likeness(name): name for name in self._owners}

    def name_for(self, wish: str, fingerprint: str) -> str:
        wish = printable(wish).replace(_MARK, "-")[:_MAX_WISH].strip() or "player"
        suffix = hashlib.sha256(fingerprint.encode()).hexdigest()
        for name in (wish, *(f"{wish}{_MARK}{suffix[:length]}" for length in (4, 8, 12))):
            taken = self._by_likeness.get(_likeness(name))
            if taken and self._owners[taken] == fingerprint:
                return taken
            if not taken and _likeness(name) not in map(_likeness, self._local_players()):
                self._claim(name, fingerprint)
                return name
        raise ArcadeError("that name is taken; try another")

    def _claim(self, name: str, fingerprint: str) -> None:
        owners = self._owners | {name: fingerprint}
        write_whole(self._path, json.dumps({"format": 1, "names": owners}, indent=1).encode())
        self._owners, self._by_likeness[_likeness(name)] = owners, name
