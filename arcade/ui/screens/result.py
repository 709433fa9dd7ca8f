"""What a player is told when a game ends, and asked before one is resumed or given up."""

from collections import Counter
from typing import Literal, NamedTuple

from arcade.core.setup import BOT_LEVELS, GameSetup
from arcade.draw.look import BAD, BOLD, GOOD, MUTED, PLAIN, StyledText
from arcade.draw.text import duration, stopwatch
from arcade.games import title_of
from arcade.games.match import Match
from arcade.games.modes import DrawableGame, MatchMode, PracticeMode, ScoredMode, SoloMode, Summary
from arcade.games.options import BOT_LEVEL
from arcade.replay.recorder import Recorder
from arcade.store.finishing import UnstoredGame
from arcade.store.records import LATER_TRY, ScoreStanding, beats, verdict, why_unranked
from arcade.ui.listing import tally_at
from arcade.ui.screens.dialogs import CHOICES, Choice, QuestionDialog, yes_or_no
from arcade.ui.widgets.lines import StyledLine, in_columns, paragraph

Next = Literal["again", "harder", "leave", "replay", "table"]
Words = list[StyledText]

_ANSWERS: dict[str, Next] = {
    **dict.fromkeys(("y", "enter", "r"), "again"),
    **dict.fromkeys(("n", "q", "esc"), "leave"),
    "w": "replay",
    "t": "table",
}
_WORTH_A_QUESTION_MS = 30_000
_WORTH_A_QUESTION_INPUTS = 30  # in practice, where a quick hand builds much in less time


class RoundResult(NamedTuple):
    recorder: Recorder
    stored: ScoreStanding | UnstoredGame
    backdrop: DrawableGame
    race: tuple[int, str] | None  # as `ReplayRace.result` gives it
    outcomes: Counter[str]  # of the rounds so far

    @property
    def next_level(self) -> int:
        """The bots' next level, after a win against them. 0 if there is none."""
        recorder, has_won = self.recorder, self.stored.entry.outcome == "won"
        if not (isinstance(recorder.game, Match) and recorder.people == 1 and has_won):
            return 0
        level = BOT_LEVEL.of(recorder.log.setup.options) + 1
        return level if level in BOT_LEVELS else 0


def result_screen(result: RoundResult) -> QuestionDialog[Next]:
    recorder, entry = result.recorder, result.stored.entry
    mode, game = recorder.mode, recorder.game
    title = mode.victory if isinstance(mode, ScoredMode) and entry.outcome == "won" else "GAME OVER"
    words, figures = _verdict_words(result), _figures(result)
    highlights = game.places() if isinstance(game, Match) else []
    if isinstance(game, Match) and recorder.people > 1:
        title = game.who_won()
    elif isinstance(mode, SoloMode):
        highlights = mode.highlights(game, result.backdrop.context.own_best)

    def body(space: int) -> list[StyledLine]:
        lines = [line for text, style in words for line in paragraph(text, space, style)]
        if highlights:
            columns = 2 if isinstance(game, Match) else 1
            lines += [[], *in_columns(highlights, (MUTED, BOLD), space, columns)]
        return [*lines, [], *in_columns(figures, (MUTED, PLAIN), space)]

    answers: dict[str, Next] = {**_ANSWERS, "l": "harder"} if result.next_level else _ANSWERS
    screen = QuestionDialog(title, body, "Another round?", answers, result.backdrop)
    screen.hints = (
        (["enter"], "again"),
        (["n"], "leave"),
        (["w"], "replay"),
        (["l"] if result.next_level else [], f"level {result.next_level}"),
        (["t"], "table"),
    )
    return screen


def _is_a_record(stored: ScoreStanding | UnstoredGame) -> bool:
    is_ranked = stored.entry.ranked
    return isinstance(stored, ScoreStanding) and is_ranked and beats(stored.entry, stored.record)


