"""Tetris. docs/reference/python.md describes the public names."""

from arcade.games.tetris.rules.board import Board, Piece
from arcade.games.tetris.rules.well import Well

__all__ = ["Board", "Piece", "marathon"]


def marathon(seed: int) -> Well:
    return Well(seed)
