"""The verdict on one move.

It is blamed only if the search finds a clearly better one, and reasons.py can say why.
"""

from collections.abc import Callable, Sequence
from itertools import takewhile
from typing import NamedTuple

from arcade.games.tetris.bots.evaluation import (
    DEATH,
    Weights,
    weights_for,
    worth_of_a_clear,
)
from arcade.games.tetris.bots.moves import Move, entry, way_to
from arcade.games.tetris.bots.perfect import SURE_PIECES, perfect_clear
from arcade.games.tetris.bots.search import BeamSearch, Node
from arcade.games.tetris.history import PlacedPiece
from arcade.games.tetris.review.lines import (
    LineStep,
    covered_by,
    does_harm,
    is_a_trick,
    is_tidy,
    line_of,
    paid_off,
    prize_of,
)
from arcade.games.tetris.review.moment import ReviewedMove, advice_on, burns_a_held_i
from arcade.games.tetris.review.reasons import (
    DANGEROUS_HEIGHT,
    Case,
    Reason,
    in_words,
    is_safe,
    reason_for,
)
from arcade.games.tetris.rules.start import MOST_ROWS
from arcade.games.tetris.rules.well import PREVIEWS

GLANCE_WIDTH, CLOSE_WIDTH = 3, 24

_SEARCH_ERROR = 1.0  # Two moves whose worths differ by less are as good as each other.
_LEAST_LOSS = 1.5
_LOSS_A_HOLE = 0.8  # an extra loss, as the search repairs holes more easily than a person
_MOST_LOSS = 50.0  # the loss that a top-out counts as
# For a plainer move, the review gives up this part of the best move's gain. In a race, much of that
# gain comes from a plan that a person in a hurry would not make.
_GIVEN_UP_IN_ATTACK, _GIVEN_UP_IN_A_RACE = 0.5, 0.7
_LINE_IN_A_RACE = 3  # moves at most


class Suspect(NamedTuple):
    piece: PlacedPiece
    later: Sequence[PlacedPiece]  # what the player went on to do
    is_giving_up: bool = False  # whether the player had stopped steering, to end the game


