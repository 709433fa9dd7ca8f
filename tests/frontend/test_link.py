import random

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


def test_an_hour_on_a_slow_jittery_link_never_looks_stalled():
    link, now, jitter = trusted(200), 200, random.Random(1)
    while now < 3_600_000:
        link.sent(now)
        now += 300 + jitter.randint(-100, 100)
        assert now < link.deadline
        link.answered(now)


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