def _verdict_words(result: RoundResult) -> Words:
    recorder, stored, words = result.recorder, result.stored, Words()
    if result.race:
        lead, outcome = result.race
        words.append((outcome, GOOD if lead > 0 else BAD if lead else BOLD))
    game, is_alone = recorder.game, recorder.people == 1
    if isinstance(game, Match) and is_alone and stored.entry.outcome != "won":
        words.append((game.who_won(), BAD))
    elif isinstance(stored, ScoreStanding) and is_alone:
        words.append((verdict(stored.entry, stored.record), GOOD if _is_a_record(stored) else BOLD))
    if isinstance(stored, UnstoredGame):
        fate = (
            ["It is kept, and will be", "stored next time."]
            if stored.kept
            else ["It cannot be kept."]
        )
        words.append(("The score is not stored", BAD))
        facts = [stored.why, *fate]
    else:
        facts = _facts(recorder, stored) if is_alone else ["Kept, but not ranked"]
    return words + [(fact, PLAIN) for fact in facts]


def _figures(result: RoundResult) -> Summary:
    recorder, entry = result.recorder, result.stored.entry
    table = entry.table
    figures = {
        "Score": str(entry.score),
        "Time": (stopwatch if table.by_time else duration)(entry.ms),
    }
    if _is_a_record(result.stored) and not table.is_a_ladder:  # the verdict has said it
        del figures["Time" if table.by_time else "Score"]
    if isinstance(recorder.mode, ScoredMode):
        figures |= recorder.mode.summary(recorder.game, entry.ms)
    if isinstance(recorder.game, Match):
        label = "Rounds won" if recorder.people == 1 else "Player 1 won"
        figures[label] = f"{result.outcomes['won']} of {result.outcomes.total()}"
    if entry.id:
        figures["Replay"] = str(entry.id)
    return list(figures.items())


def _facts(recorder: Recorder, standing: ScoreStanding) -> list[str]:
    entry, table, is_record = standing.entry, standing.entry.table, _is_a_record(standing)
    facts = []
    if isinstance(recorder.mode, SoloMode):
        facts.append(recorder.mode.what_was_left(recorder.game))
    if table.is_a_ladder and entry.ranked:
        facts.append(tally_at(standing.on_the_ladder, abs(entry.merit)))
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


def resume_question(
    recorder: Recorder, wanted: GameSetup, backdrop: DrawableGame
) -> QuestionDialog[Choice]:
    old = recorder.log.setup
    time = (
        "" if isinstance(recorder.mode, PracticeMode) else f" after {duration(recorder.log.clock)}"
    )
    texts = [(title_of(old), PLAIN), (f"Score {recorder.status().score}{time}", PLAIN)]
    if old.race == "challenge" and not wanted.race:
        texts.append(("It is a challenge. N gives it up.", PLAIN))
    elif old.deal == "chosen" and old.seed != wanted.seed:
        texts.append(("It has another seed. N gives it up.", BAD))
    elif wanted.race and old.race != wanted.race:
        texts.append(("It is not this race. N gives it up.", BAD))

    def body(space: int) -> list[StyledLine]:
        return [line for text, style in texts for line in paragraph(text, space, style)]

    return QuestionDialog("Unfinished game", body, "Resume?", CHOICES, backdrop)


def give_up_question(
    recorder: Recorder, record: int | None, has_daily_try: bool, backdrop: DrawableGame
) -> QuestionDialog[Choice] | None:
    """The question before a restart, or None if too little would be lost to ask."""
    score, ms = recorder.status().score, recorder.log.clock
    if has_daily_try:
        loss = "This is your one ranked try at today's game. Later tries are not ranked."
    elif isinstance(recorder.mode, PracticeMode):
        if len(recorder.log.actions) < _WORTH_A_QUESTION_INPUTS and ms < _WORTH_A_QUESTION_MS:
            return None
        loss = "This board will go, and cannot be brought back by an undo."
    elif recorder.people > 1:
        if not recorder.log.actions:
            return None
        loss = "This round will end for both of you, with no winner."
    elif isinstance(recorder.mode, MatchMode):
        if ms < _WORTH_A_QUESTION_MS:
            return None
        loss = f"This match has run for {duration(ms)}."
    elif recorder.mode.ranks_by_time(recorder.log.setup):
        return None
    elif record and record < score:
        loss = f"Your {score} beats the record of {record}, but only a finished game sets one."
    elif ms >= _WORTH_A_QUESTION_MS:
        loss = f"You have played for {duration(ms)}, and scored {score}."
    else:
        return None
    return yes_or_no("New game", loss, "Give it up?", backdrop)
