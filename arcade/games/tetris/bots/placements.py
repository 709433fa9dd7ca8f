"""The moves of one piece on one stack, each with the stack that it leaves and that one's worth."""

from functools import cache, lru_cache
from typing import NamedTuple

from arcade.games.tetris.bots.evaluation import Weights, worth_of_a_stack
from arcade.games.tetris.bots.moves import CELLS, STRIDE, WALLS, Landings, entry, landings
from arcade.games.tetris.rules.board import FORMS, GRID, WIDTH, Piece
from arcade.games.tetris.rules.scoring import Spin

_QUIET_MOVES = 6
_CACHED_STACKS = 3000  # for the whole process, at about 2 kB each


class Placement(NamedTuple):
    worth: float
    stack: int
    cleared: tuple[int, ...]  # the heights of those rows
    rotation: int
    place: int
    spin: Spin


def all_placements(stack: int, start: Piece, weights: Weights, ceiling: int) -> list[Placement]:
    """Those that stay below the `ceiling`: the clears, and then the rest, the best first."""
    return _rated(stack, start.shape, landings(stack, start), weights, ceiling, most_quiet=None)


@lru_cache(maxsize=_CACHED_STACKS)  # the search for one piece repeats much of the last one's
def likely_placements(stack: int, shape: str, weights: Weights, ceiling: int) -> list[Placement]:
    """The same, but fewer, for a piece that is further ahead."""
    found = landings(stack, entry(stack, shape))
    return _rated(stack, shape, _tidy(stack, shape, found) or found, weights, ceiling, _QUIET_MOVES)


@cache
def _undersides(shape: str) -> list[list[int]]:
    """By rotation, the shift from a place to the lowest cell in each of the piece's columns."""
    undersides = []
    for form in FORMS[shape]:
        lowest = dict(reversed(form.cells))
        undersides.append([x - form.left + (y - form.bottom) * STRIDE for x, y in lowest.items()])
    return undersides


def _tidy(stack: int, shape: str, found: Landings) -> Landings:
    """Without the moves that leave two or more empty cells under the piece. That halves them."""
    over_a_gap = (CELLS[-1] & ~stack) << STRIDE
    over_a_deep_gap = over_a_gap & (over_a_gap << STRIDE)
    tidy: Landings = []
    for rotation, spin, places in found:
        one = two = 0
        for shift in () if spin else _undersides(shape)[rotation]:
            gap = over_a_gap >> shift
            two |= (one & gap) | (over_a_deep_gap >> shift)
            one |= gap
        if places := places & ~two:
            tidy.append((rotation, spin, places))
    return tidy


def _rated(
    stack: int, shape: str, found: Landings, weights: Weights, ceiling: int, most_quiet: int | None
) -> list[Placement]:
    walls = WALLS[GRID.height(stack)]
    first_cells = walls >> WIDTH
    clears, quiet = [], []  # of plain tuples, as most are dropped
    for rotation, spin, places in found:
        form = FORMS[shape][rotation]
        places &= CELLS[max(ceiling - form.height + 1, 0)]
        while places:
            place = places & -places
            places ^= place
            after = stack | form.bits * place
            full = (after + first_cells) & walls  # 1 more than a full row carries into its wall
            rows: tuple[int, ...] = ()
            while full:
                y = full.bit_length() // STRIDE - 1
                after, full, rows = GRID.without_row(after, y), full & WALLS[y], (y, *rows)
            placement = worth_of_a_stack(after, weights), after, rows, rotation, place, spin
            if rows:
                clears.append(placement)
            else:
                quiet.append(placement)
    quiet.sort(reverse=True)
    return list(map(Placement._make, clears + quiet[:most_quiet]))
