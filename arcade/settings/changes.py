"""The changes made on the settings screen: their file, and how they apply over the player's own.

scores/README.md gives the file's format.
"""

import json
import os
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Any

from arcade.core import home
from arcade.core.errors import ArcadeError
from arcade.core.events import FUNCTION_KEYS
from arcade.core.files import DamagedFileError, NewerFileError, read_json, write_whole
from arcade.core.progress import Report
from arcade.kit.keys import Keymap, Keys
from arcade.settings import Settings, every_keymap, every_setting
from arcade.settings.file import checked_keys, checked_value

# By name, oldest first. Each has its "value", and in "over" what the player's file said then.
Changes = dict[str, dict[str, Any]]

_FORMAT, _VERSION = "arcade-settings-changes", 1
_MAX_BYTES = 256 * 1024
_MAX_DEPTH = 20  # Python can read JSON that is nested too deeply for it to write again.
_STALE_LOCK_SECONDS = 3  # a lock is held for one write, so an older one's holder was killed
_LOCK_POLL_SECONDS = 0.01


def read_changes(path: str) -> Changes:
    try:
        found = read_json(
            path, _parse, version_field="version", newest=_VERSION, max_bytes=_MAX_BYTES
        )
        return found or {}
    except OSError as error:
        problem = f"cannot be read: {error.strerror}"
    except NewerFileError:
        problem = "is from a newer arcade, and is not used; upgrade, or move it"
    except DamagedFileError:
        problem = "is damaged, and is not used; mend it, or move it away"
    raise ArcadeError(f"{path} {problem}")


def _parse(fields: dict[str, Any]) -> Changes:
    changes: Changes = fields["changes"]
    is_complete = all({"value", "over"} <= change.keys() for change in changes.values())
    if fields["format"] != _FORMAT or fields["version"] != _VERSION or not is_complete:
        raise ValueError("not a file of changes")
    if not _is_shallow(changes, _MAX_DEPTH):
        raise ValueError("nested too deeply")
    return changes


def _is_shallow(value: object, depth: int) -> bool:
    if not isinstance(value, dict | list):
        return True
    inside = value.values() if isinstance(value, dict) else value
    return depth > 0 and all(_is_shallow(part, depth - 1) for part in inside)


def update_changes(path: str, edit: Callable[[Changes], Changes], report: Report) -> None:
    """Read, edit and write the file, while no other window can."""
    real = os.path.realpath(path)  # write through a symlink, and leave it in place
    try:
        home.make_private(os.path.dirname(real))
        with _locked(real, report):
            fields = {"format": _FORMAT, "version": _VERSION, "changes": edit(read_changes(path))}
            write_whole(real, [json.dumps(fields, indent=2).encode(), b"\n"])
    except OSError as error:
        raise ArcadeError(f"{path}: {error.strerror}") from None


@contextmanager
def _locked(path: str, report: Report) -> Iterator[None]:
    """The lock is a file, because Windows has no flock. Earlier releases use the same name."""
    lock = f"{path}.draft"
    while True:
        with suppress(FileExistsError), open(lock, "xb"):
            break
        with suppress(FileNotFoundError):
            if abs(time.time() - os.lstat(lock).st_mtime) > _STALE_LOCK_SECONDS:
                os.remove(lock)
        report(0)
        time.sleep(_LOCK_POLL_SECONDS)
    try:
        yield
    finally:
        with suppress(FileNotFoundError):
            os.remove(lock)


def by_name(settings: Settings) -> dict[str, Any]:
    """Flattened, with the names that the file of changes uses: theme, or keys.tetris.hold."""
    named = dict(settings.values)
    for table, keys in settings.keys.items():
        named |= {f"keys.{table}.{action}": list(bound) for action, bound in keys.items()}
    return named


def combined(written: Settings, changes: Changes, is_visitor: bool) -> Settings:
    """A name or a value that we do not know may be a later release's, and is ignored."""
    settings = written
    for name, setting in every_setting().items():
        if name in changes:
            with suppress(ArcadeError):
                settings = settings.changed({name: checked_value(setting, changes[name]["value"])})
    for table, keymap in every_keymap().items():
        if changed := _changed_keys(keymap, changes):
            keys = _without_clashes(keymap, written.keys.get(table, {}), changed, is_visitor)
            settings = settings.rebound(table, keys)
    return settings


def _changed_keys(keymap: Keymap, changes: Changes) -> Keys:
    """The newest first."""
    actions = {f"keys.{keymap.name}.{action}": action for action in keymap.defaults()}
    keys = {}
    for name in reversed(changes):
        if action := actions.get(name):
            with suppress(ArcadeError):
                keys[action] = checked_keys(keymap, action, changes[name]["value"])
    return keys


def _without_clashes(keymap: Keymap, written: Keys, changed: Keys, is_visitor: bool) -> Keys:
    """A key goes to what the player wrote, else to the newest change, else to its default.

    A visitor did not write the host's file, so their changes go before it.
    """
    keys: dict[str, tuple[str, ...]] = {}

    def free(wanted: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(key for key in wanted if not any(key in bound for bound in keys.values()))

    before = {**keymap.defaults(), **written}
    still_written = {action: bound for action, bound in written.items() if action not in changed}
    for action in keymap.yielding({*written, *changed}):  # `keys_with` finds them a key
        del before[action]
    chosen = (changed, still_written) if is_visitor else (still_written, changed)
    for layer in (*chosen, before):
        for action, wanted in layer.items():
            if action not in keys:
                keys[action] = free(wanted)
    for action, wanted in {**changed, **still_written}.items():
        if wanted and not keys[action]:
            keys[action] = free(before[action]) or free(keymap.defaults()[action])
    for command in keymap.commands:  # there must always be a way to pause, and a way out
        keys[command] = keys[command] or free(FUNCTION_KEYS)[:1]
    return keys
