"""Random keys, clicks and resizes over every screen."""

import os
import random

import pytest

from arcade.core.events import Key, Mouse
from tests.support.fake_terminal import Player
from tests.support.games import finished, keep

STEPS = int(os.environ.get("ARCADE_MONKEY_STEPS", 400))
KEYS = ["enter", "up", "down", "left", "right"] * 5 + ["esc", "space", "q"] * 3
KEYS += ["end", "home", "pagedown", "tab", *"?acdlnoprtwyz+"]
SIZES = [(40, 16), (45, 30), (60, 20), (62, 17), (80, 24), (80, 24), (120, 35), (30, 9)]


@pytest.mark.parametrize("seed", range(4))
def test_nothing_crashes_and_every_stored_game_verifies(scores, cli, seed):
    keep(scores, finished())
    chance, player = random.Random(seed), None
    for _ in range(STEPS):
        if player is None or player.has_left:
            player = Player(ascii=chance.random() < 0.3)
        width, height = player.terminal.size
        roll = chance.random()
        if roll < 0.05:
            player.resize(*chance.choice(SIZES))
        elif roll < 0.25:
            motion = chance.choice(["press", "press", "release", "wheel up", "wheel down"])
            player.send(Mouse(motion, chance.randrange(width), chance.randrange(height)))
        else:
            player.send(*[Key(chance.choice(KEYS)) for _ in range(chance.choice([1, 1, 1, 3]))])
        assert not player.wait(chance.choice([0, 100, 700])).error
    assert all(cli("replay", entry.id, "--verify")[0] == 0 for entry in scores.entries())
