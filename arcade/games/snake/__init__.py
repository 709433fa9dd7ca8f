"""Snake. docs/python.md describes the public names."""

from arcade.core.setup import Setup
from arcade.games.snake.definition import NormalMode
from arcade.games.snake.rules.solo import Snake

__all__ = ["normal"]


def normal(seed: int, width: int = 39, height: int = 20) -> Snake:
    mode = NormalMode()
    options = mode.checked({"size": f"{width}x{height}"})
    return mode.start(Setup("snake", mode.name, mode.rules, seed, options))
