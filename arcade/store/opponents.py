"""A copy of the replay that each unfinished game races, so that it outlasts its source."""

import os
import time
from contextlib import suppress

from arcade.core.progress import Report
from arcade.replay.log import GameLog, parse, read_file
from arcade.store import folder

_GRACE_SECONDS = 24 * 3600  # a game has no journal until its first move


class RaceOpponents:
    def __init__(self, score_folder: str) -> None:
        self._folder = folder.of_this_account(score_folder, "opponents")
        self._journals = folder.of_this_account(score_folder, "unfinished")

    def keep(self, game_id: str, opponent: GameLog) -> None:
        """If it cannot be kept, the race is run all the same."""
        with suppress(OSError):
            folder.make_for_account(self._folder)
            folder.write_whole(self._path(game_id), opponent.encode(), durably=False)
            self._sweep()

    def read(self, game_id: str, report: Report) -> GameLog:
        if self._folder == folder.NOWHERE:
            raise FileNotFoundError(0, folder.NO_HOME)
        return parse(read_file(self._path(game_id)), report)

    def release(self, game_id: str) -> None:
        """Remove the copy, unless its game can still be resumed."""
        with suppress(OSError):
            if self._folder != folder.NOWHERE and game_id not in self._unfinished_ids():
                os.remove(self._path(game_id))

    def _sweep(self) -> None:
        """Of copies whose games were discarded from the list, or killed before a move."""
        needed = self._unfinished_ids()
        for name in os.listdir(self._folder):
            path = os.path.join(self._folder, name)
            is_old = time.time() - os.path.getmtime(path) > _GRACE_SECONDS
            if is_old and name.partition(".")[0] not in needed:
                os.remove(path)

    def _unfinished_ids(self) -> set[str]:
        """With the other parts of the journals' names, none of which passes for an id."""
        names = os.listdir(self._journals) if os.path.isdir(self._journals) else []
        return {part for name in names for part in name.split(".")}

    def _path(self, game_id: str) -> str:
        return os.path.join(self._folder, f"{game_id}.log")
