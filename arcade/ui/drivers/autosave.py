"""Keeping a game in progress on the disk."""

from arcade.core.clock import local_date
from arcade.games.stages import CLEARED
from arcade.replay.dealing import day_as_a_number, day_of_seed
from arcade.replay.recorder import Recorder
from arcade.store.daily import DailyTry
from arcade.store.journal import Journal
from arcade.ui.session import NewGameRefused

SAVE_EVERY_MS = 1000


class Autosave:
    def __init__(self, recorder: Recorder, journal: Journal, daily_try: DailyTry | None) -> None:
        """`daily_try` is the player's at this game's deal, if that is a daily one."""
        self.recorder, self.journal, self._try = recorder, journal, daily_try
        self.has_daily_try = self.would_spend_a_try = False
        setup = recorder.log.setup
        self._has_stages, self._cleared = bool(recorder.mode.stages(setup.options)), 0
        if recorder.log.actions:
            self.begin()
        elif daily_try and setup.deal == "chosen":
            self._refuse_while_ranked_try_runs()
            is_past = (day_of_seed(setup.seed) or 0) < day_as_a_number(local_date())
            self.would_spend_a_try = not (is_past or daily_try.is_used)

    def begin(self) -> None:
        """The first input on a daily deal uses its try, unless another game has."""
        if not self._try:
            return
        log = self.recorder.log
        has_the_try = not log.setup.retry and self._try.use()
        if not has_the_try:
            self._refuse_while_ranked_try_runs()
        if log.setup.deal == "daily":
            self.has_daily_try = has_the_try
            log.setup = log.setup._replace(retry=not has_the_try)

    def _refuse_while_ranked_try_runs(self) -> None:
        if self._try and self._try.is_under_way_elsewhere:
            raise NewGameRefused(
                "your ranked attempt at this daily game is not over; finish it first"
            )

    def save(self, next_chance: int | None = None, is_busy: bool = False) -> None:
        """Write what is new. The clock alone can wait for `next_chance`, if that is soon enough.

        On a host that `is_busy`, inputs can wait too.
        An ending is not written here, because it may yet be taken back.
        """
        log, saved = self.recorder.log, self.journal.saved
        if not log.actions or self.recorder.over:
            return
        can_wait = next_chance is not None and next_chance - saved.clock <= SAVE_EVERY_MS
        cleared = self.recorder.status().figures[CLEARED] if self._has_stages else 0
        if cleared != self._cleared:  # Stars are read from the journal, so a clear cannot wait.
            self._cleared, can_wait = cleared, False
        if can_wait and is_busy and saved.inputs:
            return
        if len(log.actions) > saved.inputs or (log.clock > saved.clock and not can_wait):
            self.journal.save(log)
