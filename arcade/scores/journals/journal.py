"""A journal: the log of a game that is not in the score file yet.

A journal's file name includes the id of the process that plays the game. Another process takes the
game over by renaming the file, and only one rename can succeed. The first process then finds its
file gone. It cannot bring the file back, because a journal is created once and afterwards only
changed in place.
"""

import os
from bisect import bisect_left
from contextlib import suppress

from arcade.core.clock import earliest
from arcade.core.errors import ArcadeError, describe
from arcade.core.files import being_written, sync_to_disk, write_whole
from arcade.kit.setup import GameSetup
from arcade.replay.log import MAX_HEADER, GameLog, LogPosition, parse
from arcade.scores import folder
from arcade.scores.journals import journal_names


class GameTakenOver(ArcadeError):
    def __init__(self) -> None:
        super().__init__("this game was taken over by another window; go on with it there")


class Journal:
    """A game's file. A failed write never stops play: it is noted in `trouble` and retried."""

    def __init__(self, stem: str) -> None:
        self._stem = stem
        self.path = journal_names.playing_path(stem)
        self.saved = LogPosition(0, 0)
        self._size = 0  # the bytes of the file that are valid, or 0 if there is no file yet
        self._cut_at: int | None = None  # lines from this time on are still to be removed
        self.trouble = ""

    def continue_after(self, log: GameLog, lines: bytes) -> None:
        """Continue an existing file. `lines` is its complete lines, from which `log` was parsed."""
        self.saved, self._size = log.position, len(lines)
        if log.final_score is not None:  # `finish` writes the end line
            log.final_score, self._size = None, lines.rstrip().rfind(b"\n") + 1

    @property
    def is_gone(self) -> bool:
        return self._size > 0 and not os.path.exists(self.path)

    def check(self) -> None:
        """Raise GameTakenOver if the game has moved to another window."""
        if self.is_gone:
            if os.path.isdir(os.path.dirname(self.path)):
                raise GameTakenOver
            self._size = 0  # The whole folder was deleted, so create the file again.

    def save(self, log: GameLog, durably: bool = False, end: LogPosition | None = None) -> None:
        """Write what is new in the log, or only what is new up to `end`."""
        end = end or log.position
        try:
            if self._size:
                try:
                    self._append(log, end, durably)
                except FileNotFoundError:
                    self.check()
            if not self._size:
                self._create(log, end, durably)
            self.trouble = ""
        except OSError as error:
            self.check()
            self.trouble = describe(error)

    def cut(self, log: GameLog) -> None:
        """Shorten the file to match a log that was rewound."""
        self._cut_at = earliest([self._cut_at, log.clock])
        self.saved = LogPosition(min(bisect_left(log.times, log.clock), self.saved.inputs), 0)
        self.save(log, durably=True)

    def finish(self, log: GameLog) -> bool:
        """Sync the finished game to a file that no window can take over. Return success."""
        finished = self._stem + journal_names.FINISHED
        self.check()
        if not self._size:  # A match in a room, for example, has no file yet.
            self.path = finished
        with being_written(self.path):
            self.save(log, durably=True)
            if self.trouble:
                return False
            with suppress(OSError):  # if this fails, the game is stored when it is next claimed
                if self.path != finished:
                    os.replace(self.path, finished)
                self.path = finished
                return True
        self.check()
        return True

    def discard(self) -> None:
        with suppress(OSError):
            os.remove(self.path)

    def _append(self, log: GameLog, end: LogPosition, durably: bool) -> None:
        """This runs for every key, so it makes as few system calls as it can."""
        lines = log.lines_between(self.saved.inputs, end).encode()
        with open(self.path, "r+b", buffering=0) as file:
            if self._cut_at is not None:
                self._size = _size_before(file.read()[: self._size], self._cut_at)
                self._cut_at = None
            if file.seek(0, os.SEEK_END) != self._size:  # Remove rewound or half-written lines.
                file.seek(file.truncate(self._size))
            written = 0
            while written < len(lines):  # A disk that fills up first takes a part, and then fails.
                written += file.write(lines[written:])
            if durably:
                sync_to_disk(file)
        self.saved, self._size = end, self._size + written

    def _create(self, log: GameLog, end: LogPosition, durably: bool) -> None:
        folder.make_for_account(os.path.dirname(self.path))
        data = log.encode(end)
        write_whole(self.path, [data], durably=durably)
        self.saved, self._size, self._cut_at = end, len(data), None


def setup_in(path: str) -> GameSetup:
    """Read only the header of a journal."""
    with open(path, "rb") as file:
        return parse(file.readline(MAX_HEADER)).setup


def _size_before(lines: bytes, ms: int) -> int:
    """How many of a log's bytes come before its first line at this time or later."""
    size = len(lines)
    while start := lines.rfind(b"\n", 0, size - 1) + 1:
        time = lines[start:size].strip().partition(b" ")[0]
        if time and not (time.isdigit() and int(time) >= ms):
            break
        size = start
    return size
