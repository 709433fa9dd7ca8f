"""Snake. docs/python.md describes the public names."""

from typing import cast

from arcade.core.setup import Setup
from arcade.games.snake.cabinet import CABINET
from arcade.games.snake.rules import Snake

__all__ = ["normal"]


def normal(seed: int, width: int = 39, height: int = 20) -> Snake:
    mode = CABINET.mode("normal")
    options = CABINET.checked_options(mode, {"size": f"{width}x{height}"})
    return cast(
        Snake, mode.start(mode.complete(Setup("snake", mode.name, mode.rules, seed, options)))
    )
