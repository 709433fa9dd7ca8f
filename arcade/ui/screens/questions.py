"""What a player is asked before a game is resumed or given up, or a sealed deal is shown."""

from functools import partial

from arcade.core.setup import GameSetup
from arcade.draw.look import BAD, PLAIN
from arcade.draw.region import Region
from arcade.draw.text import duration
from arcade.games import title_of
from arcade.games.modes import DrawableGame, MatchMode, PracticeMode
from arcade.replay.recorder import Recorder
from arcade.store.finishing import action_to_give_up
from arcade.store.records import why_unranked
from arcade.ui.app import TableBests
from arcade.ui.screens.dialogs import (
    CHOICES,
    Choice,
    MessageDialog,
    QuestionDialog,
    message_dialog,
    yes_or_no,
)
from arcade.ui.widgets.lines import StyledLine, paragraph

COUNTS_AS_A_LOSS = "Giving up now counts as a loss on the ladder."

_WORTH_A_QUESTION_MS = 30_000
_WORTH_A_QUESTION_INPUTS = 30  # in practice, where a quick hand builds much in less time

_SEALED = "Sealed until you play it"
_LOOK = "Look, and give up your ranked attempt?"
_LOOK_IN_A_NARROW_WINDOW = "Give up your attempt and look?"
_COLUMNS_FOR_THE_WHOLE_QUESTION = 48


class LookQuestion(QuestionDialog[Choice]):
    def __init__(self, what_it_shows: str) -> None:
        text = f"{what_it_shows} If you look before you play, your own game will not be ranked."
        super().__init__(_SEALED, partial(paragraph, text), _LOOK, CHOICES)

    def paint(self, region: Region) -> None:
        is_narrow = region.width < _COLUMNS_FOR_THE_WHOLE_QUESTION
        self._question = f"{_LOOK_IN_A_NARROW_WINDOW if is_narrow else _LOOK} (y/n)"
        super().paint(region)


def sealed_message(what_it_shows: str, why: str) -> MessageDialog:
    return message_dialog(_SEALED, f"{what_it_shows} {why}", PLAIN)


def resume_question(
    recorder: Recorder, wanted: GameSetup, backdrop: DrawableGame
) -> QuestionDialog[Choice]:
    old = recorder.log.setup
    time = f" after {duration(recorder.log.clock)}" if recorder.mode.is_timed else ""
    texts = [(title_of(old), PLAIN), (f"Score {recorder.status().score}{time}", PLAIN)]
    if old.race == "challenge" and not wanted.race:
        texts.append(("It is a challenge. N gives it up.", PLAIN))
    elif old.played_on:
        texts.append(("It was rewound, and is not ranked. N gives it up.", PLAIN))
    elif old.deal == "chosen" and old.seed != wanted.seed:
        texts.append(("It has another seed. N gives it up.", BAD))
    elif wanted.race and old.race != wanted.race:
        texts.append(("It is not this race. N gives it up.", BAD))

    def body(space: int) -> list[StyledLine]:
        return [line for text, style in texts for line in paragraph(text, space, style)]

    return QuestionDialog("Unfinished game", body, "Resume?", CHOICES, backdrop)


def give_up_question(
    recorder: Recorder, bests: TableBests, has_daily_try: bool, backdrop: DrawableGame
) -> QuestionDialog[Choice] | None:
    """The question before a restart, or None if too little would be lost to ask."""
    losses = []
    if has_daily_try:
        losses.append("This is your one ranked attempt at this daily game.")
    if isinstance(recorder.mode, MatchMode) and action_to_give_up(recorder):
        losses.append(COUNTS_AS_A_LOSS)
    loss = " ".join(losses) or _what_would_be_lost(recorder, bests)
    if loss and recorder.mode.stages(recorder.log.setup.options) and action_to_give_up(recorder):
        loss += " You keep your stars."
    return yes_or_no("New game", loss, "Give it up?", backdrop) if loss else None


def _what_would_be_lost(recorder: Recorder, bests: TableBests) -> str:
    log, status = recorder.log, recorder.status()
    score, record = status.score, bests.record
    has_run_long = log.clock >= _WORTH_A_QUESTION_MS
    if isinstance(recorder.mode, PracticeMode):
        is_much = has_run_long or len(log.actions) >= _WORTH_A_QUESTION_INPUTS
        return "This board will go, and cannot be brought back by an undo." if is_much else ""
    if recorder.people > 1:
        return "This round will end for both of you, with no winner." if log.actions else ""
    if isinstance(recorder.mode, MatchMode):
        return f"This match has run for {duration(log.clock)}." if has_run_long else ""
    if recorder.mode.ranks_by_time(log.setup):
        return ""
    if score > (bests.own or 0) and not why_unranked(log, status):
        if record and score > record:
            return f"Your {score} beats the record of {record}, but only a finished game sets one."
        return f"Your score of {score} will be lost. Only a finished game is ranked."
    return f"You have played for {duration(log.clock)}, and scored {score}." if has_run_long else ""
