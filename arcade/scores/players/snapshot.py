"""The players and bans as they were at one moment, for look-ups that must not wait for a file."""

import re
from collections.abc import Iterable, Mapping
from functools import cached_property
from typing import NamedTuple


class RegisteredPlayer(NamedTuple):
    """Somebody who has, or had, an SSH key."""

    # A player has one name, unless an early release gave their key several names.
    names: tuple[str, ...]
    keys: Mapping[str, str]  # each fingerprint, with the day on which it was added, if known
    former_names: tuple[str, ...] = ()
    dropped_keys: tuple[str, ...] = ()
    id: int = 0  # The id is 0 for a player who was read from an earlier release's names.json.

    @property
    def name(self) -> str:
        return self.names[0]

    @property
    def every_name(self) -> tuple[str, ...]:
        return *self.names, *self.former_names

    @property
    def every_key(self) -> set[str]:
        """Dropped keys are included."""
        return {*self.keys, *self.dropped_keys}


class Ban(NamedTuple):
    name: str
    # This is a key, a guest's address, or "". Banning one key bans all of its player's keys.
    refused: str

    @property
    def address(self) -> str:
        """The banned guest's address, or "".

        An address must never be stored in the score file, which other accounts can read.
        """
        return self.refused if re.fullmatch(r"[0-9a-f]*[:.][0-9a-f:.]+(%.+)?", self.refused) else ""

    @property
    def key(self) -> str:
        """The key, if this bans a registered player. This is all that the score file holds."""
        return "" if self.address else self.refused


class PlayersSnapshot:
    def __init__(
        self,
        players: Iterable[RegisteredPlayer] = (),
        renames: Mapping[str, str] = {},
        bans: Iterable[Ban] = (),
        revision: int = 0,
    ) -> None:
        """`renames` maps every former name to the present name, even for players with no key.

        `revision` goes up each time that a host saves its copy of the players.
        """
        self.all, self.renames, self.bans = list(players), renames, list(bans)
        self.revision = revision
        self.by_key = {key: player for player in self.all for key in player.keys}
        self.by_name = {name: player for player in self.all for name in player.every_name}
        self._refused = {ban.refused for ban in self.bans} - {""}

    def says_the_same_as(self, other: "PlayersSnapshot") -> bool:
        return (self.all, self.renames, self.bans) == (other.all, other.renames, other.bans)

    def name_now(self, name: str) -> str:
        return self.renames.get(name, name)

    def id_of(self, name: str) -> int:
        """The id of the registered player who has or had this name, or else 0."""
        return self.by_name[name].id if name in self.by_name else 0

    def main_name(self, name: str) -> str:
        """Like `name_now`, but if a key has several names, return the first name."""
        return self.by_name[name].name if name in self.by_name else self.name_now(name)

    def identity_of(self, name: str) -> int | str:
        """A value that is the same for all of one player's names, even if they have no id."""
        return self.id_of(name) or self.main_name(name)

    def is_banned(self, name: str) -> bool:
        return self.main_name(name) in self._banned_names

    def refuses(self, key_or_address: str) -> bool:
        player = self.by_key.get(key_or_address)
        return key_or_address in self._refused or bool(player and self.is_banned(player.name))

    @cached_property
    def _banned_names(self) -> set[str]:
        by_their_keys = {self.by_key[key].name for key in self._refused if key in self.by_key}
        return by_their_keys | {self.main_name(ban.name) for ban in self.bans}
