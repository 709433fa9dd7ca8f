"""Writing a file whole or not at all, reading a JSON file that has a version, and hashed names.

A writer holds a lock on its file, and the system releases that lock when the writer dies. That is
how a file that a kill left behind is told from a file that is still being written.
"""

import errno
import filecmp
import json
import os
import sys
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from functools import partial
from importlib import import_module
from typing import IO, Any, TypeVar

from arcade.core.errors import ArcadeError

try:  # `hashlib` would load OpenSSL, which adds a sixth to a game's memory. `random` does the same.
    sha256 = import_module("_sha2" if sys.version_info >= (3, 12) else "_sha256").sha256
except ImportError:  # This Python was built without its own hash functions.
    sha256 = import_module("hashlib").sha256

_TEMPORARY_PREFIX, _TEMPORARY_SUFFIX = ".arcade-", ".tmp"
_LONGEST_WRITE_SECONDS = 60  # where no lock can tell, a file this old counts as abandoned

_T = TypeVar("_T")


class NewerFileError(ArcadeError):
    pass


class DamagedFileError(ArcadeError):
    pass


def write_whole(
    path: str,
    pieces: Iterable[bytes],
    *,
    mode: int = 0o666,
    durably: bool = True,
    may_replace: bool = True,
) -> None:
    """Write a temporary file and rename it, so that a kill never leaves half a file.

    Unless `may_replace`, an existing file with other contents raises FileExistsError.
    """
    name = f"{_TEMPORARY_PREFIX}{os.urandom(4).hex()}{_TEMPORARY_SUFFIX}"
    temporary = os.path.join(os.path.dirname(path), name)
    try:
        with ExitStack() as until_renamed:
            with open(temporary, "xb", opener=partial(os.open, mode=mode)) as file:
                until_renamed.enter_context(being_written(temporary))
                file.writelines(pieces)
                if durably:
                    sync_to_disk(file)
            if may_replace or not os.path.exists(path):
                os.replace(temporary, path)
            elif not filecmp.cmp(temporary, path, shallow=False):
                raise FileExistsError(errno.EEXIST, os.strerror(errno.EEXIST))
    except OSError as error:
        error.filename = path  # the temporary name would mean nothing to the user
        raise
    finally:
        if os.path.exists(temporary):
            with suppress(OSError):
                os.remove(temporary)


@contextmanager
def being_written(path: str) -> Iterator[None]:
    """While this is held, the file does not count as abandoned, even under a new name."""
    with ExitStack() as held:
        if sys.platform != "win32":
            import fcntl

            with suppress(OSError):  # the file is missing, or its file system has no locks
                fcntl.flock(held.enter_context(open(path, "r+b")), fcntl.LOCK_EX)
        yield


def is_abandoned(path: str) -> bool:
    """Whether the process that was writing this file has died. If in doubt, it has not."""
    try:
        with open(path, "rb") as file:
            facts = os.fstat(file.fileno())
            is_old = time.time() - facts.st_mtime > _LONGEST_WRITE_SECONDS
            if sys.platform != "win32":
                import fcntl

                try:
                    fcntl.flock(file, fcntl.LOCK_SH | fcntl.LOCK_NB)
                except OSError as error:
                    return is_old and not isinstance(error, BlockingIOError)
                # An empty file may be so new that its writer has not taken the lock yet.
                return is_old or facts.st_size > 0
            return is_old
    except OSError:
        return False


def abandoned_temporaries(folder: str) -> list[str]:
    """The paths of the temporary files that killed writers have left in this folder."""
    try:
        names = os.listdir(folder)
    except OSError:
        return []
    paths = (
        os.path.join(folder, name)
        for name in names
        if name.startswith(_TEMPORARY_PREFIX) and name.endswith(_TEMPORARY_SUFFIX)
    )
    return [path for path in paths if os.path.isfile(path) and is_abandoned(path)]


def sync_to_disk(file: IO[bytes]) -> None:
    """Make what has been written survive a power cut."""
    file.flush()
    os.fsync(file.fileno())
    if sys.platform == "darwin":  # where fsync leaves the data in the drive's cache
        import fcntl

        with suppress(OSError):  # network drives do not offer it
            fcntl.fcntl(file, fcntl.F_FULLFSYNC)


def read_json(
    path: str,
    parse: Callable[[dict[str, Any]], _T],
    *,
    version_field: str,
    newest: int,
    max_bytes: int = -1,
) -> _T | None:
    """None if there is no such file. If `parse` trips over the contents, the file is damaged."""
    try:
        with open(path, "rb") as file:
            fields = json.loads(file.read(max_bytes))
        if fields.get(version_field, 1) > newest:
            raise NewerFileError(f"{path} is from a newer version of the arcade; upgrade to use it")
        return parse(fields)
    except FileNotFoundError:
        return None
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        raise DamagedFileError(f"{path} is damaged; restore it from a backup") from None


def digest_of(text: str) -> str:
    return str(sha256(text.encode()).hexdigest())


def file_name_for(text: str) -> str:
    """A hash, so that what a player typed is never used as a path."""
    return digest_of(text)[:32]
