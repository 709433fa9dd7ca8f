"""One account's folder of journals: finding a player's unfinished game, and taking it over."""

import json
import os
import signal
import sys
from collections.abc import Collection
from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple

from arcade import games
from arcade.core.errors import describe
from arcade.core.progress import Report, unreported
from arcade.kit.setup import GameSetup
from arcade.replay import log as logs
from arcade.replay.log import GameLog, GameLogError, NewerGameLogError
from arcade.replay.recorder import verified
from arcade.scores.database import StoreError
from arcade.scores.entries import ScoreEntry
from arcade.scores.journals import journal_names, recovery
from arcade.scores.journals.journal import GameTakenOver, Journal, setup_in
from arcade.scores.journals.journal_names import FINISHED, PLAYING
from arcade.scores.store import BRIEF_SECONDS, ScoreStore

_CLAIM_TRIES = 5


class UnfinishedGame(NamedTuple):
    setup: GameSetup
    ms: int
    path: str

    def read(self, report: Report) -> GameLog:
        """Read the game's log so far, without taking the game over."""
        return logs.parse(_whole_lines(self.path), report)


class JournalFolder:
    """One account's journals. `notes` gathers what the player must be told."""

    def __init__(self, score_folder: str) -> None:
        self._score_folder, self._folder = score_folder, journal_names.folder_in(score_folder)
        self._has_recovered = False
        self._scores = ScoreStore(score_folder, BRIEF_SECONDS)
        self.notes: list[str] = []
        self.latest: Journal | None = None  # the journal that was last started or claimed

    def start(self, setup: GameSetup) -> Journal:
        """The journal of a new game. It has no file until it is first saved."""
        self.latest = Journal(os.path.join(self._folder, journal_names.stem_for(setup)))
        return self.latest

    def unfinished(self, player: str) -> list[UnfinishedGame]:
        """The player's unfinished games, newest first."""
        notes_before = len(self.notes)
        games = []
        for path, setup in self._unfinished(self._names_of(player)).items():
            if setup:
                games.append(UnfinishedGame(setup, _last_time(path), path))
        del self.notes[notes_before:]  # a bad journal is reported when it is claimed, not listed
        return sorted(games, key=lambda game: game.setup.date, reverse=True)

    def count(self, players: Collection[str]) -> int:
        """How many unfinished games these players have."""
        return len(self._unfinished(players))

    def claim(
        self, wanted: GameSetup, report: Report = unreported
    ) -> tuple[Journal, GameLog] | None:
        """Take over the unfinished game that is offered for `wanted`, even from another window.

        If several games are offered, prefer the game with `wanted`'s id, and then a ranked game.
        """
        names = self._names_of(wanted.player)
        for _ in range(_CLAIM_TRIES):  # another window may rename a file after we have listed it
            found = self._unfinished(names, wanted)
            unreadable = [path for path, setup in found.items() if setup is None]
            offered = sorted(
                (setup.id != wanted.id, setup.deal != wanted.deal, setup.retry, path)
                for path, setup in found.items()
                if setup and is_offered(setup, wanted)
            )
            for path in unreadable + [path for *_, path in offered]:
                if claimed := self._take_over(path, report):
                    self.latest = claimed[0]
                    return claimed
        return None

    def store_finished(
        self, scores: ScoreStore, report: Report = unreported, player: str = ""
    ) -> None:
        """Store the games that ended while the score file could not be written.

        With no `player`, store everybody's games, including any left in a temporary file.
        """
        if not (player or self._has_recovered):  # Do this only once, because it lists every folder.
            self._has_recovered = True
            recovery.clear_temporary_files(self._score_folder)
        prefix = journal_names.player_prefix(player) if player else ""
        for path in self._paths(prefix, FINISHED):
            try:
                log = logs.parse(_whole_lines(path), report)
                entries = ScoreEntry.all_of(verified(log, report))
            except (OSError, GameLogError) as error:
                self._note_unreadable(path, error)
                continue
            scores.add_all([(entry, log.encode()) for entry in entries])
            with suppress(OSError):
                os.remove(path)

    def players(self) -> set[str]:
        """The names of all players with a journal. Raise OSError if the list may be incomplete."""
        found: set[str] = set()
        seen: set[str] = set()
        # List until nothing is new, as a takeover or a game's end may rename a journal meanwhile.
        while unseen := self._file_names() - seen:
            seen |= unseen
            for name in unseen:
                # A journal with a damaged header is nobody's, as nobody can resume it.
                with suppress(FileNotFoundError, ValueError, KeyError, TypeError):
                    found.add(_player_in(os.path.join(self._folder, name)))
        return found

    def unfinished_with(self, game_id: str) -> GameSetup | None:
        for path in self._paths("", PLAYING):
            if journal_names.game_id_in(path) == game_id:
                with suppress(OSError, GameLogError):
                    return setup_in(path)
        return None

    def change_player(self, old: str, new: str, report: Report) -> None:
        """Write the player's unfinished games again under another name. This takes them over."""
        for game in self.unfinished(old):
            if claimed := self._take_over(game.path, report):
                old_journal, log = claimed
                log.setup = log.setup._replace(player=new)
                journal = self.start(log.setup)
                journal.save(log, durably=True)
                if journal.trouble:
                    raise StoreError(journal.trouble)
                old_journal.discard()

    def forget(self, player: str) -> None:
        for path in self._unfinished([player]):
            with suppress(OSError):
                os.remove(path)

    def _names_of(self, player: str) -> list[str]:
        """The player's present and former names. A journal keeps the name that it began with."""
        if self._paths("", PLAYING):
            with suppress(StoreError):
                return self._scores.names_of(player)
        return [player]

    def _take_over(self, path: str, report: Report) -> tuple[Journal, GameLog] | None:
        stem, last_owner = journal_names.stem_and_process(path)
        journal = Journal(stem)
        try:
            os.replace(path, journal.path)
        except OSError:
            return None
        _wake_process(last_owner)
        try:
            lines = _whole_lines(journal.path)
            log = logs.parse(lines, report)
        except FileNotFoundError:
            raise GameTakenOver from None
        except (OSError, GameLogError) as error:
            self._note_unreadable(journal.path, error)
            return None
        journal.continue_after(log, lines)
        return journal, log

    def _unfinished(
        self, players: Collection[str], in_mode_of: GameSetup | None = None
    ) -> dict[str, GameSetup | None]:
        """Map each journal's path to its setup, or to None if its header is damaged.

        Games that a newer version wrote are left out.
        """
        found: dict[str, GameSetup | None] = {}
        if in_mode_of:
            prefixes = tuple(journal_names.mode_prefix(player, in_mode_of) for player in players)
        else:
            prefixes = tuple(journal_names.player_prefix(player) for player in players)
        for path in self._paths(prefixes, PLAYING):
            try:
                setup = setup_in(path)
                if setup.player in players:  # and not another name with the same checksum
                    found[path] = setup
            except (NewerGameLogError, OSError) as error:
                self._note_unreadable(path, error)
            except GameLogError:  # it is set aside when it is claimed
                found[path] = None
        return found

    def _file_names(self) -> set[str]:
        try:
            names = os.listdir(self._folder)
        except FileNotFoundError:
            return set()
        return {name for name in names if name.endswith((PLAYING, FINISHED))}

    def _paths(self, prefix: str | tuple[str, ...], suffix: str) -> list[str]:
        try:
            names = os.listdir(self._folder)
        except PermissionError as error:
            self._note(f"unfinished games cannot be read: {describe(error)}")
            return []
        except OSError:
            return []
        found = (name for name in names if name.startswith(prefix) and name.endswith(suffix))
        return [os.path.join(self._folder, name) for name in sorted(found)]

    def _note_unreadable(self, path: str, error: OSError | GameLogError) -> None:
        """Tell the player about an unreadable journal, and set it aside if it is damaged.

        A journal that cannot be opened, or that a newer version wrote, is left where it is.
        """
        if isinstance(error, FileNotFoundError):
            return
        if isinstance(error, OSError | NewerGameLogError):
            why = error.strerror if isinstance(error, OSError) else error
            self._note(f"a saved game cannot be read ({why}); it is left as it is, in {path}")
            return
        aside = journal_names.unreadable_path(path)
        with suppress(OSError):
            os.replace(path, aside)
            self._note(f"a saved game cannot be read ({error}); it is set aside as {aside}")

    def _note(self, note: str) -> None:
        if note not in self.notes:
            self.notes.append(note)


