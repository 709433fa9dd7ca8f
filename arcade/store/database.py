"""Opening the SQLite score file safely, and saying plainly what is wrong with it."""

import os
import sqlite3
import stat
import time
from _thread import allocate_lock  # `threading` would add a millisecond to every launch
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress

from arcade.core.errors import ArcadeError
from arcade.core.progress import Report
from arcade.store import folder

FILE_NAME = "scores.db"
FIRST_VERSION, VERSION = 1, 2
_APPLICATION_ID = 0x41524344  # "ARCD"

_LOCK_TRY_SECONDS = 0.1  # SQLite is deaf to Ctrl-C while it waits

_SCHEMA = (
    """CREATE TABLE boards (
        id INTEGER PRIMARY KEY, game TEXT NOT NULL, mode TEXT NOT NULL, variant TEXT NOT NULL,
        race INTEGER NOT NULL, UNIQUE (game, mode, variant))""",
    """CREATE TABLE scores (
        id INTEGER PRIMARY KEY, board INTEGER NOT NULL REFERENCES boards, uid TEXT NOT NULL UNIQUE,
        player TEXT NOT NULL, score INTEGER NOT NULL, ms INTEGER NOT NULL, outcome TEXT NOT NULL,
        deal TEXT NOT NULL, seed INTEGER, options TEXT NOT NULL, figures TEXT NOT NULL,
        date TEXT NOT NULL, merit INTEGER)""",
    "CREATE TABLE logs (id INTEGER PRIMARY KEY REFERENCES scores, log BLOB NOT NULL)",
    "CREATE INDEX by_merit ON scores (board, merit DESC) WHERE merit IS NOT NULL",
    "CREATE INDEX by_player ON scores (player, board, merit DESC) WHERE merit IS NOT NULL",
    f"PRAGMA application_id = {_APPLICATION_ID}",
    f"PRAGMA user_version = {FIRST_VERSION}",
)
# Version 2 adds what an operator has changed. A file stays at 1 until they change something.
_OPERATORS_TABLES = (
    "removed AS SELECT * FROM scores WHERE 0",
    "renames (old TEXT PRIMARY KEY, new TEXT NOT NULL)",
    "renamed_games (uid TEXT PRIMARY KEY, player TEXT NOT NULL)",
)
_TROUBLES = {
    sqlite3.SQLITE_BUSY: "is locked by another program",
    sqlite3.SQLITE_READONLY: "is read-only",
    sqlite3.SQLITE_CANTOPEN: "cannot be opened; check its folder's permissions",
    sqlite3.SQLITE_FULL: "is on a full disk",
    sqlite3.SQLITE_IOERR: "cannot be written; the disk may be full",
}
_DAMAGED = "is damaged; restore it from a backup, or move it away to start new tables"


class StoreError(ArcadeError):
    pass


class Unavailable(StoreError):
    """The file cannot be reached for now, which says nothing of what is in it."""


class _Turns:
    """The threads of one process queue here. SQLite's own waiting is by naps, and is not fair."""

    lock = allocate_lock()
    last_ended = 0.0  # while the queue moves, nobody's patience runs out


@contextmanager
def transaction(
    where: str, write: bool, patience: float, report: Report
) -> Iterator[sqlite3.Connection]:
    """One transaction. To a reader, a file that is not there yet is an empty one."""
    if where == folder.NOWHERE:
        raise Unavailable(folder.NO_HOME)
    path = os.path.join(where, FILE_NAME)
    try:
        db = _connect_in_turn(path, write, patience, report)
        try:
            with closing(db):
                yield db
                db.execute("COMMIT")
        finally:
            _Turns.last_ended = time.monotonic()
            _Turns.lock.release()
    except OSError as error:
        raise Unavailable(f"{error.filename or path}: {error.strerror}") from None
    except sqlite3.Error as error:
        if _code_of(error) in _TROUBLES:
            raise Unavailable(f"{path} {_TROUBLES[_code_of(error)]}") from None
        raise StoreError(f"{path} {_DAMAGED}") from None


