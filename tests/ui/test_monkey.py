"""Random keys, clicks, resizes and kills over every screen, alone and on a host."""

import os
import random

import pytest

from arcade.core.events import Key, MouseEvent
from arcade.ui.start.friends import LocalSession
from tests.support.fake_terminal import Player
from tests.support.games import finished, keep

STEPS = int(os.environ.get("ARCADE_MONKEY_STEPS", 400))
SEEDS = range(int(os.environ.get("ARCADE_MONKEY_SEEDS", 4)))
KEYS = ["enter", "up", "down", "left", "right"] * 5 + ["esc", "space", "q"] * 3
KEYS += ["end", "home", "pagedown", "tab", *"?abcdfhlmnoprtuvwxyzg+-"]
SIZES = [(40, 16), (45, 30), (60, 20), (62, 17), (80, 24), (80, 24), (120, 35), (30, 9)]
COMMANDS = ["", "", "tetris --room a", "tetris --room a --bots 1", "snake --room a", "watch ada"]
COMMANDS += ["snake --room b --teams 2 --series 2 --bots 2", "tetris --teams 2 --series 2"]
REFUSALS = ("taken over", "sent out", "nobody called")


def meddle(player, chance):
    width, height = player.terminal.size
    roll = chance.random()
    if roll < 0.01:
        player.hang_up()
    elif roll < 0.05:
        player.resize(*chance.choice(SIZES))
    elif roll < 0.25:
        motion = chance.choice(
            ["press", "press", "right press", "release", "wheel up", "wheel down"]
        )
        player.send(MouseEvent(motion, chance.randrange(width), chance.randrange(height)))
    else:
        player.send(*[Key(chance.choice(KEYS)) for _ in range(chance.choice([1, 1, 1, 3]))])
    player.wait(chance.choice([0, 100, 700]))


def every_stored_game_verifies(scores, cli):
    return all(cli("replay", entry.id, "--verify")[0] == 0 for entry in scores.entries())


@pytest.mark.parametrize("seed", SEEDS)
def test_alone(scores, cli, seed):
    keep(scores, finished())
    chance, player, killed = random.Random(seed), None, []
    for _ in range(STEPS):
        if player and chance.random() < 0.01:
            killed.append(player)  # kept, so that nothing of it gets to tidy up
            player = None
        if player is None or player.has_left:
            player = Player(ascii=chance.random() < 0.3, session=LocalSession())
        meddle(player, chance)
        assert not (player.error or player.notes)
    assert every_stored_game_verifies(scores, cli)


@pytest.mark.parametrize("seed", SEEDS)
def test_on_a_host(host, scores, cli, seed):
    chance = random.Random(seed)
    for _ in range(STEPS):
        if len(host.visitors) < 4:
            name = chance.choice(["ada", "bob", "cy", "dee", "えみ"])
            player = host.visit(name, chance.choice(COMMANDS), ascii=chance.random() < 0.3)
        else:
            meddle(player := chance.choice(host.visitors), chance)
        assert not player.error or any(words in player.error for words in REFUSALS)
    for visitor in list(host.visitors):
        if not visitor.has_left:
            visitor.hang_up()
    host.wait(600_000)
    assert not (host.lobby.rooms or host.lobby.people or host.lobby.subscribers)
    assert every_stored_game_verifies(scores, cli)
