"""Screens on which the player only watches: a replay, or the bot."""

from abc import abstractmethod
from functools import partial

from arcade.cabinet import AnyCabinet, Setup
from arcade.canvas import Canvas
from arcade.events import Key
from arcade.game import earliest
from arcade.replay.log import Log
from arcade.replay.session import Session
from arcade.replay.timeline import Timeline
from arcade.text import clock
from arcade.ui.app import App
from arcade.ui.keybar import Hint
from arcade.ui.loop import Screen
from arcade.ui.rounds import dealt
from arcade.ui.stage import Stage

_SPEEDS = {1: "1/4x", 2: "1/2x", 4: "1x", 8: "2x", 16: "4x", 32: "8x", 64: "16x"}  # in quarters
_FRAME_MS = 25
_MAX_STRIDE_MS = 300  # a slow machine plays slower instead of falling behind
_AFTERMATH_MS = 1000  # for the last flourish
_SEEKS = {"left": -5000, "right": 5000, "down": -60_000, "up": 60_000}


class _Watch(Screen):
    """Game time runs at a speed that the watcher sets."""

    def __init__(self, app: App, stage: Stage) -> None:
        self._stage, self.needs = stage, stage.needs
        self._quarters, self._paused = 4, False
        self._clock, self._woke = 0, app.loop.console.now()
        self._stride = 0

    @abstractmethod
    def _next_moment(self) -> int | None:
        """When the picture next changes, in game time."""

    @abstractmethod
    def _go_to(self, ms: int) -> None: ...

    @abstractmethod
    def _bar(self) -> tuple[list[Hint], str]: ...

    def paint(self, canvas: Canvas) -> None:
        self._stage.paint(canvas, self._clock)

    def update(self, canvas: Canvas, now: int) -> None:
        self._stage.update(self._clock)
        self._stage.bar(canvas, *self._bar())

    def due(self) -> int | None:
        moment = earliest([self._next_moment(), self._stage.next_frame])
        if self._paused or moment is None:
            return None
        ahead = min(moment - self._clock, 1000)
        self._stride = max(-(-ahead * 4 // self._quarters), _FRAME_MS)
        return self._woke + self._stride

    def advance(self, now: int) -> None:
        elapsed, self._woke = min(now - self._woke, self._stride + _MAX_STRIDE_MS), now
        if not self._paused:
            self._go_to(self._clock + elapsed * self._quarters // 4)

    def press(self, key: Key, now: int) -> None:
        if key.name in ("+", "="):
            self._quarters = min(self._quarters * 2, max(_SPEEDS))
        elif key.name in ("-", "_"):
            self._quarters = max(self._quarters // 2, min(_SPEEDS))
        elif key.name in ("p", "space"):
            self._paused = not self._paused
        self.done = key.name in ("q", "esc")

    def interrupt(self, why: str) -> None:
        self._paused = True

    def _pace(self) -> str:
        return "Paused" if self._paused else _SPEEDS[self._quarters]


class ReplayScreen(_Watch):
    def __init__(self, app: App, cabinet: AnyCabinet, log: Log) -> None:
        self._loop, self._timeline = app.loop, Timeline(cabinet, log)
        super().__init__(app, Stage(cabinet, self._timeline.game, app.scene(cabinet, log.setup)[0]))

    def press(self, key: Key, now: int) -> None:
        timeline = self._timeline
        jumps = {"home": 0, "r": 0, "end": timeline.log.clock}
        if key.name in _SEEKS:
            self._go_to(timeline.clock + _SEEKS[key.name])
        elif key.name in jumps:
            self._go_to(jumps[key.name])
        elif key.name in (".", ">"):
            self._paused = True
            self._go_to(timeline.next_moment())
        elif key.name in (",", "<"):
            self._paused = True
            self._loop.work("Seeking", timeline.step_back)
            self._go_to(timeline.clock)
        else:
            super().press(key, now)

    def _next_moment(self) -> int | None:
        return self._timeline.next_moment() if self._clock < self._timeline.log.clock else None

    def _go_to(self, ms: int) -> None:
        timeline, before = self._timeline, self._clock
        self._loop.work("Seeking", partial(timeline.seek, ms))
        self._clock = max(min(ms, timeline.log.clock + _AFTERMATH_MS), 0)
        if timeline.game is not self._stage.game or self._clock < before:
            self._stage.game, self.stale = timeline.game, True

    def _bar(self) -> tuple[list[Hint], str]:
        timeline = self._timeline
        pace = "End" if timeline.clock == timeline.log.clock else self._pace()
        hints: list[Hint] = [
            (["space"], "go on" if self._paused else "pause"),
            (["left", "right", "up", "down"], "seek"),
            ([",", "."], "step"),
            (["+", "-"], "speed"),
            (["q"], "quit"),
        ]
        return hints, f"{clock(timeline.clock)}/{clock(timeline.log.clock)} {pace}"


class DemoScreen(_Watch):
    """Nothing is recorded, so the bot's games never reach a table."""

    def __init__(self, app: App, cabinet: AnyCabinet, wish: Setup) -> None:
        self._cabinet, self._wish = cabinet, wish
        self._deal()
        scene, _ = app.scene(cabinet, self._session.log.setup)
        super().__init__(app, Stage(cabinet, self._session.game, scene))

    def press(self, key: Key, now: int) -> None:
        if key.name == "r":
            self._deal()
            self._stage.game, self._clock, self.stale = self._session.game, 0, True
        super().press(key, now)

    def _deal(self) -> None:
        setup = dealt(self._wish)
        self._session = Session(self._cabinet, Log(setup), recording=False)
        self._session.pilots.append(self._cabinet.bot(setup))

    def _next_moment(self) -> int | None:
        return self._session.due()

    def _go_to(self, ms: int) -> None:
        self._session.advance(ms)
        self._clock = ms

    def _bar(self) -> tuple[list[Hint], str]:
        hints: list[Hint] = [
            (["p"], "go on" if self._paused else "pause"),
            (["r"], "restart"),
            (["+", "-"], "speed"),
            (["q"], "quit"),
        ]
        return hints, f"Demo {'over' if self._session.over else self._pace()}"
