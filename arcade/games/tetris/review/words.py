"""A few plain words on why one line of play is worse than another."""

from collections import Counter
from collections.abc import Iterator
from itertools import pairwise

from arcade.games.tetris.bots.evaluation import DEATH, Weights, t_slot_lines
from arcade.games.tetris.bots.moves import STRIDE
from arcade.games.tetris.bots.placements import Placement
from arcade.games.tetris.bots.search import Node, Position
from arcade.games.tetris.rules.board import GRID
from arcade.games.tetris.rules.scoring import LINE_NAMES, is_difficult

_NUMBERS = ("no", "a", "two", "three", "four", "five", "six")
_MOST_REASONS = 2
_DANGEROUS_HEIGHT = 13
_SMALL_MESS = "left the stack rougher"  # worth saying only if there is nothing else


def what_went_wrong(position: Position, played: Node, better: Node, weights: Weights) -> str:
    """Explain a mistake. The harm that the move did is named before the chance that it missed."""
    missed = _missed_attacks if weights.chain else _missed_rows
    reasons = [*_endings(played, better), *_messes(position, played, better, weights)]
    reasons += missed(position, played, better)
    if len(reasons) > 1 and _SMALL_MESS in reasons:
        reasons.remove(_SMALL_MESS)
    words = "; ".join(reasons[:_MOST_REASONS]) or "left the next pieces no good place"
    lines, other_lines = (len(node.steps[0][1].cleared) for node in (played, better))
    return f"cleared {_counted(lines, 'line')}, but {words}" if lines > other_lines else words


def needless_holes(position: Position, played: Node, better: Node, weights: Weights) -> int:
    """Count the holes that the played move made.

    The count is 0 if the better move leaves as many holes, or if the move built a T-spin slot.
    """
    own, other = played.steps[0][1].stack, better.steps[0][1].stack
    is_a_roof = weights.chain and t_slot_lines(own) > t_slot_lines(position.stack)
    if is_a_roof or holes_in(own) <= holes_in(other):
        return 0
    return max(holes_in(own) - holes_in(position.stack), 0)


def _endings(played: Node, better: Node) -> Iterator[str]:
    if played.worth < DEATH / 2:
        yield "this move left no way to survive"
    elif better.meets_the_goal:
        yield f"{_counted(len(better.steps), 'piece')} could have finished it"
    elif _height_after(played) > max(_height_after(better) + 1, _DANGEROUS_HEIGHT):
        yield "kept the stack dangerously high"


def _missed_attacks(position: Position, played: Node, better: Node) -> Iterator[str]:
    """Reasons for a game in which T-spins, Tetrises and back-to-back clears earn extra."""
    (shape, own), (_, other) = played.steps[0], better.steps[0]
    own_clears = Counter(_name(placement) for _, placement in played.steps)
    missed = Counter(_name(placement) for _, placement in better.steps) - own_clears
    missed_names = [name for name in missed if name and "single" not in name]
    if _name(other) and _name(other) != _name(own):
        yield f"{_name(other)} was there"
    elif t_slot_lines(other.stack) > t_slot_lines(own.stack) and not own.spin:
        was_there = t_slot_lines(position.stack) > t_slot_lines(own.stack)
        yield "spoilt a T-spin slot" if was_there else "a T-spin slot could be built"
    elif own.cleared and position.has_chain and not is_difficult(len(own.cleared), own.spin):
        yield "broke back-to-back"
    elif missed_names:
        yield f"the other move leads to {missed_names[0]}"
    elif shape == "T" and not own.spin and better.steps[0][0] != "T":
        yield "spent the T, which could be held for a spin"


def _missed_rows(position: Position, played: Node, better: Node) -> Iterator[str]:
    goal, own, other = position.goal, played.steps[0][1], better.steps[0][1]
    if goal and goal.kind == "dig" and _dug(other, goal.rows) > _dug(own, goal.rows):
        yield "a row of garbage could be cleared"


def _messes(position: Position, played: Node, better: Node, weights: Weights) -> Iterator[str]:
    own, other = played.steps[0][1], better.steps[0][1]
    if made := needless_holes(position, played, better, weights):
        yield f"made {_counted(made, 'hole')}"
    elif holes_in(other.stack) < min(holes_in(position.stack), holes_in(own.stack)):
        yield "you could have uncovered a hole"
    elif _over_holes(own.stack) > _over_holes(other.stack):
        yield "piled more on a hole"
    elif _steps(own.stack) > _steps(other.stack):
        yield _SMALL_MESS
    elif GRID.height(own.stack) > GRID.height(other.stack):
        yield "built higher than it had to"


def _name(placement: Placement) -> str:
    """The name of a clear that is worth playing for, or "" for any other placement."""
    lines = len(placement.cleared)
    if lines and not placement.stack:
        return "a perfect clear"
    if lines and placement.spin == "full":
        return f"a T-spin {LINE_NAMES[lines].lower()}"
    return "a Tetris" if lines == 4 else ""


def _counted(count: int, unit: str) -> str:
    number = _NUMBERS[count] if count < len(_NUMBERS) else str(count)
    return f"{number} {unit}{'' if count == 1 else 's'}"


def _height_after(node: Node) -> int:
    return GRID.height(node.stack) + node.standing.rows_risen


def _dug(placement: Placement, garbage_rows: int) -> int:
    return sum(y < garbage_rows for y in placement.cleared)


def holes_in(stack: int) -> int:
    return GRID.holes(stack).bit_count()


def _over_holes(stack: int) -> int:
    holes, over = GRID.holes(stack), 0
    for rows in range(1, GRID.height(stack)):
        over |= holes << rows * STRIDE
    return (over & stack).bit_count()


def _steps(stack: int) -> int:
    """The sum of the height differences between neighbouring columns."""
    solid = stack | GRID.covered(stack)
    heights = [(solid & GRID.column(x, GRID.height(stack))).bit_count() for x in range(GRID.width)]
    return sum(abs(left - right) for left, right in pairwise(heights))
