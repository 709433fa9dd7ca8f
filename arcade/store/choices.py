"""What a player last chose on the start screen. Losing it costs little, so no fault is an error."""

import json
import os
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from arcade.store import folder

_VERSION = 1


class MenuChoices:
    def __init__(self, score_folder: str, player: str, other_names: Sequence[str] = ()) -> None:
        """A player who has no choices under this name yet starts from those of another."""
        self._folder = folder.of_this_account(score_folder, "choices")
        self._paths = [
            os.path.join(self._folder, f"{folder.file_name_for(name)}.json")
            for name in (player, *reversed(other_names))
        ]
        self.last = ""  # the mode, as "snake maze"
        self.by_mode: dict[str, dict[str, Any]] = {}  # unchecked options and switches
        self._is_ours = self._folder != folder.NOWHERE  # a newer version's file is left alone

    def load(self) -> None:
        damaged = ValueError, KeyError, TypeError, AttributeError, RecursionError
        if self._is_ours:
            path = next(filter(os.path.exists, self._paths), self._paths[0])
            with suppress(OSError, *damaged), open(path, "rb") as file:
                stored = json.load(file)
                self._is_ours = stored["version"] <= _VERSION
                self.by_mode = {mode: dict(values) for mode, values in stored["modes"].items()}
                self.last = str(stored["last"])

    def save(self) -> None:
        stored = {"version": _VERSION, "last": self.last, "modes": self.by_mode}
        if self._is_ours:
            with suppress(OSError):
                folder.make_for_account(self._folder)
                folder.write_whole(self._paths[0], json.dumps(stored).encode(), durably=False)
