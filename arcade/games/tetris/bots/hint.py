"""Hints that are found within a frame: the move to make, and the presses for it.

They serve practice, and the puzzles of rules 1, whose logs do not hold their hints.
"""

from functools import lru_cache

from arcade.games.tetris.bots.evaluation import weights_for
from arcade.games.tetris.bots.keys import first_playable, press_all
from arcade.games.tetris.bots.moves import Move, entry
from arcade.games.tetris.bots.perfect import perfect_clear
from arcade.games.tetris.bots.search import BeamSearch, Position
from arcade.games.tetris.rules.board import Piece
from arcade.games.tetris.rules.finesse import Way
from arcade.games.tetris.rules.practice import PracticeWell
from arcade.games.tetris.rules.start import StartingPosition

_WIDTH = 10  # a hint is found within its frame, so it may take only a few milliseconds

_perfect_clear = lru_cache(maxsize=64)(perfect_clear)


def hint_for(well: PracticeWell) -> tuple[Move, Way] | None:
    """None if it finds no way to the goal. The move stays for as long as it can be reached."""
    known = moves_of_the_solution(well.start).get((well.board.bits, well.figures["pieces"]))
    if known and (hint := first_playable(well, [known], well.unbound)):
        return hint
    now = Position.of(well)
    # The advice is looked for again only if a hold, or then a move, has put it out of reach.
    for position in (_position_at_the_turn(well), now._replace(piece=well.first_place)):
        if hint := first_playable(well, hinted_moves_in(position)[:1], well.unbound):
            return hint
    return first_playable(well, hinted_moves_in(now), well.unbound)


def pieces_to_a_perfect_clear(well: PracticeWell, hinted: Piece) -> int:
    """How many pieces it takes, if this hint is the start of a perfect clear. Otherwise 0."""
    moves = _perfect_clear(_position_at_the_turn(well))
    return len(moves) if moves and moves[0].piece == hinted else 0


def _position_at_the_turn(well: PracticeWell) -> Position:
    shape, held, previews = well.pieces_at_the_turn
    piece = entry(well.board.bits, shape)
    return Position.of(well)._replace(piece=piece, held=held, previews=previews, can_hold=True)


@lru_cache(maxsize=64)
def hinted_moves_in(position: Position) -> list[Move]:
    """The move to hint at, and then others in case the player cannot make that one."""
    search = BeamSearch(position, weights_for(position.goal), _WIDTH)
    best = search.run()
    if position.goal:
        return best.moves[:1] if best and best.meets_the_goal else []
    return [*_perfect_clear(position)[:1], *search.first_moves()]


@lru_cache(maxsize=64)
def moves_of_the_solution(start: StartingPosition) -> dict[tuple[int, int], Move]:
    """Each of its moves, by the stack before it and how many pieces were placed by then."""
    well, moves = PracticeWell(0, start=start), {}
    for press in start.solution:
        before = well.board.bits, well.figures["pieces"]
        press_all(well, [press])
        if well.figures["pieces"] > before[1]:
            moves[before] = Move(well.last_lock[1], well.last_spin)
    return moves
