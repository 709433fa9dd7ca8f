"""Who has games in the score folder, finished or not."""

import json
import os
from contextlib import suppress

from arcade.replay.log import MAX_HEADER
from arcade.store import folder
from arcade.store.journal import FINISHED, PLAYING
from arcade.store.scores import Scores

_PATIENCE_SECONDS = 2.0


class KnownPlayers:
    def __init__(self, score_folder: str) -> None:
        self._score_folder = score_folder
        self._journals = folder.of_this_account(score_folder, "unfinished")
        self._by_journal: dict[str, str] = {}  # kept, or each new name would read every header

    def everybody(self) -> set[str]:
        """Raises if any of it cannot be read: part of the answer would give a name away."""
        # Journals first, because a game that ends meanwhile moves from them to the score file.
        return self.with_journals() | Scores(self._score_folder, _PATIENCE_SECONDS).players()

    def with_journals(self) -> set[str]:
        players: dict[str, str] = {}
        seen: set[str] = set()
        while fresh := self._journal_names() - seen:  # a takeover or an ending renames a journal
            seen |= fresh
            for name in fresh:
                # A journal with a damaged header is nobody's, as nobody can resume it.
                with suppress(FileNotFoundError, ValueError, KeyError, TypeError):
                    players[name] = self._by_journal.get(name) or self._player_in(name)
        self._by_journal = players
        return set(players.values())

    def _player_in(self, name: str) -> str:
        with open(os.path.join(self._journals, name), "rb") as file:
            return str(json.loads(file.readline(MAX_HEADER))["player"])

    def _journal_names(self) -> set[str]:
        try:
            names = os.listdir(self._journals)
        except FileNotFoundError:
            return set()
        return {name for name in names if name.endswith((PLAYING, FINISHED))}
