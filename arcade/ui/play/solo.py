"""Drives a game outside a room. The game is saved, guarded against stalls, and can be watched."""

from collections.abc import Callable
from functools import partial
from math import ceil
from typing import Literal

from arcade.core.clock import earliest
from arcade.core.events import Key, MouseEvent
from arcade.kit.matches.series import series_of
from arcade.kit.mode import DrawableGame, ranking_of
from arcade.kit.view import ViewContext
from arcade.replay.correction import MOST_LAG_MS
from arcade.scores.folder import NOWHERE
from arcade.ui.app import App
from arcade.ui.game_screen.screen import FRAME_MS
from arcade.ui.play.autosave import SAVE_EVERY_MS, Autosave
from arcade.ui.play.pausable import PausableDriver, PlayStop
from arcade.ui.results.screen import REWIND_KEY
from arcade.ui.screen import clicked
from arcade.ui.session import LiveGame
from arcade.ui.widgets.keybar import Bar, key_label, review_key

# Longer waits are shortened, or idle time would use up the 24 hours that a log can hold.
_LONGEST_PRACTICE_GAP_MS = 30_000
_LINGER_MS = 1000  # how long the final board stays on the screen


class SoloDriver(PausableDriver):
    """Drives a saved game. It answers "over" once the terminal has confirmed the final board."""

    can_run_slow = False
    makes_corrections = True
    # These two are set when the driver answers "question".
    question: tuple[str, str]
    _key_in_question: Key

    def __init__(
        self, app: App, context: ViewContext, autosave: Autosave, offers_a_review: bool = False
    ) -> None:
        self._offers_a_review = offers_a_review
        super().__init__(app, autosave.game, context)
        self._autosave, self._link, recorder = autosave, app.loop.link, autosave.recorder
        self._is_timed = recorder.mode.clock != "waits for each key"
        self._thinking = app.session.thinking_queue()
        recorder.think_in(self._thinking)
        self._wake_ms: int | None = None
        self._ended_at: int | None = None
        self._now = self._lingers_until = 0
        # A choice that skips the result screen.
        self.early_answer: Literal["again", "rewind"] | None = None
        if recorder.log.actions:
            self._clock.pause()
        self._follow_the_clock()

    def take_settings(self) -> None:
        super().take_settings()
        self._review_key = review_key(self._controls.bindings) if self._offers_a_review else ""
        self._context = self._context._replace(review_key=key_label(self._review_key))

    def bar(self, news: str) -> Bar:
        hints, state = super().bar(news)
        if self._review_key and self._clock.state == "paused":
            hints = [hints[0], ([self._review_key], "review"), *hints[1:]]
        return hints, state

    def linger(self, now: int) -> None:
        """When the driver is next shown, stay on the final board until a second after the ending.

        If that second has passed, still stay for a moment, to drop the keys typed in the meantime.
        """
        self._lingers_until = max(self._lingers_until + _LINGER_MS, now + 1)

    def shown(self) -> DrawableGame:
        self._recorder.show_player_as(self._app.settings.name)
        seating = self._recorder.seating
        if seating.has_teams and self._recorder.people == 1:
            seat = seating.seat_to_watch(0, self._recorder.log.clock)
            if seat != self._context.seat:
                self._context = self._context._replace(seat=seat, is_watched=seat != 0)
        shown = super().shown()
        if self._ended_at is None:
            return shown
        # The view's time runs on after the ending, so that the last animation can play.
        return shown._replace(ms=shown.ms + self._now - self._ended_at)

    def after_frame(self, was_sent: bool) -> None:
        self._controls.ask_for_releases()
        if self._clock.state == "running":
            ms = self._game.ms
            next_save = ms + SAVE_EVERY_MS if self._is_timed else None
            next_repeat = self._controls.next_repeat()
            wake = earliest([self._game.due(), next_repeat, self.next_frame, next_save])
            self._wake_ms = None if wake is None else max(wake, ms + FRAME_MS)
            self._autosave.save(self._wake_ms, self._app.session.is_busy)
        if self._clock.state != "paused":
            self.guard.after_frame(was_sent)

    def due(self) -> int | None:
        clock, link = self._clock, self._link
        if self._ended_at is not None:
            end = self._lingers_until if self.guard.ending_was_seen else link.deadline
            return earliest([clock.console_time(self.next_frame), end])
        if clock.state == "running":
            return earliest([link.deadline, link.next_probe, clock.console_time(self._wake_ms)])
        if clock.state == "counting":
            return earliest([link.deadline, clock.next_beat])
        return None

    def use_idle_time(self) -> bool:
        return self._thinking.use_idle_time()

    def advance(self, now: int) -> PlayStop | None:
        self._now, clock, ms = now, self._clock, self._game.ms
        if self._ended_at is not None and self.guard.ending_was_seen:
            return "over" if now >= self._lingers_until else None
        if not clock.is_live:
            self._autosave.journal.check()
        elif self._link.has_stalled(now):
            return "stalled"
        elif clock.state == "running":
            self._run_game(now, self._latest_ms(ms))
            self._controls.repeat_held_keys()
            self._note_an_ending(now)
        elif now >= clock.next_beat:
            clock.beat(now, ms)
            self._follow_the_clock()
        return None

    def press(self, key: Key, now: int) -> PlayStop | None:
        action = self.actions.get(key.name, "")
        if self._review_key and key.name == self._review_key:
            self.interrupt("")
            return "review"
        if self._ended_at is None:
            button = self._recorder.keymap.buttons.get(action)
            question = button.question(self._recorder.game) if button else None
            if not question or self._clock.state == "paused":
                return super().press(key, now)
            self.question, self._key_in_question = question, key
            self.interrupt("")
            return "question"
        # These two keys need not wait for the terminal's confirmation: they show that the player
        # has seen the ending.
        if action == "restart" and self._may_skip_the_result():
            self.early_answer = "again"
        elif key.name == REWIND_KEY and not action and self._recorder.rewind_ms:
            self.early_answer = "rewind"
        return "over" if self.early_answer else None

    def take_answer(self, is_yes: bool, now: int) -> None:
        """Resume after the player has answered the `question`."""
        self.go_on(now)
        if is_yes:
            super().press(self._key_in_question, now)

    def point(self, mouse: MouseEvent, now: int) -> PlayStop | None:
        """The view says what a click means. In a pause, such a click only ends the pause."""
        action = self._controls.pointed_at(self.view, mouse)
        if self._clock.state == "paused":
            if name := clicked(mouse, self.buttons):
                return self.press(Key(name), now)
            if action:
                self.go_on(now)
        elif action and self._clock.state != "counting":
            self._move(partial(self._controls.click, action), now)
        return None

    def back(self) -> PlayStop | None:
        return None if self._recorder.over else "quit"

    def interrupt(self, why: str) -> None:
        """Pause, unless the link has stalled: `advance` handles that."""
        if not (self._recorder.over or self._link.has_stalled(self._app.loop.console.now())):
            super().interrupt(why)

    def pause(self, why: str) -> None:
        self._ended_at = None  # A stalled connection may have taken the ending back.
        self.guard.pause()
        super().pause(why)
        self._autosave.save()

    def go_on(self, now: int) -> None:
        if not self._recorder.log.actions:
            self._clock.wait_for_a_move()
        elif self._is_timed:
            self._clock.count_in(now, self._recorder.log.clock)
        else:
            self._clock.run(now, self._recorder.log.clock)
        self._follow_the_clock()

    def _play(self, key: Key, action: str, now: int) -> None:
        self._move(partial(self._controls.press, key, action), now)

    def _move(self, act: Callable[[], None], now: int) -> None:
        """Make a move. The first move starts the clock, from when its key was pressed."""
        if self._clock.state == "waiting":
            self._autosave.begin()
            super().go_on(now - self.guard.lag_ms)
            self._run_game(now, None)
        act()
        self._note_an_ending(now)

    def _latest_ms(self, ms: int) -> int | None:
        if not self._is_timed:
            return ms + _LONGEST_PRACTICE_GAP_MS
        needed_ms = self._thinking.needed_ms
        return None if needed_ms is None else max(needed_ms - 1, ms)

    def _note_an_ending(self, now: int) -> None:
        if self._recorder.over and self._ended_at is None:
            self._ended_at = self._lingers_until = now
            self._clock.run(now, self._recorder.log.clock)
            self.features = frozenset()

    def _may_skip_the_result(self) -> bool:
        """Whether R may go straight to the next game, as in timed games and against bots."""
        ranking = ranking_of(self._recorder.mode, self._recorder.log.setup)
        return ranking.is_quick_to_retry and self._recorder.people == 1

    def _follow_the_clock(self) -> None:
        super()._follow_the_clock()
        clock = self._clock
        self.features = (
            self._controls.features | {"focus"} if clock.is_live else self._controls.mouse_features
        )
        is_covered = self._recorder.mode.clock == "hides in a pause" and clock.hides_the_board
        self._context = self._context._replace(covered=is_covered)
        origin = clock.console_time(0) if clock.state == "running" else None
        state = {"paused": "Paused", "waiting": "Not started"}.get(clock.state, "")
        shown, seed = self.shown()._replace(banner="", warning=""), self._recorder.log.setup.seed
        self._app.session.show(LiveGame(self._game, shown, origin, state, seed))

    def _state(self) -> str:
        if self._clock.state == "paused":
            cannot_save = self._autosave.journal.trouble
            return "Paused: this game cannot be saved" if cannot_save else super()._state()
        if self._recorder.keymap.pointed and (banner := self._clock.banner(self._recorder.keymap)):
            return banner  # A board of things to click seldom has room for a banner.
        if self._app.folder == NOWHERE:
            return "Not saved: no home folder"
        setup, game = self._recorder.log.setup, self._recorder.game
        if self._clock.state == "waiting" and (series := series_of(setup, game)):
            return series.in_words()
        if self._context.is_watched:
            return "You are out, and your team plays on"
        if setup.retry:
            return "Not ranked: attempt already used"
        if setup.played_on:
            return "Not ranked"
        is_too_slow = self.guard.is_correcting and self._link.round_trip_ms > MOST_LAG_MS
        return (
            f"Slow connection: {10 * ceil(self._link.round_trip_ms / 10)} ms" if is_too_slow else ""
        )
