"""Reading stored games as `ScoreEntry` rows."""

import json
import sqlite3
from contextlib import suppress
from typing import Any

from arcade.scores import table_id
from arcade.scores.entries import ScoreEntry
from arcade.scores.table_id import ScoreTableId

_TABLE_COLUMNS = table_id.COLUMNS.split(", ")
_COLUMN_TYPES: dict[str, Any] = {
    **dict.fromkeys(_TABLE_COLUMNS, str),
    **dict.fromkeys(("uid", "name", "outcome", "deal", "date"), str),
    **dict.fromkeys(("options", "figures"), str),  # JSON
    **dict.fromkeys(("id", "score", "ms", "ranked"), int),
    "seed": int | None,
}
_ENTRIES = f"""
    SELECT shown.id AS id, {table_id.COLUMNS}, uid, score, ms, outcome, deal, seed, options,
        figures, date, (SELECT name FROM players WHERE players.id = player) AS name,
        merit IS NOT NULL AS ranked
    FROM shown JOIN boards ON boards.id = board"""


def select(db: sqlite3.Connection, clause: str, *values: object) -> list[ScoreEntry]:
    """The games that are shown, and that fit a clause such as `WHERE uid = ?`."""
    rows = db.execute(f"{_ENTRIES} {clause}", values)
    columns = [column[0] for column in rows.description]
    return [_entry(dict(zip(columns, row, strict=True))) for row in rows]


def _entry(row: dict[str, Any]) -> ScoreEntry:
    """Other accounts write to this file too, so a row's types are checked, not trusted."""
    with suppress(ValueError, TypeError, AttributeError, RecursionError):
        is_sound = all(isinstance(row[name], kind) for name, kind in _COLUMN_TYPES.items())
        options, figures = json.loads(row["options"]), json.loads(row["figures"])
        is_sound = is_sound and isinstance(options, dict)
        is_sound = is_sound and all(type(figure) is int for figure in figures.values())
        table = ScoreTableId.from_row(*map(row.pop, _TABLE_COLUMNS))
        row.update(options=options, figures=figures, ranked=bool(row["ranked"]))
        entry = ScoreEntry(table, player=row.pop("name"), **row)
        if is_sound and type(entry.merit) is int:
            return entry
    raise sqlite3.DatabaseError("a row of the wrong shape")
