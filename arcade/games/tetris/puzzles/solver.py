"""Solving a puzzle with the bot's search, and proving the solution through the real rules."""

from typing import NamedTuple

from arcade.games.tetris.bots.evaluation import weights_for
from arcade.games.tetris.bots.keys import presses_for
from arcade.games.tetris.bots.moves import Move
from arcade.games.tetris.bots.search import BeamSearch, Position
from arcade.games.tetris.rules.board import Board
from arcade.games.tetris.rules.goal import Goal
from arcade.games.tetris.rules.puzzle import PuzzleWell
from arcade.games.tetris.rules.start import StartingPosition


class Line(NamedTuple):
    """A stack, and moves that meet the goal on it."""

    board: Board
    goal: Goal
    moves: list[Move]


def solve(puzzle: StartingPosition, width: int) -> list[Move]:
    """The shortest solution that it finds, or no moves."""
    best = BeamSearch(Position.of(PuzzleWell(puzzle)), weights_for(puzzle.goal), width).run()
    return best.moves if best and best.meets_the_goal else []


def proved(puzzle: StartingPosition, moves: list[Move]) -> StartingPosition | None:
    """The puzzle with these moves as its solution, if the rules agree that they solve it."""
    well = PuzzleWell(puzzle)
    presses = presses_for(well, moves)
    return puzzle._replace(solution=presses) if well.outcome == "won" else None
