"""Whatever the link does, a game is the plain replay of its log, for all who see it or keep it."""

import os
import random
import tempfile
from array import array
from collections import Counter, deque
from contextlib import closing, contextmanager
from itertools import chain
from unittest.mock import patch

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from arcade import games
from arcade.core.events import Key
from arcade.draw.canvas import Canvas
from arcade.draw.look import Appearance
from arcade.draw.region import Region
from arcade.replay.log import parse
from arcade.replay.recorder import verify
from arcade.scores.store import ScoreStore
from tests.support.fake_host import FakeHost
from tests.support.fake_link import FakeLink
from tests.support.games import saved_log, text_of
from tests.support.rooms import start_a_match

SNAKE_KEYS = ["left", "right", "up", "down"]
TETRIS_KEYS = [*SNAKE_KEYS, "z", "c", "f", "s", "space", "space"]
EXAMPLES = int(os.environ.get("ARCADE_LINK_EXAMPLES", 12))
MANY_TIMES = settings(max_examples=EXAMPLES, phases=[Phase.generate])  # A seed does not shrink.
NOT_OF_THE_RULES = {"seats", "_certain_ms", "_random"}

links = st.builds(
    FakeLink,
    round_trip_ms=st.sampled_from([150, 240, 400, 80, 30, 0]),
    jitter_ms=st.sampled_from([0, 20, 150]),
    lost_answers=st.sampled_from([0, 0, 0.05, 0.5]),
    seed=st.integers(0, 99),
)
seeds = st.integers(0, 2**32)


@contextmanager
def a_new_host():
    with (
        tempfile.TemporaryDirectory() as folder,
        patch.dict(os.environ, ARCADE_SCORES=folder),
        closing(FakeHost()) as host,
    ):
        yield host


def play_at_random(host, players, keys, seed):
    """Yield after each key. Now and then a link stalls, for less or more than we put up with."""
    rng = random.Random(seed)
    for _ in range(60):
        link = rng.choice(players).link
        if rng.random() < 0.03:
            link.stall(rng.choice([200, 600, 3000]))
        link.press(rng.choice(keys))
        host.wait(rng.choice([0, 5, 40, 90, 150, 170, 450]))
        yield


def calm(host, link):
    """Wait until all that is on its way has arrived, and any stall has been noticed."""
    link.lost_answers = 0
    for _ in range(8):
        host.wait(600)
        yield


def scores():
    return ScoreStore(os.environ["ARCADE_SCORES"])


def state_of(thing):
    """All that is in a game, as a value that can be compared and hashed."""
    if isinstance(thing, array):
        return thing.tobytes()
    if isinstance(thing, dict):
        return tuple((key, state_of(thing[key])) for key in thing if key not in NOT_OF_THE_RULES)
    if isinstance(thing, set):
        return frozenset(thing)
    if isinstance(thing, list | tuple | deque):
        return tuple(map(state_of, thing))
    return state_of(vars(thing)) if hasattr(thing, "__dict__") else thing


def states_in_a_plain_replay(log):
    game = games.mode_of(log.setup).start(log.setup)
    states = [state_of(game)]
    for ms, action in [*zip(log.times, log.actions, strict=True), (log.clock, None)]:
        while (due := game.due()) is not None and due <= ms:
            game.tick()
            states.append(state_of(game))
        if action:
            game.act(ms, action)
            states.append(state_of(game))
    return states


def check_the_game(recorder, watched):
    """The final game, and each one that a watcher saw, are in the plain replay of the log."""
    log = parse(recorder.log.encode())  # This refuses a time that falls.
    states = states_in_a_plain_replay(log)
    assert state_of(recorder.game) == states[-1]
    assert {state_of(picture.game) for picture in watched if picture.game} <= set(states)
    if recorder.over:
        assert verify(log) == recorder.status()
        assert scores().log(scores().entries()[0].id) == log.encode()


