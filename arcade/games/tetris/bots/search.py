"""A beam search over the pieces in sight. The versus bot, hints, reviews and puzzles all use it.

After each piece it keeps only the `width` best positions. Its work is bounded by that and never by
time, so the same position always gives the same answer.

A thorough search tries every move, and drops the positions from which the goal is out of reach. If
its beam then has room for all the others, a failure proves that the goal cannot be met.
"""

from collections.abc import Callable, Iterator
from heapq import heappush, heappushpop
from math import inf
from operator import attrgetter
from typing import NamedTuple

from arcade.games.tetris.bots.evaluation import (
    DEATH,
    Weights,
    worth_of_a_clear,
    worth_of_a_height,
)
from arcade.games.tetris.bots.moves import CELLS, WALLS, Move, entry
from arcade.games.tetris.bots.placements import Placement, all_placements, likely_placements
from arcade.games.tetris.rules.board import GRID, HEIGHT, VISIBLE, WIDTH, Piece
from arcade.games.tetris.rules.goal import Goal
from arcade.games.tetris.rules.scoring import LineClear, is_difficult
from arcade.games.tetris.rules.well import Well

CELLS_A_PIECE = 4

_WORTH_OF_A_PIECE_SAVED = 1.0


class Position(NamedTuple):
    """All that the player of a well can see. Where waiting garbage has its holes is not."""

    stack: int
    piece: Piece
    previews: str
    held: str = ""
    can_hold: bool = True
    has_chain: bool = False
    combo: int = 0
    rows_waiting: int = 0
    goal: Goal | None = None

    @classmethod
    def of(cls, well: Well) -> "Position":
        return cls(
            well.board.bits,
            well.piece,
            "".join(well.previews),
            well.held or "",
            well.has_hold and well.can_hold,
            well.chain > 0,
            well.combo,
            well.rows_waiting,
            well.goal_left,
        )


class _Standing(NamedTuple):
    """What a line of play has come to, apart from its stack."""

    earned: float
    has_chain: bool
    combo: int
    rows_waiting: int
    rows_risen: int
    goal: Goal | None


class Node(NamedTuple):
    """The position after some moves."""

    worth: float
    stack: int
    spare: str  # the piece that is held, or that could have been
    standing: _Standing
    steps: tuple[tuple[str, Placement], ...] = ()  # each move's shape and placement

    @property
    def meets_the_goal(self) -> bool:
        return self.standing.goal is not None and not self.standing.goal.rows

    @property
    def moves(self) -> list[Move]:
        return [_move_of(*step) for step in self.steps]


class _Beam:
    """The best nodes after one more piece."""

    def __init__(self, width: int | None) -> None:
        self._width = width
        self._nodes: dict[object, Node] = {}
        self._worths: list[float] = []  # a heap
        self.floor = -inf  # a node that is worth no more would not be kept

    def add(self, node: Node) -> None:
        key = node.stack, node.spare, node.standing.has_chain, node.standing.goal
        if twin := self._nodes.get(key):
            self._nodes[key] = node if node.worth > twin.worth else twin
            return
        self._nodes[key] = node
        if len(self._worths) == self._width:
            heappushpop(self._worths, node.worth)
            self.floor = self._worths[0]
        else:
            heappush(self._worths, node.worth)

    def ranked(self) -> list[Node]:
        return sorted(self._nodes.values(), key=attrgetter("worth"), reverse=True)


