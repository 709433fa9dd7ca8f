"""One account's games under a name, and moving them when the player changes that name.

Unlike on a host, the old name is free afterwards, so that somebody else can use it with --name.
"""

import os
import sqlite3
from contextlib import suppress
from typing import NamedTuple

from arcade.core.errors import UsageError
from arcade.core.files import file_name_for, write_whole
from arcade.core.progress import Report
from arcade.core.safe_text import player_name
from arcade.scores import adding, folder, moderation
from arcade.scores.daily import tries
from arcade.scores.journals.unfinished import JournalFolder
from arcade.scores.players import records
from arcade.scores.store import ScoreStore

_LONGEST_NAME_BYTES = 1024


class GamesUnderAName(NamedTuple):
    own: int  # finished or not
    of_others: int  # that another account, or a host's visitor, has or may have played


def games_under(scores: ScoreStore, name: str) -> GamesUnderAName:
    with scores.transaction() as db:
        own, of_others = _by_owner(db, scores.folder, records.current_name(db, name))
    unfinished = JournalFolder(scores.folder).unfinished(name)
    return GamesUnderAName(len(own) + len(unfinished), of_others)


def is_taken(scores: ScoreStore, name: str) -> bool:
    """Whether the name is, or was, that of another account's player or of a host's visitor."""
    with scores.transaction() as db:
        is_reserved = records.current_name(db, name) != name or _is_a_visitors(db, name)
    return is_reserved or games_under(scores, name).of_others > 0


def move(scores: ScoreStore, old: str, new: str, report: Report) -> None:
    """Give this account's games and daily attempts to the new name.

    Each step can be repeated, so one that was interrupted is finished the next time.
    """
    journals = JournalFolder(scores.folder)
    tries.copy_tries(scores.folder, old, new)
    journals.store_finished(scores, report, old)
    if games_under(scores, old).own:
        with scores.transaction(write=True) as db:
            _move_rows(db, scores.folder, records.current_name(db, old), new)
    journals.change_player(old, new, report)


def _move_rows(db: sqlite3.Connection, score_folder: str, old: str, new: str) -> None:
    uids, of_others = _by_owner(db, score_folder, old)
    if not of_others:  # otherwise this could unrank a game that stays behind
        adding.judge_as_one(db, [old, new])
    rows = [(new, uid) for uid in uids]
    db.executemany("INSERT OR REPLACE INTO renamed_games (player, uid) VALUES (?, ?)", rows)
    for table in ("scores", "removed"):
        db.executemany(f"UPDATE {table} SET player = ? WHERE uid = ?", rows)


def _by_owner(db: sqlite3.Connection, score_folder: str, name: str) -> tuple[list[str], int]:
    """The uids of this account's stored games under the name, and how many others there are.

    Earlier releases noted no account. In a shared folder, those games go by the login name.
    """
    query = "SELECT uid, account FROM stored LEFT JOIN game_accounts USING (id) WHERE player = ?"
    rows = db.execute(query, (name,)).fetchall()
    if _is_a_visitors(db, name):
        own = []
    elif rows and folder.is_shared(score_folder):
        accounts = {folder.this_account(), *([None] if name == folder.account_name() else [])}
        own = [uid for uid, account in rows if account in accounts]
    else:
        own = [uid for uid, _ in rows]
    return own, len(rows) - len(own)


def _is_a_visitors(db: sqlite3.Connection, name: str) -> bool:
    return records.owner_of(db, name) is not None or name in moderation.hidden_names(db)


class NameLastUsed:
    """The name under which these settings last played in a score folder."""

    def __init__(self, score_folder: str, whose_settings: str) -> None:
        """Two people can share an account, each with a settings file. So each file has its own."""
        self._folder = folder.of_this_account(score_folder, "names")
        self._path = os.path.join(self._folder, file_name_for(whose_settings))

    def read(self) -> str | None:
        with suppress(OSError, ValueError, UsageError), open(self._path, "rb") as file:
            return player_name(file.read(_LONGEST_NAME_BYTES).decode())
        return None

    def write(self, name: str) -> None:
        with suppress(OSError):
            folder.make_for_account(self._folder)
            write_whole(self._path, [name.encode()], durably=False)
