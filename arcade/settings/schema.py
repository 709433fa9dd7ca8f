"""Every setting and every table of keys, gathered from the arcade and its games."""

from typing import Any

from arcade import games
from arcade.core.keys import Keymap
from arcade.core.setting import Setting
from arcade.settings import GENERAL


def every_setting() -> dict[str, Setting[Any]]:
    of_games = [setting for cabinet in games.every() for setting in cabinet.settings]
    return {setting.name: setting for setting in (*GENERAL, *of_games)}


def every_keymap() -> dict[str, Keymap]:
    modes = [mode for cabinet in games.every() for mode in cabinet.modes]
    modes += map(games.toy, games.TOYS)
    keymaps: dict[str, Keymap] = {}
    for mode in modes:
        keymaps.setdefault(mode.keymap.name, mode.keymap)
    more = [keymap for cabinet in games.every() for keymap in cabinet.more_keymaps]
    return keymaps | {keymap.name: keymap for keymap in more}
