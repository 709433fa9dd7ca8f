"""Snake. docs/python.md describes the public names."""

from arcade.core.setup import GameSetup
from arcade.games.snake.modes import NormalSnakeMode
from arcade.games.snake.rules.solo import SoloSnakeGame

__all__ = ["normal"]


def normal(seed: int, width: int = 39, height: int = 20) -> SoloSnakeGame:
    mode = NormalSnakeMode()
    options = mode.checked({"size": f"{width}x{height}"})
    return mode.start(GameSetup("snake", mode.name, mode.rules, seed, options))
