"""Every setting and every table of keys, gathered from the arcade and its games."""

from typing import Any

from arcade import games
from arcade.core.keys import Keymap
from arcade.core.setting import Setting
from arcade.settings import GENERAL


def every_setting() -> dict[str, Setting[Any]]:
    of_games = [setting for definition in games.every() for setting in definition.settings]
    return {setting.name: setting for setting in (*GENERAL, *of_games)}


def every_keymap() -> dict[str, Keymap]:
    listed = [keymap for definition in games.every() for keymap in definition.keymaps]
    keymaps: dict[str, Keymap] = {}
    for keymap in [*listed, *[games.toy(name).keymap for name in games.TOYS]]:
        known = keymaps.setdefault(keymap.name, keymap)
        if len(keymap.buttons) > len(known.buttons):  # one mode adds buttons to a shared table
            keymaps[keymap.name] = keymap
    return keymaps
