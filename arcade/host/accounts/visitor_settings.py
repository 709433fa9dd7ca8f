"""The operator's two files for visitors: the default settings, and the greeting.

Both files are read for each visit. A mistake in either file is logged, and the visit goes on.
"""

import os
from collections.abc import Iterable
from contextlib import suppress

from arcade.core.errors import ArcadeError, describe
from arcade.core.files import file_name_for, write_whole
from arcade.core.safe_text import printable
from arcade.host.log import log
from arcade.settings import Settings
from arcade.settings.store import SettingsStore

_GREETING_CHARACTERS = 400


class HostSettings:
    def __init__(self, host_folder: str) -> None:
        self._folder = host_folder
        self._logged: set[str] = set()

    def settings_of(
        self, fingerprint: str | None, other_keys: Iterable[str] = ()
    ) -> tuple[SettingsStore, Settings]:
        """Load a visitor's settings. Each key has its own settings, because machines differ.

        A newly linked key starts with the settings of one of the player's `other_keys`.
        """
        own = self._settings_path(fingerprint) if fingerprint else None
        if own and not os.path.exists(own):
            for other in filter(os.path.exists, map(self._settings_path, other_keys)):
                with suppress(OSError), open(other, "rb") as file:
                    write_whole(own, [file.read()], durably=False)
                    break
        store = SettingsStore([os.path.join(self._folder, "config.toml")], own, is_visitor=True)
        try:
            settings = store.load()
        except (ArcadeError, OSError) as error:
            why = describe(error)
            self.log_once(f"{why}; until it is mended, visitors start from the usual settings")
            store = SettingsStore([], own, is_visitor=True)
            settings = store.load()
        if store.trouble:
            self.log_once(store.trouble)
            store.trouble = "Your saved settings cannot be read; the operator has been told."
        return store, settings

    def greeting(self) -> list[str]:
        path = os.path.join(self._folder, "greeting.txt")
        try:
            with open(path, encoding="utf-8-sig") as file:
                text = file.read(_GREETING_CHARACTERS + 1)
        except FileNotFoundError:
            return []
        except OSError as error:
            self.log_once(describe(error))
            return []
        except UnicodeDecodeError:
            self.log_once(f"{path} is not shown, because it is not UTF-8")
            return []
        if len(text) > _GREETING_CHARACTERS:
            self.log_once(f"{path} is cut to its first {_GREETING_CHARACTERS} characters")
        lines = text[:_GREETING_CHARACTERS].expandtabs().split("\n")
        return [printable(line).strip() for line in lines if line.strip()]

    def log_once(self, mistake: str) -> None:
        """Log a mistake once, and not again for every visitor."""
        if mistake not in self._logged:
            self._logged.add(mistake)
            log(mistake)

    def _settings_path(self, fingerprint: str) -> str:
        return os.path.join(self._folder, "settings", f"{file_name_for(fingerprint)}.json")
