"""Tetris. `Board` and `Piece` are public; see docs/python.md."""

from arcade.games.tetris.board import Board, Piece

__all__ = ["Board", "Piece"]
