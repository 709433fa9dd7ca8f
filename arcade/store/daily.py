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

_LONGEST_FILE = 1024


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
            # The files are always made in one order, so that of two windows one wins.
            for path, subject in self._files():
                _create(path, self._setup.id, subject)
        except FileExistsError:
            return False
        except OSError:  # the score file still ranks one game at most
            pass
        return True

    def _used_by(self) -> set[str]:
        """The ids of the games. There are several only if two players have become one."""
        ids = set()
        for path, _ in self._files() if self._folder != folder.NOWHERE else []:
            with suppress(OSError):
                ids.add(_read(path)[0])
        return ids

    def _files(self) -> list[tuple[str, str]]:
        """Each path with its subject: the seed, or the table, which once had another seed."""
        setup = self._setup
        subjects = [f"{setup.game} seed {setup.seed}"]
        if setup.deal == "daily":
            subjects.append(ScoreTableId.of(setup).title)
        pairs = [(subject, name) for subject in subjects for name in self._names]
        return [(_path(self._folder, subject, name), subject) for subject, name in pairs]


def copy_tries(score_folder: str, old: str, new: str) -> None:
    """Every try that was used under the old name is now used under the new one too."""
    tries = folder.of_this_account(score_folder, "tries")
    for file_name in os.listdir(tries) if os.path.isdir(tries) else []:
        with suppress(OSError):
            game_id, subject = _read(path := os.path.join(tries, file_name))
            if path == _path(tries, subject, old):
                _create(_path(tries, subject, new), game_id, subject)


def _path(tries: str, subject: str, name: str) -> str:
    return os.path.join(tries, file_name_for(f"{subject}\n{name}"))


def _create(path: str, game_id: str, subject: str) -> None:
    with open(path, "xb") as file:
        file.write(f"{game_id}\n{subject}".encode())


def _read(path: str) -> tuple[str, str]:
    """The game's id and the subject. Earlier releases wrote only the id."""
    with open(path, "rb") as file:
        game_id, _, subject = file.read(_LONGEST_FILE).decode(errors="replace").partition("\n")
    return game_id, subject
