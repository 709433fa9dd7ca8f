"""Bringing scores in: the C original's record, a replay, or another score folder."""

import os
import time
from datetime import UTC, datetime, timedelta

from arcade import games
from arcade.core.errors import ArcadeError
from arcade.core.progress import Report
from arcade.replay import checking
from arcade.replay import log as logs
from arcade.replay.recorder import Recorder, verified
from arcade.scores.database import FILE_NAME, StoreUnavailable, exists
from arcade.scores.entries import ORIGINAL, ScoreEntry, why_unranked
from arcade.scores.importing.merging import match_players
from arcade.scores.journals.unfinished import JournalFolder
from arcade.scores.store import ScoreStore
from arcade.scores.table_id import ScoreTableId

_RECORD_BYTES = 4
_BEYOND_ANY_RECORD = 2**24  # Numbers from here on use the fourth byte, as any text file does.
# Games are verified for this long and then written. Only the write locks the score file.
_BATCH_SECONDS = 0.25

_Arrival = tuple[ScoreEntry, bytes | None]  # a row, and its log


class ScoreImporter:
    def __init__(self, scores: ScoreStore, player: str, report: Report) -> None:
        self._scores, self._player, self._report = scores, player, report
        self.added: list[ScoreEntry] = []
        self.known = 0
        self.refused: list[str] = []
        self.names_here: dict[str, str] = {}  # our name for each name in the merged folder
        self._listed_as: dict[str, str] = {}  # by uid
        self.why_unranked = ""  # for a replay that was imported by itself
        self._unchecked: set[str] = set()  # the uids of unranked games that could not be checked
        self._last_log: bytes | None = None
        self._last_rows: list[_Arrival] = []

    def take(self, path: str) -> None:
        if os.path.isdir(path) or os.path.basename(path) == FILE_NAME:
            self._merge(path if os.path.isdir(path) else os.path.dirname(path) or ".")
            return
        try:
            data = logs.read_file(path)
            if len(data) <= 2 * _RECORD_BYTES:
                rows = [self._record(_record_in(data), self._player)]
            else:
                rows = self._lone_replay(data)
        except ArcadeError as error:
            raise ArcadeError(f"refused {path}: {error}") from None
        self._store(rows)

    def _merge(self, folder: str) -> None:
        if not exists(os.path.join(folder, FILE_NAME)):
            raise ArcadeError(f"refused {folder}: it holds no {FILE_NAME}")
        theirs = ScoreStore(folder, report=self._report)
        uids, ours = theirs.uids(), set(self._scores.uids().values())
        ours -= self._scores.unchecked_uids()  # The other folder may have these games with a rank.
        self._unchecked = {uid.decode(errors="replace") for uid in theirs.unchecked_uids()}
        with_journals = JournalFolder(self._scores.folder).players()
        self.names_here, left_out = match_players(self._scores, theirs, with_journals)
        uids = {game_id: uid for game_id, uid in uids.items() if uid not in left_out}
        batch: list[_Arrival] = []
        began = time.monotonic()
        for done, (game_id, uid) in enumerate(uids.items()):

            def report(part: float, done: int = done) -> None:
                self._report((done + part) / len(uids))

            report(0)
            try:
                if uid in ours:
                    self.known += 1
                else:
                    batch.append(self._row(theirs, game_id, report))
            except StoreUnavailable:
                raise
            except ArcadeError as error:
                self.refused.append(f"game {game_id}: {error}")
            if time.monotonic() - began > _BATCH_SECONDS:
                self._store(batch)
                batch, began = [], time.monotonic()
        self._store(batch)

    def _row(self, theirs: ScoreStore, game_id: int, report: Report) -> _Arrival:
        """Verify a game's replay again. Trust the other folder about its puzzle and its bots."""
        try:
            listed = theirs.entry(game_id)
        except StoreUnavailable:
            raise
        except ArcadeError:
            listed = None
        if listed is None:
            raise ArcadeError("its row is damaged")
        if listed.seed is None and listed.table == _original_table()[0]:
            record, _ = self._record(listed.score, self._name_here(listed.player))
            # Keep the uid, which has the player's name at the time.
            if listed.uid.startswith(f"{ORIGINAL} {listed.score} "):
                record = record._replace(uid=listed.uid)
            return record, None
        if (data := theirs.log(game_id)) != self._last_log:  # The rows of a match share one log.
            self._last_rows, self._last_log = _rows_of(_verified(data, report)), data
        rows = self._last_rows
        entry, log = next((row for row in rows if row[0].uid == listed.uid), rows[0])
        self._listed_as[entry.uid] = self._name_here(theirs.listed_name(entry))
        was_later_try = entry.deal == "daily" and not listed.ranked
        return entry._replace(ranked=entry.ranked and not was_later_try), log

    def _name_here(self, name: str) -> str:
        if name not in self.names_here:
            raise ArcadeError("its row is damaged: it does not name the game's player")
        return self.names_here[name]

    def _store(self, batch: list[_Arrival]) -> None:
        added = self._scores.add_all(batch, self._listed_as, self._unchecked)
        self.added += added
        self.known += len(batch) - len(added)

    def _lone_replay(self, data: bytes) -> list[_Arrival]:
        """Verify a replay file. It is ranked only if everything that its rank needs is checked."""
        game = _verified(data, self._report)
        rows = _rows_of(game)
        self.why_unranked = why_unranked(game.log, game.status())
        if any(entry.ranked for entry, _ in rows) and (doubt := self._doubt_about(game)):
            self.why_unranked, self._unchecked = doubt, {entry.uid for entry, _ in rows}
        return rows

    def _doubt_about(self, game: Recorder) -> str:
        setup = game.log.setup
        if doubt := checking.doubt_about(game, self._report):
            return doubt.why
        if game.mode.puzzles:
            needed = game.mode.puzzles.score_needed_for(setup.options)
            if needed > self._scores.best_score(ScoreTableId.of(setup), setup.player):
                return f"{setup.player} has not solved puzzle {needed} in this score folder"
        return ""

    @staticmethod
    def _record(score: int, player: str) -> _Arrival:
        table, step = _original_table()
        if not 0 <= score < _BEYOND_ANY_RECORD or score % step:
            raise ArcadeError(f"{score} cannot be a record: the original counts in steps of {step}")
        return ScoreEntry(table, f"{ORIGINAL} {score} {player}", player, score), None


