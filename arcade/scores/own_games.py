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
from arcade.scores import folder
from arcade.scores.daily import tries
from arcade.scores.journals.unfinished import JournalFolder
from arcade.scores.players import ids, joining
from arcade.scores.players.record import PlayerRecord
from arcade.scores.store import ScoreStore

_LONGEST_NAME_BYTES = 1024


class GamesUnderAName(NamedTuple):
    own: int  # finished or not
    of_others: int  # games that another account or a host's visitor has, or may have, played


def games_under(scores: ScoreStore, name: str) -> GamesUnderAName:
    with scores.transaction() as db:
        own, of_others = _by_owner(db, scores.folder, name)
        is_a_visitors = _is_a_visitors(PlayerRecord(db), name)
    unfinished = len(JournalFolder(scores.folder).unfinished(name))
    if is_a_visitors:  # A host that runs under this account keeps its journals in the same folder.
        return GamesUnderAName(0, of_others + unfinished)
    return GamesUnderAName(len(own) + unfinished, of_others)


def is_taken(scores: ScoreStore, name: str) -> bool:
    """Whether another account's player, or a host's visitor, has or had this name."""
    with scores.players() as record:
        is_reserved = record.name_now(name) != name or _is_a_visitors(record, name)
    return is_reserved or games_under(scores, name).of_others > 0


def move(scores: ScoreStore, old: str, new: str, report: Report) -> None:
    """Give this account's games and daily attempts to the new name.

    Each step is safe to repeat, so the next call finishes a move that was interrupted.
    """
    journals = JournalFolder(scores.folder)
    tries.copy_tries(scores.folder, old, new)
    journals.store_finished(scores, report, old)
    if games_under(scores, old).own:
        with scores.transaction(write=True) as db:
            _move_stored_games(db, scores.folder, old, new)
        journals.change_player(old, new, report)


def _move_stored_games(db: sqlite3.Connection, score_folder: str, old: str, new: str) -> None:
    uids, of_others = _by_owner(db, score_folder, old)
    if of_others:  # Two accounts have used the name, so their games must be split up one by one.
        player = ids.id_for(db, new)
        rows = [(player, uid) for uid in uids]
        db.executemany("INSERT OR REPLACE INTO renamed_games (player, uid) VALUES (?, ?)", rows)
        for table in ("scores", "removed"):
            db.executemany(f"UPDATE {table} SET player = ? WHERE uid = ?", rows)
        return
    if (namesake := ids.id_of(db, new)) is not None:
        joining.judge_as_one(db, [ids.id_for(db, old), namesake])
    PlayerRecord(db).rename(old, new, frees_the_old_name=True)


def _by_owner(db: sqlite3.Connection, score_folder: str, name: str) -> tuple[list[str], int]:
    """Return the uids of this account's games under the name, and the number of other games.

    Earlier releases did not record the account. In a shared folder, their games count as this
    account's only if the player's name is the account's login name.
    """
    query = "SELECT uid, account FROM stored LEFT JOIN game_accounts USING (id) WHERE player = ?"
    rows = db.execute(query, (ids.id_of(db, name),)).fetchall()
    record = PlayerRecord(db)
    name = record.name_now(name)
    if _is_a_visitors(record, name):
        own = []
    elif rows and folder.is_shared(score_folder):
        accounts = {folder.this_account(), *([None] if name == folder.account_name() else [])}
        own = [uid for uid, account in rows if account in accounts]
    else:
        own = [uid for uid, _ in rows]
    return own, len(rows) - len(own)


def _is_a_visitors(record: PlayerRecord, name: str) -> bool:
    return record.is_registered(name) or record.is_banned(name)


class NameLastUsed:
    """The name under which these settings last played in a score folder."""

    def __init__(self, score_folder: str, whose_settings: str) -> None:
        """Each settings file has its own last name, because two people can share an account."""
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
