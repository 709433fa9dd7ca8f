import pytest

from arcade.ui.game_screen.auto_repeat import AutoRepeat
from tests.support.games import recorder_of


def logged(*events, until):
    """Events are (ms, "+left") for a press and (ms, "-left") for a release."""
    recorder = recorder_of("tetris", "marathon")
    held = AutoRepeat(recorder.mode.keymap, {})
    recorder.auto_players.append(held)
    for ms, (sign, *name) in events:
        action = "".join(name)
        recorder.advance(ms)
        if sign == "+":
            recorder.act(action)
            held.press(recorder.game, action, action, ms)
        else:
            held.release(recorder.game, action, ms)
    recorder.advance(until)
    return [
        f"{ms} {action}"
        for ms, action in zip(recorder.log.times, recorder.log.actions, strict=True)
    ]


def test_auto_shift_waits_167_ms_and_then_moves_every_33():
    expected = ["0 left", "167 left", "200 left", "233 left"]
    assert logged((0, "+left"), (240, "-left"), until=900) == expected


def test_soft_drop_is_twenty_times_gravity():
    assert logged((0, "+soft"), until=120) == ["0 soft", "50 soft", "100 soft"]


def test_tapping_another_key_does_not_disturb_a_held_one():
    events = (0, "+left"), (100, "+cw"), (110, "-cw")
    assert logged(*events, until=170) == ["0 left", "100 cw", "167 left"]


def test_the_later_direction_wins_and_the_earlier_comes_back():
    events = (0, "+left"), (100, "+right"), (280, "-right")
    assert logged(*events, until=450) == ["0 left", "100 right", "267 right", "447 left"]


def holding(mode, settings, *actions):
    recorder = recorder_of("tetris", mode)
    held = AutoRepeat(recorder.mode.keymap, settings)
    recorder.auto_players[:] = [held]
    for action in actions:
        recorder.act(action)
        held.press(recorder.game, action, action, 0)
    return recorder


@pytest.mark.parametrize("mode", ["marathon", "classic"])
@pytest.mark.parametrize("repeat", [0, 1])
def test_the_quickest_repeats_reach_the_wall_and_then_log_nothing(mode, repeat):
    recorder = holding(mode, {"shift_repeat_ms": repeat}, "left")
    recorder.advance(167 + 30 * repeat)
    at_the_wall = len(recorder.log.actions)
    assert not recorder.game.can_shift(-1) and at_the_wall < 20
    recorder.advance(3000)
    assert len(recorder.log.actions) == at_the_wall


@pytest.mark.parametrize(("mode", "action"), [("marathon", "soft"), ("classic", "down")])
def test_an_instant_soft_drop_lands_at_once_and_does_not_lock(mode, action):
    recorder = holding(mode, {"soft_drop_factor": 0}, action)
    recorder.advance(100)
    assert set(recorder.log.times) == {0} and 10 < len(recorder.log.actions) < 30
    assert recorder.status().figures["pieces"] == 0


def test_an_instant_run_to_the_wall_is_one_press_however_short():
    recorder = holding("marathon", {"shift_repeat_ms": 0}, "left")
    recorder.game.piece = recorder.game.piece._replace(shape="T", x=1)
    recorder.advance(200)
    recorder.act("drop")
    assert recorder.status().figures["faults"] == 0
