"""The screen on which a person plays, whatever the game."""

from collections.abc import Callable
from enum import Enum, auto

from arcade.cabinet import COMMANDS
from arcade.canvas import Canvas
from arcade.events import Key, Mouse
from arcade.game import earliest
from arcade.replay.session import Session
from arcade.store.folder import NOWHERE
from arcade.terminal.console import Feature
from arcade.ui.app import App
from arcade.ui.held_keys import AutoRepeat, RepeatFilter
from arcade.ui.keybar import Bindings, Hint
from arcade.ui.loop import Screen
from arcade.ui.sitting import SAVE_EVERY_MS, Sitting
from arcade.ui.stage import Stage

_BEAT_MS = 400
_BEATS = 3
_FINAL_BOARD_MS = 1000
_TICK_FRAME_MS = 16  # timed events that come faster share a frame


class State(Enum):
    WAITING = auto()
    COUNTING = auto()
    RUNNING = auto()
    PAUSED = auto()
    ENDING = auto()


class PlayScreen(Screen):
    """It ends with `command` set to "help", "restart" or "quit", or with the game over.

    After a command it can be run again, and goes on from its pause.
    """

    def __init__(
        self, app: App, sitting: Sitting, stage: Stage, on_ending: Callable[[], None]
    ) -> None:
        self._console, self._sitting, self._stage = app.loop.console, sitting, stage
        self._on_ending: Callable[[], None] | None = on_ending
        cabinet, log = stage.cabinet, sitting.session.log
        self.needs, self.command = stage.needs, ""
        self.bindings = Bindings(cabinet.mode(log.setup.mode), app.settings)
        self.actions = self.bindings.actions
        self._toy, self._homeless = cabinet.toy, app.folder == NOWHERE
        self._repeats, self._held = RepeatFilter(), AutoRepeat(cabinet, app.settings.handling)
        self._in_play: frozenset[Feature] = frozenset({"mouse" if self._toy else "focus"})
        self._wants_releases = cabinet.auto_repeats and app.settings.allows_releases
        if self._wants_releases:
            self._in_play |= {"releases"}
        self._origin = self._until = self._drawn_at = 0
        self._beats = 0  # left of the count-in; the next falls at `_until`
        self._frame_owed = False
        self._why = ""
        self._after_first_frame = None if self._toy else app.create_score_file
        self._enter(State.PAUSED if log.actions else State.WAITING)
        if self._toy:
            self._run(self._console.now())

    @property
    def _session(self) -> Session:
        return self._sitting.session

    @property
    def _caveat(self) -> str:
        if self._homeless and not self._toy:
            return "Not saved: no home folder"
        return "Not ranked: a later try" if self._session.log.setup.retry else ""

    def paint(self, canvas: Canvas) -> None:
        banner = {
            State.WAITING: "Move to start",
            State.PAUSED: "Paused",
            State.COUNTING: str(self._beats),
        }
        self._stage.cover(self._state is State.PAUSED)
        self._stage.paint(canvas, self._session.log.clock, banner.get(self._state, ""))
        self._stage.bar(canvas, *self._bar())
        if self._stage.view and self._stage.view.fitting:
            self._session.act(self._stage.view.fitting)

    def update(self, canvas: Canvas, now: int) -> None:
        self._frame_owed = now - self._drawn_at < self._stage.cabinet.frame_ms
        if self._state in (State.RUNNING, State.ENDING) and not self._frame_owed:
            ending = self._state is State.ENDING
            self._stage.update(now - self._origin if ending else self._session.log.clock)
            self._drawn_at = now

    def shown(self, now: int, news: bool) -> None:
        if self._after_first_frame:
            self._after_first_frame()
            self._after_first_frame = None
        if self._wants_releases:
            self._console.ask_for_releases()
        if self._state is State.RUNNING:
            self._sitting.save(until=self._next_wake())
        if self._state is not State.PAUSED:
            self._sitting.frame_sent(news)
        if self._on_ending and self._sitting.ending_seen:
            on_ending, self._on_ending = self._on_ending, None
            on_ending()
            # Storing can take a while; one more wake-up drops what was typed meanwhile.
            self._until = max(self._until, self._console.now() + _TICK_FRAME_MS)

    def due(self) -> int | None:
        if self._state in (State.WAITING, State.PAUSED):
            return None
        times = [self._sitting.deadline if self._on_ending else None]
        if self._state is State.COUNTING:
            times.append(self._until)
        elif self._state is State.RUNNING:
            wake = self._next_wake()
            times.append(None if wake is None else self._origin + wake)
        else:
            frame = self._stage.next_frame
            times += [frame and self._origin + frame, None if self._on_ending else self._until]
        return earliest(times)

    def advance(self, now: int) -> None:
        self._sitting.note_replies()
        if self._state in (State.WAITING, State.PAUSED):
            if self._sitting.journal:
                self._sitting.journal.check()
        elif self._stalled(now):
            self._stall()
        elif self._state is State.RUNNING:
            self._session.advance(now - self._origin)
            self._note_ending(now)
        elif self._state is State.COUNTING:
            if now >= self._until:
                self._count(self._beats - 1, now)
        elif not self._on_ending:
            self.done = now >= self._until

    def interrupt(self, why: str) -> None:
        if self._state not in (State.RUNNING, State.COUNTING):
            return
        if self._stalled(self._console.now()):
            self._stall()
        else:
            self._pause(why)

    def press(self, key: Key, now: int) -> None:
        action = self.bindings.actions.get(key.name, "")
        if self._state is State.ENDING:
            return
        if action in COMMANDS:
            self._obey(action, now)
        elif self._state is State.PAUSED and self.bindings.mode.any_key_resumes:
            self._obey("pause", now)
        elif action and self._state in (State.WAITING, State.RUNNING):
            releases = self._console.reports_releases
            once = self.bindings.mode.keymap.buttons[action].once
            if self._repeats.is_repeat(action, now) and once and not releases:
                return
            if self._state is State.WAITING:
                self._sitting.begin()
                self._run(now)
            self._act(action, now)
            if releases:
                self._start_repeating(key, action, charged=False)

    def hold(self, key: Key, now: int) -> None:
        action = self.bindings.actions.get(key.name)
        if key.motion == "release":
            self._held.release(self._session.game, key.button, self._session.log.clock)
        elif action and self._state is State.RUNNING and not self._held.is_held(key.button):
            self._start_repeating(key, action, charged=True)  # held since before

    def point(self, mouse: Mouse) -> None:
        action = self._stage.view and self._stage.view.point(mouse)
        if action in COMMANDS:
            self._obey(action, self._console.now())
        elif action and self._state is State.RUNNING:
            self._act(action, self._console.now())

    def _start_repeating(self, key: Key, action: str, charged: bool) -> None:
        session = self._session
        if self._held not in session.pilots:
            session.pilots.append(self._held)
        self._held.press(session.game, key.button, action, session.log.clock, charged)

    def _obey(self, command: str, now: int) -> None:
        if command == "pause" and self._state is State.PAUSED:
            self._go_on(now)
            return
        self.interrupt("")
        if command != "pause":
            self.command, self.done = command, True
        elif self._state is State.WAITING:
            self._pause("")

    def _go_on(self, now: int) -> None:
        if self._toy:
            self._run(now)
        elif self._session.log.actions:
            self._count(_BEATS, now)
        else:
            self._enter(State.WAITING)

    def _count(self, beats: int, now: int) -> None:
        self._beats, self._until = beats, now + _BEAT_MS
        if beats:
            self._enter(State.COUNTING)
        else:
            self._run(now)

    def _act(self, action: str, now: int) -> None:
        self._session.act(action)
        self._note_ending(now)

    def _note_ending(self, now: int) -> None:
        if self._session.over:
            self._until, self.command = now + _FINAL_BOARD_MS, ""
            self._enter(State.ENDING)

    def _enter(self, state: State) -> None:
        self._state, self.stale = state, True
        self.features = self._in_play if state in (State.RUNNING, State.COUNTING) else frozenset()
        self._held.release_all()

    def _run(self, now: int) -> None:
        self._origin = now - self._session.log.clock
        self._enter(State.RUNNING)

    def _pause(self, why: str) -> None:
        self._why = why
        self._enter(State.PAUSED)
        self._sitting.save()

    def _stalled(self, now: int) -> bool:
        deadline = self._sitting.deadline
        return bool(self._on_ending) and deadline is not None and now >= deadline

    def _stall(self) -> None:
        self._console.probe()  # its reply will follow every key typed into the frozen link
        self._sitting.take_back()
        self._stage.game = self._session.game
        self._pause("the link stalled")

    def _next_wake(self) -> int | None:
        """In game time."""
        session, drawn = self._session, self._drawn_at - self._origin
        times = [session.due(), self._stage.next_frame, drawn if self._frame_owed else None]
        if self._sitting.journal:
            times.append(session.log.clock + SAVE_EVERY_MS)
        wake, gap = earliest(times), self._stage.cabinet.frame_ms or _TICK_FRAME_MS
        return None if wake is None else max(wake, drawn + gap)

    def _bar(self) -> tuple[list[Hint], str]:
        bindings = self.bindings
        last = [bindings.hint("restart"), bindings.hint("help"), bindings.hint("quit")]
        if self._state is not State.PAUSED:
            return [*bindings.game_hints(), bindings.hint("pause"), *last], self._caveat
        go_on = ["any key"] if bindings.mode.any_key_resumes else bindings.keys("pause")[:1]
        journal = self._sitting.journal
        why = "this game cannot be saved" if journal and journal.trouble else self._why
        return [(go_on, "go on"), *last], f"Paused: {why}" if why else "Paused"
