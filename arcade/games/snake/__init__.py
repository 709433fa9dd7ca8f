"""Snake. docs/python.md describes the public names."""

from arcade.cabinet import Setup
from arcade.games.snake.cabinet import CABINET
from arcade.games.snake.rules import Snake

__all__ = ["normal"]


def normal(seed: int, width: int = 39, height: int = 20) -> Snake:
    options = CABINET.settle(CABINET.mode("normal"), {"size": f"{width}x{height}"})
    return CABINET.start(Setup("snake", "normal", CABINET.rules, seed, options))
