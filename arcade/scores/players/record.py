"""The one record of players, with their names, SSH keys and bans."""

import sqlite3
from collections import defaultdict
from collections.abc import Collection, Iterable

from arcade.core.clock import utc_date
from arcade.core.files import digest_of
from arcade.scores.players import ids, joining
from arcade.scores.players.snapshot import Ban, PlayersSnapshot, RegisteredPlayer
from arcade.scores.schema import LAST_GAME_ID


class PlayerRecord:
    """Reads and changes the players, within one transaction on the score file.

    The callers decide who may do what. A method that takes a name also accepts a former name.
    """

    def __init__(self, db: sqlite3.Connection) -> None:
        self._db = db

    def snapshot(self) -> PlayersSnapshot:
        db, renames = self._db, {}
        # These four dictionaries are indexed by the id of the key holder.
        names, former = defaultdict[int, list[str]](list), defaultdict[int, list[str]](list)
        keys, dropped = defaultdict[int, dict[str, str]](dict), defaultdict[int, list[str]](list)
        for holder, name in db.execute(
            """SELECT key_holder, name FROM players WHERE key_holder > 0
                ORDER BY key_holder, id != key_holder, id"""
        ):
            names[holder].append(str(name))
        for holder, old, new in db.execute(
            """SELECT key_holder, former_names.name, players.name
                FROM former_names CROSS JOIN players ON id = player ORDER BY former_names.rowid"""
        ):
            renames[str(old)] = str(new)
            former[holder].append(str(old))
        for key, holder, added, is_dropped in db.execute("SELECT * FROM keys ORDER BY rowid"):
            if is_dropped:
                dropped[holder].append(str(key))
            else:
                keys[holder][str(key)] = str(added)
        players = [
            RegisteredPlayer(tuple(own), keys[one], tuple(former[one]), tuple(dropped[one]), one)
            for one, own in names.items()
        ]
        banned = "SELECT name, refused FROM bans CROSS JOIN players ON id = player ORDER BY 1, 2"
        bans = [Ban(str(name), str(refused)) for name, refused in db.execute(banned)]
        return PlayersSnapshot(players, renames, bans, self.revision)

    @property
    def revision(self) -> int:
        """The revision of host/players.json that the score file last agreed with."""
        return int(self._db.execute("SELECT total(host_copy) FROM revisions").fetchone()[0])

    @revision.setter
    def revision(self, revision: int) -> None:
        self._db.execute("UPDATE revisions SET host_copy = ?", (revision,))

    @property
    def changes(self) -> int:
        """A counter that `note_change` raises. A running host polls it to learn of changes."""
        return int(self._db.execute("SELECT total(changes) FROM revisions").fetchone()[0])

    def note_change(self) -> None:
        self._db.execute("UPDATE revisions SET changes = changes + 1")

    # Names

    def names_in_use(self) -> set[str]:
        query = "SELECT name FROM players UNION ALL SELECT name FROM former_names"
        return {str(name) for (name,) in self._db.execute(query)}

    def name_now(self, name: str) -> str:
        return self.every_name_of(name)[0]

    def every_name_of(self, name: str) -> list[str]:
        return ids.every_name_of(self._db, name)

    def names_of(self, name: str) -> list[str]:
        """Like `every_name_of`, but without the former names."""
        return [ids.name_of(self._db, player) for player in ids.person_called(self._db, name)]

    def rename(self, old: str, new: str, frees_the_old_name: bool = False) -> None:
        """Rename a player. If another player has the new name, the two players are joined.

        The old name stays reserved for the player, unless `frees_the_old_name` is true.
        """
        db = self._db
        player, namesake = ids.id_for(db, old), ids.id_of(db, new)
        old = ids.name_of(db, player)
        if namesake is None or namesake == player:
            db.execute("DELETE FROM former_names WHERE name = ?", (new,))
            db.execute("UPDATE players SET name = ? WHERE id = ?", (new, player))
        else:
            joining.absorb(db, player, namesake)
            player = namesake
        if frees_the_old_name:
            db.execute(f"INSERT INTO freed_names VALUES (?, ?, {LAST_GAME_ID})", (old, player))
        elif old != new:
            db.execute("INSERT INTO former_names VALUES (?, ?)", (old, player))

    def name_changes_after(self, name: str, since: int) -> list[int]:
        """Return the Unix times of the player's name changes after `since`.

        This also deletes every player's earlier name changes.
        """
        self._db.execute("DELETE FROM name_changes WHERE time <= ?", (since,))
        query = "SELECT time FROM name_changes WHERE player = ? ORDER BY time"
        return [when for (when,) in self._db.execute(query, (self._holder_of(name),))]

    def note_name_change(self, name: str, when: int) -> None:
        self._db.execute("INSERT INTO name_changes VALUES (?, ?)", (self.register(name), when))

    # Keys

    def is_registered(self, name: str) -> bool:
        return self._holder_of(name) is not None

    def register(self, name: str, holder: int | None = None) -> int:
        """Give the player a key holder if they have none, and return the key holder's id.

        The new key holder is `holder`, or else the player. Keys are stored under that id.
        """
        player = ids.id_for(self._db, name)
        if (known := ids.key_holder_of(self._db, player)) is not None:
            return known
        holder = holder or player
        self._db.execute("UPDATE players SET key_holder = ? WHERE id = ?", (holder, player))
        return holder

    def register_together(self, names: Iterable[str]) -> None:
        """Register several names as one person. This can unrank some of their games."""
        holder = None
        for name in names:
            holder = self.register(name, holder)
        if len(person := ids.ids_of_the_person(self._db, holder)) > 1:
            joining.judge_as_one(self._db, person)

    def every_key(self) -> set[str]:
        """Dropped keys are included."""
        return {key for (key,) in self._db.execute("SELECT key FROM keys")}

    def is_in_use(self, key: str) -> bool:
        query = "SELECT 1 FROM keys WHERE key = ? AND NOT dropped"
        return self._db.execute(query, (key,)).fetchone() is not None

    def add_key(self, name: str, key: str, added: str | None = None) -> None:
        """Give the player a key that nobody else uses. If the key is banned, ban the player."""
        values = key, self.register(name), utc_date() if added is None else added
        self._db.execute("INSERT OR REPLACE INTO keys VALUES (?, ?, ?, 0)", values)
        self._ban_whoever_has(key)

    def drop_key(self, name: str, key: str) -> None:
        """Mark a key as dropped, so no merge brings it back, and cancel the player's link codes."""
        db, holder = self._db, self.register(name)
        db.execute("INSERT OR IGNORE INTO keys VALUES (?, ?, '', 1)", (key, holder))
        db.execute("UPDATE keys SET dropped = 1 WHERE key = ? AND player = ?", (key, holder))
        db.execute("DELETE FROM link_codes WHERE player = ?", (holder,))

    def join(self, name: str, into: str) -> None:
        """Make two people one: `into` gets the keys, games and names of `name`."""
        old, new = self.register(name), self.register(into)
        names = self.names_of(name)
        if old != new:
            joining.hand_over_keys(self._db, old, new)
        joining.judge_as_one(self._db, ids.person_called(self._db, into))
        for former in names:
            self.rename(former, into)

    def add_link_code(self, name: str, code: str, expires: int, most: int) -> None:
        """Only the code's digest is stored. A player keeps their `most` latest codes."""
        holder = self.register(name)
        values = digest_of(code), holder, expires
        self._db.execute("INSERT INTO link_codes VALUES (?, ?, ?)", values)
        older = "SELECT rowid FROM link_codes WHERE player = ? ORDER BY 1 DESC LIMIT -1 OFFSET ?"
        self._db.execute(f"DELETE FROM link_codes WHERE rowid IN ({older})", (holder, most))

    def link_code_issuer(self, code: str, now: int) -> str | None:
        """The name of the player who issued the code, if it is still valid."""
        self._db.execute("DELETE FROM link_codes WHERE expires <= ?", (now,))
        query = "SELECT name FROM link_codes JOIN players ON id = player WHERE digest = ?"
        row = self._db.execute(query, (digest_of(code),)).fetchone()
        return str(row[0]) if row else None

    def spend_link_code(self, code: str) -> None:
        self._db.execute("DELETE FROM link_codes WHERE digest = ?", (digest_of(code),))

    # Bans

    def is_banned(self, name: str) -> bool:
        query = "SELECT 1 FROM hidden WHERE player = ?"
        return self._db.execute(query, (ids.id_of(self._db, name),)).fetchone() is not None

    def ban(self, name: str, key: str) -> None:
        """Hide a player's games. `key` is one of their keys, or "" for a guest."""
        player = ids.id_for(self._db, name)
        self._db.execute("DELETE FROM bans WHERE player = ? AND refused = ''", (player,))
        self._db.execute("INSERT OR IGNORE INTO bans VALUES (?, ?)", (player, key))
        self._ban_whoever_has(key)

    def lift(self, bans: Collection[Ban]) -> None:
        rows = [(ids.id_of(self._db, ban.name), ban.key) for ban in bans]
        self._db.executemany("DELETE FROM bans WHERE player = ? AND refused = ?", rows)

    def _ban_whoever_has(self, key: str) -> None:
        """If the key is banned, ban its player too.

        Earlier releases could store a key's ban under a name that was not its player's.
        """
        self._db.execute(
            """INSERT OR IGNORE INTO bans SELECT player, key FROM keys WHERE key = ? AND NOT dropped
                AND key IN (SELECT refused FROM bans) AND player NOT IN hidden""",
            (key,),
        )

    def _holder_of(self, name: str) -> int | None:
        return ids.key_holder_of(self._db, ids.id_of(self._db, name))
