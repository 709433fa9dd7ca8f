"""Which game is each player's one ranked try at a daily table.

A try is a small file, not a row, so that it is used even while the score file is locked.
"""

import os
from contextlib import suppress

from arcade.store import folder
from arcade.store.records import Table


class DailyTries:
    def __init__(self, score_folder: str) -> None:
        self._folder = folder.of_this_account(score_folder, "tries")

    def is_used(self, table: Table, player: str) -> bool:
        return self._folder != folder.NOWHERE and os.path.exists(self._path(table, player))

    def use(self, table: Table, player: str, game_id: str) -> bool:
        """Spend the try on this game, unless it went on another. Return whether it has it."""
        path = self._path(table, player)
        try:
            folder.make_for_account(self._folder)
            with suppress(FileExistsError), open(path, "xb") as file:
                file.write(game_id.encode())
            with open(path, "rb") as file:
                return file.read(len(game_id) + 1) == game_id.encode()
        except OSError:  # the score file still ranks one game at most
            return True

    def _path(self, table: Table, player: str) -> str:
        return os.path.join(self._folder, folder.file_name_for(f"{table.title}\n{player}"))
