"""The player's settings. No file is needed, and the code that reads one loads only if there is."""

import os
from collections.abc import Mapping
from typing import NamedTuple

from arcade import home
from arcade.cabinet import Handling, Keymap
from arcade.look import Look

Keys = Mapping[str, tuple[str, ...]]  # for each action, its keys


class Settings(NamedTuple):
    name: str = ""  # "" stands for the login name
    theme: str = "default"
    glyphs: str = "auto"
    ghost: bool = True
    previews: int = 5
    animations: bool = True
    shift_delay_ms: int = Handling().shift_delay_ms
    shift_repeat_ms: int = Handling().shift_repeat_ms
    soft_drop_factor: int = Handling().soft_drop_factor
    key_releases_over_ssh: bool = False
    keys: Mapping[str, Keys] = {}  # by keymap; only what the file changes

    @property
    def look(self) -> Look:
        return Look(self.glyphs == "ascii", self.theme, self.ghost, self.previews, self.animations)

    @property
    def handling(self) -> Handling:
        return Handling(self.shift_delay_ms, self.shift_repeat_ms, self.soft_drop_factor)

    @property
    def allows_releases(self) -> bool:
        """A dropped link would leave the terminal in a mode in which `reset` cannot be typed."""
        remote = any(name in os.environ for name in ("SSH_CONNECTION", "SSH_CLIENT", "SSH_TTY"))
        return self.key_releases_over_ssh or not remote

    def keys_of(self, keymap: Keymap) -> Keys:
        return {**keymap.defaults(), **self.keys.get(keymap.name, {})}


def path() -> str:
    """Where the player's own file belongs. With no home folder, that is only a `~` to show."""
    chosen = os.environ.get("ARCADE_CONFIG")
    if chosen:
        return home.expanded(chosen) or chosen
    return _file_in(home.config_home() or os.path.join("~", ".config"))


def _file_in(folder: str) -> str:
    return os.path.join(folder, "arcade", "config.toml")


def load() -> Settings:
    """From the player's own file or, if they have none, the system's."""
    paths = [] if path().startswith("~") else [path()]
    if not os.environ.get("ARCADE_CONFIG"):
        paths += map(_file_in, home.system_config_folders())
    for found in filter(os.path.exists, paths):
        from arcade.settings.file import read

        return read(found)
    return Settings()