def check_the_pictures(pictures):
    """A view that has followed corrections shows the same as a new view."""
    for number, (text, shown) in enumerate(pictures):
        is_in_doubt = shown and getattr(shown.game, "in_doubt", None)
        # A Tetris well that is in doubt keeps its last picture, which a new view cannot know.
        is_checked = shown.game.shares_a_board if is_in_doubt else number % 4 == 0
        if is_checked and shown and not shown.banner:
            canvas = Canvas(80, 24, Appearance(ascii=True))
            view = shown.view_in(Region(canvas))
            view.draw(shown.ms)
            above_the_bar = slice(view.bar_row)
            assert text.splitlines()[above_the_bar] == text_of(canvas).splitlines()[above_the_bar]


def inputs_before(log, ms):
    return [one for one in zip(log.times, log.actions, strict=True) if one[0] < ms]


@pytest.mark.parametrize(
    ("command", "keys"),
    [
        ("snake --size 14x10 --fruit 5 --walls", SNAKE_KEYS),
        ("snake --mode wrap --size 10x8 --fruit 3 --speed 8", SNAKE_KEYS),
        ("snake --mode maze", SNAKE_KEYS),
        ("snake --mode versus --bots 3", SNAKE_KEYS),
        ("tetris --mode classic", ["left", "right", "space", *["down"] * 5]),
        ("tetris --mode versus --level 20", TETRIS_KEYS),
        ("tetris --level 15", TETRIS_KEYS),
        ("tetris --mode nes --level 19", SNAKE_KEYS),
        ("tetris --mode versus --bots 2 --level 15", TETRIS_KEYS),
    ],
)
def test_alone(command, keys):
    totals = Counter()

    @MANY_TIMES
    @given(links, seeds)
    def check(link, seed):
        with a_new_host() as host:
            ada = host.visit("ada", f"{command} --seed {seed}", link=link).wait(1000)
            recorder, journals = ada.app.loop._painted.controller.guard.game.recorder, []
            watched = host.visit("bob", "watch ada", link=FakeLink(0)).link.pictures
            for _ in chain(play_at_random(host, [ada], keys, seed), calm(host, link)):
                if "the connection stalled" in ada.screen:  # What was not seen has been taken back.
                    totals["stalls"] += 1
                    journals.clear(), watched.clear()
                    link.press("p")
                    host.wait(700)
                elif "GAME OVER" in ada.screen or scores().entries():
                    break
                elif journal := saved_log():
                    journals.append(journal)
            ada.link = None  # Leave at once, so that no stall can come in between.
            if "the connection stalled" in ada.screen:
                journals.clear(), watched.clear()
            ada.send(Key("ctrl-c"))
            if recorder.log.actions and not recorder.over:
                assert saved_log().encode() == recorder.log.encode()
            check_the_game(recorder, watched)
            check_the_pictures(link.pictures)
            for kept in journals:
                assert inputs_before(kept, kept.clock) == inputs_before(recorder.log, kept.clock)
            totals["journals"] += len(journals)

    check()
    assert totals["journals"] and totals["stalls"]


@pytest.mark.parametrize(("game", "keys"), [("snake", SNAKE_KEYS), ("tetris", TETRIS_KEYS)])
@MANY_TIMES
@given(st.lists(links, min_size=2, max_size=3), st.sampled_from(["", "--bots 1"]), seeds)
def test_in_a_room(game, keys, some_links, flags, seed):
    with a_new_host() as host:
        players, match = start_a_match(host, game, some_links, flags, seed)
        watched = host.visit("eve", f"{game} --room lunch", link=FakeLink(0)).link.pictures
        for _ in play_at_random(host, players, keys, seed):
            if match.is_over:
                break
        for player in players:
            if not match.is_over:
                player.link.press("ctrl-c")
        host.wait(5000)
        assert match.is_over
        check_the_game(match.recorder, watched)
        for link in some_links:
            check_the_pictures(link.pictures)
