"""Keeps a host's snapshot of the players, and host/players.json, in step with the score file."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count

from arcade.core.files import DamagedFileError
from arcade.host.accounts.guest_list import GuestList
from arcade.scores import folder
from arcade.scores.database import FILE_NAME, StoreError
from arcade.scores.players import host_copy
from arcade.scores.players.record import PlayerRecord
from arcade.scores.players.snapshot import Ban, PlayersSnapshot
from arcade.scores.store import ScoreStore

_TIMEOUT_SECONDS = 2.0


class PlayerDirectory:
    """Reading `players` never waits. The methods can be slow, and any thread may call them."""

    def __init__(self, score_folder: str) -> None:
        self._folder, self._scores = score_folder, ScoreStore(score_folder, _TIMEOUT_SECONDS)
        self._last_copy: tuple[object, PlayersSnapshot] | None = None  # with its file's signature
        self._read_numbers, self._published_read = count(1), 0
        self.guests = GuestList(score_folder)
        self.players = PlayersSnapshot()
        try:
            self.players = self._read_copy()
        except DamagedFileError:
            self.refresh()

    def refresh(self) -> None:
        """Read other processes' changes. Raise StoreError if the score file is unavailable."""
        try:
            with self._scores.players() as record:
                copy = self._copy_beside(record)
                known = self._snapshot_of(record, copy)
                if known.revision >= copy.revision:
                    self._publish(known, next(self._read_numbers))
        except StoreError:
            # Another process may have saved a change just before the score file was locked.
            if (copy := self._read_copy()).revision > self.players.revision:
                self.players = copy
            raise
        are_in_step = known.revision == copy.revision and known.says_the_same_as(copy)
        if not are_in_step and self._has_a_host_folder and not self._is_from_an_older_release():
            with self.changing():  # Even an empty change updates both files.
                pass

    @contextmanager
    def changing(self) -> Iterator[PlayerRecord]:
        """Make one change, whole or not at all. The score file's lock also guards the copy."""
        saved = None
        try:
            with self._scores.players(write=True) as record:
                copy = self._copy_beside(record)
                host_copy.catch_up(record, copy)
                yield record
                everybody, read_number = self._snapshot_of(record, copy), next(self._read_numbers)
                if everybody.revision != copy.revision or not everybody.says_the_same_as(copy):
                    record.note_change()
                    if self._has_a_host_folder:
                        record.revision = everybody.revision = everybody.revision + 1
                        host_copy.write(self._folder, everybody)
                        saved = self._signature_of_the_copy()
                        self._last_copy = saved, everybody
        except StoreError:
            # The commit failed. The old copy goes back, or `catch_up` would make the change later.
            if saved and saved == self._signature_of_the_copy():
                with suppress(OSError):
                    host_copy.write(self._folder, copy)
            raise
        self._publish(everybody, read_number)

    def snapshot_of(self, record: PlayerRecord) -> PlayersSnapshot:
        """A snapshot of the record, with the addresses of the banned guests added."""
        return self._snapshot_of(record, self._copy_beside(record))

    def _snapshot_of(self, record: PlayerRecord, copy: PlayersSnapshot) -> PlayersSnapshot:
        """Take each banned guest's address from the copy or, for a new ban, from the guest list.

        The copy must keep the address, because the guest list forgets old guests.
        """
        known = record.snapshot()
        kept = {known.name_now(ban.name): ban.address for ban in copy.bans if ban.address}
        bans = [
            Ban(
                name,
                refused or kept.get(name) or self.guests.address_of(record.every_name_of(name)),
            )
            for name, refused in known.bans
        ]
        return PlayersSnapshot(known.all, known.renames, bans, known.revision)

    @property
    def _has_a_host_folder(self) -> bool:
        return os.path.isdir(folder.of_the_host(self._folder))

    def _is_from_an_older_release(self) -> bool:
        """Whether the score file needs migrating. A refresh must not migrate somebody's backup."""
        exists = os.path.exists(os.path.join(self._folder, FILE_NAME))
        return exists and not self._scores.is_up_to_date()

    def _copy_beside(self, record: PlayerRecord) -> PlayersSnapshot:
        try:
            return self._read_copy()
        except DamagedFileError:
            if not record.revision:  # The damaged file may be the only one that has the players.
                raise
            return PlayersSnapshot()

    def _read_copy(self) -> PlayersSnapshot:
        signature, last = self._signature_of_the_copy(), self._last_copy
        if not (signature and last and last[0] == signature):
            last = self._last_copy = signature, host_copy.read(self._folder)
        return last[1]

    def _signature_of_the_copy(self) -> object:
        return folder.signature(host_copy.path_in(self._folder))

    def _publish(self, everybody: PlayersSnapshot, read_number: int) -> None:
        """Set `players`, unless another thread has set it from a later read."""
        if read_number > self._published_read:
            self.players, self._published_read = everybody, read_number
