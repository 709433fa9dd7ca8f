"""The rules for admitting, renaming and linking a host's players.

Each change is one transaction on the score file, so several servers and `arcade admin` can share a
folder. Every method except `name_of` is slow, and raises StoreError if the score file is
unavailable.
"""

import os
import time
from collections.abc import Collection

from arcade.core.clock import utc_date
from arcade.core.errors import ArcadeError
from arcade.host.accounts.directory import PlayerDirectory
from arcade.host.accounts.names import proposed_by
from arcade.scores.journals.unfinished import JournalFolder
from arcade.scores.players import names
from arcade.scores.players.likeness import LookalikeNames, look_alike
from arcade.scores.players.record import PlayerRecord
from arcade.scores.players.snapshot import RegisteredPlayer

NAME_CHANGES, NAME_CHANGE_DAYS = 3, 30  # There is a limit because every former name stays reserved.

_DAY_SECONDS = 24 * 3600
_LINK_CODE_MINUTES = 10
_LINK_CODE_BYTES = 12
_MOST_CODES_A_PLAYER = 10  # Issuing another code cancels the player's oldest code.


class PlayerChangeRefused(ArcadeError):
    """A refused link or renaming. Visitors see its message, so it names no file."""


class PlayerRegistry(PlayerDirectory):
    def __init__(self, score_folder: str, reserved: Collection[str] = ()) -> None:
        """No visitor can get a `reserved` name, or the name of anybody with a game here."""
        super().__init__(score_folder)
        self._reserved = reserved

    def name_of(self, key: str, user_name: str) -> str | None:
        """The name of the key's player, or None for a new key.

        `user_name` only chooses among the names of a key that has several.
        """
        everybody = self.players
        if not (player := everybody.by_key.get(key)):
            return None
        wanted = proposed_by(user_name)
        matches = [name for name in player.every_name if name == user_name]
        matches += [name for name in player.every_name if look_alike(names.stem(name), wanted)]
        return everybody.name_now(matches[0]) if matches else player.name

    def admit(self, key: str, user_name: str) -> None:
        """Create a player for a new key, unless a merge or another server has just done so."""
        with self.changing() as record:
            if not record.is_in_use(key):
                taken = LookalikeNames(self._names_in_use(record))
                record.add_key(names.first_free(proposed_by(user_name), key, taken), key)

    def rename(self, old: str, new: str, guests: Collection[str]) -> None:
        """Rename a player for the operator, who has no limit on the number of changes."""
        with self.changing() as record:
            if old not in {*self._names_in_use(record), *guests}:
                raise PlayerChangeRefused(f"there is no player called {old}")
            if (now := record.name_now(old)) != old:
                raise PlayerChangeRefused(f"{old} has been renamed already, to {now}")
            self._rename(record, old, new)

    def change_own_name(self, name: str, new: str) -> None:
        with self.changing() as record:
            now, period = int(time.time()), NAME_CHANGE_DAYS * _DAY_SECONDS
            changes = record.name_changes_after(name, now - period)
            if len(changes) >= NAME_CHANGES:
                day = utc_date(changes[-NAME_CHANGES] + period)
                limit = f"a name can change {NAME_CHANGES} times in {NAME_CHANGE_DAYS} days"
                raise PlayerChangeRefused(f"{limit}; yours can again on {day}")
            self._rename(record, record.name_now(name), new)
            record.note_name_change(new, now)

    def drop_key(self, own_key: str, key: str) -> None:
        """Drop another of the player's keys. `own_key` cannot be dropped, so one key remains."""
        with self.changing() as record:
            player = record.snapshot().by_key.get(own_key)
            if not player or key == own_key or key not in player.keys:
                raise PlayerChangeRefused("that key is not another of yours")
            record.drop_key(player.name, key)

    def issue_code(self, key: str) -> str:
        with self.changing() as record:
            if not (player := record.snapshot().by_key.get(key)):
                raise PlayerChangeRefused("this key has just been dropped")
            code = os.urandom(_LINK_CODE_BYTES).hex()
            expires = int(time.time()) + 60 * _LINK_CODE_MINUTES
            record.add_link_code(player.name, code, expires, _MOST_CODES_A_PLAYER)
            return code

    def link_with_code(
        self, code: str, key: str, agreed: str | None
    ) -> tuple[str, RegisteredPlayer | None]:
        """Link the key to the player who issued the code, and return that player's name.

        If the key already has a player, the visitor must agree to join the two players. Until
        `agreed` is the name of the key's player, nothing changes, the code stays valid, and the
        key's player is returned as the second value.
        """
        with self.changing() as record:
            name = record.link_code_issuer(code.lower(), int(time.time()))
            if name is None:
                raise PlayerChangeRefused(
                    f"that code is wrong, used, or over {_LINK_CODE_MINUTES} minutes old; "
                    "get another with `link` on the machine that has your name"
                )
            own = _check_link(record, name, key)
            if own and own.name != agreed:
                return name, own
            record.spend_link_code(code.lower())
            _link(record, name, key, own)
            return name, None

    def link(self, name: str, key: str) -> RegisteredPlayer | None:
        """Link a key to a player for the operator. Return the key's previous player, if any."""
        with self.changing() as record:
            name = record.name_now(name)
            if name not in self._names_in_use(record):
                raise PlayerChangeRefused(f"there is no player called {name}")
            if names.is_like_a_guests(name):
                raise PlayerChangeRefused(f"{name} is a guest; rename them first")
            own = _check_link(record, name, key)
            _link(record, name, key, own)
            return own

    def _rename(self, record: PlayerRecord, old: str, new: str) -> None:
        if names.is_like_a_guests(new):  # A host deletes guests' unfinished games as it starts.
            raise PlayerChangeRefused(f"{new} would pass for a guest's name")
        own = record.every_name_of(old)
        if new not in own and names.is_a_screen_word(new):
            raise PlayerChangeRefused(f"{new} is a word that the screens use")
        if new == old or (
            new not in own and new in LookalikeNames(self._names_in_use(record) - set(own))
        ):
            raise PlayerChangeRefused(f"the name {new} is in use")
        if (other := record.name_now(new)) not in (old, new):
            raise PlayerChangeRefused(f"the name {new} is now {other}, which has games of its own")
        record.rename(old, new)

    def _names_in_use(self, record: PlayerRecord) -> set[str]:
        """Every name that is taken.

        The open transaction stops a game from moving from its journal to the score file unseen.
        """
        return record.names_in_use() | JournalFolder(self._folder).players() | set(self._reserved)


def _check_link(record: PlayerRecord, name: str, key: str) -> RegisteredPlayer | None:
    """Raise if the link is not allowed. Return the key's present player, if it has one."""
    everybody = record.snapshot()
    own = everybody.by_key.get(key)
    if own and name in own.names:
        raise PlayerChangeRefused(
            f"that key is {name}'s already; the link is for another machine's key"
        )
    if everybody.refuses(key):
        raise PlayerChangeRefused("that key is banned")
    if everybody.is_banned(name):
        raise PlayerChangeRefused(f"{name} is banned")
    return own


def _link(record: PlayerRecord, name: str, key: str, own: RegisteredPlayer | None) -> None:
    if own:
        record.join(own.name, name)
    else:
        record.add_key(name, key)
