"""Which stored matches are rated, and keeping a league in step with the score file."""

import sqlite3
import threading
from collections.abc import Mapping
from contextlib import suppress
from typing import NamedTuple

from arcade.core.clock import utc_month
from arcade.core.progress import Report
from arcade.core.setup import SHARES
from arcade.store import league_checkpoint, moderation, names_file, room_seats
from arcade.store.league import League
from arcade.store.league_checkpoint import LeagueCheckpoint, PastOfTheFile
from arcade.store.players import PlayersSnapshot
from arcade.store.rating import RatedMatch, rated
from arcade.store.room_seats import IN_A_ROOM, WITH_SEATS
from arcade.store.scores import ScoreStore

MATCHES_A_CHECKPOINT = 1000

_READING = 0.3  # its part of the work, for the progress


class _StoredSeat(NamedTuple):
    """A row of the score file, with what all the rows of its match have in common."""

    player: str
    merit: int | None  # minus the place, or None if the match is not ranked
    game: str
    month: str
    ended_ms: int
    seats: str | None


class LeagueReader:
    """New matches are added to its league. After any other change, it rates them all again."""

    def __init__(self, scores: ScoreStore) -> None:
        self._scores = scores
        self._checkpoint: LeagueCheckpoint | None = None
        self._unsaved_matches = 0
        self._lock = threading.Lock()

    def read(self, report: Report) -> League:
        """The same object as last time, if nothing has changed. Any thread may ask."""
        with self._lock:
            report(0)
            before = self._checkpoint or league_checkpoint.load(self._scores.folder, report)
            self._checkpoint = self._catch_up(before, report)
            return self._checkpoint.league

    def save_if_worth_it(self, report: Report) -> None:
        """For the host, whose folder it is."""
        if self._checkpoint and self._unsaved_matches >= MATCHES_A_CHECKPOINT:
            self._unsaved_matches = 0
            with suppress(OSError):  # then the next start takes longer
                league_checkpoint.save(self._scores.folder, self._checkpoint, report)

    def _catch_up(self, before: LeagueCheckpoint, report: Report) -> LeagueCheckpoint:
        everybody, last_id = names_file.everybody_in(self._scores), self._scores.last_id()
        with self._scores.transaction() as db:
            past = _past_of(db, everybody, last_id)
            is_same = before.past == past._replace(last_uid=_uid_of(db, before.last_id))
        is_same &= all(_keyed(everybody, name) == old for name, old in before.players.items())
        if is_same and (later := self._read_on(before, past, everybody, last_id, report)):
            return later
        anew = self._read_on(LeagueCheckpoint(), past, everybody, last_id, report)
        assert anew
        return anew

    def _read_on(
        self,
        before: LeagueCheckpoint,
        past: PastOfTheFile,
        everybody: PlayersSnapshot,
        last_id: int,
        report: Report,
    ) -> LeagueCheckpoint | None:
        """None if a new row belongs before the end of what was rated, as after a merge."""
        players, latest, matches = dict(before.players), dict(before.latest), []
        stored = self._matches(before.last_id, last_id, lambda done: report(done * _READING))
        while stored:
            report(_READING)
            uid, rows = stored.popitem()
            players |= {row.player: _keyed(everybody, row.player) for row in rows.values()}
            if before.last_id and _lacks_a_row(rows):
                return None
            if match := _if_rated(uid, rows, players, past.banned):
                matches.append(match)
        matches.sort()
        for match in matches:
            report(_READING)
            for player in [player for side in match.sides for player in side]:
                if latest.get(player, (0, "")) > match[:2]:
                    return None
                latest[player] = match[:2]
        league = before.league
        self._unsaved_matches += len(matches)
        if matches:
            league = rated(league, matches, utc_month(), lambda done: report(_rating_part(done)))
        return LeagueCheckpoint(league, past, last_id, players, latest)

    def _matches(
        self, after_id: int, last_id: int, report: Report
    ) -> dict[str, dict[int, _StoredSeat]]:
        """By uid, and then by seat. They include the rows of banned players."""
        query = f"""SELECT uid, player, merit, game, substr(date, 1, 7),
                1000 * strftime('%s', date) + ms, seats
            FROM scores JOIN boards ON boards.id = board {WITH_SEATS}
            WHERE scores.id BETWEEN ? AND ? AND +{IN_A_ROOM}"""
        matches: dict[str, dict[int, _StoredSeat]] = {}
        for ids in self._scores.id_ranges(report, after_id, last_id):
            with self._scores.transaction() as db:
                rows = db.execute(query, ids).fetchall()
            for uid, *fields in rows:
                with suppress(ValueError, TypeError):  # a damaged row must not hide the others
                    match, _, number = uid.partition(" ")
                    seat = int(number or 1) - 1
                    matches.setdefault(match, {})[seat] = _StoredSeat(*fields)
        return matches


def _rating_part(done: float) -> float:
    return _READING + done * (1 - _READING)


def _past_of(db: sqlite3.Connection, everybody: PlayersSnapshot, last_id: int) -> PastOfTheFile:
    removed = db.execute(f"SELECT id FROM removed WHERE {IN_A_ROOM} ORDER BY id")
    banned = sorted(set(map(everybody.identity_of, moderation.hidden_names(db))))
    return PastOfTheFile(banned, [n for (n,) in removed], _uid_of(db, last_id))


def _uid_of(db: sqlite3.Connection, game_id: int) -> str:
    query = "SELECT hex(uid) FROM stored WHERE id = ?"
    return str((db.execute(query, (game_id,)).fetchone() or [""])[0])


def _keyed(everybody: PlayersSnapshot, name: str) -> str | None:
    """The player who has this name, or None for a guest."""
    return everybody.by_name[name].name if name in everybody.by_name else None


def _lacks_a_row(rows: dict[int, _StoredSeat]) -> bool:
    seats = room_seats.parse(next(iter(rows.values())).seats)
    return any(number not in rows for number, seat in enumerate(seats) if not seat.is_a_bot)


def _if_rated(
    uid: str, rows: dict[int, _StoredSeat], players: Mapping[str, str | None], banned: list[str]
) -> RatedMatch | None:
    """A banned player's seat is left out. A team match is then not the one that was played."""
    _, _, game, month, ended_ms, stored_seats = next(iter(rows.values()))
    seats = room_seats.parse(stored_seats)
    if set(rows) != set(range(len(seats))) or type(ended_ms) is not int:  # a bot has no row
        return None
    if len({players[row.player] for row in rows.values()}) < len(seats):
        return None
    sides: dict[int, list[str]] = {}
    places: dict[int, int] = {}
    for number, seat in enumerate(seats):
        player, merit = players[rows[number].player], rows[number].merit
        if player is None or type(merit) is not int or seat.share != SHARES[0]:
            return None
        if player not in banned:
            sides.setdefault(seat.side(number), []).append(player)
            places[seat.side(number)] = -merit
        elif seat.team:
            return None
    if len(sides) < 2:
        return None
    return RatedMatch(ended_ms, uid, game, month, list(sides.values()), list(places.values()))
