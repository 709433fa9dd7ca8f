import pytest

from arcade.games.tetris.bots.ladder import SKILLS
from arcade.replay.recorder import Recorder
from tests.support.games import finished, recorder_of

DAY = 24 * 3600 * 1000


@pytest.mark.parametrize("size", ["4x4", "5x4", "4x5", "6x7", "7x6"])
def test_the_snake_bot_always_fills_a_board_with_an_even_side(size):
    for seed in range(100):
        mode = ("normal", "classic", "wrap")[seed % 3]
        recorder = finished("snake", mode, DAY, seed=seed, options={"size": size})
        assert recorder.status().outcome == "won", seed


def test_the_snake_bot_takes_short_cuts():
    steps = finished(bot_ms=DAY, options={"size": "16x16"}).status().figures["steps"]
    assert steps < 256 * 256 // 4 // 2  # half of what a fixed tour takes


@pytest.mark.parametrize("mode", ["normal", "wrap"])
def test_on_an_odd_board_the_snake_bot_does_well_and_ends(mode):
    recorders = [finished("snake", mode, DAY, seed=n, options={"size": "7x7"}) for n in range(10)]
    assert all(recorder.log.clock < DAY for recorder in recorders)
    assert sum(recorder.status().figures["length"] for recorder in recorders) > 400


@pytest.mark.parametrize(("mode", "minutes", "lines"), [("marathon", 15, 700), ("classic", 2, 20)])
def test_the_tetris_bot_lasts(mode, minutes, lines):
    recorder = recorder_of("tetris", mode, bot=True)
    recorder.advance(minutes * 60_000)
    assert not recorder.over and recorder.status().figures["lines"] > lines


def rival_alone(level, seed, ms=180_000):
    """Its well after a while, or at its death, with nobody attacking it."""
    recorder = recorder_of("tetris", "versus", seed=seed, options={"level": level})
    recorder.game.wells[0].due = lambda: DAY
    recorder.game._next_row_ms = DAY  # no sudden death
    recorder.advance(ms)
    return recorder.game.wells[1]


def test_the_weakest_rival_falls_by_itself():
    assert all(rival_alone(1, seed, 600_000).outcome == "lost" for seed in range(3))


@pytest.mark.parametrize("level", [4, 8, 12])
def test_a_rival_from_the_middle_of_the_ladder_makes_t_spins(level):
    rival = rival_alone(level, 1, 60_000)
    assert rival.figures["t_spins"] >= rival.figures["pieces"] // 25 > 0


@pytest.mark.parametrize("every_ms", [1500, 400, 90])
def test_the_rival_keeps_its_pace_however_often_the_game_is_resumed(every_ms):
    steady = recorder_of("tetris", "versus", options={"level": 3})
    steady.advance(30_000)
    resumed = recorder_of("tetris", "versus", options={"level": 3})
    for ms in range(every_ms, 30_001, every_ms):
        resumed.advance(ms)
        resumed = Recorder(resumed.log)
    resumed.advance(30_000)
    # A piece that is lowered for a spin locks a little before its time.
    for recorder in (steady, resumed):
        assert 0 <= recorder.game.wells[1].figures["pieces"] - 30_000 // SKILLS[3].piece_ms <= 2
