"""A player's one ranked attempt at a daily game. Their first move, or a look at the deal, uses it.

An attempt is recorded in a small file, which can be written even while the score file is locked.
"""

import os
from collections.abc import Iterable
from contextlib import suppress
from datetime import date, timedelta

from arcade import games
from arcade.core.clock import local_date
from arcade.core.files import file_name_for, sync_to_disk
from arcade.kit.setup import GameSetup
from arcade.scores import folder
from arcade.scores.journals.unfinished import JournalFolder
from arcade.scores.table_id import ScoreTableId

LOOKED = "looked"  # This is stored in place of a game's id, which is hexadecimal.

_GUESTS_FROM = "~guests from "  # no visitor can choose a name with this mark
_LONGEST_FILE = 1024
_WIDEST_ZONE_GAP = timedelta(days=2)  # between the dates in two time zones at one moment


class DailyTry:
    def __init__(
        self, score_folder: str, setup: GameSetup, other_names: Iterable[str] = ()
    ) -> None:
        """The player may have used the attempt under any of `other_names`."""
        self._setup, self._journals = setup, JournalFolder(score_folder)
        self._folder = folder.of_this_account(score_folder, "tries")
        self._names = sorted({setup.player, *other_names} - {""})

    @property
    def is_used(self) -> bool:
        return bool(self._used_by())

    @property
    def was_given_up_for_a_look(self) -> bool:
        return LOOKED in self._used_by()

    @property
    def is_under_way_elsewhere(self) -> bool:
        """Whether the attempt was used on another game, which is ranked and not yet finished."""
        others = map(self._journals.unfinished_with, self._used_by() - {self._setup.id})
        # Each visit of a guest has a new name, but the guests from one address share the try.
        is_a_guest = any(name.startswith(_GUESTS_FROM) for name in self._names)
        return any(
            other
            and other.deal == "daily"
            and not other.retry
            and (is_a_guest or other.player in self._names)
            for other in others
        )

    def use(self) -> bool:
        """Use the attempt on this game if it is still free. Return whether this game has it."""
        if ids := self._used_by():
            return self._setup.id in ids and LOOKED not in ids
        try:
            folder.make_for_account(self._folder)
            self._record(self._setup.id, durably=False)  # the first move must not wait for the disk
        except FileExistsError:
            return False
        except OSError:  # the score file still ranks one game at most
            pass
        return True

    def give_up_for_a_look(self) -> None:
        """Give up the attempt, unless it is already used. Raise OSError if that is not saved."""
        if not self._used_by():
            folder.make_for_account(self._folder)
            with suppress(FileExistsError):  # another window was quicker
                self._record(LOOKED, durably=True)

    def _record(self, game_id: str, durably: bool) -> None:
        # The files are always created in the same order, so only one of two windows can succeed.
        for path, subject in self._files():
            _create(path, game_id, subject, durably)

    def _used_by(self) -> set[str]:
        """The ids of the games that used the attempt. Two joined players can have several."""
        ids = set()
        for path, _ in self._files() if self._folder != folder.NOWHERE else []:
            with suppress(OSError):
                ids.add(_read(path)[0])
        return ids

    def _files(self) -> list[tuple[str, str]]:
        """The files that record this attempt, each with its subject: a seed or a daily table.

        The table has a file too, because earlier releases gave the same table another seed.
        """
        setup = self._setup
        # A seed does not say which game it is for, so a look counts for every game.
        whose = games.GAMES if setup.id == LOOKED else [setup.game]
        subjects = [f"{game} seed {setup.seed}" for game in whose]
        if setup.deal == "daily":
            subjects.append(ScoreTableId.of(setup).name)
        pairs = [(subject, name) for subject in subjects for name in self._names]
        return [(_path(self._folder, subject, name), subject) for subject, name in pairs]


def is_too_late_for(day: str) -> bool:
    """Whether the day is over in every time zone, so that no ranked attempt can begin."""
    return day < (date.fromisoformat(local_date()) - _WIDEST_ZONE_GAP).isoformat()


def guests_from(address: str) -> str:
    """The name under which the guests from one address share their tries."""
    return _GUESTS_FROM + address


def copy_tries(score_folder: str, old: str, new: str) -> None:
    """Mark every attempt that was used under the old name as used under the new name too."""
    tries = folder.of_this_account(score_folder, "tries")
    for file_name in os.listdir(tries) if os.path.isdir(tries) else []:
        with suppress(OSError):
            game_id, subject = _read(path := os.path.join(tries, file_name))
            if path == _path(tries, subject, old):
                _create(_path(tries, subject, new), game_id, subject)


def _path(tries: str, subject: str, name: str) -> str:
    return os.path.join(tries, file_name_for(f"{subject}\n{name}"))


def _create(path: str, game_id: str, subject: str, durably: bool = False) -> None:
    with open(path, "xb") as file:
        file.write(f"{game_id}\n{subject}".encode())
        if durably:
            sync_to_disk(file)


def _read(path: str) -> tuple[str, str]:
    """The game's id and the subject. Earlier releases wrote only the id."""
    with open(path, "rb") as file:
        game_id, _, subject = file.read(_LONGEST_FILE).decode(errors="replace").partition("\n")
    return game_id, subject
