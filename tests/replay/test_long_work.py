"""A long log is played in short stretches, with a report after each, and in bounded memory."""

import pickle
import tracemalloc
from itertools import pairwise

import pytest

from arcade.cli.cast import cast_lines
from arcade.draw.look import Appearance
from arcade.games.snake.rules.solo import SoloSnakeGame
from arcade.replay.log import GameLog, parse
from arcade.replay.recorder import Recorder, verify
from arcade.replay.timeline import ReplayTimeline
from tests.support.games import setup_of


def idle_log(ms, size="200x200", inputs=0):
    """On a board that wraps, a snake that nobody steers never dies."""
    log = GameLog(setup_of("snake", "wrap", options={"size": size, "speed": 9}))
    for _ in range(inputs):
        log.add("right")
    log.clock, log.final_score = ms, 0
    return log


@pytest.fixture
def calls(monkeypatch):
    """Counts the calls into the rules."""
    count = [0]

    def counted(real):
        def call(*arguments):
            count[0] += 1
            real(*arguments)

        return call

    for name in ("tick", "act"):
        monkeypatch.setattr(SoloSnakeGame, name, counted(getattr(SoloSnakeGame, name)))
    return count


def refuted(log, report):
    with pytest.raises(Exception, match="not over then"):
        verify(log, report)


@pytest.mark.parametrize(
    "work",
    [
        refuted,
        lambda log, report: Recorder(log, report=report),
        lambda log, report: ReplayTimeline(log).seek(log.clock, report),
        lambda log, report: list(cast_lines(log, 0, Appearance(), {}, report)),
    ],
    ids=["verify", "resume", "seek", "cast"],
)
def test_little_is_played_between_two_reports(calls, work):
    marks, parts = [0], []
    work(idle_log(600_000, "9x9"), lambda part: (marks.append(calls[0]), parts.append(part)))
    assert max(b - a for a, b in pairwise([*marks, calls[0]])) < 1000 < calls[0]
    assert parts == sorted(parts) and 0.9 < parts[-1] <= 1


def test_a_burst_of_inputs_is_reported_too(calls):
    marks, lines_read = [0], []
    log = parse(idle_log(0, "9x9", inputs=20_000).encode(), lines_read.append)
    refuted(log, lambda part: marks.append(calls[0]))
    assert max(b - a for a, b in pairwise([*marks, calls[0]])) < 1000 < calls[0]
    assert len(lines_read) > 3


def test_opening_a_replay_plays_nothing(calls):
    ReplayTimeline(idle_log(86_400_000))
    assert calls == [0]


def test_snapshots_of_a_large_board_are_thinned_and_stay_right():
    log = idle_log(1_000_000)
    tracemalloc.start()
    timeline = ReplayTimeline(log)
    timeline.seek(log.clock)
    held = tracemalloc.get_traced_memory()[0]
    tracemalloc.stop()
    assert held < 6 * 2**20 < 50 * len(pickle.dumps(timeline.game))
    for ms in (777_777, 20_000, 500_001):
        timeline.seek(ms)
        assert timeline.game.body == Recorder(idle_log(ms)).game.body
