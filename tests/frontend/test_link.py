import random

import pytest

from arcade.terminal.link import Link


def trusted(round_trip=10):
    link = Link()
    link.sent(0)
    link.answered(round_trip)
    return link


def test_a_terminal_that_never_answered_has_no_deadline():
    link = Link()
    link.sent(0)
    assert link.deadline is None and link.admits_keys(10**6)


@pytest.mark.parametrize("usual", [300, 900, 2000])
def test_an_hour_on_a_slow_jittery_link_never_looks_stalled(usual):
    link, now, jitter = trusted(usual), usual, random.Random(1)
    while now < 3_600_000:
        link.sent(now)
        now += usual + jitter.randint(-usual // 3, usual // 3)
        assert now < link.deadline
        link.answered(now)


def patience_after(*round_trips):
    link, now = Link(), 0
    for round_trip in round_trips:
        link.sent(now)
        now += round_trip
        link.answered(now)
    link.sent(now)
    return link.deadline - now


def test_patience_is_750_ms_and_twice_the_slowest_round_trip_up_to_five_seconds():
    assert patience_after(10) == 770
    assert patience_after(10, 400, 20) == 1550
    assert patience_after(4000) == 5000


def test_patience_forgets_an_old_slow_spell_and_learns_nothing_from_a_stall():
    assert patience_after(400, *[10] * 32) == 770
    assert patience_after(10, 3000) == 770


def test_keys_are_dropped_until_the_probe_that_ends_a_freeze_is_answered():
    link = trusted()
    link.sent(100)
    link.sent(link.deadline)
    link.answered(9000)
    assert not link.admits_keys(9000)
    link.answered(9001)
    assert link.admits_keys(9001) and link.patience < 1000


def test_lost_replies_do_not_lock_the_keyboard():
    link = trusted()
    link.sent(100)
    link.sent(link.deadline)
    assert not link.admits_keys(5000) and link.admits_keys(6000) and not link.owed
