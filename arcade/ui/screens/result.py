"""The closing screen: the verdict, the figures, and the question."""

from typing import Literal

from arcade.core.game import Figures
from arcade.draw.look import BAD, BOLD, GOOD, MUTED, PLAIN, Style
from arcade.draw.text import duration, stopwatch
from arcade.games.match import Match
from arcade.replay.recorder import Recorder
from arcade.store.finishing import UnstoredGame
from arcade.store.records import LATER_TRY, ScoreStanding, beats, verdict, why_unranked
from arcade.ui.screens.dialogs import Question
from arcade.ui.widgets.backdrop import Backdrop
from arcade.ui.widgets.keybar import Hint
from arcade.ui.widgets.lines import StyledLine, in_columns, paragraph

Next = Literal["again", "harder", "leave", "replay", "table"]
Words = list[tuple[str, Style]]

_ANSWERS: dict[str, Next] = {
    **dict.fromkeys(("y", "enter", "r"), "again"),
    **dict.fromkeys(("n", "q", "esc"), "leave"),
    "w": "replay",
    "t": "table",
}


def result_screen(
    recorder: Recorder,
    result: ScoreStanding | UnstoredGame,
    own_best: Figures,
    rounds: tuple[int, int],
    next_level: int | None,
    backdrop: Backdrop,
    race: tuple[int, str] | None,
) -> Question[Next]:
    """`rounds` is how many the player has won, and how many not. `race` is `ReplayRace.result`."""
    mode, entry = recorder.mode, result.entry
    has_won, is_record = entry.outcome == "won", False
    title = mode.victory if has_won else "GAME OVER"
    words: Words = [("The bot wins", BAD)] if mode.rival and not has_won else []
    match = recorder.game if isinstance(recorder.game, Match) else None
    if match and recorder.people > 1:
        title = match.who_won()
    elif match and not has_won:
        words = [(match.who_won(), BAD)]
    if isinstance(result, ScoreStanding) and recorder.people > 1:
        words.append(("Kept, but not ranked", PLAIN))
    elif isinstance(result, ScoreStanding):
        is_record = entry.ranked and beats(entry, result.record)
        if has_won or not mode.rival_strength:  # a match that is lost was finished
            words.append((verdict(entry, result.record), GOOD if is_record else BOLD))
        if mode.lines_to_go and (rows := mode.lines_to_go(recorder.game)):
            words.append((f"{rows} {'row was' if rows == 1 else 'rows were'} left", PLAIN))
        words += [(fact, PLAIN) for fact in _facts(recorder, result, is_record)]
    else:
        outlook = ["It is kept, and will be", "stored next time."]
        words += [("The score is not stored", BAD), (result.why, PLAIN)]
        words += [(line, PLAIN) for line in (outlook if result.kept else ["It cannot be kept."])]
    if race:
        lead, outcome = race
        words.insert(0, (outcome, GOOD if lead > 0 else BAD if lead else BOLD))

    highlights = mode.highlights(recorder.game, entry.ms, own_best) if mode.highlights else []
    if mode.rival:
        highlights.insert(0, ("Rounds", "you {}, bot {}".format(*rounds)))
    figures = {
        "Score": str(entry.score),
        "Time": (stopwatch if mode.by_time else duration)(entry.ms),
    }
    if is_record:  # the verdict has said it
        del figures["Time" if mode.by_time else "Score"]
    figures |= mode.summary(recorder.game, entry.ms, own_best)
    if match:
        label = "Rounds won" if recorder.people == 1 else "Player 1 won"
        figures[label] = f"{rounds[0]} of {sum(rounds)}"
    if entry.id:
        figures["Replay"] = str(entry.id)

    def body(space: int) -> list[StyledLine]:
        lines = [line for text, style in words for line in paragraph(text, space, style)]
        if match:
            lines += [[], *in_columns(match.places(), (MUTED, BOLD), space)]
        if highlights:
            lines += [[], *in_columns(highlights, (MUTED, BOLD), space, most=1)]
        return [*lines, [], *in_columns(list(figures.items()), (MUTED, PLAIN), space)]

    hints: list[Hint] = [
        (["enter"], "again"),
        (["n"], "leave"),
        (["w"], "replay"),
        (["t"], "table"),
    ]
    answers = dict(_ANSWERS)
    if next_level:
        hints.insert(3, (["l"], f"level {next_level}"))
        answers["l"] = "harder"
    screen = Question(title, body, "Another round?", answers, backdrop)
    screen.hints = tuple(hints)
    return screen


def _facts(recorder: Recorder, standing: ScoreStanding, is_record: bool) -> list[str]:
    entry, table, facts = standing.entry, standing.entry.table, []
    if is_record and standing.record is not None:
        gap = table.show_gap(entry.merit - standing.record)
        facts.append(f"{gap} {'faster' if table.by_time else 'more'} than the old record")
    place = f"Place {standing.place} of {standing.places}"
    if entry.takes_a_place and (standing.own_best is None or entry.merit > standing.own_best):
        is_news = standing.own_best is not None and not is_record
        facts.append(f"Your best yet. {place}" if is_news else place)
    elif standing.own_best is not None:
        facts.append(f"Your best {table.show(standing.own_best)}. {place}")
    if not entry.ranked:
        why = why_unranked(recorder.log, recorder.status())
        if not why and entry.deal == "daily" and (entry.outcome == "won" or not table.by_time):
            why = LATER_TRY
        facts += [f"Kept, but not ranked: {why}"] if why else []
    return facts
