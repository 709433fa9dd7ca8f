"""What a player is asked or told about an unfinished game."""

from arcade.core.setup import Setup
from arcade.draw.look import BAD, PLAIN
from arcade.draw.text import duration
from arcade.games import title_of
from arcade.games.modes import MatchMode, PracticeMode
from arcade.games.shown import ShownGame
from arcade.replay.recorder import Recorder
from arcade.ui.screens.dialogs import CHOICES, Choice, MessageDialog, Question
from arcade.ui.widgets.lines import StyledLine, paragraph

_WORTH_A_QUESTION_MS = 30_000
_WORTH_A_QUESTION_INPUTS = 30  # in practice, where a quick hand builds much in less time


def note_dialog(title: str, note: str) -> MessageDialog:
    return MessageDialog(title, lambda space: paragraph(note, space, BAD))


def resume_question(recorder: Recorder, wanted: Setup, backdrop: ShownGame) -> Question[Choice]:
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

    return Question("Unfinished game", body, "Resume?", CHOICES, backdrop)


def give_up_question(
    recorder: Recorder, record: int | None, has_daily_try: bool, backdrop: ShownGame
) -> Question[Choice] | None:
    """None if one stray key would cost too little to ask about."""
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
    return Question(
        "New game", lambda space: paragraph(loss, space), "Give it up?", CHOICES, backdrop
    )
