"""The score file: adding finished games, and the questions that screens ask of them."""

import json
import sqlite3
import zlib
from collections.abc import Container, Iterable, Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager, nullcontext
from copy import copy

from arcade.core.progress import Report, unreported
from arcade.kit.setup import GameSetup, Seat
from arcade.kit.stages import CLEARED, GIVEN_UP
from arcade.kit.view import Title
from arcade.replay.log import MAX_BYTES, GameLog
from arcade.scores import room_seats
from arcade.scores.database import StoreError, is_a_copy, transaction
from arcade.scores.entries import ScoreEntry, uid_of, uids_of_match
from arcade.scores.players.ids import every_name_of, id_of, listed_name, person_called
from arcade.scores.players.joining import is_self_match
from arcade.scores.players.record import PlayerRecord
from arcade.scores.schema import IN_TABLE, RANKED_IN_TABLE, marks_for
from arcade.scores.standing import RankingRow, ScoreStanding
from arcade.scores.table_id import RANKINGS, ScoreTableId
from arcade.scores.tables import adding, leaders
from arcade.scores.tables.adding import insert
from arcade.scores.tables.leaders import BEST_FIRST, TOP_TEN
from arcade.scores.tables.personal import NEWEST_FIRST, PlayerHistory, history_of, own_games_in
from arcade.scores.tables.rows import select
from arcade.scores.tables.titles import table_titles, tables_with_a_leader

BRIEF_SECONDS = 0.3  # how long a screen waits: a locked score file must not hold up a game

_MAX_ID = 2**63 - 1
_ROWS_A_PART = 500
_LOG_PART_BYTES = 2**18


