"""Whose name is whose. The first key to use a name keeps it."""

import hashlib
import os
import re
import secrets
import unicodedata
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import lru_cache

from arcade.core.errors import ArcadeError, UsageError
from arcade.core.safe_text import player_name, printable
from arcade.serve import private
from arcade.serve.jobs import in_a_thread

MOST_NAMES_A_KEY = 10

_MARK = "~"  # no visitor can choose it, so a name that has it is plainly one that we made
_MAX_WISH = 19  # leaves room for the mark and the longest suffix


class CannotCheck(ArcadeError):
    """Its cause names the host's files, so that is for the log and not for the visitor."""

    def __init__(self) -> None:
        super().__init__("a new name cannot be checked just now; try again later")


def guest_name() -> str:
    return f"guest{_MARK}{secrets.token_hex(4)}"


def is_like_a_guests(name: str) -> bool:
    return re.fullmatch(rf"guest{_MARK}[0-9a-f]{{8}}", name) is not None


@lru_cache(maxsize=100_000)
def likeness(name: str) -> str:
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
    def __init__(self, host_folder: str, local_players: Callable[[], Iterable[str]]) -> None:
        """Visitors cannot take the names of `local_players`, nor with them their games."""
        self._path, self._local_players = os.path.join(host_folder, "names.json"), local_players
        self.reload()

    def reload(self) -> None:
        self.owners = private.read_table(self._path, "names")  # name to key fingerprint
        self._by_likeness = {likeness(name): (name, key) for name, key in self.owners.items()}

    def held_by(self, fingerprint: str) -> list[str]:
        return [name for name, owner in self.owners.items() if owner == fingerprint]

    async def name_for(self, wish: str, fingerprint: str) -> str:
        choices = _choices(wish, fingerprint)
        if name := self._owned(choices, fingerprint):
            return name
        if self.owners.get(wish) == fingerprint:  # one that it was given, and could not choose
            return wish
        return await in_a_thread(lambda: self._claim(choices, fingerprint))

    @contextmanager
    def held_still(self) -> Iterator[None]:
        """Meanwhile no other thread or process gives a name out."""
        with private.locked(self._path):
            self.reload()
            yield

    def give(self, name: str, fingerprint: str) -> None:
        """Call this within `held_still`."""
        owners = self.owners | {name: fingerprint}
        private.write_table(self._path, "names", owners)
        self.owners, self._by_likeness[likeness(name)] = owners, (name, fingerprint)

    def _owned(self, choices: list[str], fingerprint: str) -> str | None:
        for name in choices:
            taken, owner = self._by_likeness.get(likeness(name), ("", ""))
            if owner == fingerprint:
                return taken
        return None

    def _claim(self, choices: list[str], fingerprint: str) -> str:
        try:
            local = set(map(likeness, self._local_players()))
        except (ArcadeError, OSError) as error:
            raise CannotCheck from error
        with private.locked(self._path):
            try:
                self.reload()
            except ArcadeError as error:
                raise CannotCheck from error
            if name := self._owned(choices, fingerprint):  # by another visit of this key, meanwhile
                return name
            if len(held := self.held_by(fingerprint)) >= MOST_NAMES_A_KEY:
                limit = f"a key can have {MOST_NAMES_A_KEY} names"
                raise ArcadeError(f"{limit}; use one of yours, such as {held[0]}")
            for name in choices:
                if likeness(name) not in local and likeness(name) not in self._by_likeness:
                    self.give(name, fingerprint)
                    return name
        raise ArcadeError("that name is taken; try another")


def why_not_as_wished(name: str, wish: str) -> str:
    """Empty if it is the name that was asked for."""
    if name == wish:
        return ""
    if _MARK in name:
        return f"{name.rpartition(_MARK)[0]} is somebody else's name"
    if likeness(name) == likeness(wish):
        return "that is how you first spelled it"
    return f"a name has 1 to {_MAX_WISH} characters that show, and no {_MARK}"
