"""The folder `host/` in the score folder, which the server and `arcade admin` both change."""

import json
import os
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from arcade.core.errors import ArcadeError
from arcade.store.folder import write_whole

_FORMAT = 1
_MODE = 0o600  # the folder itself is open to all if the operator made it, for a greeting


def folder_in(score_folder: str) -> str:
    return os.path.join(score_folder, "host")


@contextmanager
def locked(path: str) -> Iterator[None]:
    """Hold this from reading one of its files to writing it."""
    import fcntl  # Windows lacks it, and has no host folder to lock

    lock = opener(f"{path}.lock", os.O_CREAT | os.O_WRONLY)
    try:
        fcntl.flock(lock, fcntl.LOCK_EX)
        yield
    finally:
        os.close(lock)


def read_table(path: str, name: str) -> dict[str, str]:
    try:
        with open(path, encoding="utf-8-sig") as file:
            whole: dict[str, Any] = json.load(file)
        if whole.get("format", _FORMAT) > _FORMAT:
            raise ArcadeError(f"{path} is from a newer version of the arcade; upgrade to use it")
        return {key: str(value) for key, value in whole[name].items()}
    except FileNotFoundError:
        return {}
    except (ValueError, KeyError, TypeError, AttributeError):
        raise ArcadeError(f"{path} is damaged; restore it from a backup") from None


def write_table(path: str, name: str, table: dict[str, str]) -> None:
    write_whole(path, json.dumps({"format": _FORMAT, name: table}, indent=1).encode(), _MODE)


def opener(path: str, flags: int) -> int:
    return os.open(path, flags, _MODE)