@lru_cache(maxsize=100_000)  # Without the cache, each new visitor would read every header.
def _player_in(path: str) -> str:
    """Unlike `setup_in`, this works for the journal of a newer version too."""
    with open(path, "rb") as file:
        return str(json.loads(file.readline(logs.MAX_HEADER))["player"])


def _whole_lines(path: str) -> bytes:
    data = logs.read_file(path)
    return data[: data.rfind(b"\n") + 1]


def _last_time(path: str) -> int:
    with suppress(OSError, ValueError, IndexError), open(path, "rb") as file:
        file.seek(max(file.seek(0, os.SEEK_END) - 2 * logs.MAX_LINE, 0))
        last_whole_line = file.read().split(b"\n")[-2]
        return int(last_whole_line.split()[0])
    return 0


def _wake_process(pid: int | None) -> None:
    """Wake the process that had the game, which may be paused, so that it notices the takeover.

    If another program has that process id by now, SIGURG is harmless: it is ignored by default.
    """
    if sys.platform != "win32" and pid and 1 < pid < 2**31:
        with suppress(OSError):
            os.kill(pid, signal.SIGURG)


def _place_of(setup: GameSetup) -> tuple[object, bool]:
    """A player has one unfinished game for each set of options, and one more with a chosen seed."""
    kind = setup.game, setup.mode, games.mode_of(setup).labels(setup), setup.day
    return kind, setup.deal == "chosen"


def is_offered(unfinished: GameSetup, wanted: GameSetup) -> bool:
    """Whether to offer this unfinished game to a player who asks for `wanted`.

    A player who asks for no race is also offered an unfinished challenge or rewound game.
    """
    if (unfinished.race == "challenge" or unfinished.played_on) and not wanted.race:
        return _place_of(unfinished)[0] == _place_of(wanted)[0]
    if unfinished.played_on:  # The same replay can start both a race and a rewound game.
        return False
    return _place_of(unfinished) == _place_of(wanted)
