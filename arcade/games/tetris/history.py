"""The pieces of a recorded game, each with what its player saw before it."""

from typing import NamedTuple

from arcade.core.game import Game, Inputs
from arcade.games.tetris.bots.moves import Move
from arcade.games.tetris.bots.search import Position
from arcade.games.tetris.rules.board import Board
from arcade.games.tetris.rules.well import Well


class PlacedPiece(NamedTuple):
    board: Board  # that it came down on
    position: Position  # as its turn began
    move: Move
    ms: int  # of its lock


def placed_pieces(game: Game, well: Well, inputs: Inputs) -> list[PlacedPiece]:
    """Play the inputs in a new game, and follow one of its wells. An undo takes its piece off."""
    placed: list[PlacedPiece] = []
    position = Position.of(well)

    def follow() -> None:
        nonlocal position
        count = well.figures["pieces"]
        if count == len(placed):
            return
        if count > len(placed):
            board, piece = well.last_lock
            placed.append(PlacedPiece(board, position, Move(piece, well.last_spin), well.locked_ms))
        del placed[count:]
        position = Position.of(well)

    for ms, action in inputs:
        while (due := game.due()) is not None and due <= ms:
            game.tick()
            follow()
        if action:
            game.act(ms, action)
            follow()
    return placed
