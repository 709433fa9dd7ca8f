"""On a slow link, a key acts on the frame that the player saw."""

import random

import pytest

from arcade.core.events import Key
from arcade.games.tetris.rules.nes import ms_of
from arcade.games.tetris.rules.well import LOCK_DELAY_MS
from arcade.replay import correction
from arcade.replay.log import parse
from arcade.replay.recorder import verify
from arcade.ui.game_screen.screen import FRAME_MS
from arcade.ui.play import solo
from tests.support.fake_link import FakeLink
from tests.support.fake_terminal import Player
from tests.support.games import saved_log

STEP_MS = 160
# The snake starts at once, and would hit the right wall at this time.
TO_THE_WALL, CRASH_MS = "snake --size 12x12 --seed 3", 9 * STEP_MS


def behind(round_trip_ms, command, **how):
    """A player whose first frame has arrived, and has been answered."""
    command += "" if "--seed" in command else " --seed 1"
    return Player(command, link=FakeLink(round_trip_ms, **how)).wait(600)


@pytest.fixture
def a_frame_for_each_event(monkeypatch):
    """A frame that comes late shifts a far player's key, which makes two logs hard to compare."""
    monkeypatch.setattr(solo, "FRAME_MS", 1)


def recorder_of(player):
    return player.app.loop._painted.controller.guard.game.recorder


def inputs_of(log):
    return list(zip(log.times, log.actions, strict=True))


def press_at(player, keys):
    """Press keys at these times, counted from now. Return the game's recorder."""
    for ms, key in keys:
        player.link.press(key, after_ms=ms)
    return recorder_of(player)


def random_keys(names, seed, count=60):
    """The first key starts the game, and the next comes when that start is on the screen."""
    rng = random.Random(seed)
    ms, keys = 300, [(0, rng.choice(names))]
    for _ in range(count):
        keys.append((ms, rng.choice(names)))
        ms += rng.choice([20, 70, 110, 190, 330, 480])
    return keys


ARROWS = ["left", "right", "up", "down"]
TETRIS_KEYS = [*ARROWS, "z", "c", "f", "s", "d", "space"]


@pytest.mark.parametrize("round_trip_ms", [40, 150, 250])
@pytest.mark.parametrize(
    ("command", "names"),
    [
        ("snake --mode wrap --speed 9", ARROWS),
        ("snake --size 12x12", ARROWS),
        ("snake --mode versus --bots 3 --level 12", ARROWS),
        ("tetris --level 15", TETRIS_KEYS),
        ("tetris --mode sprint", TETRIS_KEYS),
        ("tetris --mode nes --level 19", [*ARROWS, "z"]),
        ("tetris --mode classic", ["left", "right", "down", "space"]),
        ("tetris --mode versus --level 12", TETRIS_KEYS),
    ],
)
@pytest.mark.usefixtures("a_frame_for_each_event")
def test_the_same_fingers_play_the_same_game_at_any_distance(command, names, round_trip_ms):
    for seed in range(3):
        logs, keys = [], random_keys(names, seed)
        for ms in (0, round_trip_ms):
            player = behind(ms, f"{command} --seed {seed} ")
            recorder = press_at(player, keys)
            player.wait(keys[-1][0] + 500).hang_up().wait(300)
            logs.append((inputs_of(recorder.log), recorder.log.final_score))
            for path in player.app.journals.unfinished("ada"):
                player.app.journals.claim(path.setup, lambda _: None)[0].discard()
        (near, near_score), (far, far_score) = logs
        end_ms = min(keys[-1][0], recorder.log.clock - 2)  # A match ends 1 ms after its last crash.
        assert [one for one in far if one[0] <= end_ms] == [one for one in near if one[0] <= end_ms]
        assert far_score == near_score or near[-1][0] >= keys[-1][0]


