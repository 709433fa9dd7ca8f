"""What play costs on the wire, in an 80x24 xterm-256color, counting the probe after each frame."""

import re
import time
from statistics import mean, median

import pytest

from arcade.games.tetris import marathon
from tests.support.real.terminals import until

PROBE = b"\x1b[5n"
LEFT, RIGHT, TURN, DROP = b"\x1b[D", b"\x1b[C", b"\x1b[A", b" "
SEEDS = {marathon(seed).piece.shape: seed for seed in range(60)}


def cost(terminal, key, seconds=0.05):
    """The bytes that follow a key, with any more that come in the next `seconds`."""
    mark = terminal.send(key)
    terminal.expect(PROBE, mark)
    time.sleep(seconds)
    return len(terminal.output) - mark


def started(pty, shape, **how):
    terminal = pty(f"tetris --seed {SEEDS[shape]}", **how).expect(PROBE)
    time.sleep(0.05)
    cost(terminal, b"a")
    return terminal


@pytest.mark.parametrize("shape", sorted(SEEDS))
@pytest.mark.parametrize(("settings", "limit"), [("", 150), ("ghost = false\npreviews = 1", 80)])
def test_a_sideways_move(pty, config, shape, settings, limit):
    config.write_text(settings)
    terminal = started(pty, shape)
    assert median(cost(terminal, key) for key in [LEFT, RIGHT] * 4) <= limit


def test_a_piece_takes_1200_bytes_at_most(pty, tmp_path):
    """A turn, two moves and a hard drop, as benchmarks/wire.py plays it."""
    pieces = []
    for shape in SEEDS:
        terminal = started(pty, shape, env={"ARCADE_SCORES": str(tmp_path / shape)})
        for side in (LEFT, RIGHT, LEFT, RIGHT, LEFT):
            steering = sum(cost(terminal, key) for key in (TURN, side, side))
            pieces.append(steering + cost(terminal, DROP, 0.6))
    assert mean(pieces) <= 1200


@pytest.mark.parametrize("flags", ["--size large", "--mode versus"])
def test_a_snake_that_turns_does_not_make_curses_scroll_the_board(pty, flags):
    terminal = pty(f"snake {flags} --seed 3 --demo").expect(b"quit")
    mark = len(terminal.output)
    until(lambda: len(terminal.output) > mark + 6000)
    assert not re.search(rb"\x1b\[\d+;\d+r", terminal.output[mark:])  # a scrolling region
