"""Copies of the replays that unfinished games race against, in case the originals are deleted."""

import os
import time
from contextlib import suppress

from arcade.core.files import write_whole
from arcade.core.progress import Report
from arcade.replay.log import GameLog, parse, read_file
from arcade.scores import folder
from arcade.scores.journals import journal_names

_GRACE_SECONDS = 24 * 3600  # a game has no journal until its first move


class RaceOpponentStore:
    def __init__(self, score_folder: str) -> None:
        self._folder = folder.of_this_account(score_folder, "opponents")
        self._score_folder = score_folder

    def keep(self, game_id: str, opponent: GameLog) -> None:
        """Save a copy of the opponent's replay. Errors are ignored, so the race can still start."""
        with suppress(OSError):
            folder.make_for_account(self._folder)
            write_whole(self._path(game_id), [opponent.encode()], durably=False)
            self._remove_orphans()

    def read(self, game_id: str, report: Report) -> GameLog:
        if self._folder == folder.NOWHERE:
            raise FileNotFoundError(0, folder.NO_HOME)
        return parse(read_file(self._path(game_id)), report)

    def release(self, game_id: str) -> None:
        """Remove the copy, unless its game can still be resumed."""
        if self._folder == folder.NOWHERE:
            return
        with suppress(OSError):
            if game_id not in journal_names.game_ids(self._score_folder):
                os.remove(self._path(game_id))

    def _remove_orphans(self) -> None:
        """Remove old copies whose games were discarded, or killed before their first move."""
        needed = journal_names.game_ids(self._score_folder)
        for name in os.listdir(self._folder):
            path = os.path.join(self._folder, name)
            is_old = time.time() - os.path.getmtime(path) > _GRACE_SECONDS
            if is_old and name.partition(".")[0] not in needed:
                os.remove(path)

    def _path(self, game_id: str) -> str:
        return os.path.join(self._folder, f"{game_id}.log")
