"""An opener that is being built: what is left to do, and whether the pieces can still do it.

The trainer's rules rest on these answers. So they come from searches that try every way, and never
from one that a change of weights could alter.
"""

from functools import lru_cache
from typing import NamedTuple

from arcade.games.tetris.bots.moves import Move, entry, moves_of
from arcade.games.tetris.bots.perfect import SURE_PIECES, perfect_clear
from arcade.games.tetris.bots.search import Position
from arcade.games.tetris.openers.shapes import Opener, Place, places_in
from arcade.games.tetris.rules.board import GRID, SHAPES
from arcade.games.tetris.rules.goal import Goal
from arcade.games.tetris.rules.scoring import LineClear
from arcade.kit import Rng

_CACHED_POSITIONS = 4096
_MOST_DEALS = 20_000  # Even the DT cannon is built by one deal in forty.


class Build(NamedTuple):
    is_mirrored: bool
    stack: int
    places: tuple[Place, ...]  # that are still empty
    payoff: tuple[Goal, ...]  # the clears that are still to make

    @classmethod
    def of(cls, opener: Opener, is_mirrored: bool) -> "Build":
        return cls(is_mirrored, 0, places_in(opener.picture, is_mirrored), opener.payoff)

    def place_for(self, shape: str) -> Place | None:
        return next((place for place in self.places if place.shape == shape), None)

    def after(self, move: Move) -> "Build | None":
        """None if the piece has a place and is not in it, or if it is in another piece's place.

        A piece that has no place may go anywhere else.
        """
        bits, own = move.bits, self.place_for(move.piece.shape)
        others = [place for place in self.places if place is not own]
        if (own and own.bits != bits) or any(bits & place.bits for place in others):
            return None
        stack = self.stack | bits
        rows = tuple(y for y in range(GRID.height(stack)) if GRID.row(stack, y) == GRID.full_row)
        stack = GRID.without_rows(stack, rows)
        places = tuple(place._replace(bits=GRID.without_rows(place.bits, rows)) for place in others)
        goal = self.payoff[0].after(LineClear(0, rows, move.spin, False, 0, not stack))
        payoff = (goal, *self.payoff[1:]) if goal.rows else self.payoff[1:]
        return Build(self.is_mirrored, stack, places, payoff)


def next_move(build: Build, pieces: str, may_tuck: bool = True) -> Move | None:
    """A move from which the opener can be finished, or None if there is none.

    The hold lets either of the first two `pieces` be played. Without `may_tuck`, the shape must be
    built by plain drops.
    """
    dead_ends: set[tuple[Build, str]] = set()

    def search(build: Build, pieces: str) -> Move | None:
        if not build.places and build.payoff[0].kind == "perfect":
            return _start_of_a_perfect_clear(build.stack, pieces[: SURE_PIECES + 1])
        if (build, pieces) not in dead_ends:
            for index, shape in enumerate(pieces[:2]):
                for move, after in _steps(build, shape, may_tuck):
                    if not after.payoff or search(after, pieces[:index] + pieces[index + 1 :]):
                        return move
            dead_ends.add((build, pieces))
        return None

    return search(build, pieces)


def can_place(build: Build, shape: str, later_pieces: str, may_tuck: bool) -> bool:
    """Whether this piece can go into its place or its T-spin now, and the opener still follow."""
    steps = _steps(build, shape, may_tuck)
    return any(not after.payoff or next_move(after, later_pieces, may_tuck) for _, after in steps)


def deal_for(build: Build, rng: Rng) -> str:
    """Whole bags, with which plain drops build the shape, and the payoff follows at once."""
    bags = len(build.payoff) + 2  # The last bag only fills the previews.
    for _ in range(_MOST_DEALS):
        pieces = "".join(shape for _ in range(bags) for shape in rng.shuffled(SHAPES))
        if next_move(build, pieces, may_tuck=False):
            return pieces
    raise AssertionError("no deal builds this opener, so its picture or its payoff is wrong")


@lru_cache(maxsize=_CACHED_POSITIONS)
def _steps(build: Build, shape: str, may_tuck: bool) -> list[tuple[Move, Build]]:
    """The move into this piece's place or, for a T that has none, the spins of the payoff."""
    if place := build.place_for(shape):
        if not may_tuck and place.bits & GRID.covered(build.stack):
            return []
        moves = (move for move in moves_of(build.stack, shape) if move.bits == place.bits)
        return [(move, after) for move in moves if (after := build.after(move))]
    spins = moves_of(build.stack, shape, "full") if shape == "T" else ()
    steps = [(move, after) for move in spins if (after := build.after(move))]
    return [(move, after) for move, after in steps if len(after.payoff) < len(build.payoff)]


@lru_cache(maxsize=_CACHED_POSITIONS)
def _start_of_a_perfect_clear(stack: int, pieces: str) -> Move | None:
    position = Position(stack, entry(stack, pieces[1]), pieces[2:], held=pieces[0])
    return next(iter(perfect_clear(position, SURE_PIECES)), None)
