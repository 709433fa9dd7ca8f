"""Screens on which the player only watches: a replay, or the bot."""

import math
from abc import abstractmethod
from collections.abc import Callable
from functools import cached_property, partial
from typing import Literal

from arcade.core.events import Key
from arcade.core.game import Status, earliest
from arcade.core.keys import Bindings
from arcade.core.progress import Report, unreported
from arcade.draw.region import Region
from arcade.draw.text import duration
from arcade.draw.view import ViewContext
from arcade.games.match import Match
from arcade.replay.recorder import Recorder
from arcade.replay.timeline import Timeline
from arcade.ui.screen import Screen
from arcade.ui.widgets.game_panel import GamePanel
from arcade.ui.widgets.keybar import Hint
from arcade.ui.widgets.pressed_keys import PressedKeys, recent_actions

Jump = Callable[[Report], None]  # slow work, after which the screen is to be shown again
Stop = Jump | Literal["quit", "play on", "challenge", "help"]

_SPEEDS = {1: "1/4x", 2: "1/2x", 4: "1x", 8: "2x", 16: "4x", 32: "8x", 64: "16x"}  # in quarters
_FRAME_MS = 25
_MAX_LATENESS_MS = 300  # a slow machine plays slower instead of falling behind
_AFTERMATH_MS = 1000  # for the last flourish
_STEPS_A_REPORT = 256
_SEEKS = {"left": -5000, "right": 5000, "down": -60_000, "up": 60_000}


