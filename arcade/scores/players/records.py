"""Who is who: the names and keys of a host's players, and what any player used to be called.

The functions take a transaction, so that a check and the change that it allows are one step.
"""

import secrets
import sqlite3
import time
from collections import defaultdict
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from arcade.core.clock import utc_date
from arcade.core.files import digest_of
from arcade.scores.database import marks_for

LINK_CODE_MINUTES = 10

_LINK_CODE_BYTES = 12
_MOST_CODES_A_PLAYER = 10  # one more cancels the oldest


class RegisteredPlayer(NamedTuple):
    names: tuple[str, ...]  # one, unless an earlier release gave its key several
    keys: Mapping[str, str]  # each fingerprint, with the day on which it was added, if known
    former_names: tuple[str, ...] = ()
    dropped_keys: tuple[str, ...] = ()

    @property
    def name(self) -> str:
        return self.names[0]

    @property
    def every_name(self) -> tuple[str, ...]:
        return *self.names, *self.former_names


class PlayersSnapshot:
    """A snapshot of all players, for look-ups that must not wait for the score file."""

    def __init__(
        self, players: Iterable[RegisteredPlayer] = (), renames: Mapping[str, str] = {}
    ) -> None:
        """`renames` has each former name, with the one that it stands for."""
        self.all, self.renames = list(players), renames
        self.by_key = {key: player for player in self.all for key in player.keys}
        self.by_name = {name: player for player in self.all for name in player.every_name}

    def name_now(self, name: str) -> str:
        return self.renames.get(name, name)

    def identity_of(self, name: str) -> str:
        """The one name that stands for all that a player has, or ever had."""
        return self.by_name[name].name if name in self.by_name else self.name_now(name)


def read(db: sqlite3.Connection) -> PlayersSnapshot:
    renames = {str(old): str(new) for old, new in db.execute("SELECT old, new FROM renames")}
    former = defaultdict[str, list[str]](list)  # by name; the others are by owner
    names = defaultdict[int, list[str]](list)
    keys = defaultdict[int, dict[str, str]](dict)
    dropped = defaultdict[int, list[str]](list)
    for old, new in renames.items():
        former[new].append(old)
    for name, owner in db.execute("SELECT name, owner FROM names ORDER BY rowid"):
        names[owner].append(str(name))
    for key, owner, added, is_dropped in db.execute("SELECT * FROM keys ORDER BY rowid"):
        if is_dropped:
            dropped[owner].append(str(key))
        else:
            keys[owner][str(key)] = str(added)
    players = []
    for owner, own in names.items():
        former_names = tuple(old for name in own for old in former[name])
        players.append(
            RegisteredPlayer(tuple(own), keys[owner], former_names, tuple(dropped[owner]))
        )
    return PlayersSnapshot(players, renames)


def current_name(db: sqlite3.Connection, name: str) -> str:
    row = db.execute("SELECT new FROM renames WHERE old = ?", (name,)).fetchone()
    return str(row[0]) if row else name


def names_with(db: sqlite3.Connection, name: str) -> list[str]:
    """The names under which this player's games are listed, this one's first."""
    name = current_name(db, name)
    query = "SELECT name FROM names WHERE owner = ? AND name != ?"
    return [name, *[str(other) for (other,) in db.execute(query, (owner_of(db, name), name))]]


def every_name_with(db: sqlite3.Connection, name: str) -> list[str]:
    """As `names_with`, followed by the player's former names."""
    names = names_with(db, name)
    former = db.execute(f"SELECT old FROM renames WHERE new IN ({marks_for(names)})", names)
    return [*names, *[str(old) for (old,) in former]]


def names_in_use(db: sqlite3.Connection) -> set[str]:
    """Every name, including former ones and those of removed games."""
    query = """SELECT DISTINCT player FROM scores UNION SELECT player FROM removed
        UNION SELECT old FROM renames UNION SELECT new FROM renames UNION SELECT name FROM names"""
    return {str(name) for (name,) in db.execute(query)}


def every_key(db: sqlite3.Connection) -> set[str]:
    """Every key, including dropped ones."""
    return {key for (key,) in db.execute("SELECT key FROM keys")}


def is_in_use(db: sqlite3.Connection, key: str) -> bool:
    return bool(db.execute("SELECT 1 FROM keys WHERE key = ? AND NOT dropped", (key,)).fetchone())


