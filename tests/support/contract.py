"""What every game and mode must do, whatever its rules."""

import math
from collections import Counter
from itertools import combinations

from hypothesis import example, given, settings
from hypothesis import strategies as st

from arcade import games
from arcade.draw.canvas import Canvas
from arcade.draw.look import Appearance
from arcade.draw.region import Region
from arcade.games.bounce.physics import UNIT
from arcade.kit.matches.match import LEAVE, Match, from_seat
from arcade.kit.matches.mode import MatchMode
from arcade.kit.mode import has_a_bot
from arcade.kit.parts import RETRY
from arcade.kit.setup import GameSetup
from arcade.kit.view import Title, ViewContext
from arcade.replay.log import GameLog, parse
from arcade.replay.recorder import Recorder, verify
from arcade.replay.timeline import ReplayTimeline

_LOOKS = [
    Appearance(),
    Appearance(ascii=True),
    Appearance(theme="mono"),
    Appearance(animations=False),
]
_BOT = "the bot plays"  # in place of an action
_FRAME_MS = 100  # short enough to fall inside every animation
_ANIMATED_FRAMES = 12  # of a game, that are compared with a fresh view's; that is slow
_LONGEST_ENDING = 100  # frames


def check_contract(game, mode, invariants=lambda game: None, options=None, seats=(), examples=12):
    """Return the games' figures added up, with how many were `animated` and `ended`.

    In a match the invariants get each seat's side, and every person's seat acts.
    """
    definition = games.find(game)
    options = definition.mode(mode).checked(options or {})
    setup = GameSetup(
        definition.name, mode, definition.mode(mode).rules, 0, options, "random", seats=seats
    )
    mode = games.mode_of(setup)
    buttons = mode.keymap.without(*mode.keymap.shortcuts).buttons
    actions = [*buttons, *mode.keymap.presses_and_releases, *mode.keymap.pointed]
    actions, leaves = actions + [RETRY] * bool(mode.puzzles), []
    if isinstance(mode, MatchMode):
        people = [n for n, seat in enumerate(mode.controls(setup).seats) if not seat.level]
        actions = [from_seat(seat, action) for seat in people for action in mode.keymap.actions]
        leaves = [from_seat(seat, LEAVE) for seat in people]
    gaps = st.sampled_from([0, 1, 30, 100, 160, 500, 1000, 1700])
    steps = st.lists(st.tuples(gaps, st.sampled_from(actions)), min_size=15, max_size=50)
    if leaves:  # few, or no match would last
        leaving = st.lists(st.tuples(gaps, st.sampled_from(leaves)), max_size=2)
        steps = _mixed(steps, leaving)
    opening = []
    if has_a_bot(mode):  # random keys alone clear no line and reach no fruit
        bot_turns = st.lists(st.tuples(st.sampled_from([500, 3000]), st.just(_BOT)), max_size=5)
        steps = _mixed(steps, bot_turns)
        opening = [(12_000, _BOT)]
    if len(leaves) > 1:  # people whom the opening leaves idle may all be out by its end
        opening = [(2000, _BOT)]
    sure_move = "drop" if "drop" in actions else actions[0]  # random keys may place no piece
    totals = Counter()

    @settings(max_examples=examples)
    @given(st.integers(0, 2**63 - 1), steps, st.integers(7, 900), st.sampled_from(_LOOKS))
    @example(1, [(1700, actions[0])] * 500, 900, Appearance())  # long enough to lose
    @example(2, [(500, sure_move)], 900, Appearance())
    def check(seed, steps, stride, look):
        twins = _TwinGames(setup._replace(seed=seed), look)
        for duration, action in opening + steps:
            for _ in twins.step(duration, action, stride):
                for side in _sides(twins.restless.game):
                    invariants(side)
            if twins.restless.over:
                break
        twins.check_log()
        twins.check_ending()
        twins.check_places()
        totals.update(twins.restless.status().figures)
        totals.update(animated=twins.animated_frames > 0, ended=twins.restless.over)

    check()
    return totals


def _mixed(some, others):
    return st.tuples(some, others).flatmap(lambda two: st.permutations(two[0] + two[1]))


def _sides(game):
    if isinstance(game, Match):
        return [game.playfield(seat) for seat in range(len(game.seats))]
    return [game]


def _statuses(game):
    if isinstance(game, Match):
        return [game.status(seat) for seat in range(len(game.seats))]
    return [game.status()]


class _TwinGames:
    """One game, played twice: `punctual` wakes only for inputs, and `restless` is drawn."""

    def __init__(self, setup, look):
        self._view_class, self._look = games.mode_of(setup).view, look
        self.punctual, self.restless = Recorder(GameLog(setup)), Recorder(GameLog(setup))
        self._seat = setup.seed % len(_sides(self.restless.game))  # that the view follows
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
                recorder.auto_players.pop()
            else:
                recorder.act(action)
        yield self._check_frame()

    def check_log(self):
        game, log = self.restless.game, self.punctual.log
        assert self.restless.log.encode() == log.encode()
        log = parse(log.encode())
        if self.punctual.over:
            assert verify(log) == self.punctual.status()
        timeline = ReplayTimeline(log)
        timeline.seek(log.clock)
        for twin in (self.punctual.game, timeline.game, Recorder(log).game):
            assert (_statuses(twin), twin.due()) == (_statuses(game), game.due())
            self._check_fresh_view(twin, log.clock)

    def check_ending(self):
        """The last animation runs on after the game's clock has stopped, but not for ever."""
        wake = self.restless.log.clock if self.restless.over else None
        for _ in range(_LONGEST_ENDING):
            if wake is None:
                return
            wake = self._draw(wake)
        raise AssertionError("the last animation does not end")

    def check_places(self):
        match = self.restless.game
        if not (isinstance(match, Match) and self.restless.over):
            return
        places = [status.figures["place"] for status in _statuses(match)]
        assert all(place == 1 + sum(other < place for other in places) for place in places)
        first = "won" if places.count(1) == 1 else "draw"
        outcomes = [first if place == 1 else "lost" for place in places]
        assert [status.outcome for status in _statuses(match)] == outcomes

    def _check_frame(self):
        game, now = self.restless.game, self.restless.log.clock
        due, status = game.due(), game.status()
        assert due is None or (type(due) is int and due > now and status.outcome == "running")
        assert all(type(figure) is int for figure in status.figures.values())
        has_undo = not self.restless.mode.scoring
        assert status.score >= self._score or has_undo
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
        return canvas, self._view_class(
            game, Region(canvas), ViewContext(Title("Title"), "0", seat=self._seat)
        )


def _picture(canvas):
    rows = zip(canvas.chars, canvas.styles, strict=True)
    return [("".join(chars), [style.paper for style in styles]) for chars, styles in rows]


def bounce_is_sound(game):
    box = game.box
    for body in box.bodies:
        assert body.radius <= body.x <= box.width - body.radius
        assert body.radius <= body.y <= box.height - body.radius
    for a, b in combinations(box.bodies, 2):
        assert math.hypot(a.x - b.x, a.y - b.y) > a.radius + b.radius - 4 * UNIT
