"""What a player is asked before a game is resumed or given up."""

from arcade.draw.look import BAD, PLAIN
from arcade.draw.text import duration
from arcade.games import title_of
from arcade.kit.mode import DrawableGame, ranking_of
from arcade.kit.setup import GameSetup
from arcade.replay.recorder import Recorder
from arcade.scores.entries import why_unranked
from arcade.scores.finishing import action_to_give_up
from arcade.ui.app import TableBests
from arcade.ui.widgets.dialogs import (
    CHOICES,
    Choice,
    QuestionDialog,
    yes_or_no,
)
from arcade.ui.widgets.lines import StyledLine, paragraph

_WORTH_A_QUESTION_MS = 30_000
_WORTH_A_QUESTION_INPUTS = 30  # for practice, where a fast player builds a lot in less time


def resume_question(
    recorder: Recorder, wanted: GameSetup, backdrop: DrawableGame
) -> QuestionDialog[Choice]:
    old = recorder.log.setup
    texts = [(str(title_of(old)), PLAIN), (_how_far_it_got(recorder), PLAIN)]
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


def _how_far_it_got(recorder: Recorder) -> str:
    score, time = f"Score {recorder.status().score}", duration(recorder.log.clock)
    mode = recorder.mode
    is_timed = mode.clock != "waits for each key"
    is_ranked_by_score = is_timed and ranking_of(mode, recorder.log.setup).ranked_figure == "Score"
    return f"{score} after {time}" if is_ranked_by_score else f"Played for {time}"


def give_up_question(
    recorder: Recorder, bests: TableBests, has_daily_try: bool, backdrop: DrawableGame
) -> QuestionDialog[Choice] | None:
    """The question before a restart, or None if too little would be lost to ask."""
    losses = []
    if has_daily_try:
        losses.append("This is your one ranked attempt at this daily game.")
    mode, log, is_stored = recorder.mode, recorder.log, action_to_give_up(recorder)
    if (
        mode.scoring
        and is_stored
        and (cost := mode.scoring.cost_of_giving_up(log.setup, log.clock))
    ):
        losses.append(cost)
    loss = " ".join(losses) or _what_would_be_lost(recorder, bests)
    if loss and mode.stages and is_stored:
        loss += " You keep your stars."
    return yes_or_no("New game", loss, "Give it up?", backdrop) if loss else None


def _what_would_be_lost(recorder: Recorder, bests: TableBests) -> str:
    log, status = recorder.log, recorder.status()
    score, record = status.score, bests.record
    has_run_long = log.clock >= _WORTH_A_QUESTION_MS
    if not recorder.mode.scoring:
        is_much = has_run_long or len(log.actions) >= _WORTH_A_QUESTION_INPUTS
        return "This practice will be lost, and no undo brings it back." if is_much else ""
    if recorder.people > 1:
        return "This round will end for both of you, with no winner." if log.actions else ""
    if recorder.controls.seats:
        return f"This match has run for {duration(log.clock)}." if has_run_long else ""
    ranking = ranking_of(recorder.mode, log.setup)
    if ranking.only_wins_count:
        return ""
    if ranking.ranked_figure == "Time":
        beats_the_best = log.clock > (bests.own or 0) > 0
        words = f"You have lasted {duration(log.clock)}, but only a finished game is ranked."
        return words if has_run_long or beats_the_best else ""
    if score > (bests.own or 0) and not why_unranked(log, status):
        if record and score > record:
            return f"Your {score} beats the record of {record}, but only a finished game sets one."
        return f"Your score of {score} will be lost. Only a finished game is ranked."
    return f"You have played for {duration(log.clock)}, and scored {score}." if has_run_long else ""
