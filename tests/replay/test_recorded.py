"""Recorded games. If one fails, the rules changed: give the change a new rules number instead."""

import pytest

from arcade.replay.log import parse
from arcade.replay.recorder import verified, verify
from arcade.replay.timeline import ReplayTimeline
from tests.record import missing_recordings
from tests.support.games import DATA, ENDING_MODES, REPLAYS, finished

RECORDED = sorted(REPLAYS.glob("*.log"))


@pytest.mark.parametrize("path", RECORDED, ids=lambda path: path.stem)
def test_a_recorded_game_still_gives_its_result(path):
    log = parse(path.read_bytes())
    assert verify(log).score == int(path.read_bytes().split()[-1])


@pytest.mark.parametrize(("game", "mode"), ENDING_MODES)
def test_every_mode_has_recordings(game, mode):
    assert not missing_recordings(game, mode), "run `python -m tests.record`"


def test_a_recorded_room_still_gives_its_places():
    recorder = verified(parse((DATA / "matches" / "snake-room.log").read_bytes()))
    results = [recorder.status(seat) for seat in range(4)]
    assert [(status.figures["place"], status.score) for status in results] == [
        (2, 250),
        (1, 220),
        (3, 200),
        (4, 10),
    ]


def test_seeking_agrees_with_playing_from_the_start():
    recorder = finished("tetris", "versus", bot_ms=70_000, options={"level": 4})
    jumping, walking = (
        ReplayTimeline(recorder.log),
        ReplayTimeline(recorder.log),
    )
    states = {}
    for ms in range(0, recorder.log.clock, 1000):
        walking.seek(ms)
        states[ms] = walking.game.status(), walking.game.wells[1].board
    for ms in (65_000, 20_000, 19_000, 41_000, 0, 40_000):
        jumping.seek(ms)
        assert (jumping.game.status(), jumping.game.wells[1].board) == states[ms]


def test_steps_back_undo_steps_forward():
    recorder = finished()
    timeline, moments = ReplayTimeline(recorder.log), []
    for _ in range(20):
        moments.append(timeline.clock)
        timeline.seek(timeline.next_moment())
    for moment in reversed(moments):
        timeline.step_back()
        assert timeline.clock == moment


def test_a_duel_that_an_engine_lost_and_a_puzzle_with_help_still_give_their_results():
    duel = verify(parse((DATA / "matches" / "tetris-engine.log").read_bytes()))
    assert (duel.outcome, duel.figures["place"]) == ("won", 1)
    puzzle = verify(parse((DATA / "practice" / "puzzle-given-up.log").read_bytes()))
    assert (puzzle.outcome, puzzle.figures["hints"], puzzle.figures["undos"]) == ("lost", 1, 1)
