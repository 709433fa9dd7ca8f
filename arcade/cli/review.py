"""What `arcade replay --review` prints."""

import json

from arcade.cli.output import ProgressLine
from arcade.draw.canvas import Canvas
from arcade.draw.look import Appearance
from arcade.draw.region import Region
from arcade.draw.text import duration
from arcade.draw.view import ViewContext
from arcade.games.review import ReviewedMove, Reviewer
from arcade.replay.log import GameLog
from arcade.replay.review import NOTHING_FOUND, review, reviewer_of


def review_text(log: GameLog, seat: int, is_json: bool) -> str:
    with ProgressLine() as progress:
        moves = review(log, seat, progress.of("reviewing"))
    return _as_json(moves) if is_json else _as_text(reviewer_of(log), moves)


def _as_json(moves: list[ReviewedMove]) -> str:
    return json.dumps(
        [
            {"piece": piece, "ms": ms, "loss": loss, "words": words, **scene._asdict()}
            for piece, ms, loss, words, scene, _ in moves
        ]
    )


def _as_text(reviewer: Reviewer, moves: list[ReviewedMove]) -> str:
    parts = []
    for move in moves:
        canvas = Canvas(*reviewer.view.needs(move), Appearance(ascii=True))
        reviewer.view(move, Region(canvas), ViewContext("")).draw(0)
        heading = f"Piece {move.piece} at {duration(move.ms)}: {move.words} (loss {move.loss})"
        parts.append("\n".join([heading, *["".join(row).rstrip() for row in canvas.chars]]))
    return "\n\n".join(parts) or NOTHING_FOUND
