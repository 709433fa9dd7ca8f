"""The folder `host/` in the score folder, which the server and `arcade admin` both change."""

import json
import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, TypeVar

from arcade.core.errors import ArcadeError

MODE = 0o600  # of its files; the folder itself is open to all if the operator made it

_T = TypeVar("_T")


def inside(score_folder: str) -> str:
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


def read_json(path: str, newest_format: int, parse: Callable[[dict[str, Any]], _T]) -> _T | None:
    """None if there is no such file."""
    try:
        with open(path, encoding="utf-8-sig") as file:
            whole = json.load(file)
        if whole.setdefault("format", 1) > newest_format:
            raise ArcadeError(f"{path} is from a newer version of the arcade; upgrade to use it")
        return parse(whole)
    except FileNotFoundError:
        return None
    except (ValueError, LookupError, TypeError, AttributeError):
        raise ArcadeError(f"{path} is damaged; restore it from a backup") from None


def opener(path: str, flags: int) -> int:
    return os.open(path, flags, MODE)
