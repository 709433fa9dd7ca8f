"""Whose name is whose. The first key to use a name keeps it."""

import asyncio
import hashlib
import json
import secrets
import unicodedata
from collections.abc import Callable, Iterable

from arcade.core.errors import ArcadeError, UsageError
from arcade.core.safe_text import player_name, printable
from arcade.store.folder import write_whole

_MARK = "~"  # no visitor can choose it, so a name that has it is plainly one that we made
_MAX_WISH = 19  # leaves room for the mark and the longest suffix


class CannotCheck(ArcadeError):
    """Its cause names the host's files, so that is for the log and not for the visitor."""

    def __init__(self) -> None:
        super().__init__("a new name cannot be checked just now; try again later")


def guest_name() -> str:
    return f"guest{_MARK}{secrets.token_hex(4)}"


def _likeness(name: str) -> str:
    """Names that differ only in case, accents or invisible characters count as one."""
    letters = unicodedata.normalize("NFKD", name).casefold()
    return "".join(char for char in letters if not _is_ignored(char))


def _is_ignored(char: str) -> bool:
    is_variation = "VARIATION SELECTOR" in unicodedata.name(char, "")
    return is_variation or unicodedata.combining(char) > 0 or unicodedata.category(char) == "Cf"


def _choices(wish: str, fingerprint: str) -> list[str]:
    """The names that this key could have, the best first."""
    try:
        name = player_name(printable(wish).replace(_MARK, "-")[:_MAX_WISH])
    except UsageError:  # it is blank
        name = "player"
    suffix = hashlib.sha256(fingerprint.encode()).hexdigest()
    return [name, *(f"{name}{_MARK}{suffix[:length]}" for length in (4, 8, 12))]


class Names:
    def __init__(self, path: str, local_players: Callable[[], Iterable[str]]) -> None:
        """Visitors cannot take the names of `local_players`, nor with them their games."""
        self._path, self._local_players = path, local_players
        self._owners: dict[str, str]  # name to key fingerprint
        try:
            with open(path, encoding="utf-8-sig") as file:
                self._owners = {**json.load(file)["names"]}
        except FileNotFoundError:
            self._owners = {}
        except (ValueError, KeyError, TypeError):
            raise ArcadeError(f"{path} is damaged; restore it from a backup") from None
        self._by_likeness = {_likeness(name): name for name in self._owners}

    async def name_for(self, wish: str, fingerprint: str) -> str:
        choices = _choices(wish, fingerprint)
        if name := self._owned(choices, fingerprint):
            return name
        try:  # in a thread, so that a wait for the score file holds up no game
            local = await asyncio.to_thread(lambda: set(map(_likeness, self._local_players())))
        except (ArcadeError, OSError) as error:
            raise CannotCheck from error
        if name := self._owned(choices, fingerprint):  # by another visit of this key, meanwhile
            return name
        for name in choices:
            if _likeness(name) not in local and _likeness(name) not in self._by_likeness:
                self._claim(name, fingerprint)
                return name
        raise ArcadeError("that name is taken; try another")

    def _owned(self, choices: list[str], fingerprint: str) -> str | None:
        for name in choices:
            taken = self._by_likeness.get(_likeness(name))
            if taken and self._owners[taken] == fingerprint:
                return taken
        return None

    def _claim(self, name: str, fingerprint: str) -> None:
        owners = self._owners | {name: fingerprint}
        write_whole(self._path, json.dumps({"format": 1, "names": owners}, indent=1).encode())
        self._owners, self._by_likeness[_likeness(name)] = owners, name
