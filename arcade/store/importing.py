"""Bringing scores in: the C original's record, a replay, or another score folder."""

import os
import time
from collections.abc import Callable

from arcade.errors import ArcadeError
from arcade.replay import log as logs
from arcade.replay.log import FindCabinet
from arcade.replay.session import verify
from arcade.store.database import FILE_NAME
from arcade.store.records import Entry, Table
from arcade.store.scores import Scores
from arcade.text import player_name

_CLASSIC = Table("tetris", "classic", "", race=False)
_RECORD_BYTES = 4
_BATCH_SECONDS = 0.25  # of checking; live games wait only for the write that follows

Game = tuple[Entry, bytes | None]


class Importer:
    def __init__(
        self, scores: Scores, find: FindCabinet, player: str, progress: Callable[[int, int], None]
    ) -> None:
        self._scores, self._find, self._player, self._progress = scores, find, player, progress
        self.added: list[Entry] = []
        self.known = 0
        self.refused: list[str] = []

    def take(self, path: str) -> None:
        if os.path.isdir(path) or os.path.basename(path) == FILE_NAME:
            self._merge(path if os.path.isdir(path) else os.path.dirname(path) or ".")
            return
        try:
            data = logs.read_file(path)
            is_record = len(data) <= 2 * _RECORD_BYTES
            game = self._record(_record_in(data), self._player) if is_record else self._replay(data)
        except ArcadeError as error:
            raise ArcadeError(f"refused {path}: {error}") from None
        self._store([game])

    def _merge(self, folder: str) -> None:
        """Every replay is verified again: a folder is trusted no more than a file."""
        if not os.path.exists(os.path.join(folder, FILE_NAME)):
            raise ArcadeError(f"refused {folder}: it holds no {FILE_NAME}")
        theirs = Scores(folder)
        entries, ours = theirs.entries(), {entry.uid for entry in self._scores.entries()}
        batch: list[Game] = []
        began = time.monotonic()
        for done, entry in enumerate(entries, 1):
            try:
                if entry.uid in ours:
                    self.known += 1
                elif entry.seed is None and entry.table == _CLASSIC:
                    batch.append(self._record(entry.score, player_name(entry.player)))
                else:
                    batch.append(self._replay(theirs.log(entry.id)))
            except ArcadeError as error:
                self.refused.append(f"game {entry.id}: {error}")
            if time.monotonic() - began > _BATCH_SECONDS:
                self._store(batch)
                self._progress(done, len(entries))
                batch, began = [], time.monotonic()
        self._store(batch)

    def _store(self, batch: list[Game]) -> None:
        added = self._scores.add_all(batch)
        self.added += added
        self.known += len(batch) - len(added)

    def _replay(self, data: bytes) -> Game:
        log = logs.parse(data, self._find)
        cabinet = self._find(log.setup.game)
        return Entry.of(cabinet, log, verify(cabinet, log)), log.encode()

    @staticmethod
    def _record(score: int, player: str) -> Game:
        if not 0 <= score < 2**31:
            raise ArcadeError(f"{score} cannot be a record")
        uid = f"original {score} {player}"
        return Entry(
            _CLASSIC, uid, player, score, 0, "lost", "random", None, {}, {}, "", True
        ), None


def _record_in(data: bytes) -> int:
    """The original wrote one 32-bit integer in text mode, which on Windows put CR before LF."""
    if data.strip().isdigit():
        raise ArcadeError("it holds a typed number, but the original's record file is binary")
    if len(data) > _RECORD_BYTES:
        data = data.replace(b"\r\n", b"\n")
    if len(data) != _RECORD_BYTES:
        raise ArcadeError("it is neither a replay nor the original's four-byte record")
    return int.from_bytes(data, "little", signed=True)
