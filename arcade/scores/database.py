"""Opening the SQLite score file safely, and saying plainly what is wrong with it."""

import os
import sqlite3
import threading
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from functools import partial

from arcade.core.errors import ArcadeError
from arcade.core.progress import Report
from arcade.scores import folder, schema
from arcade.scores.players import host_copy
from arcade.scores.players.record import PlayerRecord

FILE_NAME = "scores.db"

_RETRY_SECONDS = 0.1  # The wait is short because Ctrl-C cannot interrupt SQLite while it waits.
_PAGES_PER_REPORT = 4096
_COPIES_KEPT = 2  # a merge alternates between two files

_TEMPORARY_ERRORS = {
    sqlite3.SQLITE_BUSY: "is locked by another program",
    sqlite3.SQLITE_READONLY: "is read-only",
    sqlite3.SQLITE_CANTOPEN: "cannot be opened; check its folder's permissions",
    sqlite3.SQLITE_FULL: "is on a full disk",
    sqlite3.SQLITE_IOERR: "cannot be written, as on a full disk",
}
_DAMAGED = "is damaged; restore it from a backup, or move it away to start new tables"

# Migrated copies of older score files, indexed by each file's path and signature.
_migrated_copies: dict[object, sqlite3.Connection] = {}


class StoreError(ArcadeError):
    pass


class StoreUnavailable(StoreError):
    """The file cannot be reached for now. Its contents may well be fine."""


class _TransactionLock:
    """Lets a process run one transaction at a time.

    SQLite waits for its own lock by polling, so one thread might never get its turn.
    """

    lock = threading.Lock()
    last_released = 0.0


@contextmanager
def transaction(
    where: str, write: bool, timeout: float, report: Report
) -> Iterator[sqlite3.Connection]:
    """Open a transaction on the newest schema. Only a writer creates or changes the file."""
    if where == folder.NOWHERE:
        raise StoreUnavailable(folder.NO_HOME)
    path = os.path.join(where, FILE_NAME)
    try:
        db = _lock_and_connect(path, write, timeout, report)
        try:
            with closing(db):
                yield _at_the_newest_version(db, path, write, report)
                db.execute("COMMIT")
        finally:
            _TransactionLock.last_released = time.monotonic()
            _TransactionLock.lock.release()
    except OSError as error:
        raise StoreUnavailable(f"{error.filename or path}: {error.strerror}") from None
    except sqlite3.Error as error:
        if _code_of(error) in _TEMPORARY_ERRORS:
            raise StoreUnavailable(f"{path} {_TEMPORARY_ERRORS[_code_of(error)]}") from None
        raise StoreError(f"{path} {_DAMAGED}") from None


def is_a_copy(db: sqlite3.Connection) -> bool:
    """Whether this is a temporary stand-in for a file that is missing, or of an older version."""
    return db in _migrated_copies.values()


def exists(path: str) -> bool:
    """Unlike `os.path.exists`, this raises if permission is denied."""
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


def _lock_and_connect(path: str, write: bool, timeout: float, report: Report) -> sqlite3.Connection:
    """The caller must release `_TransactionLock.lock` when it has closed the connection."""
    began = time.monotonic()
    while True:
        has_thread_lock = _TransactionLock.lock.acquire(timeout=_RETRY_SECONDS)
        if has_thread_lock:
            try:
                return _connect(path, write, min(timeout, _RETRY_SECONDS))
            except BaseException as error:
                _TransactionLock.lock.release()
                if not isinstance(error, sqlite3.Error) or _code_of(error) != sqlite3.SQLITE_BUSY:
                    raise
            waited = time.monotonic() - began
        else:
            # Another thread has the lock. Each finished transaction restarts the timeout.
            waited = time.monotonic() - max(began, _TransactionLock.last_released)
        if waited >= timeout:
            raise StoreUnavailable(f"{path} {_TEMPORARY_ERRORS[sqlite3.SQLITE_BUSY]}")
        report(waited / timeout)


def _connect(path: str, write: bool, timeout: float) -> sqlite3.Connection:
    if write:
        folder.create_shared(path)
    source = path if exists(path) else ":memory:"
    db = sqlite3.connect(source, timeout=timeout, isolation_level=None)
    try:
        # No WAL, which fails on NFS. EXTRA makes the commit itself survive a power cut.
        db.execute("PRAGMA synchronous = EXTRA")
        db.execute("PRAGMA fullfsync = ON")  # macOS otherwise leaves a commit in the drive's cache
        db.execute("PRAGMA temp_store = MEMORY")
        # A writer takes every lock now, so that its commit cannot be kept waiting.
        db.execute("BEGIN EXCLUSIVE" if write else "BEGIN")
        application, version = _pragma(db, "application_id"), _pragma(db, "user_version")
        if version > schema.VERSION:
            raise StoreError(f"{path} is from a newer version of the arcade; upgrade to use it")
        is_ours = application == schema.APPLICATION_ID and version > 0
        if not is_ours and exists(path) and os.path.getsize(path):
            raise StoreError(f"{path} {_DAMAGED}")
        return db
    except BaseException:
        db.close()
        raise


def _at_the_newest_version(
    db: sqlite3.Connection, path: str, write: bool, report: Report
) -> sqlite3.Connection:
    """A reader of an older file gets a migrated copy, so reading never changes a backup."""
    version = _pragma(db, "user_version")
    if version == schema.VERSION:
        return db
    if write:
        _migrate(db, version, path)
        return db
    state = (path, folder.signature(path)) if version else None
    if state not in _migrated_copies:
        # SQLite keeps an unnamed database in memory while it is small, and deletes it on closing.
        copy = sqlite3.connect("", isolation_level=None, check_same_thread=False)
        db.backup(copy, pages=_PAGES_PER_REPORT, progress=partial(_report_copying, report))
        _migrate(copy, version, path)
        if len(_migrated_copies) == _COPIES_KEPT:
            _migrated_copies.pop(next(iter(_migrated_copies))).close()
        _migrated_copies[state] = copy
    return _migrated_copies[state]


def _migrate(db: sqlite3.Connection, version: int, path: str) -> None:
    schema.migrate(db, version)
    if version:
        # An unreadable file in `host/` must not stop local play. The host imports that file later,
        # and refuses to start until it can read the file.
        try:
            copy = host_copy.read(os.path.dirname(path))
        except (OSError, ArcadeError):
            return
        host_copy.catch_up(PlayerRecord(db), copy)


def _report_copying(report: Report, _status: int, pages_left: int, pages: int) -> None:
    if pages_left:
        report(1 - pages_left / pages)
