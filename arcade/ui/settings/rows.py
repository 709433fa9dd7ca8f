"""The rows of the settings pages, built from the definitions of the settings and the keys."""

from typing import Any, NamedTuple

from arcade.draw.palette import theme_named
from arcade.kit.definition import Sandbox
from arcade.kit.keys import COMMAND_HELP, Keymap, Keys, key_presets
from arcade.kit.setting import Setting
from arcade.settings import NAME, THEME, Settings
from arcade.ui.widgets.keybar import Hint, key_label
from arcade.ui.widgets.menu import SettingsRow

GAP = SettingsRow("")
OPEN: tuple[Hint, ...] = ((["enter"], "open"),)

_CHANGE: Hint = (["left", "right"], "change")


class KeyPreset(NamedTuple):
    name: str
    keys: Keys


def shown(setting: Setting[Any], value: Any) -> str:
    if isinstance(value, bool):
        return "on" if value else "off"
    return setting.zero if value == 0 and setting.zero else f"{value}{setting.unit}"


def is_typed(setting: Setting[Any]) -> bool:
    """Whether Enter asks the player to type a value, because the arrows cannot reach them all."""
    return bool(setting.stops) or not _stops(setting)


def stepped(setting: Setting[Any], value: Any, step: int, wraps: bool) -> Any:
    stops = _stops(setting)
    if value not in stops:  # a typed number
        beyond = [stop for stop in stops if (stop - value) * step > 0]
        return min(beyond, key=lambda stop: abs(stop - value), default=value)
    index = stops.index(value) + step
    if wraps or not isinstance(setting.allowed, range):
        return stops[index % len(stops)]
    return stops[index] if 0 <= index < len(stops) else value


def _stops(setting: Setting[Any]) -> list[Any]:
    if isinstance(setting.default, bool):
        return [False, True]
    return list(setting.stops or setting.allowed or ())


def setting_row(setting: Setting[Any], settings: Settings) -> SettingsRow:
    value = shown(setting, setting.read(settings.values))
    if setting is NAME:
        help = f"{setting.help}. If you change it, your games follow you."
        return SettingsRow(setting.label, value, help, setting, ((["enter"], "change"),))
    help = f"{setting.help}."
    if setting is THEME:
        help = f"{theme_named(value).about}."
    elif setting.read(settings.values) != setting.default:
        help += f" The default is {shown(setting, setting.default)}."
    enter: Hint = (["enter"], "type a value" if is_typed(setting) else "next value")
    hints = (_CHANGE, enter, (["delete"], "reset")) if _stops(setting) else (enter,)
    return SettingsRow(setting.label, value, help, setting, hints)


def handling_rows(sandbox: Sandbox, settings: Settings) -> list[SettingsRow]:
    help = "Try these settings on the small board, with your own keys."
    rows = [setting_row(setting, settings) for setting in sandbox.settings]
    return [*rows, SettingsRow("Try it", "", help, sandbox, ((["enter"], "try it"),))]


def keymap_title(keymap: Keymap) -> str:
    return keymap.title or keymap.name.replace("-", " ").capitalize()


def action_words(keymap: Keymap, action: str) -> str:
    button = keymap.buttons.get(action)
    return button.help if button else COMMAND_HELP[action]


def set_in_use(keymap: Keymap, settings: Settings) -> str | None:
    keys = settings.keys_of(keymap)
    return next((name for name, ready in key_presets(keymap).items() if ready == keys), None)


def keymap_row(keymap: Keymap, settings: Settings) -> SettingsRow:
    in_use = set_in_use(keymap, settings) or "your own"
    value = "default" if in_use == "Default" else in_use
    return SettingsRow(
        keymap_title(keymap), value, "Change these keys, or choose a preset.", keymap, OPEN
    )


def key_rows(keymap: Keymap, settings: Settings) -> list[SettingsRow]:
    rows = []
    for action, keys in settings.keys_of(keymap).items():
        hints: tuple[Hint, ...] = ((["enter"], "change"), (["+"], "add a key"))
        if action in keymap.buttons:
            hints += ((["delete"], "clear"),)
        help = "Press Enter, and then the new key. If another action has that key, the two swap."
        value = " ".join(map(key_label, keys)) or "none"
        rows.append(
            SettingsRow(action_words(keymap, action).capitalize(), value, help, action, hints)
        )
    rows += [GAP, SettingsRow("Presets")]
    for name, ready in key_presets(keymap).items():
        firsts = " ".join(key_label(ready[action][0]) for action in keymap.buttons)
        value = "in use" if name == set_in_use(keymap, settings) else ""
        help = f"Replace all the keys above with: {firsts}"
        rows.append(
            SettingsRow(f"{name} keys", value, help, KeyPreset(name, ready), ((["enter"], "use"),))
        )
    return rows