def _verified(data: bytes, report: Report) -> Recorder:
    log = logs.parse(data, report)
    _check_date(log.setup.date)
    return verified(log, report)


def _rows_of(game: Recorder) -> list[_Arrival]:
    log = game.log.encode()
    return [(row, log) for row in ScoreEntry.all_of(game)]


def _original_table() -> tuple[ScoreTableId, int]:
    """Return the table for the C original's record, and the step that its score counts in."""
    ((game, (mode, step)),) = [
        (definition.name, definition.original_record)
        for definition in games.every()
        if definition.original_record
    ]
    return ScoreTableId(game, mode), step


def _check_date(date: str) -> None:
    """Refuse a date in the future. Allow one day for a clock in the wrong time zone."""
    if not date:
        return
    try:
        dealt = datetime.fromisoformat(date)
    except ValueError:
        raise ArcadeError(f"there is no such date as {date}") from None
    if dealt > datetime.now(UTC) + timedelta(days=1):
        raise ArcadeError(f"its date, {date}, is more than a day ahead")


def _record_in(data: bytes) -> int:
    """The original wrote one 32-bit integer in text mode, which on Windows put CR before LF."""
    if data.strip().isdigit():
        raise ArcadeError("it holds a typed number, but the original's record file is binary")
    if data and b"\0" not in data:
        raise ArcadeError("it is neither a replay nor the original's record file, which is binary")
    if len(data) > _RECORD_BYTES:
        data = data.replace(b"\r\n", b"\n")
    if len(data) != _RECORD_BYTES:
        raise ArcadeError("it is neither a replay nor the original's four-byte record")
    return int.from_bytes(data, "little", signed=True)
