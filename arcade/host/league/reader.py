"""Keeping a league in step with the score file."""

import sqlite3
import threading
from typing import NamedTuple

from arcade.core.progress import Report
from arcade.host.league import room_results
from arcade.host.league.league import League
from arcade.host.league.match_outcome import RoomResult
from arcade.scores import moderation
from arcade.scores.players import names_file
from arcade.scores.players.records import PlayersSnapshot
from arcade.scores.room_seats import IN_A_ROOM
from arcade.scores.store import ScoreStore

# Rooms show what their last match did to the ratings. Each such change costs a fit, and more new
# matches than this at once come from a merge or a start, and not from rooms.
_MOST_NEW_CHANGES = 20
_READING = 0.6  # the share of the work that is reading, for the progress bar


class _History(NamedTuple):
    """What a league depends on, besides the rows that it has read and their players."""

    banned: frozenset[str] = frozenset()
    removed: tuple[int, ...] = ()
    last_uid: str = ""  # of the last row read, as a backup may be put in the file's place


class LeagueReader:
    """New matches are added to its league. After any other change, it reads them all again."""

    def __init__(self, scores: ScoreStore) -> None:
        self._scores, self._lock = scores, threading.Lock()
        self._league, self._history, self._last_id = League(), _History(), 0
        self._players: dict[str, tuple[str, bool]] = {}  # by each name that was read

    def read(self, report: Report) -> League:
        """The same object as last time, if nothing has changed. Any thread may ask."""

        def matches_after(game_id: int) -> room_results.RoomResults:
            def reading(done: float) -> None:
                report(done * _READING)

            return room_results.read(
                self._scores, game_id, last_id, everybody, history.banned, reading
            )

        with self._lock:
            report(0)
            everybody, last_id = names_file.everybody_in(self._scores), self._scores.last_id()
            with self._scores.transaction() as db:
                history = _history_of(db, everybody, last_id)
                can_add = self._history == history._replace(last_uid=_uid_of(db, self._last_id))
            can_add &= all(_who_is(everybody, name) == old for name, old in self._players.items())
            found = matches_after(self._last_id if can_add else 0)
            if found.has_a_gap and can_add and self._last_id:  # its other rows came earlier
                can_add, found = False, matches_after(0)
            if found.matches or not can_add:
                before = self._league if can_add else League()
                self._league = self._next_league(found.matches, before, lambda _: report(_READING))
            players = {name: _who_is(everybody, name) for name in found.names}
            self._players = self._players | players if can_add else players
            self._history, self._last_id = history, last_id
            return self._league

    def _next_league(self, added: list[RoomResult], before: League, report: Report) -> League:
        """It knows the changes of rating that the rooms may be showing."""
        league = League(added, before, report)
        latest = added[-_MOST_NEW_CHANGES - 1 :]
        new = [match for match in latest if match.id > self._last_id]
        shown = [match for match in latest if match.uid in self._league.known_changes]
        league.work_out_changes(shown + (new if len(new) <= _MOST_NEW_CHANGES else []), report)
        return league


def _history_of(db: sqlite3.Connection, everybody: PlayersSnapshot, last_id: int) -> _History:
    removed = db.execute(f"SELECT id FROM removed WHERE {IN_A_ROOM} ORDER BY id")
    banned = frozenset(map(everybody.identity_of, moderation.hidden_names(db)))
    return _History(banned, tuple(number for (number,) in removed), _uid_of(db, last_id))


def _uid_of(db: sqlite3.Connection, game_id: int) -> str:
    query = "SELECT hex(uid) FROM stored WHERE id = ?"
    return str((db.execute(query, (game_id,)).fetchone() or [""])[0])


def _who_is(everybody: PlayersSnapshot, name: str) -> tuple[str, bool]:
    """The player who has this name, and whether they have a key."""
    return everybody.identity_of(name), name in everybody.by_name
