"""A game's review: which placements cost most.

A move is blamed only if the search finds a clearly better one, reasons.py can say why it is better,
and the hint would not have given the move itself.
"""

from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from heapq import nlargest
from itertools import takewhile
from typing import NamedTuple

from arcade.games.tetris.bots.evaluation import (
    ADVICE,
    DEATH,
    SCORE,
    Weights,
    weights_for,
    worth_of_a_clear,
)
from arcade.games.tetris.bots.hint import hinted_moves_in, moves_of_the_solution
from arcade.games.tetris.bots.moves import Move
from arcade.games.tetris.bots.perfect import SURE_PIECES, perfect_clear
from arcade.games.tetris.bots.search import BeamSearch, Node
from arcade.games.tetris.history import PlacedPiece, placed_pieces
from arcade.games.tetris.review import sprint
from arcade.games.tetris.review.lines import (
    FOLLOWED_PIECES,
    LineStep,
    covered_by,
    is_tidy,
    line_of,
    prize_of,
)
from arcade.games.tetris.review.moment import ReviewedMove, advice_on, presses_to
from arcade.games.tetris.review.reasons import (
    DANGEROUS_HEIGHT,
    Case,
    Reason,
    in_words,
    led_to_a_perfect_clear,
    reason_for,
)
from arcade.games.tetris.rules.board import spawned
from arcade.games.tetris.rules.finesse import is_open_above
from arcade.games.tetris.rules.practice import PracticeWell
from arcade.games.tetris.rules.start import MOST_ROWS
from arcade.games.tetris.rules.well import PREVIEWS, Well
from arcade.kit import Game, Inputs, Report, seating_of

MOST_MOVES = 5
PRACTICE_PIECES = 200  # Practice has no end, so only its latest pieces are reviewed.

# Every piece gets a narrow search. The pieces that look worst then get a wide search.
_GLANCE_WIDTH, _CLOSE_WIDTH = 3, 24
_CLOSE_LOOKS = 16
_SEARCH_ERROR = 1.0  # Two moves whose worths differ by less are as good as each other.
_LEAST_LOSS = 2.0
_LOSS_A_HOLE = 0.8  # an extra loss, as the search repairs holes more easily than a person
_MOST_LOSS = 50.0  # the loss that a top-out counts as
_NEIGHBOURS = 2  # Mistakes within this many pieces of each other count as one mistake.
# For a plainer move, the review gives up this part of the best move's gain, up to a limit.
_GAIN_GIVEN_UP, _MOST_GIVEN_UP = 0.4, 4.0
_PIECES_OF_GIVING_UP = 3
_QUIET_LINE = 3  # the moves that are shown of a line with no big clear in it


class _Suspect(NamedTuple):
    piece: PlacedPiece
    later: Sequence[PlacedPiece]  # what the player went on to do
    is_giving_up: bool = False  # whether the player had stopped steering, to end the game


def review(
    game: Game, inputs: Inputs, seat: int, for_points: bool, report: Report
) -> list[ReviewedMove]:
    """Return the worst moments. The reported progress stays at 0 until all the inputs are read."""
    well, weights = seating_of(game).playfield(seat), SCORE if for_points else ADVICE
    pieces: Iterable[PlacedPiece] = placed_pieces(game, well, inputs)
    if isinstance(well, PracticeWell):
        pieces = _latest_that_stand(pieces, well)
    if not (well.goal_left and well.goal_left.kind == "lines"):
        return _worst_moves(pieces, well, weights, report)
    pieces = list(pieces)
    moves = _worst_moves(pieces, well, weights, report)[: sprint.MOST_OF_A_KIND]
    # One lesson for a piece is enough, and a quick way to a bad place is none.
    blamed = {move.placed.number for move in moves}
    return [*sprint.longest_pauses(pieces, blamed), *sprint.wasted_keys(pieces, blamed), *moves]


def _latest_that_stand(pieces: Iterable[PlacedPiece], well: Well) -> deque[PlacedPiece]:
    """Leave out the pieces that were taken back."""
    standing: deque[PlacedPiece] = deque(maxlen=PRACTICE_PIECES)

    def undo_to(count: int) -> None:
        while standing and standing[-1].number >= count:
            standing.pop()

    for piece in pieces:
        undo_to(piece.number)
        standing.append(piece)
    undo_to(well.figures["pieces"])
    return standing


