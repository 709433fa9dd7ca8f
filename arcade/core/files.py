"""Writing a file whole or not at all, reading a JSON file that has a version, and hashed names."""

import errno
import filecmp
import hashlib
import json
import os
import sys
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import partial
from typing import IO, Any, TypeVar

from arcade.core.errors import ArcadeError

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
    temporary = os.path.join(os.path.dirname(path), f".arcade-{os.urandom(4).hex()}.tmp")
    try:
        with open(temporary, "xb", opener=partial(os.open, mode=mode)) as file:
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
    return hashlib.sha256(text.encode()).hexdigest()


def file_name_for(text: str) -> str:
    """A hash, so that what a player typed is never used as a path."""
    return digest_of(text)[:32]
