"""Top bots think between a player's keys, and on a host they get a bounded share."""

import pytest

from arcade.core.events import Key
from arcade.games.tetris.bots.search import BeamSearch
from arcade.kit.thinking import ThinkingQueue
from tests.support.fake_terminal import Player
from tests.support.games import entry_of, recorder_of

SEVEN = "tetris --mode versus --level 17 --bots 7 --seed 1"


def recorder_in(player):
    return player.app.loop._painted.controller._recorder


def test_no_wake_up_does_more_than_a_slice_of_thinking(monkeypatch):
    ada, steps = Player(SEVEN), []
    expand, wake = BeamSearch._expand, ada._wake
    monkeypatch.setattr(
        BeamSearch, "_expand", lambda *a: steps.append(steps.pop() + 1) or expand(*a)
    )
    ada._wake = lambda events: steps.append(0) or wake(events)
    ada.keys(*["left", "right"] * 8)
    assert sum(steps) > 1000 and max(steps) <= 6


def test_on_a_slow_machine_the_clock_waits_for_the_bots_and_the_keys_do_not():
    ada = Player(SEVEN, answering=False)
    ada._wake([Key("left")])
    for _ in range(150):  # each slice takes 20 ms
        ada.terminal.clock += 20
        ada._wake([])
    slow = recorder_in(ada)
    x = slow.game.wells[0].piece.x
    ada._wake([Key("right")])
    assert slow.game.wells[0].piece.x == x + 1 and 400 < slow.log.clock < 2000
    quick = recorder_in(Player(SEVEN, name="bob").keys("left", gap=slow.log.clock + 50))
    assert quick.log.actions[: len(slow.log.actions) - 1] == slow.log.actions[:-1]


def test_a_bot_that_has_had_no_turn_on_a_host_waits_and_then_plays():
    queue = ThinkingQueue()
    queue.makes_bots_wait = True
    recorder = recorder_of("tetris", "versus", options={"level": 16})
    recorder.think_in(queue)
    recorder.replay()  # as after a stall, which makes the bots anew
    recorder.advance(2500)
    assert not recorder.log.actions
    while queue.use_idle_time():
        pass
    recorder.advance(2600)
    assert recorder.log.actions[-1] == "2 drop"


@pytest.mark.parametrize(("every_ms", "is_ranked"), [(20, True), (700, False)])
def test_a_match_against_bots_that_were_slowed_is_not_ranked(every_ms, is_ranked):
    queue = ThinkingQueue()
    queue.makes_bots_wait = True
    recorder = recorder_of("tetris", "versus", options={"level": 16})
    recorder.think_in(queue)
    while not recorder.over:
        while queue.use_idle_time():
            pass
        recorder.advance(recorder.log.clock + every_ms)
        if recorder.log.clock % 700 == 0:
            recorder.act("1 drop")
    assert entry_of(recorder).ranked == is_ranked
