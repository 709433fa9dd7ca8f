"""Journals: the logs of games that are not in the score file yet.

A journal's file name ends in a mark of the process that plays it. Another process takes the
game over by renaming the file, which only one can do; the first then finds its file gone.
That holds because a file is made once, and from then on only changed in place.
"""

import os
import signal
import sys
import zlib
from bisect import bisect_left
from contextlib import suppress

from arcade.cabinet import Setup
from arcade.errors import ArcadeError
from arcade.game import earliest
from arcade.progress import Report, unreported
from arcade.replay import log as logs
from arcade.replay.log import FindCabinet, Log, LogError, NewerLog, Position
from arcade.replay.session import verify
from arcade.store import folder
from arcade.store.records import Entry
from arcade.store.scores import Scores

_PLAYING, _FINISHED = ".log", ".done"
_CLAIM_TRIES = 5


class TakenOver(ArcadeError):
    def __init__(self) -> None:
        super().__init__("this game was taken over by a newer login, and goes on there")


class Journal:
    """A failed write never stops the game: it is noted in `trouble`, and tried again."""

    def __init__(self, stem: str) -> None:
        self._stem = stem
        # Hosts and containers that share a folder may share a process id too.
        self.path = f"{stem}.{os.getpid()}-{os.urandom(3).hex()}{_PLAYING}"
        self.saved = Position(0, 0)
        self._size = 0  # of the good part of the file; 0 until there is one
        self._cut_at: int | None = None  # the file's lines from this time on are yet to go
        self.trouble = ""

    def follow_on(self, log: Log, lines: bytes) -> None:
        """The file holds these whole lines, from which `log` was read."""
        self.saved, self._size = log.position, len(lines)
        if log.final_score is not None:  # `finish` writes the end line
            log.final_score, self._size = None, lines.rstrip().rfind(b"\n") + 1

    def check(self) -> None:
        """Raise TakenOver if the game has moved to another process."""
        if self._size and not os.path.exists(self.path):
            if os.path.isdir(os.path.dirname(self.path)):
                raise TakenOver
            self._size = 0  # the whole folder went: start the file anew

    def save(self, log: Log, durably: bool = False) -> None:
        self.check()
        try:
            if self._size:
                self._append(log, durably)
            else:
                self._create(log, durably)
            self.trouble = ""
        except OSError as error:
            self.check()
            self.trouble = folder.describe(error)

    def cut(self, log: Log) -> None:
        """Follow a log that was cut back."""
        self._cut_at = earliest([self._cut_at, log.clock])
        self.saved = Position(min(bisect_left(log.times, log.clock), self.saved.inputs), 0)
        self.save(log, durably=True)

    def finish(self, log: Log) -> bool:
        """Put the whole game on the disk, out of reach of a takeover. Return whether it is."""
        self.save(log, durably=True)
        if self.trouble:
            return False
        with suppress(OSError):  # under its old name it is found too, only later
            os.replace(self.path, self._stem + _FINISHED)
            self.path = self._stem + _FINISHED
            return True
        self.check()
        return True

    def discard(self) -> None:
        with suppress(OSError):
            os.remove(self.path)

    def _append(self, log: Log, durably: bool) -> None:
        lines = log.lines_from(self.saved.inputs).encode()
        with open(self.path, "r+b") as file:
            if self._cut_at is not None:
                self._size, self._cut_at = _size_before(file.read(self._size), self._cut_at), None
            if file.seek(0, os.SEEK_END) > self._size:  # cut lines, or a torn one
                file.truncate(self._size)
            file.seek(self._size)
            file.write(lines)
            file.flush()
            if durably:
                os.fsync(file.fileno())
        self.saved, self._size = log.position, self._size + len(lines)

    def _create(self, log: Log, durably: bool) -> None:
        folder.make_for_account(os.path.dirname(self.path))
        data = log.encode()
        folder.write_whole(self.path, data, durably=durably)
        self.saved, self._size, self._cut_at = log.position, len(data), None


def _size_before(lines: bytes, ms: int) -> int:
    """How many of a log's bytes come before its first line at this time or later."""
    size = len(lines)
    while start := lines.rfind(b"\n", 0, size - 1) + 1:
        time = lines[start:size].strip().partition(b" ")[0]
        if time and not (time.isdigit() and int(time) >= ms):
            break
        size = start
    return size


