"""What a player last chose on the start screen. Losing it costs little, so errors are ignored."""

import json
import os
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from arcade.core.files import (
    DamagedFileError,
    NewerFileError,
    file_name_for,
    read_json,
    write_whole,
)
from arcade.scores import folder

_VERSION = 1


class MenuChoiceStore:
    def __init__(self, score_folder: str, player: str, other_names: Sequence[str] = ()) -> None:
        """If the player has no saved choices yet, use those saved under one of `other_names`."""
        self._folder = folder.of_this_account(score_folder, "choices")
        self._paths = [
            os.path.join(self._folder, f"{file_name_for(name)}.json")
            for name in (player, *reversed(other_names))
        ]
        self.last = ""  # the mode, as "snake maze"
        self.by_mode: dict[str, dict[str, Any]] = {}  # unchecked options and switches
        self._may_use_file = self._folder != folder.NOWHERE

    def load(self) -> None:
        if not self._may_use_file:
            return
        path = next(filter(os.path.exists, self._paths), self._paths[0])
        try:
            read_json(path, self._fill_from, version_field="version", newest=_VERSION)
        except NewerFileError:
            self._may_use_file = False
        except (OSError, DamagedFileError):
            pass

    def save(self) -> None:
        stored = {"version": _VERSION, "last": self.last, "modes": self.by_mode}
        if self._may_use_file:
            with suppress(OSError):
                folder.make_for_account(self._folder)
                write_whole(self._paths[0], [json.dumps(stored).encode()], durably=False)

    def _fill_from(self, stored: dict[str, Any]) -> None:
        self.by_mode = {mode: dict(values) for mode, values in stored["modes"].items()}
        self.last = str(stored["last"])
