"""Keeping a game in progress on the disk."""

from arcade.replay.recorder import Recorder
from arcade.store.daily import DailyTries
from arcade.store.journal import Journal
from arcade.store.records import Table

SAVE_EVERY_MS = 1000


class Autosave:
    def __init__(self, recorder: Recorder, journal: Journal, tries: DailyTries) -> None:
        self._recorder, self.journal, self._tries = recorder, journal, tries
        self.has_daily_try = False
        if recorder.log.actions:
            self.begin()

    def begin(self) -> None:
        """The first input of a daily game uses the day's try, unless another window has."""
        log = self._recorder.log
        setup = log.setup
        if setup.deal == "daily" and not setup.retry:
            self.has_daily_try = self._tries.use(Table.of(setup), setup.player, setup.id)
            log.setup = setup._replace(retry=not self.has_daily_try)

    def save(self, next_chance: int | None = None, is_busy: bool = False) -> None:
        """Write what is new. The clock alone can wait for `next_chance`, if that is soon enough.

        On a host that `is_busy`, inputs can wait too.
        An ending is not written here, because it may yet be taken back.
        """
        log, saved = self._recorder.log, self.journal.saved
        if not log.actions or self._recorder.over:
            return
        can_wait = next_chance is not None and next_chance - saved.clock <= SAVE_EVERY_MS
        if can_wait and is_busy and saved.inputs:
            return
        if len(log.actions) > saved.inputs or (log.clock > saved.clock and not can_wait):
            self.journal.save(log)
