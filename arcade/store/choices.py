"""What a player last chose on the start screen. Losing it costs little, so no fault is an error."""

import json
import os
from contextlib import suppress
from typing import Any

from arcade.store import folder

_VERSION = 1


class Choices:
    def __init__(self, score_folder: str, player: str) -> None:
        self._folder = folder.of_this_account(score_folder, "choices")
        self._path = os.path.join(self._folder, f"{folder.file_name_for(player)}.json")
        self.last = ""  # the mode, as "snake maze"
        self.by_mode: dict[str, dict[str, Any]] = {}  # unchecked options and switches
        self._is_ours = self._folder != folder.NOWHERE  # a newer version's file is left alone

    def load(self) -> None:
        damaged = ValueError, KeyError, TypeError, AttributeError, RecursionError
        if self._is_ours:
            with suppress(OSError, *damaged), open(self._path, "rb") as file:
                stored = json.load(file)
                self._is_ours = stored["version"] <= _VERSION
                self.by_mode = {mode: dict(values) for mode, values in stored["modes"].items()}
                self.last = str(stored["last"])

    def save(self) -> None:
        stored = {"version": _VERSION, "last": self.last, "modes": self.by_mode}
        if self._is_ours:
            with suppress(OSError):
                folder.make_for_account(self._folder)
                folder.write_whole(self._path, json.dumps(stored).encode(), durably=False)