class _Watch(Screen[Stop]):
    """The game's time, `_ms`, runs at a speed that the watcher sets."""

    can_run_slow = True

    def __init__(self, source: Recorder | Timeline, context: ViewContext, now: int) -> None:
        self._source, self._context = source, context
        self.needs = source.mode.view.needs(source.game)
        self._quarters, self._paused = 4, False
        self._ms, self._woke, self._nap_ms = 0, now, 0
        self._panel: GamePanel | None = None

    @abstractmethod
    def _next_moment(self) -> int | None:
        """When the picture next changes, in the game's time."""

    @abstractmethod
    def _go_to(self, ms: int) -> None: ...

    @abstractmethod
    def _bar(self) -> tuple[list[Hint], str]: ...

    def paint(self, region: Region) -> None:
        source = self._source
        self._panel = GamePanel(region, source.mode, source.game, self._context, self._ms)

    def update(self, region: Region, now: int) -> None:
        assert self._panel
        self._panel.draw(self._ms)
        self._panel.draw_bar(*self._bar())

    def due(self) -> int | None:
        if self._paused or not self._panel:
            return None
        moment = earliest([self._next_moment(), self._panel.next_frame])
        if moment is None:
            return None
        ahead = min(moment - self._ms, 1000)  # the bar's clock changes every second
        self._nap_ms = max(math.ceil(ahead * 4 / self._quarters), _FRAME_MS)
        return self._woke + self._nap_ms

    def advance(self, now: int) -> None:
        elapsed, self._woke = min(now - self._woke, self._nap_ms + _MAX_LATENESS_MS), now
        if not self._paused:
            self._go_to(self._ms + elapsed * self._quarters // 4)

    def press(self, key: Key, now: int) -> Stop | None:
        if key.name in ("+", "="):
            self._quarters = min(self._quarters * 2, max(_SPEEDS))
        elif key.name in ("-", "_"):
            self._quarters = max(self._quarters // 2, min(_SPEEDS))
        elif key.name in ("p", "space"):
            self._paused = not self._paused
        return "quit" if key.name in ("q", "esc") else None

    def interrupt(self, why: str) -> None:
        self._paused = True

    def _pace(self) -> str:
        return "Paused" if self._paused else _SPEEDS[self._quarters]


class ReplayScreen(_Watch):
    _source: Timeline

    def __init__(
        self, timeline: Timeline, context: ViewContext, bindings: Bindings, now: int
    ) -> None:
        super().__init__(timeline, context, now)
        self._bindings = bindings
        self._note = ""  # in the bar, until the next key
        self._has_faults = "faults" in self._status().figures
        self._can_race = timeline.mode.can_race_a_replay and timeline.log.final_score is not None
        setup = timeline.log.setup
        self._is_solo = timeline.mode.people(setup) == 1 and not setup.seats

    def paint(self, region: Region) -> None:
        super().paint(region)
        assert self._panel
        view = self._panel.view
        self._keys = PressedKeys(region, view.board, view.bar_row, self._bindings)

    def update(self, region: Region, now: int) -> None:
        super().update(region, now)
        assert self._panel
        actions = recent_actions(self._source, self._context.seat, self._ms)
        if self._panel.view.changed("pressed keys", actions):
            self._keys.draw(actions)

    def press(self, key: Key, now: int) -> Stop | None:
        timeline, self._note = self._source, ""
        if key.name == "?":
            self._paused = True
            return "help"
        if key.name == "f" and self._has_faults:
            self._paused = True
            return self._go_to_the_next_fault
        if key.name == "c" and self._can_race:
            self._paused = True
            return "challenge"
        if key.name == "enter" and self._is_solo:
            if self._is_over():
                self._note = "Over: rewind first"
                return None
            self._paused = True
            return "play on"
        targets = {name: timeline.clock + ms for name, ms in _SEEKS.items()}
        targets |= {"home": 0, "r": 0, "end": timeline.log.clock}
        if key.name in targets:
            return partial(self._go_to, targets[key.name])
        if key.name in (".", ">"):
            self._paused = True
            return partial(self._go_to, timeline.next_moment())
        if key.name in (",", "<"):
            self._paused = True
            return self._step_back
        if key.name == "tab" and self._seats:
            seat = (self._context.seat + 1) % self._seats
            self._context, self.stale = self._context._replace(seat=seat), True
        return super().press(key, now)

    def keys_explained(self) -> list[tuple[str, str]]:
        keys = [
            ("Space", "pause, or go on"),
            ("Left Right", "5 s back, or on"),
            ("Down Up", "a minute back, or on"),
            ("Home End", "the start, or the end"),
            (", .", "a step back, or on"),
            ("+ -", "faster, or slower"),
        ]
        if self._seats:
            keys.append(("Tab", "the next seat"))
        if self._has_faults:
            keys.append(("F", "the next fault"))
        if self._can_race:
            keys.append(("C", "race this replay"))
        if self._is_solo:
            keys.append(("Enter", "play on from here"))
        return [*keys, ("Q", "quit")]

    @cached_property
    def _seats(self) -> int:
        return len(self._source.mode.complete(self._source.log.setup).seats)

    def _next_moment(self) -> int | None:
        return self._source.next_moment() if self._ms < self._source.log.clock else None

    def _go_to(self, ms: int, report: Report = unreported) -> None:
        timeline, game = self._source, self._source.game
        timeline.seek(ms, report)
        self.stale |= timeline.game is not game or ms < self._ms
        self._ms = max(min(ms, timeline.log.clock + _AFTERMATH_MS), 0)

    def _status(self) -> Status:
        game = self._source.game
        return game.status(self._context.seat) if isinstance(game, Match) else game.status()

    def _is_over(self) -> bool:
        timeline, log = self._source, self._source.log
        is_at_its_end = log.final_score is not None and timeline.clock == log.clock
        return is_at_its_end or timeline.game.status().outcome != "running"

    def _go_to_the_next_fault(self, report: Report) -> None:
        timeline, faults, steps = self._source, self._status().figures["faults"], 0
        self.stale = True
        while timeline.clock < timeline.log.clock:
            timeline.seek(timeline.next_moment())
            if self._status().figures["faults"] > faults:
                self._ms, self._note = timeline.clock, f"Fault {faults + 1}"
                return
            steps += 1
            if steps % _STEPS_A_REPORT == 0:
                report(timeline.clock / timeline.log.clock)
        timeline.seek(self._ms, report)
        self._note = "No more faults" if faults else "No faults"

    def _step_back(self, report: Report) -> None:
        self._source.step_back(report)
        self._ms, self.stale = self._source.clock, True

    def _bar(self) -> tuple[list[Hint], str]:
        timeline = self._source
        pace = "End" if timeline.clock == timeline.log.clock else self._pace()
        seek: Hint = (["left", "right", "up", "down"], "seek")
        step: Hint = ([",", "."], "step")
        speed: Hint = (["+", "-"], "speed")
        race: Hint = (["c"] if self._can_race else [], "race")
        fault: Hint = (["f"] if self._has_faults else [], "fault")
        # Eighty columns do not hold them all, so those that suit the moment come first.
        rest = [fault, race, step, seek, speed]
        if not self._paused:
            rest = [seek, fault, race, speed, step]
        hints: list[Hint] = [
            (["space"], "go on" if self._paused else "pause"),
            (["enter"] if self._is_solo else [], "play"),
            (["tab"] if self._seats else [], "seat"),
            *rest,
            (["?"], "help"),
            (["q"], "quit"),
        ]
        clock = f"{duration(timeline.clock)}/{duration(timeline.log.clock)}"
        return hints, f"{clock} {self._note or pace}"


class DemoScreen(_Watch):
    _source: Recorder

    def __init__(
        self,
        first: Recorder,
        new_game: Callable[[Report], Recorder],
        context: ViewContext,
        now: int,
    ) -> None:
        super().__init__(first, context, now)
        self._new_game = new_game

    def press(self, key: Key, now: int) -> Stop | None:
        return self._restart if key.name == "r" else super().press(key, now)

    def _restart(self, report: Report) -> None:
        self._source, self._ms, self.stale = self._new_game(report), 0, True

    def _next_moment(self) -> int | None:
        return self._source.due()

    def _go_to(self, ms: int) -> None:
        self._ms = ms

    def after_input(self) -> Stop | None:
        """A bot may think for long, so the game follows the clock as slow work."""
        due = self._source.due()
        return self._catch_up if due is not None and due <= self._ms else None

    def _catch_up(self, report: Report) -> None:
        while (due := self._source.due()) is not None and due <= self._ms:
            self._source.advance(max(due, self._source.log.clock))
            report(0)

    def _bar(self) -> tuple[list[Hint], str]:
        hints: list[Hint] = [
            (["p"], "go on" if self._paused else "pause"),
            (["r"], "restart"),
            (["+", "-"], "speed"),
            (["q"], "quit"),
        ]
        return hints, f"Demo {'over' if self._source.over else self._pace()}"
