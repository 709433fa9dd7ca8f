"""Asking a player before a screen shows a daily deal that they can still play for rank."""

from functools import partial

from arcade.core.errors import describe
from arcade.draw.look import PLAIN
from arcade.draw.region import Region
from arcade.replay.dealing import day_of_seed, title_of_deal
from arcade.scores.daily.seal import DealViewer
from arcade.scores.store import BRIEF_SECONDS, ScoreStore
from arcade.ui.app import App
from arcade.ui.widgets.dialogs import (
    CHOICES,
    Choice,
    MessageDialog,
    QuestionDialog,
    message_dialog,
)
from arcade.ui.widgets.lines import paragraph

_FINISH_IT_FIRST = (
    "Your ranked attempt is not over. Finish it first, or discard it under 'unfinished' in the"
    " Scores tab."
)
_GUESTS_SHARE_ONE = (
    "The guests from one address share one ranked attempt, and that game is not over yet."
)


_SEALED = "This would spoil a daily game"
_LOOK = "Look, and give up your ranked attempt?"
_LOOK_IN_A_NARROW_WINDOW = "Give up your attempt and look?"
_COLUMNS_FOR_THE_WHOLE_QUESTION = 48


class DealStaysSealed(Exception):
    """A game does not open, and the player already knows why."""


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


async def may_look(app: App, seed: int, played_by: str = "") -> bool:
    """Whether to show a game with this seed. If not, the player has said no or been told why.

    `played_by` is the person who plays it now, if it is a live game.
    """
    if not day_of_seed(seed):
        return True
    scores = ScoreStore(app.folder, BRIEF_SECONDS)
    viewer = DealViewer(scores, app.settings.name, app.session.other_names)
    seal = await app.loop.work("Reading", lambda _: viewer.seal_on(seed))
    if not seal:
        return True
    deal = title_of_deal(seed)
    what = f"{played_by}'s game would show {deal}." if played_by else f"This would show {deal}."
    why = _FINISH_IT_FIRST if app.session.remembers_the_player else _GUESTS_SHARE_ONE
    if seal == "not played":
        if await app.loop.show(LookQuestion(what)) != "yes":
            return False
        try:
            await app.loop.work("Saving", lambda _: viewer.give_up_the_attempt(seed))
        except OSError as error:
            trouble = app.session.reported(describe(error))
            why = f"Your ranked attempt cannot be given up just now: {trouble}."
        else:  # Another window may have begun the attempt while the question waited.
            seal = await app.loop.work("Reading", lambda _: viewer.seal_on(seed))
    if seal:
        await app.loop.show(sealed_message(what, why))
    return not seal
