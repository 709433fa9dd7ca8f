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
    if recorder.mode.is_practice:  # it ends only when its log is full
        journal.discard()
        entry = Entry.of(recorder.log, recorder.status())
        return Unstored(entry, "its log is full, and practice has no table", kept=False)
    result = add_to_scores(folder, recorder, journal.finish(recorder.log), report)
    if isinstance(result, Standing):
        journal.discard()
    return result


def add_to_scores(
    folder: str, recorder: Recorder, kept: bool, report: Report = unreported
) -> Standing | Unstored:
    entry, *others = Entry.all_of(recorder)
    try:
        return Scores(folder, report=report).add(entry, recorder.log.encode(), *others)
    except StoreError as error:
        return Unstored(entry, str(error), kept)
