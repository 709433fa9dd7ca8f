"""Games that the player only watches, at a speed of their choice: a replay, or the bot's."""

import math
from abc import abstractmethod
from collections.abc import Callable
from functools import partial
from typing import Literal

from arcade.core.clock import earliest
from arcade.core.events import Key
from arcade.core.progress import Report, unreported
from arcade.draw.text import duration
from arcade.kit.matches.match import seating_of
from arcade.kit.mode import DrawableGame
from arcade.kit.view import ViewContext
from arcade.replay.recorder import Recorder
from arcade.replay.timeline import ReplayTimeline
from arcade.ui.game_screen.screen import GameDriver
from arcade.ui.widgets.keybar import Bar, Hint

Jump = Callable[[Report], None]  # slow work for the flow to run before it shows the screen again
PlaybackStop = Jump | Literal["quit", "play on", "challenge", "review", "help"]

# By quarters of normal speed.
_SPEEDS = {1: "1/4x", 2: "1/2x", 4: "1x", 8: "2x", 16: "4x", 32: "8x", 64: "16x"}
_FRAME_MS = 25
_MAX_LATENESS_MS = 300  # A slow machine plays slower instead of skipping ahead.
_AFTERMATH_MS = 1000  # Playback runs on for this long, so that the last animation can play.
_STEPS_A_REPORT = 256
_SEEKS = {"left": -5000, "right": 5000, "down": -60_000, "up": 60_000}


