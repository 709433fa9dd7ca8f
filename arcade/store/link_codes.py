"""The codes with which a player adds another machine's key. Only their digests are kept."""

import secrets
import sqlite3
import time

from arcade.store.digests import digest_of
from arcade.store.players import owner_of

MINUTES = 10

_BYTES = 12
_MAX_PER_PLAYER = 10  # one more cancels the oldest


def issue(db: sqlite3.Connection, name: str) -> str:
    code = secrets.token_hex(_BYTES)
    owner = owner_of(db, name)
    now = int(time.time())
    db.execute("DELETE FROM link_codes WHERE expires <= ?", (now,))
    db.execute(
        "INSERT INTO link_codes VALUES (?, ?, ?)", (_digest(code), owner, now + 60 * MINUTES)
    )
    oldest = "SELECT rowid FROM link_codes WHERE owner = ? ORDER BY rowid DESC LIMIT -1 OFFSET ?"
    db.execute(f"DELETE FROM link_codes WHERE rowid IN ({oldest})", (owner, _MAX_PER_PLAYER))
    return code


def issuer(db: sqlite3.Connection, code: str) -> str | None:
    """The name of the player who issued the code, if it is still valid."""
    query = """SELECT name FROM link_codes JOIN names USING (owner)
        WHERE digest = ? AND expires > ? ORDER BY names.rowid"""
    row = db.execute(query, (_digest(code), int(time.time()))).fetchone()
    return str(row[0]) if row else None


def spend(db: sqlite3.Connection, code: str) -> None:
    db.execute("DELETE FROM link_codes WHERE digest = ?", (_digest(code),))


def _digest(code: str) -> str:
    return digest_of(code.lower())
