"""Keeping a league in step with the score file."""

import sqlite3
import threading
from typing import NamedTuple

from arcade.core.progress import Report
from arcade.store import moderation, names_file, room_results
from arcade.store.league import League
from arcade.store.match_outcome import RoomResult
from arcade.store.players import PlayersSnapshot
from arcade.store.room_seats import IN_A_ROOM
from arcade.store.scores import ScoreStore

# Rooms show what their last match did to the ratings. Each such change costs a fit, and more new
# matches than this at once come from a merge or a start, and not from rooms.
_MOST_NEW_CHANGES = 20
_READING = 0.6  # its part of the work, for the progress


class _Past(NamedTuple):
    """What a league depends on, besides the rows that it has read and their players."""

    banned: frozenset[str] = frozenset()
    removed: tuple[int, ...] = ()
    last_uid: str = ""  # of the last row read, as a backup may be put in the file's place


class LeagueReader:
    """New matches are added to its league. After any other change, it reads them all again."""

    def __init__(self, scores: ScoreStore) -> None:
        self._scores, self._lock = scores, threading.Lock()
        self._league, self._past, self._last_id = League(), _Past(), 0
        self._players: dict[str, tuple[str, bool]] = {}  # by each name that was read

    def read(self, report: Report) -> League:
        """The same object as last time, if nothing has changed. Any thread may ask."""

        def matches_after(game_id: int) -> room_results.RoomResults:
            def reading(done: float) -> None:
                report(done * _READING)

            return room_results.read(
                self._scores, game_id, last_id, everybody, past.banned, reading
            )

        with self._lock:
            report(0)
            everybody, last_id = names_file.everybody_in(self._scores), self._scores.last_id()
            with self._scores.transaction() as db:
                past = _past_of(db, everybody, last_id)
                goes_on = self._past == past._replace(last_uid=_uid_of(db, self._last_id))
            goes_on &= all(_who_is(everybody, name) == old for name, old in self._players.items())
            found = matches_after(self._last_id if goes_on else 0)
            if found.has_a_gap and goes_on and self._last_id:  # a merge can bring rows apart
                goes_on, found = False, matches_after(0)
            if found.matches or not goes_on:
                before = self._league if goes_on else League()
                self._league = self._with(found.matches, before, lambda _: report(_READING))
            players = {name: _who_is(everybody, name) for name in found.names}
            self._players = self._players | players if goes_on else players
            self._past, self._last_id = past, last_id
            return self._league

    def _with(self, matches: list[RoomResult], before: League, report: Report) -> League:
        league = League(matches, before, report)
        new = [match for match in matches[-_MOST_NEW_CHANGES - 1 :] if match.id > self._last_id]
        league.work_out_changes(new if len(new) <= _MOST_NEW_CHANGES else [], report)
        return league


def _past_of(db: sqlite3.Connection, everybody: PlayersSnapshot, last_id: int) -> _Past:
    removed = db.execute(f"SELECT id FROM removed WHERE {IN_A_ROOM} ORDER BY id")
    banned = frozenset(map(everybody.identity_of, moderation.hidden_names(db)))
    return _Past(banned, tuple(number for (number,) in removed), _uid_of(db, last_id))


def _uid_of(db: sqlite3.Connection, game_id: int) -> str:
    query = "SELECT hex(uid) FROM stored WHERE id = ?"
    return str((db.execute(query, (game_id,)).fetchone() or [""])[0])


def _who_is(everybody: PlayersSnapshot, name: str) -> tuple[str, bool]:
    """The player who has this name, and whether they have a key."""
    return everybody.identity_of(name), name in everybody.by_name