@pytest.mark.parametrize("reaction_ms", [1, 60, 100])
def test_every_turn_lands_on_its_cell_however_uneven_the_link_is(reaction_ms):
    ada, meant = behind(150, "snake --mode wrap --seed 1", jitter_ms=40), []

    def turn(picture):
        if picture.game.steps > len(meant) and not picture.game.fruit:
            meant.append(picture.game.steps)
            ada.link.press(["right", "down"][len(meant) % 2], after_ms=reaction_ms)

    ada.link.on_picture = turn
    log = press_at(ada, [(0, "right")]).log
    ada.wait(8000)
    assert len(meant) > 20 and [ms // STEP_MS for ms in log.times[1:21]] == meant[:20]


@pytest.mark.parametrize(("before_ms", "after_ms"), [(0, 200), (200, 0)])
def test_a_busy_host_follows_a_change_of_speed_within_two_seconds(before_ms, after_ms):
    ada, meant = behind(before_ms, "snake --mode wrap"), []
    ada.terminal.is_busy, ada.terminal.probe_gap_ms = True, 800
    log = press_at(ada, [(0, "right")]).log
    ada.wait(30_000).link.round_trip_ms = after_ms

    def turn(picture):
        if picture.game.steps % 3 == 0 and picture.game.due() not in meant:
            meant.append(picture.game.due())
            ada.link.press(["right", "down"][len(meant) % 2], after_ms=40)

    ada.wait(2000).link.on_picture = turn
    ada.wait(3000)
    assert all(0 < meant[n] - log.times[n + 1] <= STEP_MS for n in range(5))


def test_a_tap_is_one_move_after_the_link_has_turned_slow(config):
    config.write_text("key_releases_over_ssh = true")
    ada = behind(0, "tetris")
    ada.terminal.offers_releases = ada.terminal.reports_releases = True
    log = press_at(ada, [(0, "left"), (90, Key("left", "release"))]).log
    ada.wait(500).link.round_trip_ms = 200
    press_at(ada.wait(6000), [(0, "right"), (90, Key("right", "release"))])
    ada.wait(1000)
    assert log.actions == ["left", "right"]


def test_a_key_that_the_link_holds_up_still_goes_in_before_the_step_that_was_not_seen():
    ada = behind(100, "snake --mode wrap")
    log = press_at(ada, [(0, "right"), (6 * STEP_MS + 60, "up")]).log
    ada.wait(6 * STEP_MS + 10).link.stall(220)
    ada.wait(500)
    assert [ms // STEP_MS for ms in log.times] == [0, 6]


@pytest.mark.parametrize(("jitter_ms", "is_every_step_probed"), [(0, False), (60, True)])
def test_a_busy_host_probes_every_step_only_on_an_uneven_link(jitter_ms, is_every_step_probed):
    ada = behind(100, "snake --mode wrap", jitter_ms=jitter_ms).keys("right").wait(3000)
    ada.terminal.is_busy, ada.terminal.probe_gap_ms, probes = True, 800, []
    probe = ada.terminal.probe
    ada.terminal.probe = lambda: probes.append(probe())
    ada.wait(20 * STEP_MS)
    assert len(probes) == (20 if is_every_step_probed else 4)


def test_a_busy_host_still_asks_about_a_crash_at_once():
    ada = behind(100, TO_THE_WALL)
    ada.terminal.is_busy, ada.terminal.probe_gap_ms = True, 5000
    press_at(ada, [(0, "right")])
    assert recorder_of(ada.wait(CRASH_MS + 50 + FRAME_MS)).over


def test_a_local_terminal_is_not_corrected_however_slowly_it_answers(monkeypatch):
    monkeypatch.setattr(correction, "_copy_of", None)
    ada = Player("snake --mode wrap", link=FakeLink(150))
    ada.terminal.is_remote = False
    log = press_at(ada.wait(600), [(0, "right"), (500, "up")]).log
    ada.wait(1000)
    assert inputs_of(log) == [(0, "right"), (500, "up")]


@pytest.mark.parametrize("how", [{"round_trip_ms": 18}, {"round_trip_ms": 150, "lost_answers": 1}])
def test_nor_is_a_near_terminal_or_one_that_never_answers(monkeypatch, how):
    monkeypatch.setattr(correction, "_copy_of", None)
    ada = Player("snake --mode wrap", link=FakeLink(**how)).wait(600).keys("right", "up")
    assert recorder_of(ada.wait(1000)).log.actions == ["right", "up"]


def test_a_key_goes_back_250_ms_at_most():
    ada = behind(400, "snake --mode wrap")
    recorder = press_at(ada, [(0, "right"), (1000, "up")])
    ada.wait(1200)
    assert recorder.log.times[-1] == recorder.log.clock - 250


def test_only_a_link_that_is_too_slow_to_correct_is_mentioned():
    behind(250, "snake --mode wrap").keys("right").wait(1000).sees_no("Slow")
    behind(314, "tetris").keys("right").wait(1000).sees("Slow connection: 320 ms")


def test_a_crash_that_a_key_undoes_is_never_shown_or_stored(scores):
    ada = behind(200, TO_THE_WALL)
    recorder = press_at(ada, [(0, "right"), (CRASH_MS - 1, "up")])
    ada.wait(CRASH_MS + 500)
    assert not recorder.over and not scores.entries()
    assert not any(picture.game.has_crashed for picture in ada.link.pictures)


def test_a_crash_counts_once_the_terminal_has_answered_for_its_moment(scores):
    ada = behind(100, TO_THE_WALL)
    recorder = press_at(ada, [(0, "right"), (CRASH_MS + 1, "up")])
    assert not recorder_of(ada.wait(CRASH_MS + 49)).over
    ada.wait(1 + FRAME_MS)
    assert recorder.over and recorder.log.clock == CRASH_MS
    ada.wait(2000).sees("GAME OVER")
    assert verify(parse(scores.log(scores.entries()[0].id))).outcome == "lost"


def test_holding_the_answer_back_puts_a_crash_off_by_250_ms_only():
    ada = behind(100, TO_THE_WALL)
    press_at(ada, [(0, "right")])
    ada.wait(CRASH_MS - 60).link.stall(600)
    assert not recorder_of(ada.wait(259)).over
    assert recorder_of(ada.wait(1 + FRAME_MS)).over


@pytest.mark.parametrize("key", ["p", "q", "ctrl-c"])
def test_pausing_or_leaving_just_before_a_crash_is_in_time(scores, key):
    ada = behind(200, TO_THE_WALL)
    press_at(ada, [(0, "right"), (CRASH_MS - 100, key)])
    ada.wait(CRASH_MS + 2000)
    assert saved_log().clock == CRASH_MS - 100 and not scores.entries()


def test_a_game_goes_on_being_corrected_after_a_pause():
    ada = behind(200, TO_THE_WALL)
    count_in_ms = 1200 + 200  # It begins when its key arrives, and takes time to reach the screen.
    keys = [(0, "right"), (500, "p"), (1000, "p"), (1000 + count_in_ms + CRASH_MS - 501, "up")]
    recorder = press_at(ada, keys)
    ada.wait(3600)
    assert inputs_of(recorder.log)[-1] == (CRASH_MS - 1, "up") and not recorder.over


def test_a_stall_still_takes_the_game_back_to_the_last_frame_that_was_seen(scores):
    ada = behind(200, TO_THE_WALL)
    press_at(ada, [(0, "right"), (400, "up"), (500, "right"), (1500, "down")])
    ada.wait(900).link.stall(5000)
    ada.wait(6000).sees("Paused: the connection stalled")
    assert inputs_of(saved_log()) == [(0, "right"), (400, "up"), (500, "right")]
    assert saved_log().clock == 5 * STEP_MS and not scores.entries()


@pytest.mark.parametrize(
    "command",
    [
        "snake --mode wrap",
        "snake --mode versus",
        "tetris --level 10",
        "tetris --mode nes --level 9",
        "tetris --mode classic",
        "tetris --mode versus",
    ],
)
def test_a_correction_does_not_paint_the_screen_anew(command):
    ada = behind(240, command).keys("down").wait(600)
    view, game = ada.app.loop._painted.controller.view, recorder_of(ada).game
    ada.keys(*["left", "right"] * 5)
    assert recorder_of(ada).game is not game and ada.app.loop._painted.controller.view is view


@pytest.mark.parametrize("level", [1, 15])
@pytest.mark.parametrize(("early_ms", "counts"), [(50, True), (1, True), (0, False)])
def test_a_turn_just_before_the_lock_turns_that_piece(level, early_ms, counts):
    ada = behind(150, f"tetris --level {level} --seed 1")
    recorder = press_at(ada, [(0, "f"), (LOCK_DELAY_MS - early_ms, "x")])
    well = recorder_of(ada.wait(LOCK_DELAY_MS + 200)).game
    assert (well.figures["pieces"], well.piece.rotation) == (0 if counts else 1, 1)
    assert recorder.log.times[-1] == LOCK_DELAY_MS - early_ms


def test_a_move_just_before_an_nes_piece_locks_moves_that_piece():
    lock_ms = ms_of(97 + 2 * 18)
    columns = []
    for ms in (lock_ms - 1, lock_ms):
        ada = behind(150, "tetris --mode nes --level 19 --seed 1")
        recorder = press_at(ada, [(0, "left"), (ms, "left")])
        ada.wait(lock_ms + 200).keys("r", "y").wait(500)
        assert recorder.game.pieces == 1
        columns.append(min(row.index(row.strip(".")) for row in recorder.game.board.rows))
    assert columns[0] == columns[1] - 1


@pytest.mark.parametrize(("late_ms", "drops"), [(-1, 1), (129, 0), (130, 1)])
def test_a_hard_drop_needs_no_allowance_for_the_round_trip(late_ms, drops):
    ada = behind(200, "tetris")
    recorder = press_at(ada, [(0, "f"), (LOCK_DELAY_MS + late_ms, "space")])
    ada.wait(1500)
    assert recorder.log.actions.count("drop") == drops


@pytest.mark.parametrize("held_ms", [100, 250, 600])
@pytest.mark.parametrize(
    ("command", "settings"),
    [
        ("tetris --level 9", ""),
        ("tetris --level 15", "shift_repeat_ms = 0"),
        ("tetris --mode nes --level 18", ""),
    ],
)
@pytest.mark.usefixtures("a_frame_for_each_event")
def test_a_held_key_repeats_as_it_does_nearby(config, command, settings, held_ms):
    config.write_text(f"key_releases_over_ssh = true\n{settings}")
    logs = []
    for name, round_trip_ms in (("ada", 0), ("bob", 150)):
        player = Player(f"{command} --seed 1", name, link=FakeLink(round_trip_ms)).wait(600)
        player.terminal.offers_releases = player.terminal.reports_releases = True
        keys = [(0, "x"), (50, Key("x", "release"))]
        for start, key in ((300, "left"), (1000, "down"), (1700, "right")):
            keys += [(start, key), (start + held_ms, Key(key, "release"))]
        logs.append(press_at(player, keys).log)
        player.wait(3000)
    assert inputs_of(logs[0]) == inputs_of(logs[1]) and len(logs[0].actions) >= 4
