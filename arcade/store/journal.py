"""Journals: the logs of games that are not in the score file yet.

A journal's file name ends in a mark of the process that plays it. Another process takes the
game over by renaming the file, which only one can do; the first then finds its file gone.
"""

import os
import signal
import sys
import zlib
from contextlib import suppress

from arcade.cabinet import Setup
from arcade.errors import ArcadeError
from arcade.replay import log as logs
from arcade.replay.log import FindCabinet, Log, LogError, Position
from arcade.replay.session import verify
from arcade.store import folder
from arcade.store.records import Entry
from arcade.store.scores import Scores

_PLAYING, _FINISHED = ".log", ".done"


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
        self.trouble = ""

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
                self._rewrite(log, durably)
            self.trouble = ""
        except OSError as error:
            self.check()
            self.trouble = f"{error.filename or self.path}: {error.strerror}"

    def cut(self, log: Log) -> None:
        """Follow a log that was cut back."""
        self.check()
        self._size = 0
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
            file.seek(self._size)
            file.write(lines)
            if self.trouble:  # a failed write may have left a longer piece behind
                file.truncate()
            file.flush()
            if durably:
                os.fsync(file.fileno())
        self.saved, self._size = log.position, self._size + len(lines)

    def _rewrite(self, log: Log, durably: bool) -> None:
        mine = os.path.dirname(self.path)
        folder.make(os.path.dirname(mine))
        os.makedirs(mine, 0o700, exist_ok=True)
        data = log.encode()
        folder.write_whole(self.path, data, durably=durably)
        self.saved, self._size = log.position, len(data)


class Journals:
    """One account's journals. `notes` gathers what the player must be told."""

    def __init__(self, score_folder: str, find: FindCabinet) -> None:
        account = "" if sys.platform == "win32" else f"-{os.getuid()}"
        self._folder = os.path.join(score_folder, f"unfinished{account}")
        self._find = find
        self.notes: list[str] = []

    def start(self, setup: Setup) -> Journal:
        """The journal of a new game. It has no file until it is first saved."""
        return Journal(os.path.join(self._folder, _slot(setup) + setup.id))

    def has(self, setup: Setup) -> bool:
        return bool(self._paths(_slot(setup), _PLAYING))

    def claim(self, setup: Setup) -> tuple[Journal, Log] | None:
        """Take over this player's unfinished game of this mode, wherever it is being played."""
        for path in self._paths(_slot(setup), _PLAYING):
            stem, _, owner = path.removesuffix(_PLAYING).rpartition(".")
            if self._belongs_to_another(path, setup.player):
                continue
            journal = Journal(stem)
            try:
                os.replace(path, journal.path)
            except OSError:
                continue
            _nudge(owner.partition("-")[0])
            if log := self._read(journal.path):
                # A new file: the old one may end in a torn line, or still be open over there.
                log.final_score = None  # `finish` writes the end line
                journal.save(log, durably=True)
                return journal, log
        return None

    def store_finished(self, scores: Scores) -> None:
        """Move games that ended, but could not be stored then, into the score file."""
        for path in self._paths("", _FINISHED):
            if log := self._read(path):
                cabinet = self._find(log.setup.game)
                try:
                    scores.add(Entry.of(cabinet, log, verify(cabinet, log)), log.encode())
                except LogError as error:
                    self._set_aside(path, str(error))
                    continue
                with suppress(OSError):
                    os.remove(path)

    def forget(self, player: str) -> None:
        for path in self._paths(_player_prefix(player), _PLAYING):
            if not self._belongs_to_another(path, player):
                with suppress(OSError):
                    os.remove(path)

    def _belongs_to_another(self, path: str, player: str) -> bool:
        with suppress(OSError, LogError), open(path, "rb") as file:
            return logs.parse(file.readline(logs.MAX_HEADER), self._find).setup.player != player
        return False

    def _paths(self, prefix: str, suffix: str) -> list[str]:
        try:
            names = sorted(os.listdir(self._folder))
        except OSError:
            return []
        found = (name for name in names if name.startswith(prefix) and name.endswith(suffix))
        return [os.path.join(self._folder, name) for name in found]

    def _read(self, path: str) -> Log | None:
        try:
            data = logs.read_file(path)
            return logs.parse(data[: data.rfind(b"\n") + 1], self._find)
        except FileNotFoundError:
            return None
        except (OSError, LogError) as error:
            self._set_aside(path, str(error))
            return None

    def _set_aside(self, path: str, why: str) -> None:
        aside = f"{path}.{os.urandom(2).hex()}.unreadable"
        with suppress(OSError):
            os.replace(path, aside)
            self.notes.append(f"a saved game cannot be read ({why}); it is set aside as {aside}")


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
