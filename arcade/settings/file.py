"""Reading and checking config.toml, the settings file that a player writes."""

import json
import re
import tomllib
from collections.abc import Collection, Container
from typing import Any

from arcade.core.errors import ArcadeError
from arcade.core.events import LONE_MODIFIERS, NAMED_KEYS, key_name
from arcade.core.safe_text import player_name
from arcade.draw.look import RAINBOW, Appearance
from arcade.draw.palette import NUMBERS, nearest_number
from arcade.kit.keys import Keymap, Keys
from arcade.kit.setting import Setting
from arcade.settings import NAME, Settings, every_colour, every_keymap, every_setting
from arcade.settings.suggestions import known_as, nearest_key, nearest_name, squeezed

MAX_CHARACTERS = 64 * 1024
COLOUR_VALUES = 'a number from 0 to 255, a colour such as "#ff8800", or a name such as "orange"'
MAX_DOTS = 500  # tomllib needs memory quadratic in the parts of a name such as a.b.c

_STRING_OR_COMMENT = re.compile(r""""(?:\\.|[^"\\\n])*+"?|'[^'\n]*+'?|#.*""")

_NAME_AND_VALUE = re.compile(r"\s*([\w.-]+)\s*[=: ](.*)")
_COMMENT = re.compile(r"\s#.*")
_ANY_QUOTES = "\"'`\u2018\u2019\u201c\u201d\u201e\u00ab\u00bb"
_PADDING = " \t,;"
_TRUTH_WORDS = {
    **dict.fromkeys(("true", "yes", "on"), "true"),
    **dict.fromkeys(("false", "no", "off"), "false"),
}
_COLOUR_TABLES = ("colours", "colors")
_LONGEST_QUOTED = 40  # characters of the player's text in a message

