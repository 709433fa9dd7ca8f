"""The pieces of a recorded game, each with what its player saw before it."""

from collections.abc import Iterator
from typing import NamedTuple

from arcade.games.tetris.bots.moves import Move
from arcade.games.tetris.bots.search import Position
from arcade.games.tetris.rules.board import Board
from arcade.games.tetris.rules.finesse import Fault
from arcade.games.tetris.rules.scoring import LineClear
from arcade.games.tetris.rules.well import Well
from arcade.kit import Game, Inputs


class PlacedPiece(NamedTuple):
    number: int  # of the pieces before it
    board: Board  # that it came down on
    position: Position  # as its turn began
    move: Move
    ms: int  # of its lock
    took_ms: int  # since the lock before it
    clear: LineClear | None
    chain: int  # as `Well.chain`, before this piece
    fault: Fault | None


def placed_pieces(game: Game, well: Well, inputs: Inputs) -> Iterator[PlacedPiece]:
    """Play the inputs in a new game, and yield each piece of one of its wells as it locks.

    An undo can take a piece back later. Then either its number comes again, or the well ends
    with too few pieces to include it.
    """
    count, position, began_ms, chain, last_clear = 0, Position.of(well), 0, well.chain, None
    for _ in _play(game, inputs):
        if well.figures["pieces"] > count:
            board, piece = well.last_lock
            move, ms = Move(piece, well.last_spin), well.locked_ms
            clear = None if well.last_clear is last_clear else well.last_clear
            yield PlacedPiece(
                count, board, position, move, ms, ms - began_ms, clear, chain, well.fault
            )
        if well.figures["pieces"] != count:
            count, position = well.figures["pieces"], Position.of(well)
            began_ms, chain, last_clear = well.locked_ms, well.chain, well.last_clear


def _play(game: Game, inputs: Inputs) -> Iterator[None]:
    """Pause after each input and each timed event."""
    for ms, action in inputs:
        while (due := game.due()) is not None and due <= ms:
            game.tick()
            yield
        if action:
            game.act(ms, action)
            yield