def owner_of(db: sqlite3.Connection, name: str) -> int | None:
    """None for a name that has never had a key."""
    row = db.execute("SELECT owner FROM names WHERE name = ?", (current_name(db, name),)).fetchone()
    return int(row[0]) if row else None


def register(db: sqlite3.Connection, name: str, owner: int | None = None) -> int:
    """Give a name that has no owner to this one, or to a new one. Return its owner."""
    if (known := owner_of(db, name)) is not None:
        return known
    if owner is None:
        owner = 1 + int(db.execute("SELECT max(owner) FROM names").fetchone()[0] or 0)
    db.execute("INSERT INTO names VALUES (?, ?)", (current_name(db, name), owner))
    return owner


def register_together(db: sqlite3.Connection, names: Iterable[str]) -> None:
    owner = None
    for name in names:
        owner = register(db, name, owner)


def add_key(db: sqlite3.Connection, name: str, key: str, added: str | None = None) -> None:
    """The key must be nobody else's."""
    added = utc_date() if added is None else added
    db.execute("INSERT OR REPLACE INTO keys VALUES (?, ?, ?, 0)", (key, register(db, name), added))


def drop_key(db: sqlite3.Connection, name: str, key: str) -> None:
    """Mark a key as dropped, so no merge brings it back, and cancel the link codes."""
    owner = owner_of(db, name)
    db.execute("INSERT OR IGNORE INTO keys VALUES (?, ?, '', 1)", (key, owner))
    db.execute("UPDATE keys SET dropped = 1 WHERE key = ? AND owner = ?", (key, owner))
    db.execute("DELETE FROM link_codes WHERE owner = ?", (owner,))


def change_owner(db: sqlite3.Connection, old: int, new: int) -> None:
    """All that was one player's becomes another's. A key that either uses stays in use."""
    query = "SELECT key FROM keys WHERE owner = ? AND NOT dropped"
    db.execute(f"DELETE FROM keys WHERE owner = ? AND key IN ({query})", (old, new))
    for table in ("names", "keys", "name_changes"):
        db.execute(f"UPDATE OR REPLACE {table} SET owner = ? WHERE owner = ?", (new, old))
    db.execute("DELETE FROM link_codes WHERE owner = ?", (old,))


def rename(db: sqlite3.Connection, old: str, new: str) -> None:
    """From now on `old`, and every name that led to it, stands for `new`."""
    for table in ("scores", "removed"):
        db.execute(f"UPDATE {table} SET player = ? WHERE player = ?", (new, old))
    db.execute("UPDATE OR IGNORE names SET name = ? WHERE name = ?", (new, old))
    db.execute("DELETE FROM names WHERE name = ?", (old,))  # its owner had `new` already
    db.execute("UPDATE renames SET new = ? WHERE new = ?", (new, old))
    db.execute("DELETE FROM renames WHERE old = ?", (new,))  # if they take a former name back
    db.execute("INSERT OR REPLACE INTO renames VALUES (?, ?)", (old, new))


def issue_link_code(db: sqlite3.Connection, name: str) -> str:
    code = secrets.token_hex(_LINK_CODE_BYTES)
    owner = owner_of(db, name)
    now = int(time.time())
    db.execute("DELETE FROM link_codes WHERE expires <= ?", (now,))
    db.execute(
        "INSERT INTO link_codes VALUES (?, ?, ?)",
        (_digest(code), owner, now + 60 * LINK_CODE_MINUTES),
    )
    oldest = "SELECT rowid FROM link_codes WHERE owner = ? ORDER BY rowid DESC LIMIT -1 OFFSET ?"
    db.execute(f"DELETE FROM link_codes WHERE rowid IN ({oldest})", (owner, _MOST_CODES_A_PLAYER))
    return code


def link_code_issuer(db: sqlite3.Connection, code: str) -> str | None:
    """The name of the player who issued the code, if it is still valid."""
    query = """SELECT name FROM link_codes JOIN names USING (owner)
        WHERE digest = ? AND expires > ? ORDER BY names.rowid"""
    row = db.execute(query, (_digest(code), int(time.time()))).fetchone()
    return str(row[0]) if row else None


def spend_link_code(db: sqlite3.Connection, code: str) -> None:
    db.execute("DELETE FROM link_codes WHERE digest = ?", (_digest(code),))


def _digest(code: str) -> str:
    return digest_of(code.lower())
