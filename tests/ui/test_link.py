import random

import pytest

from arcade.core.events import Key, TerminalNotice
from arcade.draw.look import Appearance
from arcade.ui.link import TerminalLink
from tests.support.fake_terminal import FakeTerminal

ANSWER = TerminalNotice("probe answered")


def send_a_frame(link):
    if link.is_time_to_probe(True):
        link.probe(lambda: False)


def link_after(*round_trips):
    """It has one more probe out, which was sent just now."""
    console = FakeTerminal((80, 24), Appearance())
    link = TerminalLink(console)
    for round_trip in round_trips:
        send_a_frame(link)
        console.clock += round_trip
        link.sift([ANSWER])
    send_a_frame(link)
    return link, console


def patience_after(*round_trips):
    link, console = link_after(*round_trips)
    return link.deadline - console.clock


def test_a_terminal_that_never_answered_has_no_deadline_and_is_asked_once():
    link, console = link_after()
    send_a_frame(link)
    assert (link.deadline, console.probes) == (None, 1)


@pytest.mark.parametrize("usual", [300, 900, 2000])
def test_an_hour_on_a_slow_jittery_link_never_looks_stalled(usual):
    (link, console), jitter = link_after(usual), random.Random(1)
    for _ in range(3_600_000 // usual):
        console.clock += usual + jitter.randint(-usual // 3, usual // 3)
        assert not link.has_stalled(console.clock)
        link.sift([ANSWER])
        send_a_frame(link)


def test_patience_is_750_ms_and_twice_the_slowest_round_trip_up_to_five_seconds():
    assert patience_after(10) == 770
    assert patience_after(10, 400, 20) == 1550
    assert patience_after(4000) == 5000


def test_patience_forgets_an_old_slow_spell_and_learns_nothing_from_a_stall():
    assert patience_after(400, *[10] * 32) == 770
    assert patience_after(10, 3000) == 770


def test_keys_are_marked_until_the_probe_that_ends_a_freeze_is_answered():
    link, _ = link_after(10)
    link.drop_keys_until_it_is_back()
    keys = link.sift([Key("a"), ANSWER, Key("b"), ANSWER, Key("c")])
    assert [key.delayed for key in keys[::2]] == [True, True, False]


def test_lost_answers_do_not_lock_the_keyboard():
    link, console = link_after(10)
    link.drop_keys_until_it_is_back()
    assert link.sift([Key("a")])[0].delayed
    console.clock += 1000
    assert not link.sift([Key("a")])[0].delayed and link.deadline is None
