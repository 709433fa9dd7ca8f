"""Opening the SQLite score file safely, and saying plainly what is wrong with it."""

import os
import sqlite3
import stat
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress

from arcade.core.errors import ArcadeError
from arcade.core.progress import Report
from arcade.store import folder

FILE_NAME = "scores.db"
VERSION = 1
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
    f"PRAGMA user_version = {VERSION}",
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


@contextmanager
def transaction(
    where: str, write: bool, patience: float, report: Report
) -> Iterator[sqlite3.Connection]:
    """One transaction. To a reader, a file that is not there yet is an empty one."""
    if where == folder.NOWHERE:
        raise Unavailable(folder.NO_HOME)
    path = os.path.join(where, FILE_NAME)
    try:
        if write:
            _create(where, path)
        with closing(_connect_patiently(path, write, patience, report)) as db:
            yield db
            db.execute("COMMIT")
    except OSError as error:
        raise Unavailable(f"{error.filename or path}: {error.strerror}") from None
    except sqlite3.Error as error:
        if _code_of(error) in _TROUBLES:
            raise Unavailable(f"{path} {_TROUBLES[_code_of(error)]}") from None
        raise StoreError(f"{path} {_DAMAGED}") from None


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


def _create(where: str, path: str) -> None:
    folder.make(where)
    with suppress(FileExistsError):
        os.close(os.open(path, os.O_CREAT | os.O_EXCL, 0o666))
        if os.stat(where).st_mode & stat.S_IWGRP:  # a shared folder: SQLite would keep it to us
            os.chmod(path, 0o664)


def _connect_patiently(
    path: str, write: bool, patience: float, report: Report
) -> sqlite3.Connection:
    began = time.monotonic()
    while True:
        try:
            return _connect(path, write, min(patience, _LOCK_TRY_SECONDS))
        except sqlite3.OperationalError as error:
            waited = time.monotonic() - began
            if _code_of(error) != sqlite3.SQLITE_BUSY or waited >= patience:
                raise
            report(waited / patience)


def _connect(path: str, write: bool, timeout: float) -> sqlite3.Connection:
    is_there = exists(path)
    db = sqlite3.connect(path if is_there else ":memory:", timeout=timeout, isolation_level=None)
    try:
        # No WAL, which fails on NFS. EXTRA makes the commit itself survive a power cut.
        db.execute("PRAGMA synchronous = EXTRA")
        # A writer takes every lock now, so that its commit cannot be kept waiting.
        db.execute("BEGIN EXCLUSIVE" if write else "BEGIN")
        application, version = (
            db.execute(f"PRAGMA {name}").fetchone()[0]
            for name in ("application_id", "user_version")
        )
        if application == _APPLICATION_ID and version == VERSION:
            return db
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
        return db
    except BaseException:
        db.close()
        raise
