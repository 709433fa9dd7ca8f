from arcade.ui.playing.held_keys import AutoRepeat, RepeatFilter
from tests.support.games import recorder_of


def logged(*events, until):
    """Events are (ms, "+left") for a press and (ms, "-left") for a release."""
    recorder = recorder_of("tetris", "marathon")
    held = AutoRepeat(recorder.mode.keymap.buttons, {})
    recorder.pilots.append(held)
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


def test_a_held_key_counts_twice_and_separate_presses_all_count():
    def counted(times):
        repeats = RepeatFilter()
        return sum(not repeats.is_repeat("drop", ms) for ms in times)

    assert counted([1000, *range(1500, 4000, 40)]) == 2
    assert counted(range(1000, 2500, 150)) == 10
