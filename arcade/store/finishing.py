"""Storing a game that has just ended."""

from typing import NamedTuple

from arcade.core.progress import Report, unreported
from arcade.replay.recorder import Recorder
from arcade.store.database import StoreError
from arcade.store.journal import Journal
from arcade.store.records import Entry, Standing
from arcade.store.scores import Scores


class Unstored(NamedTuple):
    entry: Entry
    why: str
    kept: bool  # in its journal, to be stored the next time


def store(
    folder: str, recorder: Recorder, journal: Journal, report: Report = unreported
) -> Standing | Unstored:
    """The journal reaches the disk first and leaves it last, so no crash loses the game."""
    entry, *others = Entry.all_of(recorder)
    if recorder.mode.is_practice:  # it ends only when its log is full
        journal.discard()
        return Unstored(entry, "its log is full, and practice has no table", kept=False)
    kept = journal.finish(recorder.log)
    try:
        standing = Scores(folder, report=report).add(entry, recorder.log.encode(), *others)
    except StoreError as error:
        return Unstored(entry, str(error), kept)
    journal.discard()
    return standing