class Journals:
    """One account's journals. `notes` gathers what the player must be told."""

    def __init__(self, score_folder: str, find: FindCabinet) -> None:
        self._folder = folder.of_this_account(score_folder, "unfinished")
        self._find = find
        self.notes: list[str] = []

    def start(self, setup: Setup) -> Journal:
        """The journal of a new game. It has no file until it is first saved."""
        return Journal(os.path.join(self._folder, _slot(setup) + setup.id))

    def has(self, setup: Setup) -> bool:
        return bool(self._unfinished(_slot(setup), setup.player))

    def claim(self, setup: Setup, report: Report = unreported) -> tuple[Journal, Log] | None:
        """Take over this player's unfinished game of this mode, wherever it is being played."""
        for _ in range(_CLAIM_TRIES):  # another arrival may rename a file after we have listed it
            for path in self._unfinished(_slot(setup), setup.player):
                if claimed := self._take(path, report):
                    return claimed
        return None

    def store_finished(self, scores: Scores, report: Report = unreported) -> None:
        """Move games that ended, but could not be stored then, into the score file."""
        for path in self._paths("", _FINISHED):
            try:
                log = logs.parse(_whole_lines(path), self._find, report)
                cabinet = self._find(log.setup.game)
                status = verify(cabinet, log, report)
            except (OSError, LogError) as error:
                self._give_up_on(path, error)
                continue
            scores.add(Entry.of(cabinet, log, status), log.encode())
            with suppress(OSError):
                os.remove(path)

    def forget(self, player: str) -> None:
        for path in self._unfinished(_player_prefix(player), player):
            with suppress(OSError):
                os.remove(path)

    def _take(self, path: str, report: Report) -> tuple[Journal, Log] | None:
        stem, _, owner = path.removesuffix(_PLAYING).rpartition(".")
        journal = Journal(stem)
        try:
            os.replace(path, journal.path)
        except OSError:
            return None
        _nudge(owner.partition("-")[0])
        try:
            lines = _whole_lines(journal.path)
            log = logs.parse(lines, self._find, report)
        except FileNotFoundError:
            raise TakenOver from None
        except (OSError, LogError) as error:
            self._give_up_on(journal.path, error)
            return None
        journal.follow_on(log, lines)
        return journal, log

    def _unfinished(self, prefix: str, player: str) -> list[str]:
        """All but those that their headers show to be another player's, or a newer version's."""
        paths = []
        for path in self._paths(prefix, _PLAYING):
            try:
                with open(path, "rb") as file:
                    header = file.readline(logs.MAX_HEADER)
                if logs.parse(header, self._find).setup.player != player:
                    continue
            except (NewerLog, OSError) as error:
                self._give_up_on(path, error)
                continue
            except LogError:  # it is set aside when it is claimed
                pass
            paths.append(path)
        return paths

    def _paths(self, prefix: str, suffix: str) -> list[str]:
        try:
            names = sorted(os.listdir(self._folder))
        except PermissionError as error:
            self._note(f"unfinished games cannot be read: {folder.describe(error)}")
            return []
        except OSError:
            return []
        found = (name for name in names if name.startswith(prefix) and name.endswith(suffix))
        return [os.path.join(self._folder, name) for name in found]

    def _give_up_on(self, path: str, error: OSError | LogError) -> None:
        """Only a file that is itself at fault is moved."""
        if isinstance(error, FileNotFoundError):
            return
        if isinstance(error, OSError | NewerLog):
            why = error.strerror if isinstance(error, OSError) else error
            self._note(f"a saved game cannot be read ({why}); it is left as it is, in {path}")
            return
        aside = f"{path}.{os.urandom(2).hex()}.unreadable"
        with suppress(OSError):
            os.replace(path, aside)
            self._note(f"a saved game cannot be read ({error}); it is set aside as {aside}")

    def _note(self, note: str) -> None:
        if note not in self.notes:
            self.notes.append(note)


def _whole_lines(path: str) -> bytes:
    data = logs.read_file(path)
    return data[: data.rfind(b"\n") + 1]


def _player_prefix(player: str) -> str:
    """A name never becomes a path. Headers tell apart two names that share a checksum."""
    return f"{zlib.crc32(player.encode()):08x}."


def _slot(setup: Setup) -> str:
    return f"{_player_prefix(setup.player)}{setup.game}.{setup.mode}."


def _nudge(owner: str) -> None:
    """Wake the last owner, which may be asleep in a pause, so that it sees its file is gone.

    Any other process that has the id by now ignores SIGURG.
    """
    if sys.platform != "win32" and owner.isdecimal() and 1 < int(owner) < 2**31:
        with suppress(OSError):
            os.kill(int(owner), signal.SIGURG)
