"""A game's review: which placements cost most, by the bot's search and the mode's goal."""

from collections.abc import Callable
from functools import partial
from heapq import nlargest
from typing import NamedTuple

from arcade.games.tetris.bots.evaluation import ADVICE, DEATH, SCORE, Weights, weights_for
from arcade.games.tetris.bots.keys import presses_for
from arcade.games.tetris.bots.moves import Move, entry, way_to
from arcade.games.tetris.bots.search import BeamSearch, Node, Position
from arcade.games.tetris.history import PlacedPiece, placed_pieces
from arcade.games.tetris.review.view import ReviewedMove, ReviewScene
from arcade.games.tetris.review.words import holes_in, needless_holes, what_went_wrong
from arcade.games.tetris.rules.finesse import TURNS, Way
from arcade.games.tetris.rules.practice import PracticeWell
from arcade.games.tetris.rules.start import MOST_ROWS, StartingPosition
from arcade.games.tetris.rules.well import Well
from arcade.kit import Game, Inputs, Report, seating_of

MOST_MOVES = 5

# Every piece gets a narrow search. The pieces that look worst then get a wide search.
_GLANCE_WIDTH, _CLOSE_WIDTH = 3, 24
_CLOSE_LOOKS = 16
_LEAST_LOSS = 1.5  # A smaller loss could be the search's own error.
_LOSS_A_HOLE = 0.8  # an extra loss, as the search repairs holes more easily than a person
_MOST_LOSS = 50.0  # the loss that a top-out counts as
_NEIGHBOURS = 2  # Mistakes within this many pieces of each other count as one mistake.


class _Judgement(NamedTuple):
    loss: float
    piece: PlacedPiece
    played: Node
    better: Node


def review(
    game: Game, inputs: Inputs, seat: int, for_points: bool, report: Report
) -> list[ReviewedMove]:
    """Return the worst moves. The reported progress stays at 0 until all the inputs are read."""
    usual_weights = SCORE if for_points else ADVICE
    suspects = _suspects(
        game, seating_of(game).playfield(seat), inputs, usual_weights, partial(report, 0)
    )
    close_looks = [
        _judge(piece, usual_weights, _CLOSE_WIDTH, partial(report, done / len(suspects)))
        for done, piece in enumerate(suspects)
    ]
    worst: list[_Judgement] = []
    for one in sorted(filter(None, close_looks), key=_by_loss, reverse=True):
        is_new = all(abs(one.piece.number - other.piece.number) > _NEIGHBOURS for other in worst)
        if one.loss >= _LEAST_LOSS and is_new:
            worst.append(one)
    return [_reviewed(one, usual_weights) for one in worst[:MOST_MOVES]]


def _suspects(
    game: Game, well: Well, inputs: Inputs, usual_weights: Weights, on_step: Callable[[], None]
) -> list[PlacedPiece]:
    """The pieces that look worst at a glance. The others are forgotten as the game is played."""
    kept: list[_Judgement] = []
    for piece in placed_pieces(game, well, inputs):
        kept = [one for one in kept if one.piece.number < piece.number]
        if len(piece.board.rows) > MOST_ROWS:
            continue
        if glance := _judge(piece, usual_weights, _GLANCE_WIDTH, on_step):
            worst = nlargest(_CLOSE_LOOKS, [*kept, glance], key=_by_loss)
            if not isinstance(well, PracticeWell):
                kept = worst
            elif glance in worst:
                # Keep the piece that drops out of the worst too, in case this piece is undone.
                kept.append(glance)
    standing = [one for one in kept if one.piece.number < well.figures["pieces"]]
    return [one.piece for one in nlargest(_CLOSE_LOOKS, standing, key=_by_loss)]


def _by_loss(judgement: _Judgement) -> tuple[float, int]:
    return judgement.loss, -judgement.piece.number


def _judge(
    piece: PlacedPiece, usual_weights: Weights, width: int, on_step: Callable[[], None]
) -> _Judgement | None:
    """Compare the played move with the best move. Each gets its own search, to be fair to both."""
    weights = weights_for(piece.position.goal, usual_weights)

    def best_after(may_begin: Callable[[Move], bool] | None) -> Node | None:
        search = BeamSearch(piece.position, weights, width, may_begin)
        for _ in search.steps(until_the_first_move_is_sure=not may_begin):
            on_step()
        return search.best

    is_easy = partial(_is_easy, piece.position)
    best = best_after(None)
    if best and not (best.moves[0].is_same(piece.move) or is_easy(best.moves[0])):
        best = best_after(is_easy)
    if not best or best.moves[0].is_same(piece.move):
        return None
    played, better = best_after(piece.move.is_same), best_after(best.moves[0].is_same)
    # If even the better move dies, the game was already lost.
    if not (played and better) or better.worth < DEATH / 2:
        return None
    if _is_a_clean_clear_in_a_sprint(piece.position, played):
        return None
    holes = needless_holes(piece.position, played, better, weights)
    loss = better.worth - played.worth + _LOSS_A_HOLE * holes
    return _Judgement(min(loss, _MOST_LOSS), piece, played, better)


def _way_to(position: Position, move: Move) -> Way:
    shape = move.piece.shape
    start = position.piece if shape == position.piece.shape else entry(position.stack, shape)
    return way_to(position.stack, start, move) or ()


def _is_easy(position: Position, move: Move) -> bool:
    """Whether a person could easily make the move. Suggesting a harder move teaches nothing."""
    way = _way_to(position, move)
    after_the_floor = way[way.index("floor") + 1 :] if "floor" in way else ()
    return "soft" not in way and len(after_the_floor) <= 2


def _is_a_clean_clear_in_a_sprint(position: Position, played: Node) -> bool:
    _, placement = played.steps[0]
    is_a_sprint = position.goal is not None and position.goal.kind == "lines"
    makes_no_hole = holes_in(placement.stack) <= holes_in(position.stack)
    return is_a_sprint and bool(placement.cleared) and makes_no_hole


def _how(position: Position, move: Move) -> str:
    """What is special about the move, in a word or two."""
    way, words = _way_to(position, move), []
    if move.piece.shape != position.piece.shape:
        words.append("hold")
    if "floor" in way:
        words.append("spin" if way[-1] in TURNS else "tuck")
    return ", ".join(words)


def _reviewed(judgement: _Judgement, usual_weights: Weights) -> ReviewedMove:
    piece = judgement.piece
    position, moves = piece.position, judgement.better.moves
    start = StartingPosition(piece.board, position.held, position.piece.shape + position.previews)
    # The last move may be a hold for a piece that was not in sight, so it is left out.
    solution = presses_for(PracticeWell(0, start=start), moves[: len(position.previews)])
    scene = ReviewScene(
        piece.board.rows[::-1],
        start.held,
        start.queue,
        piece.move.piece.shape,
        piece.move.piece.cells,
        moves[0].piece.shape,
        moves[0].piece.cells,
        _how(position, moves[0]),
    )
    weights = weights_for(position.goal, usual_weights)
    words = what_went_wrong(position, judgement.played, judgement.better, weights)
    practice = {"fumen": start._replace(solution=solution).text}
    loss = round(judgement.loss, 1)
    return ReviewedMove(piece.number + 1, piece.ms, loss, words, scene, practice)
