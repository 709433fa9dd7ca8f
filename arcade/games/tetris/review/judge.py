"""A game's review: choosing the moments that cost most.

Every piece gets a narrow search, and the pieces that look worst then get a wide one. A move that
the hint would have given is never blamed.
"""

from collections import deque
from collections.abc import Iterable, Iterator
from functools import partial
from heapq import nlargest
from itertools import takewhile

from arcade.games.tetris.bots.evaluation import (
    ADVICE,
    SCORE,
    Weights,
)
from arcade.games.tetris.bots.hint import hinted_moves_in, moves_of_the_solution
from arcade.games.tetris.history import PlacedPiece, placed_pieces
from arcade.games.tetris.review import sprint
from arcade.games.tetris.review.lines import (
    FOLLOWED_PIECES,
)
from arcade.games.tetris.review.moment import ReviewedMove
from arcade.games.tetris.review.verdict import CLOSE_WIDTH, GLANCE_WIDTH, MoveJudge, Suspect
from arcade.games.tetris.rules.board import spawned
from arcade.games.tetris.rules.practice import PracticeWell
from arcade.games.tetris.rules.well import PREVIEWS, Well
from arcade.kit import Game, Inputs, Report, seating_of

MOST_MOVES = 5
PRACTICE_PIECES = 200  # Practice has no end, so only its latest pieces are reviewed.

_CLOSE_LOOKS = 16
_NEIGHBOURS = 2  # Mistakes within this many pieces of each other count as one mistake.
_PIECES_OF_GIVING_UP = 3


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
    # A quick way to a bad place would be no lesson.
    blamed = {move.placed.number for move in moves}
    return [*sprint.pauses(pieces), *sprint.wasted_keys(pieces, blamed), *moves]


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
    def glances() -> Iterator[tuple[bool, float, Suspect]]:
        for suspect in _suspects(pieces, well):
            verdict = MoveJudge(suspect, weights, GLANCE_WIDTH, partial(report, 0)).verdict()
            if verdict and not _was_hinted(suspect.piece, well):
                yield not suspect.is_giving_up, verdict.loss, suspect

    suspects = [one for *_, one in nlargest(_CLOSE_LOOKS, glances(), key=lambda one: one[:2])]
    verdicts: list[ReviewedMove] = []
    for done, suspect in enumerate(suspects):
        if suspect.is_giving_up and verdicts and not suspects[0].is_giving_up:
            break  # Such moves would crowd out the mistakes that the player can learn from.
        judge = MoveJudge(suspect, weights, CLOSE_WIDTH, partial(report, done / len(suspects)))
        verdicts += filter(None, [judge.verdict()])
    worst: list[ReviewedMove] = []
    for one in sorted(verdicts, key=lambda one: (-one.loss, one.piece)):
        if all(abs(one.piece - other.piece) > _NEIGHBOURS for other in worst):
            worst.append(one)
    return worst[:MOST_MOVES]


def _suspects(pieces: Iterable[PlacedPiece], well: Well) -> Iterator[Suspect]:
    """Each piece with those that follow it. Only these few are in memory at a time."""
    window: deque[PlacedPiece] = deque()
    for piece in pieces:
        window.append(piece)
        if len(window) > FOLLOWED_PIECES:
            yield Suspect(window.popleft(), tuple(window))
    unsteered = len(list(takewhile(_is_unsteered, reversed(window))))
    has_given_up = well.outcome == "lost" and unsteered >= _PIECES_OF_GIVING_UP
    # The stack that a won game leaves behind does not matter.
    while len(window) > (PREVIEWS if well.outcome == "won" else 0):
        yield Suspect(window.popleft(), tuple(window), has_given_up and len(window) < unsteered)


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
