"""Storing a game that has just ended."""

from typing import NamedTuple

from arcade.core.progress import Report, unreported
from arcade.replay.recorder import Recorder
from arcade.scores.database import StoreError
from arcade.scores.entries import ScoreEntry, why_unranked
from arcade.scores.journals.journal import Journal
from arcade.scores.standing import ScoreStanding
from arcade.scores.store import ScoreStore


class UnstoredGame(NamedTuple):
    entry: ScoreEntry
    why: str
    kept: bool  # The game is safe in its journal, and will be stored later.


def store(
    folder: str, recorder: Recorder, journal: Journal, report: Report = unreported
) -> ScoreStanding | UnstoredGame:
    """Sync the journal, store the game, and then remove the journal, so no crash loses it."""
    if not recorder.mode.scoring:  # Practice ends only when its log is full
        journal.discard()
        entry = ScoreEntry.of(recorder.log, recorder.status())
        return UnstoredGame(entry, "its log is full, and practice has no table", kept=False)
    result = add_to_scores(folder, recorder, journal.finish(recorder.log), report)
    if isinstance(result, ScoreStanding):
        journal.discard()
    return result


def action_to_give_up(recorder: Recorder) -> str:
    """The action that gives this game up, or "" if giving up leaves nothing to store.

    Giving up can leave a loss or a cleared stage to store.
    """
    mode, log = recorder.mode, recorder.log
    if not mode.scoring or why_unranked(log, recorder.status()):
        return ""
    return mode.scoring.action_to_give_up(log.setup, recorder.game, log.clock)


def give_up(recorder: Recorder, journal: Journal) -> None:
    """Either end the game, which the caller must then store, or throw it away."""
    journal.check()
    if action := action_to_give_up(recorder):
        recorder.act(action)
        # A match ends a moment after its last player leaves.
        recorder.advance(recorder.log.clock + 1)
    if not recorder.over:
        journal.discard()


def add_to_scores(
    folder: str, recorder: Recorder, kept: bool, report: Report = unreported
) -> ScoreStanding | UnstoredGame:
    entry, *others = ScoreEntry.all_of(recorder)
    try:
        return ScoreStore(folder, report=report).add(entry, recorder.log.encode(), *others)
    except StoreError as error:
        return UnstoredGame(entry, str(error), kept)


def where_it_went(result: ScoreStanding | UnstoredGame) -> str:
    """Say whether the game was stored, for the host's log."""
    if isinstance(result, ScoreStanding):
        return f"game {result.entry.id}"
    return f"not stored yet: {result.why}" if result.kept else f"lost: {result.why}"
