"""Snake. docs/python.md describes the public names."""

from typing import cast

from arcade.core.setup import Setup
from arcade.games.snake.definition import DEFINITION
from arcade.games.snake.rules.solo import Snake

__all__ = ["normal"]


def normal(seed: int, width: int = 39, height: int = 20) -> Snake:
    mode = DEFINITION.mode("normal")
    options = DEFINITION.checked_options(mode, {"size": f"{width}x{height}"})
    return cast(
        Snake, mode.start(mode.complete(Setup("snake", mode.name, mode.rules, seed, options)))
    )
