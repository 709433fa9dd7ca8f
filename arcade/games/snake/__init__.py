"""Snake. docs/reference/python.md describes the public names."""

from arcade.games.snake.modes import NormalSnakeMode
from arcade.games.snake.rules.solo import SoloSnakeGame
from arcade.kit import GameSetup

__all__ = ["normal"]


def normal(seed: int, width: int = 39, height: int = 20) -> SoloSnakeGame:
    mode = NormalSnakeMode()
    options = mode.checked({"size": f"{width}x{height}"})
    return mode.start(GameSetup("snake", mode.name, mode.rules, seed, options))
