"""The closing screen: the verdict, the figures, and the question."""

from arcade.draw.look import BAD, BOLD, GOOD, MUTED, PLAIN
from arcade.draw.text import duration, stopwatch
from arcade.replay.recorder import Recorder
from arcade.store.finishing import Unstored
from arcade.store.records import LATER_TRY, Standing, beats, verdict, why_unranked
from arcade.ui.screens.dialogs import CHOICES, Choice, Question
from arcade.ui.widgets.backdrop import Backdrop
from arcade.ui.widgets.lines import Line, in_columns, paragraph

_ROOM = 48


def result_screen(
    recorder: Recorder, result: Standing | Unstored, backdrop: Backdrop
) -> Question[Choice]:
    mode, entry = recorder.mode, result.entry
    won = entry.outcome == "won"
    time = stopwatch(entry.ms) if entry.table.race else duration(entry.ms)
    figures = [("Score", str(entry.score)), ("Time", time)]
    figures += mode.summary(entry.figures, entry.ms)
    figures += [("Replay", str(entry.id))] if entry.id else []
    lines: list[Line] = [[(mode.victory, GOOD)], []] if won else []
    lines += _stored(recorder, result) if isinstance(result, Standing) else _unstored(result)
    return Question(
        "GAME OVER",
        lambda room: [*lines, [], *in_columns(figures, (MUTED, PLAIN), room)],
        "Another round?",
        CHOICES,
        backdrop,
    )


def _stored(recorder: Recorder, standing: Standing) -> list[Line]:
    entry, words = standing.entry, verdict(standing.entry, standing.record)
    facts = []
    if entry.ranked:
        facts.append(f"Place {standing.place} of {standing.places}")
    elif why := why_unranked(recorder.log, recorder.status()):
        facts.append(f"Kept, but not ranked: {why}")
    elif entry.deal == "daily" and (entry.outcome == "won" or not entry.table.race):
        facts.append(f"Kept, but not ranked: {LATER_TRY}")
    if standing.own_best is not None:
        facts.append(f"Your best {entry.table.show(standing.own_best)}")
    style = GOOD if entry.ranked and beats(entry, standing.record) else BOLD
    return [[(words, style)], *[[(fact, PLAIN)] for fact in facts]]


def _unstored(result: Unstored) -> list[Line]:
    outlook = "It is kept, and will be stored next time." if result.kept else "It cannot be kept."
    why = paragraph(result.why, _ROOM + 20)
    return [[("The score is not stored", BAD)], *why[:2], *why[2:][-2:], [(outlook, PLAIN)]]
