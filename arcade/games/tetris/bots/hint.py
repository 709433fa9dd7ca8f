"""Hints that are found within a frame: the move to make, and the presses for it.

They serve practice, and the puzzles of rules 1, whose logs do not hold their hints.
"""

from functools import lru_cache

from arcade.games.tetris.bots.evaluation import weights_for
from arcade.games.tetris.bots.keys import first_playable, press_all
from arcade.games.tetris.bots.moves import Move
from arcade.games.tetris.bots.search import BeamSearch, Position
from arcade.games.tetris.rules.finesse import Way
from arcade.games.tetris.rules.practice import PracticeWell
from arcade.games.tetris.rules.start import StartingPosition

_WIDTH = 10  # a hint is found within its frame, so it may take only a few milliseconds


def hint_for(well: PracticeWell) -> tuple[Move, Way] | None:
    """None if it finds no way to the goal. The move stays for as long as it can be reached."""
    known = moves_of_the_solution(well.start).get((well.board.bits, well.figures["pieces"]))
    if known and (hint := first_playable(well, [known], well.unbound)):
        return hint
    position = Position.of(well)
    for piece in (well.first_place, well.piece):
        moves = _best_moves(position._replace(piece=piece))
        if hint := first_playable(well, moves if piece == well.piece else moves[:1], well.unbound):
            return hint
    return None


@lru_cache(maxsize=64)
def _best_moves(position: Position) -> list[Move]:
    search = BeamSearch(position, weights_for(position.goal), _WIDTH)
    best = search.run()
    if position.goal:
        return best.moves[:1] if best and best.meets_the_goal else []
    return list(search.first_moves())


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
