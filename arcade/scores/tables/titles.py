"""The titles of the score tables. The table of a player's own maze is named after its file."""

import json
import sqlite3
import zlib
from functools import lru_cache

from arcade import games
from arcade.core.errors import UsageError
from arcade.replay.log import MAX_HEADER, GameLogError, parse
from arcade.scores.schema import IN_TABLE
from arcade.scores.table_id import COLUMNS, ScoreTableId


def table_titles(db: sqlite3.Connection) -> dict[ScoreTableId, str]:
    """Every table's title. The daily tables come last, with the newest day first."""
    query = f"""SELECT {COLUMNS}, options FROM boards
        JOIN scores ON scores.id = (SELECT id FROM shown WHERE board = boards.id)"""
    titles, with_file_names = {}, {}
    for *columns, options in db.execute(query).fetchall():
        table = ScoreTableId.from_row(*columns)
        titles[table] = table.title
        if _has_an_option_from_a_file(table.game, table.mode, options):
            with_file_names[table] = _title_with_file_name(db, table)
    by_title = sorted(titles, key=lambda table: (table.game, table.mode, titles[table]))
    newest_first = sorted(by_title, key=lambda table: table.day, reverse=True)
    in_order = sorted(newest_first, key=lambda table: bool(table.day))
    return {table: titles[table] for table in in_order} | with_file_names


@lru_cache(maxsize=256)  # Most tables have the same few sets of options.
def _has_an_option_from_a_file(game: str, mode: str, stored_options: str) -> bool:
    try:
        values, options = json.loads(stored_options), games.find(game).mode(mode).options
        return any(option.is_from_a_file(option.of(values)) for option in options)
    except (UsageError, ValueError, TypeError, AttributeError, RecursionError):  # a damaged row
        return False


def _title_with_file_name(db: sqlite3.Connection, table: ScoreTableId) -> str:
    """Only the header of a log has the file's name. The latest game's name is used."""
    query = f"SELECT log FROM logs WHERE id = (SELECT max(id) FROM shown WHERE {IN_TABLE})"
    row = db.execute(query, table.key).fetchone()
    try:
        header = zlib.decompressobj().decompress(row[0], MAX_HEADER).partition(b"\n")[0]
        return str(games.title_of(parse(header).setup))
    except (zlib.error, TypeError, GameLogError):
        return table.title