class BeamSearch:
    def __init__(
        self,
        position: Position,
        weights: Weights,
        width: int,
        may_begin: Callable[[Move], bool] | None = None,
        is_thorough: bool = False,
    ) -> None:
        """With `may_begin`, it tries only the first moves which that allows."""
        self._position, self._weights, self._width = position, weights, width
        self._may_begin, self._is_thorough = may_begin, is_thorough
        self.has_tried_everything = is_thorough  # This stays true unless the beam overflows.
        self._after_one_move: list[Node] = []
        self.best: Node | None = None  # so far, and None if no piece can move

    def steps(self, until_the_first_move_is_sure: bool = False) -> Iterator[None]:
        """Search, with a pause after each piece that is tried on a stack."""
        stack, piece, previews, held, _, has_chain, combo, waiting, goal = self._position
        # With an empty hold, the choice between the first two pieces is the same as with one held.
        pieces = held + piece.shape + previews
        spare, queue = pieces[0], [*pieces[1:], ""]
        nodes = [Node(0, stack, spare, _Standing(0, has_chain, combo, waiting, 0, goal))]
        for depth, coming in enumerate(queue):
            beam = _Beam(self._width if depth else None)
            for node in nodes:
                for shape, kept in {node.spare: coming, coming: node.spare}.items():
                    if shape:
                        self._expand(node, shape, kept, pieces[depth + 2 :], beam)
                        yield
            if not (ranked := beam.ranked()):
                return
            self._after_one_move = self._after_one_move or ranked
            if winner := next((node for node in ranked if node.meets_the_goal), None):
                bonus = _WORTH_OF_A_PIECE_SAVED * (len(queue) - depth)
                self.best = winner._replace(worth=winner.standing.earned + bonus)
                return
            nodes, self.best = ranked[: self._width], ranked[0]
            self.has_tried_everything &= len(nodes) == len(ranked)
            is_sure = all(node.steps[0] is ranked[0].steps[0] for node in nodes)
            if is_sure and until_the_first_move_is_sure:
                return

    def run(self, until_the_first_move_is_sure: bool = False) -> Node | None:
        for _ in self.steps(until_the_first_move_is_sure):
            pass
        return self.best

    def first_moves(self) -> Iterator[Move]:
        """The best one, and then all of them, in case that one cannot be made."""
        for node in [self.best, *self._after_one_move] if self.best else []:
            yield _move_of(*node.steps[0])

    def _expand(self, node: Node, shape: str, kept: str, later: str, beam: _Beam) -> None:
        weights, left = self._weights, kept + later
        in_hand = weights.held_t if kept == "T" else weights.held_i if kept == "I" else 0
        after_no_clear = self._after_no_clear(node, shape)
        for placement in self._placements(node, shape, len(left)):
            standing = after_no_clear
            if placement.cleared:
                standing = self._after_a_clear(node, shape, placement)
            worth = placement.worth + standing.earned + in_hand + weights.chain * standing.has_chain
            is_met = standing.goal and not standing.goal.rows
            if worth > beam.floor or is_met:
                if self._is_thorough and _is_out_of_reach(standing.goal, placement.stack, left):
                    continue
                height = GRID.height(placement.stack) + standing.rows_risen
                worth += worth_of_a_height(height + standing.rows_waiting, weights)
                if height > VISIBLE and self._tops_out(placement, node, standing):
                    standing = standing._replace(earned=standing.earned + DEATH)
                    worth += DEATH
                steps = (*node.steps, (shape, placement))
                beam.add(Node(worth, placement.stack, kept, standing, steps))
            elif not placement.cleared:
                return  # the rest are worth less still

    def _placements(self, node: Node, shape: str, pieces_after: int) -> list[Placement]:
        goal, piece, allows = node.standing.goal, self._position.piece, self._may_begin
        ceiling = goal.rows if goal and goal.kind == "perfect" else HEIGHT
        if self._is_thorough and goal and goal.kind == "perfect":
            # The pieces may be enough to fill more rows than the goal names.
            spare_cells = CELLS_A_PIECE * (1 + pieces_after) - _gaps_in_used_rows(node.stack)
            ceiling = min(GRID.height(node.stack) + spare_cells // WIDTH, HEIGHT)
        if node.steps and self._is_thorough:
            return all_placements(node.stack, entry(node.stack, shape), self._weights, ceiling)
        if node.steps:
            return likely_placements(node.stack, shape, self._weights, ceiling)
        if shape != piece.shape and not self._position.can_hold:
            return []
        start = piece if shape == piece.shape else entry(node.stack, shape)
        placements = all_placements(node.stack, start, self._weights, ceiling)
        return [one for one in placements if not allows or allows(_move_of(shape, one))]

    def _after_no_clear(self, node: Node, shape: str) -> _Standing:
        """The garbage rises. It is counted as solid rows, as its holes are not known."""
        earned, has_chain, _, waiting, risen, goal = node.standing
        earned += self._weights.wasted_t if shape == "T" else 0
        return _Standing(earned, has_chain, 0, 0, risen + waiting, goal)

    def _after_a_clear(self, node: Node, shape: str, placement: Placement) -> _Standing:
        earned, had_chain, combo, waiting, risen, goal = node.standing
        weights, rows, spin = self._weights, placement.cleared, placement.spin
        has_chain = is_difficult(len(rows), spin)
        clear = LineClear(0, rows, spin, has_chain and had_chain, combo, not placement.stack)
        gain = worth_of_a_clear(clear, had_chain, weights)
        left = goal and goal.after(clear)
        if goal and left:
            gain += weights.row_of_the_goal * (goal.rows - left.rows)
        earned += gain - abs(gain) * weights.haste * len(node.steps)
        earned += weights.wasted_t if shape == "T" and not spin else 0
        waiting = waiting and max(waiting - clear.garbage(), 0)
        return _Standing(earned, has_chain, combo + 1, waiting, risen, left)

    @staticmethod
    def _tops_out(placement: Placement, before: Node, after: _Standing) -> bool:
        """Whether the piece locks above the rim, or garbage lifts the stack over it."""
        is_above_the_rim = GRID.height(placement.place) + before.standing.rows_risen > VISIBLE
        return is_above_the_rim or after.rows_risen > before.standing.rows_risen


def _is_out_of_reach(goal: Goal | None, stack: int, pieces: str) -> bool:
    """Whether these pieces surely cannot meet the goal. False does not mean that they can."""
    if not (goal and goal.rows):
        return False
    cells = CELLS_A_PIECE * len(pieces)
    if goal.kind == "perfect":
        return not pieces or _gaps_in_used_rows(stack) > cells
    if goal.kind == "dig":
        return (CELLS[goal.rows] & ~stack).bit_count() > cells
    if goal.kind == "spin" and "T" not in pieces:
        return True
    rows = range(GRID.height(stack) + goal.rows)
    gaps = sorted(WIDTH - GRID.row(stack, y).bit_count() for y in rows)
    return sum(gaps[: goal.rows]) > cells


def _gaps_in_used_rows(stack: int) -> int:
    """The number of empty cells in the rows that have a block."""
    height = GRID.height(stack)
    used_rows = (stack + CELLS[height]) & WALLS[height]  # A row with a block carries into its wall.
    return WIDTH * used_rows.bit_count() - stack.bit_count()


def _move_of(shape: str, placement: Placement) -> Move:
    return Move.at(shape, placement.rotation, placement.place, placement.spin)