class _PlaybackDriver(GameDriver[PlaybackStop]):
    """The game's time, `_ms`, runs at a speed that the watcher sets."""

    def __init__(self, source: Recorder | ReplayTimeline, context: ViewContext, now: int) -> None:
        self._source, self._context = source, context
        self._quarters, self._paused = 4, False
        self._ms, self._woke, self._sleep_ms = 0, now, 0

    @abstractmethod
    def _next_moment(self) -> int | None:
        """When the picture next changes, in the game's time."""

    @abstractmethod
    def _go_to(self, ms: int) -> None: ...

    def shown(self) -> DrawableGame:
        return DrawableGame(self._source.mode, self._source.game, self._context, self._ms)

    def due(self) -> int | None:
        moment = None if self._paused else self._next_moment()
        if moment is None:
            return None
        ahead = min(moment - self._ms, 1000)  # the bar's clock changes every second
        self._sleep_ms = max(math.ceil(ahead * 4 / self._quarters), _FRAME_MS)
        return self._woke + self._sleep_ms

    def advance(self, now: int) -> None:
        elapsed, self._woke = min(now - self._woke, self._sleep_ms + _MAX_LATENESS_MS), now
        if not self._paused:
            self._go_to(self._ms + elapsed * self._quarters // 4)

    def press(self, key: Key, now: int) -> PlaybackStop | None:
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


class ReplayDriver(_PlaybackDriver):
    _source: ReplayTimeline

    def __init__(self, timeline: ReplayTimeline, context: ViewContext, now: int) -> None:
        mode, log, game = timeline.mode, timeline.log, timeline.game
        self._seats = len(seating_of(game).seats)
        seat = context.seat if context.seat in range(self._seats) else 0
        super().__init__(timeline, context._replace(seat=seat, is_watched=True), now)
        self._note = ""  # shown in the key bar until the next key press
        self._mistake = mode.technique.mistake if mode.technique else ""
        self._can_race = bool(mode.race) and log.final_score is not None
        self._is_solo = mode.controls(log.setup).people == 1 and not log.setup.seats

    def press(self, key: Key, now: int) -> PlaybackStop | None:
        timeline, self._note = self._source, ""
        if key.name == "enter" and self._is_solo and self._is_over():
            self._note = "Over: rewind first"
            return None
        if stop := self._stops_with_a_pause().get(key.name):
            self._paused = True
            return stop
        targets = {name: timeline.clock + ms for name, ms in _SEEKS.items()}
        targets |= {"home": 0, "r": 0, "end": timeline.log.clock}
        if key.name in targets:
            return partial(self._go_to, targets[key.name])
        if key.name == "tab" and self._seats:
            seat = (self._context.seat + 1) % self._seats
            self._context = self._context._replace(seat=seat)
        return super().press(key, now)

    def _stops_with_a_pause(self) -> dict[str, PlaybackStop | None]:
        return {
            "?": "help",
            "f": self._go_to_the_next_mistake if self._mistake else None,
            "c": "challenge" if self._can_race else None,
            "v": "review" if self._source.mode.review else None,
            "enter": "play on" if self._is_solo else None,
            **dict.fromkeys(".>", partial(self._go_to, self._source.next_moment())),
            **dict.fromkeys(",<", self._step_back),
        }

    @property
    def seat(self) -> int:
        return self._context.seat

    def keys_explained(self) -> list[tuple[str, str]]:
        keys = {
            "Space": "pause or resume",
            "Left Right": "back or forward 5 seconds",
            "Down Up": "back or forward a minute",
            "Home End": "go to the start or the end",
            ", .": "back or forward one step",
            "+ -": "play faster or slower",
            "Tab": "follow the next player" if self._seats else "",
            "F": f"go to the next {self._mistake}" if self._mistake else "",
            "C": "race this replay" if self._can_race else "",
            "V": "review the game" if self._source.mode.review else "",
            "Enter": "take over, and play on from here yourself" if self._is_solo else "",
            "Q": "quit",
        }
        return [(key, words) for key, words in keys.items() if words]

    def _next_moment(self) -> int | None:
        end = self._source.log.clock
        if self._ms >= end:
            return self.next_frame if self._ms < end + _AFTERMATH_MS else None
        return earliest([self._source.next_moment(), self.next_frame])

    def _go_to(self, ms: int, report: Report = unreported) -> None:
        self._source.seek(ms, report)
        self._ms = max(min(ms, self._source.log.clock + _AFTERMATH_MS), 0)

    def _mistakes(self) -> int:
        technique, seating = self._source.mode.technique, seating_of(self._source.game)
        return seating.status(self.seat).figures[technique.mistakes_figure] if technique else 0

    def _is_over(self) -> bool:
        timeline, log = self._source, self._source.log
        is_at_its_end = log.final_score is not None and timeline.clock == log.clock
        return is_at_its_end or timeline.game.status().outcome != "running"

    def _go_to_the_next_mistake(self, report: Report) -> None:
        timeline, before, steps = self._source, self._mistakes(), 0
        while timeline.clock < timeline.log.clock:
            timeline.seek(timeline.next_moment())
            if self._mistakes() > before:
                self._ms, self._note = timeline.clock, f"{self._mistake.capitalize()} {before + 1}"
                return
            steps += 1
            if steps % _STEPS_A_REPORT == 0:
                report(timeline.clock / timeline.log.clock)
        timeline.seek(self._ms, report)
        self._note = f"No more {self._mistake}s" if before else f"No {self._mistake}s"

    def _step_back(self, report: Report) -> None:
        self._source.step_back(report)
        self._ms = self._source.clock

    def bar(self, news: str) -> Bar:
        timeline = self._source
        pace = "End" if timeline.clock == timeline.log.clock else self._pace()
        seek: Hint = (["left", "right", "up", "down"], "seek")
        step: Hint = ([",", "."], "step")
        speed: Hint = (["+", "-"], "speed")
        race: Hint = (["c"] if self._can_race else [], "race")
        mistake: Hint = (["f"] if self._mistake else [], f"next {self._mistake}")
        review: Hint = (["v"] if timeline.mode.review else [], "review")
        # Eighty columns cannot hold all the hints, so the most useful hints come first.
        rest = [review, race, mistake, step, seek, speed]
        if not (self._paused or pace == "End"):
            rest = [seek, race, mistake, review, speed, step]
        hints: list[Hint] = [
            (["space"], "play" if self._paused else "pause"),
            (["enter"] if self._is_solo else [], "take over"),
            (["tab"] if self._seats else [], "next player"),
            *rest,
            (["?"], "help"),
            (["q"], "quit"),
        ]
        clock = f"{duration(timeline.clock)}/{duration(timeline.log.clock)}"
        return hints, f"{clock} {self._note or pace}"


class DemoDriver(_PlaybackDriver):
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

    def press(self, key: Key, now: int) -> PlaybackStop | None:
        return self._restart if key.name == "r" else super().press(key, now)

    def _restart(self, report: Report) -> None:
        self._source, self._ms = self._new_game(report), 0

    def _next_moment(self) -> int | None:
        return earliest([self._source.due(), self.next_frame])

    def _go_to(self, ms: int) -> None:
        self._ms = ms

    def after_input(self) -> PlaybackStop | None:
        """A bot may think for a long time, so the flow advances the game as a slow job."""
        due = self._source.due()
        return self._catch_up if due is not None and due <= self._ms else None

    def _catch_up(self, report: Report) -> None:
        while (due := self._source.due()) is not None and due <= self._ms:
            self._source.advance(max(due, self._source.log.clock))
            report(0)

    def bar(self, news: str) -> Bar:
        hints: list[Hint] = [
            (["p"], "resume" if self._paused else "pause"),
            (["r"], "restart"),
            (["+", "-"], "speed"),
            (["q"], "quit"),
        ]
        return hints, f"Demo {'over' if self._source.over else self._pace()}"