def _worst_moves(
    pieces: Iterable[PlacedPiece], well: Well, weights: Weights, report: Report
) -> list[ReviewedMove]:
    def glances() -> Iterator[tuple[bool, float, _Suspect]]:
        for suspect in _suspects(pieces, well):
            verdict = _Judge(suspect, weights, _GLANCE_WIDTH, partial(report, 0)).verdict()
            if verdict and not _was_hinted(suspect.piece, well):
                yield not suspect.is_giving_up, verdict.loss, suspect

    suspects = [one for *_, one in nlargest(_CLOSE_LOOKS, glances(), key=lambda one: one[:2])]
    verdicts: list[ReviewedMove] = []
    for done, suspect in enumerate(suspects):
        if suspect.is_giving_up and verdicts and not suspects[0].is_giving_up:
            break  # Such moves would crowd out the mistakes that the player can learn from.
        judge = _Judge(suspect, weights, _CLOSE_WIDTH, partial(report, done / len(suspects)))
        verdicts += filter(None, [judge.verdict()])
    worst: list[ReviewedMove] = []
    for one in sorted(verdicts, key=lambda one: (-one.loss, one.piece)):
        if all(abs(one.piece - other.piece) > _NEIGHBOURS for other in worst):
            worst.append(one)
    return worst[:MOST_MOVES]


def _suspects(pieces: Iterable[PlacedPiece], well: Well) -> Iterator[_Suspect]:
    """Each piece with those that follow it. Only these few are in memory at a time."""
    window: deque[PlacedPiece] = deque()
    for piece in pieces:
        window.append(piece)
        if len(window) > FOLLOWED_PIECES:
            yield _Suspect(window.popleft(), tuple(window))
    unsteered = len(list(takewhile(_is_unsteered, reversed(window))))
    has_given_up = well.outcome == "lost" and unsteered >= _PIECES_OF_GIVING_UP
    # The stack that a won game leaves behind does not matter.
    while len(window) > (PREVIEWS if well.outcome == "won" else 0):
        yield _Suspect(window.popleft(), tuple(window), has_given_up and len(window) < unsteered)


def _is_unsteered(placed: PlacedPiece) -> bool:
    piece = placed.move.piece
    return piece == spawned(piece.shape)._replace(y=piece.y)


def _was_hinted(piece: PlacedPiece, well: Well) -> bool:
    """Whether practice would have hinted at this move, with the same stack and pieces."""
    hints = hinted_moves_in(piece.position._replace(goal=None, rows_waiting=0))[:1]
    if isinstance(well, PracticeWell):
        known = moves_of_the_solution(well.start).get((piece.board.bits, piece.number))
        hints += [known] if known else []
    return any(map(piece.move.is_same, hints))


