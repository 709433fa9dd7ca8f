"""Reading and checking config.toml, the settings file that a player writes."""

import difflib
import json
import re
import tomllib
from collections.abc import Collection, Container
from typing import Any

from arcade.core.errors import ArcadeError
from arcade.core.events import LONE_MODIFIERS, NAMED_KEYS, key_name
from arcade.core.keys import Keymap, Keys
from arcade.core.safe_text import player_name
from arcade.core.setting import Setting
from arcade.settings import NAME, Settings, every_keymap, every_setting

MAX_CHARACTERS = 64 * 1024
MAX_DOTS = 500  # tomllib needs memory quadratic in the parts of a name such as a.b.c

_STRING_OR_COMMENT = re.compile(r""""(?:\\.|[^"\\\n])*+"?|'[^'\n]*+'?|#.*""")

_SIMILARITY = 0.7  # for a suggestion; it allows a typo or two in a short word

_OTHER_KEY_NAMES = {
    "return": "enter",
    "escape": "esc",
    "spacebar": "space",
    "del": "delete",
    "control": "ctrl",
}


def read(path: str, rebound: Container[str] = ()) -> Settings:
    """`rebound` names actions, as keys.tetris.hold, whose default keys the screen has freed."""
    try:
        with open(path, encoding="utf-8-sig") as file:
            text = file.read(MAX_CHARACTERS + 1)
        if len(text) > MAX_CHARACTERS:
            raise ArcadeError(f"a settings file has {MAX_CHARACTERS:,} characters at most")
        if _STRING_OR_COMMENT.sub("", text).count(".") > MAX_DOTS:
            raise ArcadeError(f"the names in a settings file have {MAX_DOTS} dots at most")
        return _settings(tomllib.loads(text), rebound)
    except UnicodeDecodeError:
        raise ArcadeError(f"{path}: this is not UTF-8 text; save it as UTF-8") from None
    except (ArcadeError, ValueError, RecursionError) as error:
        raise ArcadeError(f"{path}: {error}") from None


def _settings(table: dict[str, Any], rebound: Container[str]) -> Settings:
    known, values = every_setting(), {}
    for name, value in table.items():
        if name != "keys":
            _check_choice(
                name, [*known, "keys"], "unknown setting", "`arcade config` lists them all"
            )
            values[name] = checked_value(known[name], value)
    return Settings(values, _all_keys(table.get("keys", {}), rebound))


def _check_choice(name: str, valid: Collection[str], problem: str, otherwise: str = "") -> None:
    if name in valid:
        return
    typed = name.lower()[:40]
    near = difflib.get_close_matches(typed, list(valid), 1, _SIMILARITY)
    near += [other for other in valid if len(typed) > 3 and typed in other]
    advice = f"did you mean {near[0]!r}?" if near else otherwise
    raise ArcadeError(f"{problem} {name[:40]!r}" + (f"; {advice}" if advice else ""))


def allowed_values(setting: Setting[Any]) -> str:
    allowed = setting.allowed
    if isinstance(allowed, range):
        return f"a number from {allowed[0]} to {allowed[-1]}"
    if allowed:
        return " or ".join(map(json.dumps, allowed))
    return "text in quotes" if isinstance(setting.default, str) else "true or false"


def checked_value(setting: Setting[Any], value: Any) -> Any:
    allowed, rule = setting.allowed, f"{setting.name} must be {allowed_values(setting)}"
    right_type = type(value) is type(setting.default)
    if not right_type or (isinstance(allowed, range) and value not in allowed):
        raise ArcadeError(f"{rule}, not {repr(value)[:40]}")
    if isinstance(allowed, tuple):
        value = value.strip().lower()
        _check_choice(value, allowed, f"{rule}, not")
    return player_name(value) if setting is NAME and value else value


def _table(value: Any, where: str) -> dict[str, Any]:
    if not isinstance(value, dict):
        raise ArcadeError(f"{where} must be a table, such as [keys.tetris]")
    return value


def _all_keys(value: Any, rebound: Container[str]) -> dict[str, Keys]:
    keymaps, chosen = every_keymap(), {}
    for name, table in _table(value, "keys").items():
        _check_choice(name, keymaps, "unknown table of keys", f"choose from {', '.join(keymaps)}")
        chosen[name] = _keys(keymaps[name], _table(table, f"keys.{name}"))
        _check_clashes(keymaps[name], chosen[name], rebound)
    return chosen


def _keys(keymap: Keymap, table: dict[str, Any]) -> Keys:
    keys, actions, where = {}, keymap.defaults(), f"[keys.{keymap.name}]"
    for action, value in table.items():
        if action in every_setting():
            raise ArcadeError(f"{action} is under {where}; move it above the first [keys] table")
        _check_choice(
            action, actions, f"{where} has no action", f"choose from {', '.join(actions)}"
        )
        keys[action] = checked_keys(keymap, action, value)
    return keys


def checked_keys(keymap: Keymap, action: str, value: Any) -> tuple[str, ...]:
    where = f"[keys.{keymap.name}] {action}"
    names = value if isinstance(value, list) else [value]
    keys = tuple(dict.fromkeys(_key(name, where) for name in names))
    if action in keymap.commands and not keys:
        raise ArcadeError(f"{where} needs a key")
    if action in keymap.commands and set(keys) & set(LONE_MODIFIERS):
        raise ArcadeError(f"{where} cannot be shift or ctrl, which a pause does not hear")
    return keys


def _check_clashes(keymap: Keymap, written: Keys, rebound: Container[str]) -> None:
    where = f"[keys.{keymap.name}]"
    owners: dict[str, str] = {}
    for action, bound in {**keymap.defaults(), **written}.items():
        if action not in written and f"keys.{keymap.name}.{action}" in rebound:
            continue
        if action in keymap.yielding(written):
            continue
        for key in bound:
            if owners.setdefault(key, action) != action:
                both = f"{owners[key]} and {action}"
                raise ArcadeError(f"{where} binds {key!r} twice, to {both}; change one of them")


def _key(name: object, where: str) -> str:
    if not isinstance(name, str):
        raise ArcadeError(f'{where} must be a key or a list of keys, such as ["left", "a"]')
    if len(name) == 1 and name.isprintable():
        return key_name(name)
    name = "".join(filter(str.isalnum, name.lower()))
    name = _OTHER_KEY_NAMES.get(name, name)
    _check_choice(
        name, NAMED_KEYS, f"{where} has an unknown key", "`arcade config` lists their names"
    )
    return name