class MoveJudge:
    """Compares one move with the best. Each gets its own search, to be fair to both."""

    def __init__(
        self, suspect: Suspect, usual_weights: Weights, width: int, on_step: Callable[[], None]
    ) -> None:
        self._piece, self._later, _ = suspect
        self._width, self._on_step = width, on_step
        self._position, self._move = self._piece.position, self._piece.move
        (self._played,) = line_of(self._piece, [self._move])
        self._weights = weights_for(self._position.goal, usual_weights)
        self._rewards_attacks = bool(self._weights.chain)

    def verdict(self) -> ReviewedMove | None:
        piece = self._piece
        # Garbage that rises under a falling piece changes the stack that the player planned for.
        is_judged = piece.board.bits == self._position.stack and len(piece.board.rows) <= MOST_ROWS
        if not is_judged or paid_off(piece, self._later):
            return None
        return self._on_a_perfect_clear() or self._on_a_better_move()

    def _on_a_perfect_clear(self) -> ReviewedMove | None:
        position = self._position
        if not self._rewards_attacks or position.rows_waiting:
            return None
        moves = perfect_clear(position, SURE_PIECES)
        if not moves or perfect_clear(position, may_begin=self._move.is_same):
            return None
        line = line_of(self._piece, moves)
        clear, reason = line[-1].clear, self._reason(line)
        if not (clear and reason) or any(map(is_a_trick, line)):
            return None
        return self._blame(worth_of_a_clear(clear, False, self._weights), reason, line)

    def _on_a_better_move(self) -> ReviewedMove | None:
        first_choice = self._search(None, until_sure=True)
        if not first_choice or first_choice.moves[0].is_same(self._move):
            return None
        first = first_choice.moves[0]
        played = self._search(self._move.is_same)
        best = self._search(first.is_same if self._can_be_advised(first) else self._can_be_advised)
        # If even the best move dies, the game was already lost.
        if not (played and best) or best.worth < max(DEATH / 2, played.worth - _SEARCH_ERROR):
            return None
        better = best if self._width == GLANCE_WIDTH else self._plainest(best, played)
        loss, line = better.worth - played.worth, self._line_of(better)
        if played.worth < DEATH / 2:
            shape = self._move.piece.shape
            words = f"This {shape} went too high, and left no way to survive."
            has_died = len(self._later) <= PREVIEWS
            return self._blame(loss, Reason(words), line) if has_died and is_safe(line[0]) else None
        if not (reason := self._reason(line)):
            return None
        # The search can repair almost anything. So if a move seals several holes, it is enough that
        # the search finds another move as good.
        is_clear = loss >= _SEARCH_ERROR or reason.sealed_holes > 1
        loss += _LOSS_A_HOLE * reason.holes.bit_count()
        if not is_clear or (loss < _LEAST_LOSS and self._width != GLANCE_WIDTH):
            return None
        was_still_there = prize_of(line[-1].clear) == prize_of(self._line_of(played)[-1].clear)
        return self._blame(loss, reason, line, len(line) == 1 or not was_still_there)

    def _plainest(self, best: Node, played: Node) -> Node:
        """A person would first look for a line to clear, or for another place for the same piece.

        Such a move is the plainer lesson, so it is preferred if it gains nearly as much.
        """
        piece, best_line = self._piece, self._line_of(best)
        prize = prize_of(best_line[-1].clear)
        if prize and len(best_line) == 1:
            return best

        def has_the_same_shape(move: Move) -> bool:
            return move.piece.shape == self._move.piece.shape and self._can_be_advised(move)

        def clears_a_line(move: Move) -> bool:
            (step,) = line_of(piece, [move])
            return bool(step.clear) and not covered_by(step) and self._can_be_advised(move)

        wants_lines = not self._rewards_attacks or len(piece.board.rows) > DANGEROUS_HEIGHT
        gain = max(best.worth - played.worth, _SEARCH_ERROR)
        part = _GIVEN_UP_IN_ATTACK if self._rewards_attacks else _GIVEN_UP_IN_A_RACE
        least = best.worth - part * gain
        for is_plain in [clears_a_line] * wants_lines + [has_the_same_shape]:
            plain = best if is_plain(best.moves[0]) else self._search(is_plain)
            if plain and plain.worth >= least:
                line = self._line_of(plain)
                if prize in ("", prize_of(line[-1].clear)) and self._reason(line):
                    return plain
        return best

    def _can_be_advised(self, move: Move) -> bool:
        """A move that is hard to make teaches nothing. Nor does one harm in place of another."""
        (step,) = line_of(self._piece, [move])
        if does_harm(self._played) and does_harm(step) and not prize_of(step.clear):
            return False
        stack, in_play, shape = self._position.stack, self._position.piece, move.piece.shape
        way = way_to(stack, in_play if shape == in_play.shape else entry(stack, shape), move) or ()
        after_the_floor = way[way.index("floor") + 1 :] if "floor" in way else ()
        return "soft" not in way and len(after_the_floor) <= 2

    def _line_of(self, node: Node) -> list[LineStep]:
        """The line up to its point: a big clear or, in a race, any clear. Else its first move."""
        # The last move of a search may be a hold for a piece that was not in sight.
        first, *later = line_of(self._piece, node.moves[:PREVIEWS])
        if self._rewards_attacks:
            line = [first, *takewhile(lambda step: not is_a_trick(step), later)]
            ends = [count for count, step in enumerate(line, 1) if prize_of(step.clear)]
            return line[: min(ends, default=1)]
        line = [first, *takewhile(is_tidy, later[: _LINE_IN_A_RACE - 1])]
        return line[: max((count for count, step in enumerate(line, 1) if step.clear), default=1)]

    def _search(
        self, may_begin: Callable[[Move], bool] | None, until_sure: bool = False
    ) -> Node | None:
        search = BeamSearch(self._position, self._weights, self._width, may_begin)
        for _ in search.steps(until_sure):
            self._on_step()
        return search.best

    def _reason(self, line: Sequence[LineStep]) -> Reason | None:
        return reason_for(Case(self._piece, self._later, self._played, line, self._rewards_attacks))

    def _blame(
        self, loss: float, reason: Reason, line: Sequence[LineStep], earns_its_prize: bool = False
    ) -> ReviewedMove:
        advice, first = advice_on(self._piece, line[0].move), line[0].clear
        prize = prize_of(line[-1].clear) if earns_its_prize and self._rewards_attacks else ""
        gain = ""
        if prize:
            gain = f", which {'leads to' if len(line) > 1 else 'makes'} a {prize}"
        elif first and not self._piece.clear:
            gain = f", which clears {in_words(len(first.rows), 'line')}"
        advice += "" if reason.names_the_clear else gain
        if self._rewards_attacks and burns_a_held_i(self._piece, line):
            advice += ", though that spends your held I"
        words, loss = f"{reason.words} Better: {advice}.", round(min(loss, _MOST_LOSS), 1)
        return ReviewedMove("move", self._piece, loss, words, line, reason.holes)