class ScoreStore:
    def __init__(self, folder: str, timeout: float = 5.0, report: Report = unreported) -> None:
        """`timeout` is how many seconds to wait for a lock. `report` is told of progress."""
        self.folder, self._timeout, self._report = folder, timeout, report
        self._open_transaction: sqlite3.Connection | None = None

    def create(self) -> None:
        """Create the score file, or migrate an older score file."""
        if not self.is_up_to_date():
            self.add_all([])

    def is_up_to_date(self) -> bool:
        """Whether the file exists, and is of the newest version."""
        with self.transaction() as db:
            return not is_a_copy(db)

    def add(self, entry: ScoreEntry, log: bytes | None, *others: ScoreEntry) -> ScoreStanding:
        """Store a game, unless it is there already, and rank it in the same transaction.

        `others` are the rows of a match's other people.
        """
        with self.transaction(write=True) as db:
            for row in (entry, *others):
                insert(db, row, log)
            if rows := select(db, "WHERE uid = ?", entry.uid):
                return leaders.standing(db, rows[0])
            query = "SELECT coalesce(max(id), 0) FROM stored WHERE uid = ?"  # removed, or banned
            (game_id,) = db.execute(query, (entry.uid,)).fetchone()
            return leaders.standing(db, entry._replace(id=game_id))

    def add_all(
        self,
        arrivals: Iterable[tuple[ScoreEntry, bytes | None]],
        listed_as: Mapping[str, str] = {},
        unchecked: Container[str] = (),
    ) -> list[ScoreEntry]:
        """Store all of these games or none. Return the new games, with their listed names.

        `listed_as` maps a game's uid to its player, for games whose logs may have another name.
        `unchecked` has the uids of replays that could not be checked, which are stored unranked.
        """
        added = []
        with self.transaction(write=True) as db:
            for entry, log in arrivals:
                row = entry._replace(ranked=False) if entry.uid in unchecked else entry
                if insert(db, row, log, listed_as.get(row.uid)):
                    added.append(row._replace(player=listed_name(db, row.uid, row.player)))
                    if row.uid in unchecked:
                        db.execute("INSERT OR IGNORE INTO unchecked VALUES (?)", (row.uid,))
        return added

    def unchecked_uids(self) -> set[bytes]:
        """The uids of imported replays that are unranked because they could not be checked."""
        with self.transaction() as db:
            return {uid for (uid,) in db.execute("SELECT CAST(uid AS BLOB) FROM unchecked")}

    def listed_name(self, entry: ScoreEntry) -> str:
        """The name that the tables show for a game, given the entry made from its log."""
        with self.transaction() as db:
            return listed_name(db, entry.uid, entry.player)

    def as_listed(self, log: GameLog) -> GameLog:
        """A copy of the log to show, with the names that its players have in the tables."""
        setup, uids = log.setup, uids_of_match(uid_of(log))
        with self.transaction() as db:
            player = listed_name(db, uids[0], setup.player)
            seats = [
                seat if seat.is_a_bot else seat._replace(name=listed_name(db, uid, seat.name))
                for uid, seat in zip(uids, setup.seats, strict=False)
            ]
        listed = copy(log)
        listed.setup = setup._replace(player=player, seats=tuple(seats))
        return listed

    def names_of(self, player: str) -> list[str]:
        """The player's name in the tables, followed by their other and former names."""
        with self.transaction() as db:
            return every_name_of(db, player)

    def has_played(self, setup: GameSetup) -> bool:
        """Whether the player has any game with this seed, or a ranked game in this table."""
        with self.transaction() as db:
            person = person_called(db, setup.player)
            on_the_deal = adding.games_on_the_deal(db, setup.seed, person)
            return bool(on_the_deal) or adding.has_ranked_game(db, ScoreTableId.of(setup), person)

    def has_a_game_on(self, seed: int, player: str) -> bool:
        with self.transaction() as db:
            return bool(adding.games_on_the_deal(db, seed, person_called(db, player)))

    def is_unranked_for_a_reason(self, entry: ScoreEntry) -> bool:
        """Whether the game is an unchecked replay, or a match of one person against themselves.

        The game's log shows neither of these reasons for being unranked.
        """
        with self.transaction() as db:
            is_unchecked = db.execute("SELECT 1 FROM unchecked WHERE uid = ?", (entry.uid,))
            return bool(is_unchecked.fetchone()) or is_self_match(db, entry.uid)

    def titles(self) -> dict[ScoreTableId, Title]:
        with self.transaction() as db:
            return table_titles(db)

    def tables_with_a_leader(self) -> set[ScoreTableId]:
        with self.transaction() as db:
            return tables_with_a_leader(db)

    def top(
        self, table: ScoreTableId, count: int = TOP_TEN, player: str | None = None
    ) -> list[ScoreEntry]:
        """The table's best games, or one player's. A player's own include their daily games."""
        with self.transaction() as db:
            whose, values = (
                own_games_in(db, table, player) if player else (RANKED_IN_TABLE, table.key)
            )
            clause = f"WHERE {whose} AND merit >= ? {BEST_FIRST} LIMIT ?"
            return select(db, clause, *values, table.ranking.least_merit, count)

    def best_score(self, table: ScoreTableId, player: str) -> int:
        return next((entry.score for entry in self.top(table, 1, player)), 0)

    def latest(self, table: ScoreTableId, player: str) -> ScoreEntry | None:
        """The player's latest game in this table, ranked or not."""
        with self.transaction() as db:
            clause = f"WHERE {IN_TABLE} AND player = ? {NEWEST_FIRST} LIMIT 1"
            return next(iter(select(db, clause, *table.key, id_of(db, player))), None)

    def leaders(self, table: ScoreTableId) -> list[RankingRow]:
        """One row for each player, the best first. The league ranks matches in rooms instead."""
        with self.transaction() as db:
            return (leaders.ladder if table.ranking.counts_matches else leaders.bests)(
                db, table, _MAX_ID
            )

    def latest_records(self, count: int) -> list[ScoreEntry]:
        """The most recent games that are in first place in their tables."""
        least = " ".join(f"WHEN '{name}' THEN {one.least_merit}" for name, one in RANKINGS.items())
        firsts = f"""SELECT (SELECT id FROM shown WHERE board = tables.id AND merit IS NOT NULL
                AND merit >= CASE tables.ranking {least} END {BEST_FIRST} LIMIT 1)
            FROM boards AS tables"""
        with self.transaction() as db:
            clause = f"WHERE shown.id IN ({firsts}) {NEWEST_FIRST} LIMIT ?"
            return select(db, clause, count)

    def last_seen(self) -> dict[str, float]:
        """Map each recent player's name to the Unix time at which their last game ended."""
        query = f"""SELECT CAST(name AS TEXT), max(strftime('%s', date) + ms / 1000) AS ended
            FROM (SELECT * FROM shown ORDER BY id DESC LIMIT {_ROWS_A_PART})
            JOIN players ON players.id = player GROUP BY player HAVING ended"""
        with self.transaction() as db:
            return dict(db.execute(query))

    def ids_in(self, table: ScoreTableId) -> list[int]:
        """The ids of a table's games: placed games, best first, and then the rest, newest first."""
        least = table.ranking.least_merit
        if_placed = "CASE WHEN merit >= ? THEN"
        order = f"{if_placed} merit END DESC, {if_placed} date END, {if_placed} id END"
        with self.transaction() as db:
            query = f"SELECT id FROM shown WHERE {IN_TABLE} ORDER BY {order}, date DESC, id DESC"
            rows = db.execute(query, (*table.key, least, least, least))
            return [game_id for (game_id,) in rows]

    def ids_of(self, player: str) -> list[int]:
        """The ids of a player's games, newest first."""
        with self.transaction() as db:
            query = f"SELECT id FROM shown WHERE player = ? {NEWEST_FIRST}"
            return [game_id for (game_id,) in db.execute(query, (id_of(db, player),))]

    def last_played(self, player: str) -> ScoreTableId | None:
        """The table of this player's latest game or, if they have none, of anybody's."""
        with self.transaction() as db:
            own = f"SELECT id FROM shown WHERE player = ? {NEWEST_FIRST} LIMIT 1"
            anybodys = "SELECT id FROM shown ORDER BY id DESC LIMIT 1"
            clause = f"WHERE shown.id = coalesce(({own}), ({anybodys}))"
            entries = select(db, clause, id_of(db, player))
            return entries[0].table if entries else None

    def some(self, ids: list[int]) -> list[ScoreEntry]:
        """The games with these ids, in this order. Ask for a few hundred at most."""
        with self.transaction() as db:
            clause = f"WHERE shown.id IN ({marks_for(ids)})"
            found = {entry.id: entry for entry in select(db, clause, *ids)}
        return [found[game_id] for game_id in ids if game_id in found]

    def entry(self, game_id: int) -> ScoreEntry | None:
        with self.transaction() as db:
            return next(iter(select(db, "WHERE shown.id = ?", game_id)), None)

    def entries(self) -> list[ScoreEntry]:
        return [entry for entry, _ in self.entries_with_seats()]

    def entries_with_seats(
        self, report: Report = unreported, game: str | None = None, mode: str | None = None
    ) -> Iterator[tuple[ScoreEntry, tuple[Seat, ...]]]:
        """Every game, or those of one game or mode, oldest first.

        Only a match in a room has seats, and they have no names.
        """
        wanted = """WHERE shown.id BETWEEN ? AND ?
            AND +game = ifnull(?, game) AND +mode = ifnull(?, mode) ORDER BY shown.id"""
        of_rooms = "SELECT id, seats FROM room_seats WHERE id BETWEEN ? AND ?"
        for ids in self.id_ranges(report):
            with self.transaction() as db:
                entries = select(db, wanted, *ids, game, mode)
                seats = dict(db.execute(of_rooms, ids))
            for entry in entries:
                yield entry, room_seats.parse(seats.get(entry.id)).seats

    def uids(self) -> dict[int, bytes]:
        """Map each game's id to its uid. The uid is bytes, so that a damaged row can be read."""
        with self.transaction() as db:
            return dict(db.execute("SELECT id, CAST(uid AS BLOB) FROM shown ORDER BY id"))

    def listed_merit(self, game_id: int) -> object:
        """The game's `merit` column, by which its table is sorted. The value is not checked."""
        with self.transaction() as db:
            return db.execute("SELECT merit FROM scores WHERE id = ?", (game_id,)).fetchone()[0]

    def history(self, table: ScoreTableId, player: str, recent: int) -> PlayerHistory:
        with self.transaction() as db:
            return history_of(db, table, player, recent)

    def games_with_a_cleared_stage(self, setup: GameSetup) -> list[ScoreEntry]:
        """The player's games in this mode that cleared a stage.

        A game counts if it is ranked, or if it would be ranked had the player not given it up.
        """
        clause = f"""WHERE board IN (SELECT id FROM boards WHERE game = ? AND mode = ?)
            AND player = ? AND json_valid(figures) AND json_extract(figures, '$.{CLEARED}') > 0
            AND (merit IS NOT NULL OR json_extract(figures, '$.{GIVEN_UP}') AND deal != 'chosen')"""
        with self.transaction() as db:
            return select(db, clause, setup.game, setup.mode, id_of(db, setup.player))

    def save_figures(self, entries: Iterable[ScoreEntry]) -> None:
        """Replace the stored figures of these games."""
        with self.transaction(write=True) as db:
            rows = [(json.dumps(entry.figures), entry.uid) for entry in entries]
            db.executemany("UPDATE scores SET figures = ? WHERE uid = ?", rows)

    def log(self, game_id: int) -> bytes:
        """The game's log. An oversized log is cut to one byte too long, so `parse` refuses it."""
        return b"".join(self.log_in_parts(game_id))[: MAX_BYTES + 1]

    def log_in_parts(self, game_id: int) -> Iterator[bytes]:
        with self.transaction() as db:
            query = """SELECT (SELECT log FROM logs WHERE id = :id)
                FROM stored WHERE id = :id"""
            row = db.execute(query, {"id": game_id}).fetchone()
        if row is None:
            raise StoreError(f"there is no game {game_id}; `arcade scores` lists them")
        if row[0] is None:
            raise StoreError(f"game {game_id} has no replay")
        unpacker, packed = zlib.decompressobj(), row[0]
        try:
            for _ in range(MAX_BYTES // _LOG_PART_BYTES + 1):
                if not (part := unpacker.decompress(packed, _LOG_PART_BYTES)):
                    return
                packed = unpacker.unconsumed_tail
                yield part
        except (zlib.error, TypeError):
            raise StoreError(f"the replay of game {game_id} is damaged") from None

    def last_id(self) -> int:
        with self.transaction() as db:
            return adding.last_id(db)

    def id_ranges(
        self, report: Report, after: int = 0, last: int | None = None, rows: int = _ROWS_A_PART
    ) -> Iterator[tuple[int, int]]:
        """Split the games into ranges that are quick to read, and yield each first and last id.

        Read each range in its own transaction, so that other readers and writers can take turns.
        """
        last = self.last_id() if last is None else last
        while after < last:
            report(after / last)
            with self.transaction() as db:
                query = "SELECT id FROM scores WHERE id > ? ORDER BY id LIMIT 1 OFFSET ?"
                (end,) = db.execute(query, (after, rows - 1)).fetchone() or (last,)
            yield after + 1, min(end, last)
            after = end

    @contextmanager
    def players(self, write: bool = False) -> Iterator[PlayerRecord]:
        """The record of players, for the length of one transaction."""
        with self.transaction(write) as db:
            yield PlayerRecord(db)

    @contextmanager
    def in_one_transaction(self) -> Iterator["ScoreStore"]:
        """A store for many quick questions, each of which would cost less than opening the file."""
        reader = copy(self)
        with self.transaction() as reader._open_transaction:
            yield reader

    def transaction(self, write: bool = False) -> AbstractContextManager[sqlite3.Connection]:
        if self._open_transaction:
            assert not write
            return nullcontext(self._open_transaction)
        return transaction(self.folder, write, self._timeout, self._report)
