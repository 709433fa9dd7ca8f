"""A player's one ranked try at a daily deal. Any game of theirs on that deal uses it up.

A try is a small file, not a row, so that it can be recorded even while the score file is locked.
"""

import os
from collections.abc import Iterable
from contextlib import suppress

from arcade.core.files import file_name_for
from arcade.core.setup import GameSetup
from arcade.store import folder
from arcade.store.journals import JournalFolder
from arcade.store.records import ScoreTableId

_LONGEST_ID = 64


class DailyTry:
    def __init__(
        self, score_folder: str, setup: GameSetup, other_names: Iterable[str] = ()
    ) -> None:
        """The try at this game's deal. Its player may have used it under any of `other_names`."""
        self._setup, self._journals = setup, JournalFolder(score_folder)
        self._folder = folder.of_this_account(score_folder, "tries")
        self._names = sorted({setup.player, *other_names})

    @property
    def is_used(self) -> bool:
        return bool(self._used_by())

    @property
    def is_under_way_elsewhere(self) -> bool:
        """Whether it was used on another game, which is ranked and not yet finished."""
        others = map(self._journals.unfinished_with, self._used_by() - {self._setup.id})
        return any(
            other and other.deal == "daily" and not other.retry and other.player in self._names
            for other in others
        )

    def use(self) -> bool:
        """Spend the try on this game, unless another has. Return whether this game has it."""
        if ids := self._used_by():
            return self._setup.id in ids
        try:
            folder.make_for_account(self._folder)
            for path in self._paths():  # always in one order, so that of two windows one wins
                with open(path, "xb") as file:
                    file.write(self._setup.id.encode())
        except FileExistsError:
            return False
        except OSError:  # the score file still ranks one game at most
            pass
        return True

    def _used_by(self) -> set[str]:
        """The ids of the games. There are several only if two players have become one."""
        ids = set()
        for path in self._paths() if self._folder != folder.NOWHERE else []:
            with suppress(OSError), open(path, "rb") as file:
                ids.add(file.read(_LONGEST_ID).decode(errors="replace"))
        return ids

    def _paths(self) -> list[str]:
        """Files for the seed, and for the daily table, whose seed differed in older releases."""
        setup = self._setup
        subjects = [f"{setup.game} seed {setup.seed}"]
        if setup.deal == "daily":
            subjects.append(ScoreTableId.of(setup).title)
        texts = [f"{subject}\n{name}" for subject in subjects for name in self._names]
        return [os.path.join(self._folder, file_name_for(text)) for text in texts]