_ACCEPTED_KEY_NAMES = {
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
        return _settings(_parsed(text), rebound)
    except UnicodeDecodeError:
        raise ArcadeError(f"{path}: this is not UTF-8 text; save it as UTF-8") from None
    except ArcadeError as error:
        raise ArcadeError(f"{path}: {error}") from None


def _parsed(text: str) -> dict[str, Any]:
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        raise ArcadeError(_syntax_mistake(text, str(error))) from None
    except RecursionError:
        raise ArcadeError("too many brackets are nested inside each other") from None
    except ValueError:  # Python refuses to read a number with thousands of digits.
        raise ArcadeError("a number has too many digits") from None


def _syntax_mistake(text: str, complaint: str) -> str:
    """Name the line that tomllib complains of, and say how to write it if that is clear."""
    # Before Python 3.14, only the text of the error holds the line number.
    reason, _, place = complaint.rpartition(" (at ")
    lines, found = text.rstrip().split("\n"), re.match(r"line (\d+)", place)
    number = min(int(found[1]), len(lines)) if found else len(lines)
    line = lines[number - 1]
    parts, advice = _NAME_AND_VALUE.match(line), ""
    if line.lstrip().startswith((";", "//")):
        advice = "start a comment with #"
    elif "\xa0" in _STRING_OR_COMMENT.sub("", line):  # Text copied from a web page can have one.
        advice = "replace the no-break space with an ordinary space"
    elif reason.startswith("Cannot declare"):
        advice = "this table appears twice; put all its lines under one heading"
    elif reason == "Unclosed array":
        advice = "a list on this line or above it is missing a comma or its closing ]"
    elif parts and reason.startswith("Cannot overwrite"):
        advice = f"{parts[1][:_LONGEST_QUOTED]} is set twice; remove one of the lines"
    elif parts and (how := _how_to_write(parts[1], _COMMENT.sub("", parts[2]).strip(_PADDING))):
        rule, example = how
        advice = (
            f"{rule if '=' in line else 'put = between the name and the value'}, as in {example}"
        )
    return f"line {number}: {advice or f'this is not valid TOML ({reason[:80]})'}"


def _how_to_write(name: str, value: str) -> tuple[str, str] | None:
    """A rule and an example for a line with this name and value, if the name is one of ours."""
    settings, word = every_setting(), value.strip(_ANY_QUOTES)
    if any(name.rpartition(".")[2] in keymap.defaults() for keymap in every_keymap().values()):
        keys = [key.strip() for key in re.split(f"[,{_ANY_QUOTES}]", value.strip("[]"))]
        example = [key for key in keys if key] or ["left", "a"]
        return "write keys in straight quotes", f"{name} = {_as_toml(example)}"
    if name.lower() in every_colour():
        return "write a colour in straight quotes", f"{name} = {_as_toml(word or '#ff8800')}"
    if not (setting := settings.get(nearest_name(name, settings) or "")):
        return None
    if isinstance(setting.default, str) and word:
        return "write text in straight quotes", f"{setting.name} = {_as_toml(word)}"
    if isinstance(setting.default, bool) and (truth := _TRUTH_WORDS.get(word.lower())):
        return "write true or false in lower case", f"{setting.name} = {truth}"
    rule = f"{setting.name} must be {allowed_values(setting)}"
    return rule, f"{setting.name} = {_as_toml(setting.default)}"


def _as_toml(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)[: 2 * _LONGEST_QUOTED]


def _settings(table: dict[str, Any], rebound: Container[str]) -> Settings:
    known, values, colours = every_setting(), {}, dict[str, int]()
    for name, value in table.items():
        if name in _COLOUR_TABLES and isinstance(value, dict):
            colours |= dict(map(_own_colour, value.items()))
        elif name != "keys":
            if isinstance(value, dict) and name in every_keymap():
                raise ArcadeError(f"unknown table [{name}]; did you mean [keys.{name}]?")
            _check_choice(
                name, [*known, "keys"], "unknown setting", "`arcade config` lists them all"
            )
            values[name] = checked_value(known[name], value)
    return Settings(values, _all_keys(table.get("keys", {}), rebound), tuple(colours.items()))


def _own_colour(line: tuple[str, Any]) -> tuple[str, int]:
    """Take a name and a value from [colours]. Return the colour's name and its number."""
    name, value = line
    if name in every_setting():
        raise ArcadeError(f"{name} is under [colours]; move it to the top of the file")
    name = name.lower()
    _check_choice(name, every_colour(), "[colours] has no colour", "`arcade config` lists them all")
    text = value.strip().lower() if isinstance(value, str) else ""
    number = int(text) if re.fullmatch("[0-9]{1,3}", text) else value
    if type(number) is int and number in NUMBERS:
        return name, number
    if rgb := re.fullmatch("#([0-9a-f]{6})", text):
        return name, nearest_number(bytes.fromhex(rgb[1]))
    if text in RAINBOW:
        return name, Appearance().shade(text)[0] or 0
    raise ArcadeError(f"[colours] {name} must be {COLOUR_VALUES}, not {_in_words(value)}")


def _check_choice(name: str, valid: Collection[str], problem: str, otherwise: str = "") -> None:
    if name not in valid:
        raise _unknown(name, problem, nearest_name(name, valid), otherwise)


def _unknown(name: str, problem: str, meant: str | None, otherwise: str) -> ArcadeError:
    advice = f"did you mean {meant!r}?" if meant else otherwise
    return ArcadeError(f"{problem} {name[:_LONGEST_QUOTED]!r}" + (f"; {advice}" if advice else ""))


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
        raise ArcadeError(f"{rule}, not {_in_words(value)}")
    if isinstance(allowed, tuple):
        value = value.strip().lower()
        _check_choice(value, allowed, f"{rule}, not")
    return player_name(value) if setting is NAME and value else value


def _in_words(value: object) -> str:
    """A wrong value, in TOML's words. Python's `repr` has others, and fails on a huge value."""
    match value:
        case str():
            return f"the text {value[:_LONGEST_QUOTED]!r}"
        case bool():
            return _as_toml(value)
        case int() if abs(value) >= 10**_LONGEST_QUOTED:
            return "a number with so many digits"
        case list():
            return "a list"
        case dict():
            return "a table"
    return str(value)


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
        # A name such as soft_drop can mean an action or a setting. Only a setting takes a number.
        may_be_an_action = known_as(action, actions) and not isinstance(value, int)
        if not may_be_an_action and (setting := known_as(action, every_setting())):
            advice = f"did you mean the setting {setting!r}? Put it above the first [keys] table"
            raise _unknown(action, f"{where} has no action", None, advice)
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
    key = _ACCEPTED_KEY_NAMES.get(squeezed(name), squeezed(name))
    if key not in NAMED_KEYS:
        problem, otherwise = f"{where} has an unknown key", "`arcade config` lists their names"
        raise _unknown(name, problem, nearest_key(name), otherwise)
    return key
