"""Keeping a game in progress on the disk."""

from arcade.kit.mode import stages_in
from arcade.kit.stages import CLEARED
from arcade.replay.correction import CorrectableGame
from arcade.scores.daily.tries import DailyTry, is_too_late_for
from arcade.scores.journals.journal import Journal
from arcade.ui.session import NewGameRefused

SAVE_EVERY_MS = 1000


class Autosave:
    def __init__(self, game: CorrectableGame, journal: Journal, daily_try: DailyTry | None) -> None:
        """`daily_try` is the player's ranked attempt at this game, if it is a daily game."""
        self.game, self.journal, self._try = game, journal, daily_try
        self.recorder = recorder = game.recorder
        self.has_daily_try = False
        setup = recorder.log.setup
        self._has_stages = bool(stages_in(recorder.mode, setup.options))
        self._cleared = self._cleared_ms = 0  # how many stages are cleared, and since when
        if recorder.log.actions:
            self.begin()

    def begin(self) -> None:
        """Call this at the first input.

        A daily game then uses the ranked attempt, if it is free.
        """
        if not self._try:
            return
        log = self.recorder.log
        # A game that has waited for days is not ranked. By now its deal is no longer sealed, so the
        # player may have seen the deal without leaving a record.
        has_waited_for_days = not log.actions and is_too_late_for(log.setup.day)
        self.has_daily_try = self._try.use() and not (log.setup.retry or has_waited_for_days)
        if not self.has_daily_try and self._try.is_under_way_elsewhere:
            raise NewGameRefused(
                "your ranked attempt at this daily game is not over; finish it first"
            )
        log.setup = log.setup._replace(retry=not self.has_daily_try)

    def save(self, next_chance: int | None = None, is_busy: bool = False) -> None:
        """Write what is new to the journal, as far as no late key can change it.

        If only the clock has moved, the write can wait for `next_chance`, provided that is soon
        enough. On a host that `is_busy`, new inputs can wait too. An ending is not written here,
        because a stalled connection may yet take the ending back.
        """
        log, saved = self.recorder.log, self.journal.saved
        if not log.actions or self.recorder.over:
            return
        can_wait = next_chance is not None and next_chance - saved.clock <= SAVE_EVERY_MS
        cleared = self.recorder.status().figures[CLEARED] if self._has_stages else 0
        # Stars are read from the journal, so a cleared stage is saved at once.
        if cleared != self._cleared:
            self._cleared, self._cleared_ms = cleared, log.clock
        can_wait &= saved.clock >= self._cleared_ms
        if can_wait and is_busy and saved.inputs:
            return
        end = self.game.certain_position
        if end.inputs > saved.inputs or (end.clock > saved.clock and not can_wait):
            self.journal.save(log, end=end)