class _Judge:
    """Compares one move with the best. Each gets its own search, to be fair to both."""

    def __init__(
        self, suspect: _Suspect, usual_weights: Weights, width: int, on_step: Callable[[], None]
    ) -> None:
        self._piece, self._later, _ = suspect
        self._width, self._on_step = width, on_step
        self._position, self._move = self._piece.position, self._piece.move
        self._weights = weights_for(self._position.goal, usual_weights)
        self._rewards_attacks = bool(self._weights.chain)

    def verdict(self) -> ReviewedMove | None:
        piece = self._piece
        # Garbage that rises under a falling piece changes the stack that the player planned for.
        is_judged = piece.board.bits == self._position.stack and len(piece.board.rows) <= MOST_ROWS
        if not is_judged or led_to_a_perfect_clear(piece, self._later):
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
        if not (clear and reason):
            return None
        return self._blame(worth_of_a_clear(clear, False, self._weights), reason, line)

    def _on_a_better_move(self) -> ReviewedMove | None:
        first_choice = self._search(None, until_sure=True)
        if not first_choice or first_choice.moves[0].is_same(self._move):
            return None
        first = first_choice.moves[0]
        played = self._search(self._move.is_same)
        best = self._search(first.is_same if self._is_easy(first) else self._is_easy)
        # If even the best move dies, the game was already lost.
        if not (played and best) or best.worth < max(DEATH / 2, played.worth + _SEARCH_ERROR):
            return None
        better = best if self._width == _GLANCE_WIDTH else self._plainest(best, played)
        loss, line = better.worth - played.worth, self._line_of(better)
        if played.worth < DEATH / 2:
            shape = self._move.piece.shape
            words = f"After this {shape} the stack was too high, with no way to survive."
            # An escape that takes a tuck, and clears nothing, would only have put the end off.
            is_an_escape = line[0].clear or is_open_above(line[0].board, line[0].move.piece)
            has_died = len(self._later) <= PREVIEWS
            return self._blame(loss, Reason(words), line) if has_died and is_an_escape else None
        if not (reason := self._reason(line)):
            return None
        loss += _LOSS_A_HOLE * reason.holes.bit_count()
        was_still_there = prize_of(line[-1].clear) == prize_of(self._line_of(played)[-1].clear)
        return self._blame(loss, reason, line, not was_still_there) if loss >= _LEAST_LOSS else None

    def _plainest(self, best: Node, played: Node) -> Node:
        """A person would first look for a line to clear, or for another place for the same piece.

        Such a move is the plainer lesson, so it is preferred if it gains nearly as much.
        """
        piece, prize = self._piece, prize_of(self._line_of(best)[-1].clear)

        def has_the_same_shape(move: Move) -> bool:
            return move.piece.shape == self._move.piece.shape and self._is_easy(move)

        def clears_a_line(move: Move) -> bool:
            (step,) = line_of(piece, [move])
            return bool(step.clear) and not covered_by(step) and self._is_easy(move)

        wants_lines = not self._rewards_attacks or len(piece.board.rows) > DANGEROUS_HEIGHT
        least = best.worth - min(_GAIN_GIVEN_UP * (best.worth - played.worth), _MOST_GIVEN_UP)
        for is_plain in [clears_a_line] * wants_lines + [has_the_same_shape]:
            plain = best if is_plain(best.moves[0]) else self._search(is_plain)
            if plain and plain.worth >= least:
                line = self._line_of(plain)
                if prize in ("", prize_of(line[-1].clear)) and self._reason(line):
                    return plain
        return best

    def _is_easy(self, move: Move) -> bool:
        """Whether a person could easily make the move. A harder move would teach nothing."""
        way = presses_to(self._position, move)
        after_the_floor = way[way.index("floor") + 1 :] if "floor" in way else ()
        return "soft" not in way and len(after_the_floor) <= 2

    def _line_of(self, node: Node) -> list[LineStep]:
        """The line up to its first big clear. One that has none is shown while it stays tidy."""
        # The last move of a search may be a hold for a piece that was not in sight.
        line = line_of(self._piece, node.moves[:PREVIEWS])
        for count, step in enumerate(line, 1):
            if prize_of(step.clear):
                return line[:count]
        return [line[0], *takewhile(is_tidy, line[1:_QUIET_LINE])]

    def _search(
        self, may_begin: Callable[[Move], bool] | None, until_sure: bool = False
    ) -> Node | None:
        search = BeamSearch(self._position, self._weights, self._width, may_begin)
        for _ in search.steps(until_sure):
            self._on_step()
        return search.best

    def _reason(self, line: Sequence[LineStep]) -> Reason | None:
        (played,) = line_of(self._piece, [self._move])
        return reason_for(Case(self._piece, self._later, played, line, self._rewards_attacks))

    def _blame(
        self, loss: float, reason: Reason, line: Sequence[LineStep], earns_its_prize: bool = False
    ) -> ReviewedMove:
        advice, first = advice_on(self._piece, line, self._rewards_attacks), line[0].clear
        prize = prize_of(line[-1].clear) if earns_its_prize and self._rewards_attacks else ""
        gain = ""
        if prize:
            gain = f", which {'leads to' if len(line) > 1 else 'makes'} a {prize}"
        elif first and not self._piece.clear:
            gain = f", which clears {in_words(len(first.rows), 'line')}"
        advice += "" if reason.names_the_clear else gain
        words, loss = f"{reason.words} Better: {advice}.", round(min(loss, _MOST_LOSS), 1)
        return ReviewedMove("move", self._piece, loss, words, line, reason.holes)
