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
from arcade.store import fairness, host_folder, link_codes, moderation, names, names_file, players
from arcade.store.bans import Bans
from arcade.store.folder import signature
from arcade.store.journals import JournalFolder
from arcade.store.likeness import Lookalikes, look_alike
from arcade.store.players import PlayerDirectory, RegisteredPlayer
from arcade.store.scores import Scores

NAME_CHANGES, NAME_CHANGE_DAYS = 3, 30  # each reserves a name for good

_TIMEOUT_SECONDS = 2.0
_DAY_SECONDS = 24 * 3600


class RequestRefused(ArcadeError):
    """Its words are for whoever asked, and name no file."""


class PlayerRegistry:
    def __init__(self, score_folder: str, reserved: Collection[str] = ()) -> None:
        """No visitor gets a `reserved` name, or that of anybody who has a game in the folder."""
        self._folder, self._reserved = score_folder, reserved
        self._scores = Scores(score_folder, _TIMEOUT_SECONDS)
        self.bans = Bans(host_folder.inside(score_folder))
        self._copy: tuple[object, PlayerDirectory] = (
            None,
            PlayerDirectory(),
        )  # the signature of names.json, and it
        self.players = self._read_the_copy()  # as last read
        self._readings, self._latest_reading = count(1), 0

    def name_of(self, key: str, user_name: str) -> str | None:
        """None for a new key. The user name matters only to a key that has several names."""
        everybody = self.players
        if not (player := everybody.by_key.get(key)):
            return None
        wanted = names.proposed_by(user_name)
        meant = [name for name in player.every_name if name == user_name]
        meant += [name for name in player.every_name if look_alike(names.stem(name), wanted)]
        return everybody.name_now(meant[0]) if meant else player.name

    def is_banned(self, key: str) -> bool:
        player = self.players.by_key.get(key)
        return self.bans.has(key) or bool(player and self.bans.covers(player))

    def refresh(self) -> None:
        """Read what others have changed, and bring the score file and host/ into agreement."""
        listed = self._read_the_copy()
        with self._scores.transaction() as db:
            known, hidden = players.read(db), moderation.hidden_names(db)
            self._take(names_file.combined(known, listed), next(self._readings))
        if known.all != listed.all or hidden != self.bans.names_among(known):
            with self._changing():
                pass

    def admit(self, key: str, user_name: str) -> None:
        """Make a key into a player, unless a merge or another server has done that."""
        with self._changing() as db:
            if not players.is_in_use(db, key):
                taken = Lookalikes(self._names_in_use(db))
                players.add_key(db, names.first_free(names.proposed_by(user_name), key, taken), key)

    def rename(self, old: str, new: str, guests: Collection[str]) -> None:
        """For the operator, who can rename anybody, as often as they like."""
        with self._changing() as db:
            everybody = players.read(db)
            if old not in {*self._names_in_use(db), *guests}:
                raise RequestRefused(f"there is no player called {old}")
            if everybody.name_now(old) != old:
                raise RequestRefused(
                    f"{old} has been renamed already, to {everybody.name_now(old)}"
                )
            self._rename(db, old, new)

    def change_own_name(self, name: str, new: str) -> None:
        with self._changing() as db:
            everybody = players.read(db)
            owner, now = players.owner_of(db, name), int(time.time())
            period = NAME_CHANGE_DAYS * _DAY_SECONDS
            db.execute("DELETE FROM name_changes WHERE time <= ?", (now - period,))
            query = "SELECT time FROM name_changes WHERE owner = ? ORDER BY time"
            changes = [when for (when,) in db.execute(query, (owner,))]
            if len(changes) >= NAME_CHANGES:
                day = utc_date(changes[-NAME_CHANGES] + period)
                limit = f"a name can change {NAME_CHANGES} times in {NAME_CHANGE_DAYS} days"
                raise RequestRefused(f"{limit}; yours can again on {day}")
            self._rename(db, everybody.name_now(name), new)
            db.execute("INSERT INTO name_changes VALUES (?, ?)", (owner, now))

    def drop_key(self, own_key: str, key: str) -> None:
        """The key that asks stays, so nobody is left with none."""
        with self._changing() as db:
            everybody = players.read(db)
            player = everybody.by_key.get(own_key)
            if not player or key == own_key or key not in player.keys:
                raise RequestRefused("that key is not another of yours")
            players.drop_key(db, player.name, key)

    def issue_code(self, key: str) -> str:
        with self._changing() as db:
            everybody = players.read(db)
            if key not in everybody.by_key:
                raise RequestRefused("this key has just been dropped")
            return link_codes.issue(db, everybody.by_key[key].name)

    def link_with_code(
        self, code: str, key: str, agreed: str | None
    ) -> tuple[str, RegisteredPlayer | None]:
        """Return whose code it is. If the key has a player who is not `agreed`, return them too.

        Then nothing has changed, and the code still works.
        """
        with self._changing() as db:
            everybody = players.read(db)
            name = link_codes.issuer(db, code)
            if name is None:
                raise RequestRefused(
                    f"that code is wrong, used, or over {link_codes.MINUTES} minutes old; "
                    "get another with `link` on the machine that has your name"
                )
            own = self._check_link(everybody, name, key)
            if own and own.name != agreed:
                return name, own
            link_codes.spend(db, code)
            _link(db, name, key, own)
            return name, None

    def link(self, name: str, key: str) -> RegisteredPlayer | None:
        """For the operator. Return the player that the key was until now, if any."""
        with self._changing() as db:
            everybody = players.read(db)
            name = everybody.name_now(name)
            if name not in self._names_in_use(db):
                raise RequestRefused(f"there is no player called {name}")
            if names.is_like_a_guests(name):
                raise RequestRefused(f"{name} is a guest; rename them first")
            own = self._check_link(everybody, name, key)
            _link(db, name, key, own)
            return own

    def _check_link(
        self, everybody: PlayerDirectory, name: str, key: str
    ) -> RegisteredPlayer | None:
        own = everybody.by_key.get(key)
        if own and name in own.names:
            raise RequestRefused(
                f"that key is {name}'s already; the link is for another machine's key"
            )
        if self.bans.has(key) or (own and self.bans.covers(own)):
            raise RequestRefused("that key is banned")
        if name in self.bans.names_among(everybody):
            raise RequestRefused(f"{name} is banned")
        return own

    def _rename(self, db: sqlite3.Connection, old: str, new: str) -> None:
        if names.is_like_a_guests(new):  # whose unfinished games a host deletes as it starts
            raise RequestRefused(f"{new} would pass for a guest's name")
        own = players.every_name_with(db, old)
        if new not in own and names.is_a_screen_word(new):
            raise RequestRefused(f"{new} is a word that the screens use")
        if new == old or (new not in own and new in Lookalikes(self._names_in_use(db) - set(own))):
            raise RequestRefused(f"the name {new} is in use")
        if (other := players.current_name(db, new)) not in (old, new):
            raise RequestRefused(f"the name {new} is now {other}, which has games of its own")
        players.rename(db, old, new)

    def _names_in_use(self, db: sqlite3.Connection) -> set[str]:
        """No game can move from the journals to the score file while `db` is open."""
        return (
            players.names_in_use(db) | JournalFolder(self._folder).players() | set(self._reserved)
        )

    @contextmanager
    def _changing(self) -> Iterator[sqlite3.Connection]:
        """The score file's lock also keeps two writers of names.json apart."""
        with self._scores.transaction(write=True) as db:
            listed = self._read_the_copy()
            names_file.restore(db, listed)
            yield db
            everybody, reading = players.read(db), next(self._readings)
            self.bans.reload()
            if (banned := self.bans.names_among(everybody)) != moderation.hidden_names(db):
                moderation.hide_only(db, banned)
            if everybody.all != listed.all and os.path.isdir(host_folder.inside(self._folder)):
                names_file.write(self._folder, everybody)
                self._copy = signature(names_file.path_in(self._folder)), everybody
        self._take(everybody, reading)

    def _read_the_copy(self) -> PlayerDirectory:
        now, (then, listed) = signature(names_file.path_in(self._folder)), self._copy
        if now is None or now != then:
            listed = names_file.read(self._folder)
            self._copy = now, listed
        return listed

    def _take(self, everybody: PlayerDirectory, reading: int) -> None:
        """Threads may come here in another order than they read the file in."""
        if reading > self._latest_reading:
            self.players, self._latest_reading = everybody, reading


def _link(db: sqlite3.Connection, name: str, key: str, own: RegisteredPlayer | None) -> None:
    if own:
        fairness.join(db, own.name, name)
    else:
        players.add_key(db, name, key)
