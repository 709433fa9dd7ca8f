"""The titles of the score tables. The table of a player's own maze is named after its file."""

import json
import sqlite3
import zlib
from functools import lru_cache

from arcade import games
from arcade.core.errors import UsageError
from arcade.kit.view import Title
from arcade.replay.log import MAX_HEADER, GameLogError, parse
from arcade.scores.schema import IN_TABLE
from arcade.scores.table_id import COLUMNS, ScoreTableId


def table_titles(db: sqlite3.Connection) -> dict[ScoreTableId, Title]:
    """Every table's title. The daily tables come last, with the newest day first."""
    query = f"""SELECT {COLUMNS}, options FROM boards
        JOIN scores ON scores.id = (SELECT id FROM shown WHERE board = boards.id)"""
    titles = {}
    for *columns, options in db.execute(query).fetchall():
        table = ScoreTableId.from_row(*columns)
        title, needs_a_file_name = _undated_title(table._replace(day=""), options)
        if needs_a_file_name:
            title = table.title(json.loads(options), _file_name(db, table))
        titles[table] = title._replace(day=table.day)
    by_title = sorted(titles, key=lambda table: (table.game, table.mode, str(titles[table])))
    newest_first = sorted(by_title, key=lambda table: table.day, reverse=True)
    in_order = sorted(newest_first, key=lambda table: bool(table.day))
    return {table: titles[table] for table in in_order}


def tables_with_a_leader(db: sqlite3.Connection) -> set[ScoreTableId]:
    """The tables that have something to show. On a ladder or in a room, any ranked match does."""
    query = f"""SELECT {COLUMNS}, (SELECT max(merit) FROM shown WHERE board = boards.id) AS best
        FROM boards WHERE typeof(best) = 'integer'"""
    bests = {ScoreTableId.from_row(*columns): best for *columns, best in db.execute(query)}
    return {
        table
        for table, best in bests.items()
        if best >= table.ranking.least_merit or not table.ranking.chart
    }


@lru_cache(maxsize=256)  # Most tables have the same few sets of options.
def _undated_title(table: ScoreTableId, stored_options: str) -> tuple[Title, bool]:
    """The title, and whether one of the options was read from a file."""
    try:
        values, options = (
            json.loads(stored_options),
            games.find(table.game).mode(table.mode).options,
        )
        return table.title(values), any(one.is_from_a_file(one.of(values)) for one in options)
    except (UsageError, ValueError, TypeError, AttributeError, RecursionError):  # a damaged row
        return table.title({}), False


def _file_name(db: sqlite3.Connection, table: ScoreTableId) -> str:
    """Only the header of a log has the file's name. The latest game's name is used."""
    query = f"SELECT log FROM logs WHERE id = (SELECT max(id) FROM shown WHERE {IN_TABLE})"
    row = db.execute(query, table.key).fetchone()
    try:
        header = zlib.decompressobj().decompress(row[0], MAX_HEADER).partition(b"\n")[0]
        return parse(header).setup.file
    except (zlib.error, TypeError, GameLogError):
        return ""
