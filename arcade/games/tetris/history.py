"""The pieces of a recorded game, each with what its player saw before it."""

from collections.abc import Iterator
from typing import NamedTuple

from arcade.games.tetris.bots.moves import Move
from arcade.games.tetris.bots.search import Position
from arcade.games.tetris.rules.board import Board
from arcade.games.tetris.rules.well import Well
from arcade.kit import Game, Inputs


class PlacedPiece(NamedTuple):
    number: int  # of the pieces before it
    board: Board  # that it came down on
    position: Position  # as its turn began
    move: Move
    ms: int  # of its lock


def placed_pieces(game: Game, well: Well, inputs: Inputs) -> Iterator[PlacedPiece]:
    """Play the inputs in a new game, and yield each piece of one of its wells as it locks.

    An undo can take a piece back later. Then either its number comes again, or the well ends
    with too few pieces to include it.
    """
    count, position = 0, Position.of(well)
    for _ in _play(game, inputs):
        if well.figures["pieces"] > count:
            board, piece = well.last_lock
            yield PlacedPiece(count, board, position, Move(piece, well.last_spin), well.locked_ms)
        if well.figures["pieces"] != count:
            count, position = well.figures["pieces"], Position.of(well)


def _play(game: Game, inputs: Inputs) -> Iterator[None]:
    """Pause after each input and each timed event."""
    for ms, action in inputs:
        while (due := game.due()) is not None and due <= ms:
            game.tick()
            yield
        if action:
            game.act(ms, action)
            yield
