"""What every game and mode must do, whatever its rules."""

from collections import Counter

from hypothesis import example, given, settings
from hypothesis import strategies as st

from arcade import games
from arcade.core.setup import Setup
from arcade.draw.canvas import Canvas
from arcade.draw.look import Look
from arcade.draw.region import Region
from arcade.draw.view import Scene
from arcade.replay.log import Log, parse
from arcade.replay.recorder import Recorder, verify
from arcade.replay.timeline import Timeline

_LOOKS = [Look(), Look(ascii=True), Look(theme="mono"), Look(animations=False)]
_BOT = "the bot plays"  # in place of an action
_FRAME_MS = 100  # short enough to fall inside every animation
_ANIMATED_FRAMES = 12  # of a game, that are compared with a fresh view's; that is slow
_LONGEST_ENDING = 100  # frames


def check_contract(game, mode, invariants=lambda game: None, pointer=()):
    """Return the games' figures added up, with how many were `animated` and `ended`."""
    cabinet = games.find(game)
    mode = cabinet.mode(mode)
    actions = [*mode.keymap.buttons, *pointer]
    gaps = st.sampled_from([0, 1, 30, 100, 160, 500, 1000, 1700])
    steps = st.lists(st.tuples(gaps, st.sampled_from(actions)), min_size=15, max_size=50)
    opening = []
    if mode.bot:  # random keys alone clear no line and reach no fruit
        bot_turns = st.lists(st.tuples(st.sampled_from([500, 3000]), st.just(_BOT)), max_size=5)
        steps = st.tuples(steps, bot_turns).flatmap(lambda two: st.permutations(two[0] + two[1]))
        opening = [(12_000, _BOT)]
    totals = Counter()

    @settings(max_examples=12)
    @given(st.integers(0, 2**63 - 1), steps, st.integers(7, 900), st.sampled_from(_LOOKS))
    @example(1, [(1700, actions[0])] * 500, 900, Look())  # long enough to lose
    def check(seed, steps, stride, look):
        trial = _Trial(Setup(cabinet.name, mode.name, cabinet.rules, seed), look)
        for duration, action in opening + steps:
            for _ in trial.step(duration, action, stride):
                invariants(trial.restless.game)
            if trial.restless.over:
                break
        trial.check_log()
        trial.check_ending()
        totals.update(trial.restless.status().figures)
        totals.update(animated=trial.animated_frames > 0, ended=trial.restless.over)

    check()
    return totals


class _Trial:
    """One game, played twice: `punctual` wakes only for inputs, and `restless` is drawn."""

    def __init__(self, setup, look):
        self._view_class, self._look = games.mode_of(setup).view, look
        self.punctual, self.restless = Recorder(Log(setup)), Recorder(Log(setup))
        width, height = self._view_class.needs(self.restless.game)
        assert width <= 80 and height <= 24
        self._canvas, self._view = self._new_view(self.restless.game)
        self._now = self._score = self.animated_frames = 0

    def step(self, duration, action, stride):
        """Wait and then act, or let the bot play that long. Yield after each frame."""
        recorders, start = (self.punctual, self.restless), self._now
        self._now += duration
        if action == _BOT:
            for recorder in recorders:
                recorder.add_bot()
        frames = range(start, self._now, _FRAME_MS) if action == _BOT else ()
        for wake in sorted({*range(start, self._now, stride), *frames}):
            self.restless.advance(wake)
            if wake in frames:
                yield self._check_frame()
        for recorder in recorders:
            recorder.advance(self._now)
            if action == _BOT:
                recorder.pilots.pop()
            else:
                recorder.act(action)
        yield self._check_frame()

    def check_log(self):
        game, log = self.restless.game, self.punctual.log
        assert self.restless.log.encode() == log.encode()
        log = parse(log.encode())
        if self.punctual.over:
            assert verify(log) == self.punctual.status()
        timeline = Timeline(log)
        timeline.seek(log.clock)
        for twin in (self.punctual.game, timeline.game, Recorder(log).game):
            assert (twin.status(), twin.due()) == (game.status(), game.due())
            self._check_fresh_view(twin, log.clock)

    def check_ending(self):
        """The last animation runs on after the game's clock has stopped, but not for ever."""
        wake = self.restless.log.clock if self.restless.over else None
        for _ in range(_LONGEST_ENDING):
            if wake is None:
                return
            wake = self._draw(wake)
        raise AssertionError("the last animation does not end")

    def _check_frame(self):
        game, now = self.restless.game, self.restless.log.clock
        due, status = game.due(), game.status()
        assert due is None or (type(due) is int and due > now and status.outcome == "running")
        assert all(type(figure) is int for figure in status.figures.values())
        assert status.score >= self._score
        self._score = status.score
        self._draw(now)

    def _draw(self, now):
        wake, chars = self._view.draw(now), self._canvas.chars
        assert wake is None or wake > now
        assert not self._look.ascii or all("".join(row).isascii() for row in chars)
        assert not "".join(chars[self._view.bar_row]).strip()
        is_animating = wake is not None and wake - now < _FRAME_MS
        if is_animating and (self.animated_frames < _ANIMATED_FRAMES or self.restless.over):
            self.animated_frames += 1
            self._check_fresh_view(self.restless.game, now)
        return wake

    def _check_fresh_view(self, game, now):
        canvas, view = self._new_view(game)
        view.draw(now)
        assert _picture(canvas) == _picture(self._canvas)

    def _new_view(self, game):
        canvas = Canvas(80, 24, self._look)
        return canvas, self._view_class(game, Region(canvas), Scene("Title", "0"))


def _picture(canvas):
    rows = zip(canvas.chars, canvas.styles, strict=True)
    return [("".join(chars), [style.paper for style in styles]) for chars, styles in rows]
