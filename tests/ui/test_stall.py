import random
from unittest.mock import Mock

import pytest

from arcade.core.events import Key, TerminalNotice
from arcade.draw.look import Appearance
from arcade.ui.stall import ConnectionStallGuard
from tests.support.fake_terminal import FakeTerminal
from tests.support.games import recorder_of

ANSWER = TerminalNotice("probe answered")


def guard_after(*round_trips):
    """It has one more probe out, which was sent just now."""
    console = FakeTerminal((80, 24), Appearance())
    guard = ConnectionStallGuard(console)
    guard.protect(recorder_of("snake", "normal"), Mock())
    for round_trip in round_trips:
        guard.confirm_frame(True)
        console.clock += round_trip
        guard.sift([ANSWER])
    guard.confirm_frame(True)
    return guard, console


def patience_after(*round_trips):
    guard, console = guard_after(*round_trips)
    return guard.deadline - console.clock


def test_a_terminal_that_never_answered_has_no_deadline_and_is_asked_once():
    guard, console = guard_after()
    guard.confirm_frame(True)
    assert (guard.deadline, console.probes) == (None, 1)


@pytest.mark.parametrize("usual", [300, 900, 2000])
def test_an_hour_on_a_slow_jittery_link_never_looks_stalled(usual):
    (guard, console), jitter = guard_after(usual), random.Random(1)
    for _ in range(3_600_000 // usual):
        console.clock += usual + jitter.randint(-usual // 3, usual // 3)
        assert not guard.has_stalled(console.clock)
        guard.sift([ANSWER])
        guard.confirm_frame(True)


def test_patience_is_750_ms_and_twice_the_slowest_round_trip_up_to_five_seconds():
    assert patience_after(10) == 770
    assert patience_after(10, 400, 20) == 1550
    assert patience_after(4000) == 5000


def test_patience_forgets_an_old_slow_spell_and_learns_nothing_from_a_stall():
    assert patience_after(400, *[10] * 32) == 770
    assert patience_after(10, 3000) == 770


def test_keys_are_marked_until_the_probe_that_ends_a_freeze_is_answered():
    guard, _ = guard_after(10)
    guard.drop_keys_until_the_link_is_back()
    keys = guard.sift([Key("a"), ANSWER, Key("b"), ANSWER, Key("c")])
    assert [key.delayed for key in keys] == [True, True, False]


def test_lost_answers_do_not_lock_the_keyboard():
    guard, console = guard_after(10)
    guard.drop_keys_until_the_link_is_back()
    assert guard.sift([Key("a")])[0].delayed
    console.clock += 1000
    assert not guard.sift([Key("a")])[0].delayed and guard.deadline is None
