"""What a stack and a clear are worth to the search. The unit is about one row of garbage sent."""

from functools import lru_cache
from typing import NamedTuple

from arcade.games.tetris.bots.moves import CELLS, STRIDE, WALLS
from arcade.games.tetris.rules.board import FORMS, GRID, VISIBLE, WIDTH
from arcade.games.tetris.rules.goal import Goal
from arcade.games.tetris.rules.scoring import LineClear, is_difficult

DEATH = -1000.0

_SPAWN_CELLS = GRID.of_cells((x, VISIBLE) for x in range(3, 7))
_T_POINTING_DOWN = FORMS["T"][2].bits
_FULL_ROW = GRID.full_row
_EDGES = (WALLS[-1] >> WIDTH) * GRID.of_cells((x, 0) for x in (0, 1, WIDTH - 2, WIDTH - 1))
_SAFE_HEIGHT = 12


class Weights(NamedTuple):
    # Of a stack:
    hole: float
    row_with_holes: float
    block_over_a_hole: float
    row_transition: float  # between a filled and an empty cell, side by side
    narrow_gap: float  # each cell of a gap one wide, below its top two
    ready_row: float  # that lacks only one cell
    height: float
    danger: float  # times the square of the rows above a safe height, waiting garbage included
    gap_at_the_edge: float = 0  # each cell of one in the outer two columns
    notch: float = 0  # a T-slot that lacks its roof
    # Of a slot for a T-spin, by the lines that it would clear:
    empty_slot: float = 0
    single_slot: float = 0
    double_slot: float = 0
    # In hand:
    chain: float = 0
    held_t: float = 0
    held_i: float = 0
    # Of a move:
    row_sent: float = 0
    point: float = 0
    line: float = 0  # a row that goes cannot be part of a better clear
    plain_line: float = 0  # more, for one of a clear that is neither a T-spin nor a four-line one
    broken_chain: float = 0
    wasted_t: float = 0
    small_spin: float = 0  # one that clears a single line
    row_of_the_goal: float = 0
    haste: float = 0  # the part of a clear's worth that is lost with each piece before it


# benchmarks/tune.py tunes these.
ATTACK = Weights(
    hole=-0.738,
    row_with_holes=-0.688,
    block_over_a_hole=-0.243,
    row_transition=-0.481,
    narrow_gap=-0.148,
    ready_row=0.694,
    height=-0.173,
    danger=-0.285,
    gap_at_the_edge=-0.11,
    notch=0.606,
    empty_slot=0.98,
    single_slot=1.6,
    double_slot=2.85,
    chain=0.548,
    held_t=0.242,
    held_i=0.383,
    row_sent=1.0,
    line=-0.072,
    plain_line=0.113,
    broken_chain=-1.453,
    wasted_t=-1.847,
    small_spin=-1.327,
    haste=0.005,
)
# For hints and reviews. A bot may leave a T-spin for later, but a person wants to be shown it now.
ADVICE = ATTACK._replace(haste=0.08)
# For points, where T-spins and four-line clears pay much as they do in a match.
SCORE = ADVICE._replace(row_sent=0, point=1 / 200)
# For a sprint or a perfect clear, where one clear is as good as another.
TIDY = Weights(
    hole=-1.2,
    row_with_holes=-1.5,
    block_over_a_hole=-0.15,
    row_transition=-0.3,
    narrow_gap=-0.25,
    ready_row=0,
    height=-0.05,
    danger=-0.6,
)
DIG = TIDY._replace(block_over_a_hole=-0.4, height=-0.3, row_of_the_goal=1.5, haste=0.1)


def weights_for(goal: Goal | None, without_a_goal: Weights = ADVICE) -> Weights:
    if goal is None:
        return without_a_goal
    return {"spin": ADVICE, "dig": DIG}.get(goal.kind, TIDY)


def _notches_and_slots(stack: int, covered: int, empty: int) -> tuple[int, int]:
    """Where a T's centre would be, pointing down between two blocks. A slot has a roof too."""
    left, right = stack << 1, stack >> 1
    notches = ((left & right & empty) << STRIDE) & ~(stack | left | right | covered)
    return notches, notches & ((left ^ right) >> STRIDE)


def _with_a_t_in(stack: int, slot: int) -> tuple[int, int]:
    """The stack after a T-spin in that slot, and the lines that it clears."""
    stack |= _T_POINTING_DOWN * (slot >> (STRIDE + 1))
    y, lines = slot.bit_length() // STRIDE, 0
    for start in (y * STRIDE, (y - 1) * STRIDE):
        if (stack >> start) & _FULL_ROW == _FULL_ROW:  # as GRID.without_row, without its calls
            above, below = stack >> (start + STRIDE), stack & ((1 << start) - 1)
            stack = (above << start) | below
            lines += 1
    return stack, lines


def worth_of_a_stack(stack: int, weights: Weights, has_a_t: bool = True) -> float:
    """A stack with a T-slot is rated as if the T were in it. This is the search's inner loop."""
    height = (stack.bit_length() + WIDTH) // STRIDE
    cells, walls = CELLS[height], WALLS[height]
    empty = cells ^ stack
    covered = stack >> STRIDE  # as GRID.covered, but twice as fast, and 16 rows deep
    covered |= covered >> STRIDE
    covered |= covered >> 2 * STRIDE
    covered |= covered >> 4 * STRIDE
    covered |= covered >> 8 * STRIDE
    worth = DEATH if stack & _SPAWN_CELLS else 0.0
    if has_a_t and weights.notch:
        notches, slots = _notches_and_slots(stack, covered, empty)
        if slots:
            rest, lines = _with_a_t_in(stack, slots & -slots)
            bonus = (weights.empty_slot, weights.single_slot, weights.double_slot)[lines]
            return worth + bonus + worth_of_a_stack(rest, weights, has_a_t=False)
        worth += weights.notch if notches else 0
    if holes := covered & empty:
        over = holes << STRIDE
        over |= over << STRIDE
        over |= over << 2 * STRIDE
        worth += (
            weights.hole * holes.bit_count()
            + weights.row_with_holes * ((holes + cells) & walls).bit_count()
            + weights.block_over_a_hole * (over & stack).bit_count()
        )
    filled = stack | walls
    filled_on_the_left = (filled << 1) | 1
    gaps = empty & filled_on_the_left & (filled >> 1)
    transitions = (filled ^ filled_on_the_left).bit_count() - 2 * height  # a row must have two
    other_empty = empty & (empty - (walls >> WIDTH))  # all but the first of each row
    return (
        worth
        + weights.ready_row * (height - ((other_empty + cells) & walls).bit_count())
        + weights.row_transition * transitions
        + weights.narrow_gap * (gaps & (gaps >> 2 * STRIDE)).bit_count()
        + weights.gap_at_the_edge * (gaps & _EDGES).bit_count()
        + weights.height * height
    )


def worth_of_a_height(height: int, weights: Weights) -> float:
    return weights.danger * max(height - _SAFE_HEIGHT, 0) ** 2


@lru_cache(maxsize=1000)
def worth_of_a_clear(clear: LineClear, had_a_chain: bool, weights: Weights) -> float:
    worth = weights.row_sent * clear.garbage() + weights.point * clear.points(level=1)
    worth += weights.line * len(clear.rows)
    if clear.spin and len(clear.rows) == 1:
        worth += weights.small_spin
    if not (clear.perfect or is_difficult(len(clear.rows), clear.spin)):
        worth += weights.plain_line * len(clear.rows) + weights.broken_chain * had_a_chain
    return worth