def upgrade(db: sqlite3.Connection) -> None:
    """Call this in a writing transaction, before a change to one of the operator's tables."""
    if _pragma(db, "user_version") < VERSION:
        for table in _OPERATORS_TABLES:
            db.execute(f"DROP TABLE temp.{table.split()[0]}")
            db.execute(f"CREATE TABLE {table}")
        db.execute(f"PRAGMA user_version = {VERSION}")


def exists(path: str) -> bool:
    """Unlike `os.path.exists`, this raises when we may not look."""
    try:
        os.stat(path)
    except FileNotFoundError:
        return False
    return True


def _code_of(error: sqlite3.Error) -> int:
    extended_code: int = getattr(error, "sqlite_errorcode", 0)
    return extended_code % 256


def _pragma(db: sqlite3.Connection, name: str) -> int:
    return int(db.execute(f"PRAGMA {name}").fetchone()[0])


def _create(path: str) -> None:
    where = os.path.dirname(path)
    folder.make(where)
    with suppress(FileExistsError):
        os.close(os.open(path, os.O_CREAT | os.O_EXCL, 0o666))
        if os.stat(where).st_mode & stat.S_IWGRP:  # a shared folder: SQLite would keep it to us
            os.chmod(path, 0o664)


def _connect_in_turn(path: str, write: bool, patience: float, report: Report) -> sqlite3.Connection:
    """The caller gets the turn with the connection, and must release it."""
    began, one_try = time.monotonic(), min(patience, _LOCK_TRY_SECONDS)
    while True:
        had_a_turn = _Turns.lock.acquire(timeout=_LOCK_TRY_SECONDS)
        if had_a_turn:
            try:
                return _connect(path, write, one_try)
            except BaseException as error:
                _Turns.lock.release()
                if not isinstance(error, sqlite3.Error) or _code_of(error) != sqlite3.SQLITE_BUSY:
                    raise
        waited = time.monotonic() - (began if had_a_turn else max(began, _Turns.last_ended))
        if waited >= patience:
            raise Unavailable(f"{path} {_TROUBLES[sqlite3.SQLITE_BUSY]}")
        report(waited / patience)


def _connect(path: str, write: bool, timeout: float) -> sqlite3.Connection:
    if write:
        _create(path)
    is_there = exists(path)
    db = sqlite3.connect(path if is_there else ":memory:", timeout=timeout, isolation_level=None)
    try:
        # No WAL, which fails on NFS. EXTRA makes the commit itself survive a power cut.
        db.execute("PRAGMA synchronous = EXTRA")
        db.execute("PRAGMA temp_store = MEMORY")
        # A writer takes every lock now, so that its commit cannot be kept waiting.
        db.execute("BEGIN EXCLUSIVE" if write else "BEGIN")
        application, version = _pragma(db, "application_id"), _pragma(db, "user_version")
        if application == _APPLICATION_ID and version == VERSION:
            return db
        if application == _APPLICATION_ID and version == FIRST_VERSION:
            return _with_empty_operators_tables(db)
        if version > VERSION:
            raise StoreError(f"{path} is from a newer version of the arcade; upgrade to use it")
        if is_there and os.path.getsize(path):
            raise StoreError(f"{path} {_DAMAGED}")
        if is_there and not write:
            db.close()
            db = sqlite3.connect(":memory:", isolation_level=None)
            db.execute("BEGIN")
        for statement in _SCHEMA:
            db.execute(statement)
        return _with_empty_operators_tables(db)
    except BaseException:
        db.close()
        raise


def _with_empty_operators_tables(db: sqlite3.Connection) -> sqlite3.Connection:
    """They last for this connection, so that one query serves for both versions."""
    for table in _OPERATORS_TABLES:
        db.execute(f"CREATE TEMP TABLE {table}")
    return db
