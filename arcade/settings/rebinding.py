"""Giving a key to an action, so that no key is left with two actions."""

from arcade.core.events import LONE_MODIFIERS
from arcade.core.keys import Keymap, Keys


def owner_of(keys: Keys, key: str) -> str | None:
    return next((action for action, bound in keys.items() if key in bound), None)


def bind(keymap: Keymap, keys: Keys, action: str, key: str, keep_others: bool) -> Keys:
    """Return the bindings that change. An action that loses the key gets the replaced one."""
    kept = keys[action] if keep_others else ()
    changed = {action: tuple(dict.fromkeys((*kept, key)))}
    owner = owner_of(keys, key)
    if owner and owner != action:
        spare = [old for old in keys[action] if old not in kept]
        if owner in keymap.commands:
            spare = [old for old in spare if old not in LONE_MODIFIERS]
        theirs = list(keys[owner])
        place = theirs.index(key)
        theirs[place : place + 1] = spare[:1]
        changed[owner] = tuple(theirs)
    return changed


def ready_sets(keymap: Keymap) -> dict[str, Keys]:
    """Whole tables by name, the defaults first."""
    changes = {"Default": {}, **keymap.ready_sets}
    return {name: keymap.keys_with(keys) for name, keys in changes.items()}
