"""The player's settings. No file is needed: each has a default."""

import os
from collections.abc import Mapping
from typing import Any, NamedTuple

from arcade import games
from arcade.core import home
from arcade.draw.look import Appearance
from arcade.draw.palette import COLOURS, DEFAULT_THEME, OwnColours, theme_names
from arcade.kit.keys import Bindings, Keymap, Keys
from arcade.kit.setting import Setting, Values

# The arcade's own. Each game declares more.
NAME = Setting("name", "", "Your name in the score tables")  # "" stands for the login name
THEME = Setting("theme", DEFAULT_THEME, "The colours of pieces, boards and text", theme_names())
GLYPHS = Setting(
    "glyphs",
    "auto",
    "Which characters to draw with. Choose ascii if you see question marks or broken lines",
    ("auto", "ascii"),
    label="Characters",
)
ANIMATIONS = Setting("animations", True, "Play short effects, such as a flash when a line clears")
WATCHERS = Setting(
    "watchers", True, "Let other people on a host watch your games live", label="Let others watch"
)
RELEASES_OVER_SSH = Setting(
    "key_releases_over_ssh",
    False,
    "Let Tetris sense held keys over SSH, so that pieces slide smoothly. If the connection then"
    " drops, you must open a new terminal",
    label="Smooth Tetris sliding",
)
MOUSE_OVER_SSH = Setting(
    "mouse_over_ssh",
    False,
    "Use the mouse in menus over SSH. If the connection then drops, type reset to repair your"
    " terminal",
    label="Use the mouse",
)
GENERAL: tuple[Setting[Any], ...] = (NAME, THEME, GLYPHS, ANIMATIONS, WATCHERS)
OVER_SSH = (RELEASES_OVER_SSH, MOUSE_OVER_SSH)


class Settings(NamedTuple):
    values: Values = {}
    keys: Mapping[str, Keys] = {}  # by keymap; only what the player has changed
    colours: OwnColours = ()

    @property
    def name(self) -> str:
        return NAME.read(self.values)

    @property
    def look(self) -> Appearance:
        return Appearance(
            ascii=GLYPHS.read(self.values) == "ascii",
            theme=THEME.read(self.values),
            animations=ANIMATIONS.read(self.values),
            own_colours=self.colours,
        )

    def changed(self, values: Values) -> "Settings":
        return self._replace(values={**self.values, **values})

    def rebound(self, table: str, keys: Keys) -> "Settings":
        return self._replace(keys={**self.keys, table: {**self.keys.get(table, {}), **keys}})

    def keys_of(self, keymap: Keymap) -> Keys:
        return keymap.keys_with(self.keys.get(keymap.name, {}))

    def bindings(self, keymap: Keymap) -> Bindings:
        return Bindings(keymap, self.keys_of(keymap))


def path() -> str:
    """Where the player's own file belongs. With no home folder, the path starts with `~`."""
    chosen = os.environ.get("ARCADE_CONFIG")
    if chosen:
        return home.expanded(chosen) or chosen
    return _file_in(home.config_home() or os.path.join("~", ".config"))


def _file_in(folder: str) -> str:
    return os.path.join(folder, "arcade", "config.toml")


def files() -> list[str]:
    """The first of these that exists is read: the player's own, and then the system's."""
    paths = [] if path().startswith("~") else [path()]
    if not os.environ.get("ARCADE_CONFIG"):
        paths += map(_file_in, home.system_config_folders())
    return paths


def changes_path() -> str | None:
    """Where the settings screen saves. None with no home, or if the file is such as /dev/null."""
    own = path()
    if own.startswith("~") or (os.path.exists(own) and not os.path.isfile(own)):
        return None
    return own.removesuffix(".toml") + ".changes.json"


def every_setting() -> dict[str, Setting[Any]]:
    of_games = [setting for definition in games.every() for setting in definition.settings]
    return {setting.name: setting for setting in (*GENERAL, *OVER_SSH, *of_games)}


def every_colour() -> list[str]:
    every_keymap()  # This imports every game and toy, and each defines its colours.
    return list(COLOURS)


def every_keymap() -> dict[str, Keymap]:
    listed = [keymap for definition in games.every() for keymap in definition.keymaps]
    keymaps: dict[str, Keymap] = {}
    for keymap in [*listed, *[games.toy(name).keymap for name in games.TOYS]]:
        known = keymaps.setdefault(keymap.name, keymap)
        if len(keymap.buttons) > len(known.buttons):  # one mode adds buttons to a shared table
            keymaps[keymap.name] = keymap
    return keymaps
