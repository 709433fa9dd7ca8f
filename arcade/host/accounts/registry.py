"""A host's players: who each key is, and every change to that, by a visitor or the operator.

Each change is one transaction on the score file, so several servers and `arcade admin` can share
a folder. All but `name_of` and `is_banned` are slow, and raise StoreError if they cannot reach it.
"""

import os
import sqlite3
import time
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from itertools import count

from arcade.core.clock import utc_date
from arcade.core.errors import ArcadeError
from arcade.scores import adding, host_folder, moderation
from arcade.scores.folder import signature
from arcade.scores.journals.unfinished import JournalFolder
from arcade.scores.players import names, names_file, records
from arcade.scores.players.bans import Bans
from arcade.scores.players.likeness import LookalikeNames, look_alike
from arcade.scores.players.records import PlayersSnapshot, RegisteredPlayer
from arcade.scores.store import ScoreStore

NAME_CHANGES, NAME_CHANGE_DAYS = 3, 30  # limited, as every former name stays reserved

_TIMEOUT_SECONDS = 2.0
_DAY_SECONDS = 24 * 3600


class PlayerChangeRefused(ArcadeError):
    """A refused link or renaming. Visitors see its message, so it names no file."""


class PlayerRegistry:
    def __init__(self, score_folder: str, reserved: Collection[str] = ()) -> None:
        """No visitor gets a `reserved` name, or that of anybody who has a game in the folder."""
        self._folder, self._reserved = score_folder, reserved
        self._scores = ScoreStore(score_folder, _TIMEOUT_SECONDS)
        self.bans = Bans(host_folder.inside(score_folder))
        # names.json as last read, with its signature then.
        self._names_file: tuple[object, PlayersSnapshot] = (None, PlayersSnapshot())
        self.players = self._read_names_file()
        self._read_numbers = count(1)
        self._published_read = 0

    def name_of(self, key: str, user_name: str) -> str | None:
        """None for a new key. The user name matters only to a key that has several names."""
        everybody = self.players
        if not (player := everybody.by_key.get(key)):
            return None
        wanted = names.proposed_by(user_name)
        matches = [name for name in player.every_name if name == user_name]
        matches += [name for name in player.every_name if look_alike(names.stem(name), wanted)]
        return everybody.name_now(matches[0]) if matches else player.name

    def is_banned(self, key: str) -> bool:
        player = self.players.by_key.get(key)
        return self.bans.has(key) or bool(player and self.bans.covers(player))

    def refresh(self) -> None:
        """Read what others have changed, and bring the score file and host/ into agreement."""
        listed = self._read_names_file()
        with self._scores.transaction() as db:
            known, hidden = records.read(db), moderation.hidden_names(db)
            self._publish(names_file.combined(known, listed), next(self._read_numbers))
        if known.all != listed.all or hidden != self.bans.names_among(known):
            with self._write_transaction():  # every write ends by bringing them into agreement
                pass

    def admit(self, key: str, user_name: str) -> None:
        """Make a key into a player, unless a merge or another server has done that."""
        with self._write_transaction() as db:
            if not records.is_in_use(db, key):
                taken = LookalikeNames(self._names_in_use(db))
                records.add_key(db, names.first_free(names.proposed_by(user_name), key, taken), key)

    def rename(self, old: str, new: str, guests: Collection[str]) -> None:
        """For the operator, who can rename anybody, as often as they like."""
        with self._write_transaction() as db:
            everybody = records.read(db)
            if old not in {*self._names_in_use(db), *guests}:
                raise PlayerChangeRefused(f"there is no player called {old}")
            if everybody.name_now(old) != old:
                raise PlayerChangeRefused(
                    f"{old} has been renamed already, to {everybody.name_now(old)}"
                )
            self._rename(db, old, new)

    def change_own_name(self, name: str, new: str) -> None:
        with self._write_transaction() as db:
            everybody = records.read(db)
            owner, now = records.owner_of(db, name), int(time.time())
            period = NAME_CHANGE_DAYS * _DAY_SECONDS
            db.execute("DELETE FROM name_changes WHERE time <= ?", (now - period,))
            query = "SELECT time FROM name_changes WHERE owner = ? ORDER BY time"
            changes = [when for (when,) in db.execute(query, (owner,))]
            if len(changes) >= NAME_CHANGES:
                day = utc_date(changes[-NAME_CHANGES] + period)
                limit = f"a name can change {NAME_CHANGES} times in {NAME_CHANGE_DAYS} days"
                raise PlayerChangeRefused(f"{limit}; yours can again on {day}")
            self._rename(db, everybody.name_now(name), new)
            db.execute("INSERT INTO name_changes VALUES (?, ?)", (owner, now))

    def drop_key(self, own_key: str, key: str) -> None:
        """The key that asks stays, so nobody is left with none."""
        with self._write_transaction() as db:
            everybody = records.read(db)
            player = everybody.by_key.get(own_key)
            if not player or key == own_key or key not in player.keys:
                raise PlayerChangeRefused("that key is not another of yours")
            records.drop_key(db, player.name, key)

    def issue_code(self, key: str) -> str:
        with self._write_transaction() as db:
            everybody = records.read(db)
            if key not in everybody.by_key:
                raise PlayerChangeRefused("this key has just been dropped")
            return records.issue_link_code(db, everybody.by_key[key].name)

    def link_with_code(
        self, code: str, key: str, agreed: str | None
    ) -> tuple[str, RegisteredPlayer | None]:
        """Link the key to the player who issued the code, and return their name.

        If the key belongs to a player already, that needs consent: unless their name is `agreed`,
        nothing changes, the code still works, and that player is returned too.
        """
        with self._write_transaction() as db:
            everybody = records.read(db)
            name = records.link_code_issuer(db, code)
            if name is None:
                raise PlayerChangeRefused(
                    f"that code is wrong, used, or over {records.LINK_CODE_MINUTES} minutes old; "
                    "get another with `link` on the machine that has your name"
                )
            own = self._check_link(everybody, name, key)
            if own and own.name != agreed:
                return name, own
            records.spend_link_code(db, code)
            _link(db, name, key, own)
            return name, None

    def link(self, name: str, key: str) -> RegisteredPlayer | None:
        """For the operator. Return the player that the key was until now, if any."""
        with self._write_transaction() as db:
            everybody = records.read(db)
            name = everybody.name_now(name)
            if name not in self._names_in_use(db):
                raise PlayerChangeRefused(f"there is no player called {name}")
            if names.is_like_a_guests(name):
                raise PlayerChangeRefused(f"{name} is a guest; rename them first")
            own = self._check_link(everybody, name, key)
            _link(db, name, key, own)
            return own

    def _check_link(
        self, everybody: PlayersSnapshot, name: str, key: str
    ) -> RegisteredPlayer | None:
        """Raise if the link is not allowed. Return the key's player until now, if any."""
        own = everybody.by_key.get(key)
        if own and name in own.names:
            raise PlayerChangeRefused(
                f"that key is {name}'s already; the link is for another machine's key"
            )
        if self.bans.has(key) or (own and self.bans.covers(own)):
            raise PlayerChangeRefused("that key is banned")
        if name in self.bans.names_among(everybody):
            raise PlayerChangeRefused(f"{name} is banned")
        return own

    def _rename(self, db: sqlite3.Connection, old: str, new: str) -> None:
        if names.is_like_a_guests(new):  # a host deletes guests' unfinished games as it starts
            raise PlayerChangeRefused(f"{new} would pass for a guest's name")
        own = records.every_name_with(db, old)
        if new not in own and names.is_a_screen_word(new):
            raise PlayerChangeRefused(f"{new} is a word that the screens use")
        if new == old or (
            new not in own and new in LookalikeNames(self._names_in_use(db) - set(own))
        ):
            raise PlayerChangeRefused(f"the name {new} is in use")
        if (other := records.current_name(db, new)) not in (old, new):
            raise PlayerChangeRefused(f"the name {new} is now {other}, which has games of its own")
        records.rename(db, old, new)

    def _names_in_use(self, db: sqlite3.Connection) -> set[str]:
        """Every name that is taken. `db` keeps games from moving while we look."""
        return (
            records.names_in_use(db) | JournalFolder(self._folder).players() | set(self._reserved)
        )

    @contextmanager
    def _write_transaction(self) -> Iterator[sqlite3.Connection]:
        """The score file's lock also keeps two writers of names.json apart."""
        with self._scores.transaction(write=True) as db:
            listed = self._read_names_file()
            names_file.restore(db, listed)
            yield db
            everybody, read_number = records.read(db), next(self._read_numbers)
            self.bans.reload()
            if (banned := self.bans.names_among(everybody)) != moderation.hidden_names(db):
                moderation.hide_only(db, banned)
            if everybody.all != listed.all and os.path.isdir(host_folder.inside(self._folder)):
                names_file.write(self._folder, everybody)
                self._names_file = signature(names_file.path_in(self._folder)), everybody
        self._publish(everybody, read_number)

    def _read_names_file(self) -> PlayersSnapshot:
        current = signature(names_file.path_in(self._folder))
        cached, listed = self._names_file
        if current is None or current != cached:
            listed = names_file.read(self._folder)
            self._names_file = current, listed
        return listed

    def _publish(self, everybody: PlayersSnapshot, read_number: int) -> None:
        """Set `players`, unless another thread has set it from a later read."""
        if read_number > self._published_read:
            self.players, self._published_read = everybody, read_number


def _link(db: sqlite3.Connection, name: str, key: str, own: RegisteredPlayer | None) -> None:
    if own:
        adding.join(db, own.name, name)
    else:
        records.add_key(db, name, key)
