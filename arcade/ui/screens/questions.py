"""What a player is asked or told about an unfinished game."""

from arcade.core.setup import Setup
from arcade.draw.look import BAD, PLAIN
from arcade.draw.text import duration
from arcade.replay.recorder import Recorder
from arcade.store.records import Table
from arcade.ui.dealing import dealt
from arcade.ui.screens.dialogs import Backdrop, Dialog, Question, paragraph

_ROOM = 46
_WORTH_A_QUESTION_MS = 30_000


def note_dialog(note: str, backdrop: Backdrop) -> Dialog:
    lines = paragraph(note[0].upper() + note[1:], _ROOM + 20, BAD)[:8]
    return Dialog("Saved game", [*lines, [], [("Any key starts a new game.", PLAIN)], []], backdrop)


def resume_question(recorder: Recorder, wanted: Setup, backdrop: Backdrop) -> Question:
    old, new = recorder.log.setup, dealt(wanted)
    lines = paragraph(Table.of(old).title, _ROOM)
    lines.append([(f"Score {recorder.status().score} after {duration(recorder.log.clock)}", PLAIN)])
    other_seed = old.deal != new.deal or (old.deal != "random" and old.seed != new.seed)
    if other_seed or old.options != new.options:
        what = "another seed" if other_seed else "other options"
        lines += [[], [(f"It has {what}. N gives it up.", BAD)]]
    return Question("Unfinished game", lines, "Resume?", backdrop)


def give_up_question(
    recorder: Recorder, record: int | None, has_daily_try: bool, backdrop: Backdrop
) -> Question | None:
    """None if one stray key would cost too little to ask about."""
    score, ms = recorder.status().score, recorder.log.clock
    if has_daily_try:
        loss = "This is your one ranked try at today's game. Later tries are not ranked."
    elif recorder.mode.race:
        return None
    elif record and record < score:
        loss = f"Your {score} beats the record of {record}, but only a finished game sets one."
    elif ms >= _WORTH_A_QUESTION_MS:
        loss = f"You have played for {duration(ms)}, and scored {score}."
    else:
        return None
    return Question("New game", paragraph(loss, _ROOM), "Give it up?", backdrop)
