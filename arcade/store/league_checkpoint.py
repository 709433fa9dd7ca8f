"""host/league.jsonl: a league as far as it was rated, so that the next start need not do it again.

It is only a short cut. It is used while the score file's past is still the one that it came from,
and one that is damaged, or of another format, is ignored.
"""

import json
import os
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from arcade.core.files import write_whole
from arcade.core.progress import Report
from arcade.store import host_folder
from arcade.store.league import HeadToHead, League, LeagueRow, LeagueTableId

_FORMAT = 1  # raise it with any change to how matches are rated


class PastOfTheFile(NamedTuple):
    """What a league depends on, besides the rows that it has read."""

    banned: list[str] = []
    removed: list[int] = []
    last_uid: str = ""  # of the last row read, as a backup may be put in the file's place


class LeagueCheckpoint(NamedTuple):
    league: League = League()
    past: PastOfTheFile = PastOfTheFile()
    last_id: int = 0
    players: Mapping[str, str | None] = {}  # each name that was met, and the player whose it is
    latest: Mapping[str, tuple[int, str]] = {}  # when each player's last match ended, and its uid


def load(score_folder: str, report: Report) -> LeagueCheckpoint:
    tables: dict[LeagueTableId, dict[str, LeagueRow]] = {}
    try:
        with open(_path_in(score_folder), encoding="utf-8") as file:
            version, count, past, last_id, players, latest = json.loads(file.readline())
            if version != _FORMAT:
                return LeagueCheckpoint()
            for _ in range(count):
                report(0)
                game, month, fields = json.loads(file.readline())
                tables.setdefault((game, month), {})[fields["player"]] = _row_from(fields)
        latest = {name: (int(ms), str(uid)) for name, (ms, uid) in latest.items()}
        return LeagueCheckpoint(
            League(tables), PastOfTheFile(*past), int(last_id), dict(players), latest
        )
    except (OSError, ValueError, TypeError, KeyError, AttributeError):
        return LeagueCheckpoint()


def save(score_folder: str, checkpoint: LeagueCheckpoint, report: Report) -> None:
    """A line for each row, so that no one step is long."""
    league, past, last_id, players, latest = checkpoint

    def lines() -> Iterator[object]:
        yield [_FORMAT, sum(map(len, league.tables.values())), past, last_id, players, latest]
        for table, rows in league.tables.items():
            for row in rows.values():
                report(1)
                yield [*table, vars(row)]

    pieces = (f"{json.dumps(line)}\n".encode() for line in lines())
    write_whole(_path_in(score_folder), pieces, durably=False, mode=host_folder.MODE)


def _row_from(fields: dict[str, Any]) -> LeagueRow:
    row = LeagueRow(fields["player"])
    for name, example in vars(row).items():
        setattr(row, name, type(example)(fields[name]))
    row.against = {name: HeadToHead(*figures) for name, figures in fields["against"].items()}
    return row


def _path_in(score_folder: str) -> str:
    return os.path.join(host_folder.inside(score_folder), "league.jsonl")
