"""The file in which the settings screen keeps its changes. docs/settings.md gives the format."""

import json
import os
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any, BinaryIO

from arcade.core import home
from arcade.core.errors import ArcadeError
from arcade.core.progress import Report

Changes = dict[str, dict[str, Any]]  # by name, oldest first; each has "value" and "over"

FORMAT, VERSION = "arcade-settings-changes", 1

_MAX_BYTES = 256 * 1024
_ABANDONED_SECONDS = 3  # a draft lives for one write, so an older one's writer was killed
_NAP_SECONDS = 0.01


def read(path: str) -> Changes:
    try:
        with open(path, "rb") as file:
            whole = json.loads(file.read(_MAX_BYTES))
    except (FileNotFoundError, NotADirectoryError):
        return {}
    except OSError as error:
        raise ArcadeError(f"{path} cannot be read: {error.strerror}") from None
    except (ValueError, RecursionError):
        whole = None
    if isinstance(whole, dict) and whole.get("format") == FORMAT:
        version, changes = whole.get("version"), whole.get("changes")
        if isinstance(version, int) and version > VERSION:
            raise ArcadeError(
                f"{path} is from a newer arcade, and is not used; upgrade, or move it"
            )
        if (
            version == VERSION
            and isinstance(changes, dict)
            and all(map(_is_change, changes.values()))
        ):
            return changes
    raise ArcadeError(f"{path} is damaged, and is not used; mend it, or move it away")


def _is_change(change: object) -> bool:
    return isinstance(change, dict) and "value" in change and "over" in change


def update(path: str, edit: Callable[[Changes], Changes], report: Report) -> None:
    """The draft is also the lock, so no other window writes between our read and our write."""
    real = os.path.realpath(path)
    draft = f"{real}.draft"
    try:
        home.make_private(os.path.dirname(real))
        file = _claim(draft, report)
        try:
            with file:
                whole = {"format": FORMAT, "version": VERSION, "changes": edit(read(path))}
                file.write(json.dumps(whole, indent=2).encode() + b"\n")
                file.flush()
                os.fsync(file.fileno())
            os.replace(draft, real)
        except BaseException:
            os.remove(draft)
            raise
    except OSError as error:
        raise ArcadeError(f"{path}: {error.strerror}") from None


def _claim(draft: str, report: Report) -> BinaryIO:
    while True:
        with suppress(FileExistsError):
            return open(draft, "xb")
        with suppress(FileNotFoundError):
            if abs(time.time() - os.lstat(draft).st_mtime) > _ABANDONED_SECONDS:
                os.remove(draft)
        report(0)
        time.sleep(_NAP_SECONDS)
