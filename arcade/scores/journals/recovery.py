"""Tidying up after a kill: finished games are kept for storing, and temporary files are removed."""

import os
import re
from contextlib import suppress

from arcade.core.files import abandoned_temporaries, is_abandoned
from arcade.replay.log import MAX_LINE, GameLogError, NewerGameLogError
from arcade.scores import folder
from arcade.scores.journals import journal_names
from arcade.scores.journals.journal import setup_in
from arcade.scores.journals.journal_names import FINISHED, PLAYING

_END_LINE = re.compile(rb"\n\d+ end \d+\n\Z")


def finish_ended_journals(score_folder: str) -> None:
    """Mark as finished each journal whose process was killed just after writing the end line.

    A host does this as it starts, because that player may never come back. On a player's own
    terminal the game is left until they next open its mode, which stores it and shows its result.
    """
    journals = journal_names.folder_in(score_folder)
    for name in _names_in(journals):
        path = os.path.join(journals, name)
        with suppress(OSError):
            if name.endswith(PLAYING) and _has_ended(path) and is_abandoned(path):
                os.replace(path, journal_names.stem_and_process(path)[0] + FINISHED)


def clear_temporary_files(score_folder: str) -> None:
    """Remove temporary files left by killed processes, but keep a finished game as a journal.

    No other temporary file is worth keeping. Its write never reported success, and the file that it
    would have replaced is intact.
    """
    if score_folder == folder.NOWHERE:
        return
    journals = journal_names.folder_in(score_folder)
    for place in _own_folders(score_folder):
        for path in abandoned_temporaries(place):
            # A file that cannot be read now, or that a newer version wrote, may hold a game.
            with suppress(OSError, NewerGameLogError):
                if place == journals and (stem := _stem_if_finished(path)):
                    os.replace(path, os.path.join(journals, stem + FINISHED))
                else:
                    os.remove(path)


def _own_folders(score_folder: str) -> list[str]:
    """The folders that the arcade writes to for this account. The user's folders are left out."""
    places = [score_folder]
    for name in _names_in(score_folder):
        path = os.path.join(score_folder, name)
        if path == folder.of_the_host(score_folder):
            places += [path, *[os.path.join(path, inner) for inner in _names_in(path)]]
        elif path == folder.of_this_account(score_folder, name.rpartition("-")[0] or name):
            places.append(path)
    return places


def _names_in(place: str) -> list[str]:
    try:
        return os.listdir(place)
    except OSError:
        return []


def _has_ended(path: str) -> bool:
    with open(path, "rb") as file:
        file.seek(max(file.seek(0, os.SEEK_END) - MAX_LINE, 0))
        return bool(_END_LINE.search(file.read()))


def _stem_if_finished(path: str) -> str | None:
    if not _has_ended(path):
        return None
    try:
        return journal_names.stem_for(setup_in(path))
    except NewerGameLogError:
        raise
    except GameLogError:
        return None
