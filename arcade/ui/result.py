"""The end of a game: storing it, and the closing screen."""

from typing import NamedTuple

from arcade.look import BAD, BOLD, GOOD, MUTED, PLAIN
from arcade.progress import Report, unreported
from arcade.replay.session import Session
from arcade.store.database import StoreError
from arcade.store.journal import Journal
from arcade.store.records import LATER_TRY, Entry, Standing, verdict, why_unranked
from arcade.store.scores import Scores
from arcade.text import clock, stopwatch
from arcade.ui.dialogs import Backdrop, Line, Question, paragraph, two_columns

_ROOM = 48


class Unstored(NamedTuple):
    entry: Entry
    why: str
    kept: bool  # in its journal, to be stored the next time


def store(
    folder: str, session: Session, journal: Journal, report: Report = unreported
) -> Standing | Unstored:
    """The journal reaches the disk first and leaves it last, so no crash loses the game."""
    entry = Entry.of(session.cabinet, session.log, session.status())
    kept = journal.finish(session.log)
    try:
        standing = Scores(folder, report=report).add(entry, session.log.encode())
    except StoreError as error:
        return Unstored(entry, str(error), kept)
    journal.discard()
    return standing


def closing_screen(session: Session, result: Standing | Unstored, backdrop: Backdrop) -> Question:
    cabinet, entry = session.cabinet, result.entry
    won = entry.outcome == "won"
    time = stopwatch(entry.ms) if entry.table.race else clock(entry.ms)
    figures = [("Score", str(entry.score)), ("Time", time)]
    figures += cabinet.summary(entry.figures, entry.ms)
    figures += [("Replay", str(entry.id))] if entry.id else []
    lines: list[Line] = [[(cabinet.mode(entry.table.mode).victory, GOOD)], []] if won else []
    lines += _stored(session, result) if isinstance(result, Standing) else _unstored(result)
    lines += [[], *two_columns(figures, (MUTED, PLAIN))]
    return Question("GAME OVER", lines, "Another round?", backdrop)


def _stored(session: Session, standing: Standing) -> list[Line]:
    entry, words = standing.entry, verdict(standing.entry, standing.record)
    facts = []
    if entry.ranked:
        facts.append(f"Place {standing.place} of {standing.places}")
    elif why := why_unranked(session.cabinet, session.log, session.status()):
        facts.append(f"Kept, but not ranked: {why}")
    elif entry.deal == "daily" and (entry.outcome == "won" or not entry.table.race):
        facts.append(f"Kept, but not ranked: {LATER_TRY}")
    if standing.own_best is not None:
        facts.append(f"Your best {entry.table.show(standing.own_best)}")
    style = GOOD if words.startswith("New record") else BOLD
    return [[(words, style)], *[[(fact, PLAIN)] for fact in facts]]


def _unstored(result: Unstored) -> list[Line]:
    outlook = "It is kept, and will be stored next time." if result.kept else "It cannot be kept."
    why = paragraph(result.why, _ROOM + 20)
    return [[("The score is not stored", BAD)], *why[:2], *why[2:][-2:], [(outlook, PLAIN)]]
