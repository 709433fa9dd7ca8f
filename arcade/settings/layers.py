"""Laying the screen's changes over what a player wrote."""

from contextlib import suppress
from typing import Any

from arcade.core.errors import ArcadeError
from arcade.core.events import FUNCTION_KEYS
from arcade.core.keys import Keymap, Keys
from arcade.settings import Settings
from arcade.settings.changes_file import Changes
from arcade.settings.file import checked_keys, checked_value
from arcade.settings.schema import every_keymap, every_setting


def by_name(settings: Settings) -> dict[str, Any]:
    """As the file of changes names them: theme, or keys.tetris.hold."""
    named = dict(settings.values)
    for table, keys in settings.keys.items():
        named |= {f"keys.{table}.{action}": list(bound) for action, bound in keys.items()}
    return named


def combined(written: Settings, changes: Changes, is_visitor: bool) -> Settings:
    """A name or a value that we do not know may be a later release's, and is passed over."""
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
