"""One moment of a review: its words, its pictures, and the practice that starts from it."""

from collections.abc import Iterator, Sequence
from typing import Any, Literal, NamedTuple

from arcade.games.tetris.bots.keys import presses_for
from arcade.games.tetris.bots.moves import Move
from arcade.games.tetris.history import PlacedPiece
from arcade.games.tetris.review.lines import LineStep, prize_of, way_in
from arcade.games.tetris.rules.board import GRID, Board, Cells
from arcade.games.tetris.rules.practice import PracticeWell
from arcade.games.tetris.rules.scoring import LineClear
from arcade.games.tetris.rules.start import StartingPosition
from arcade.kit import Options, duration


class ReviewedMove(NamedTuple):
    kind: Literal["move", "pause", "keys"]
    placed: PlacedPiece
    loss: float  # about rows of garbage for a move, seconds for a pause, and presses for keys
    words: str
    better: Sequence[LineStep] = ()
    holes: int = 0  # the cells to mark in the picture of the move that was played
    notes: Sequence[str] = ()  # shown if there is no better move to show
    others: Sequence["ReviewedMove"] = ()  # more pauses, to step through

    @property
    def piece(self) -> int:
        """Its number, from 1."""
        return self.placed.number + 1

    @property
    def heading(self) -> str:
        if self.kind == "pause":
            return "your pauses"
        return f"piece {self.piece} at {duration(self.placed.ms)}"

    @property
    def steps(self) -> list["ReviewScene"]:
        return [scene for moment in (self, *self.others) for scene in _scenes_of(moment)]

    @property
    def step_words(self) -> str:
        return "next pause" if self.others else "next better move"

    def practice_at(self, step: int) -> Options:
        """In that practice, the hints follow the better line, or show the short way to the move."""
        placed = self.steps[step].moment.placed  # Each of a sprint's pauses has its own position.
        queue = placed.position.piece.shape + placed.position.previews
        start = StartingPosition(placed.board, placed.position.held, queue)
        moves = [one.move for one in self.better] or [placed.move]
        solution = presses_for(PracticeWell(0, start=start), moves)
        return {"fumen": start._replace(solution=solution).text}

    def in_a_line(self) -> str:
        later = [
            f"{move.piece.shape} ({caption_of(board, move, clear)})".removesuffix(" ()")
            for board, move, clear, *_ in self.better[1:]
        ]
        then = f"\nThen: {', '.join(later)}." if later else ""
        return f"{self.heading.capitalize()}: {self.words}{then}"

    def as_json(self) -> dict[str, Any]:
        position, played = self.placed.position, self.placed.move
        better = self.better[0].move if self.better else played
        return {
            "kind": self.kind,
            "piece": self.piece,
            "ms": self.placed.ms,
            "loss": self.loss,
            "words": self.words,
            "stack": self.placed.board.rows[::-1],
            "held": position.held,
            "queue": position.piece.shape + position.previews,
            "played_shape": played.piece.shape,
            "played": played.piece.cells,
            "better_shape": better.piece.shape,
            "better": better.piece.cells,
            "how": ", ".join(how_it_differs(self.placed, better)) if self.better else "",
            "pauses": [
                {"piece": one.piece, "took_ms": one.placed.took_ms}
                for one in ((self, *self.others) if self.kind == "pause" else ())
            ],
            "line": [
                {"shape": step.move.piece.shape, "cells": step.move.piece.cells}
                for step in self.better
            ],
        }


class ReviewScene(NamedTuple):
    """What the player would have seen at one move of the better line."""

    moment: ReviewedMove
    number: int  # of that move in the line, from 0
    held: str
    queue: str  # the piece in play, and the previews that were in sight at the moment itself
    chain: int
    rows_waiting: int
    rows_risen: int = 0  # The line treats them as solid, because their gaps could not be known.

    @property
    def step(self) -> LineStep | None:
        return self.moment.better[self.number] if self.moment.better else None

    @property
    def marked_holes(self) -> Cells:
        return GRID.cells_in(self.moment.holes)


def _scenes_of(moment: ReviewedMove) -> Iterator[ReviewScene]:
    position, played = moment.placed.position, moment.placed.move.piece.shape
    held, queue = position.held, position.piece.shape + position.previews
    waiting, risen = position.rows_waiting, 0
    if not moment.better:
        pieces = (held, queue) if moment.kind == "pause" else _in_play(played, held, queue)
        yield ReviewScene(moment, 0, *pieces, moment.placed.chain, waiting)
    for number, step in enumerate(moment.better):
        shape, before_a_hold = step.move.piece.shape, (held, queue)
        held, queue = _in_play(shape, held, queue)
        # If only one of the two wells uses the hold, the boxes show the choice that there was.
        pieces = (held, queue) if number or shape == played else before_a_hold
        yield ReviewScene(moment, number, *pieces, step.chain, waiting, risen)
        queue = queue[1:]
        if step.clear:
            waiting = max(waiting - step.clear.garbage(), 0)
        else:
            waiting, risen = 0, risen + waiting


def _in_play(shape: str, held: str, queue: str) -> tuple[str, str]:
    """The held piece and the queue, after any hold that it takes to bring this shape into play."""
    return (held, queue) if shape == queue[:1] else (queue[:1], held + queue[1:])


def caption_of(board: Board, move: Move, clear: LineClear | None) -> str:
    """What a picture of a move does not show: its clear, and a tuck or a spin that it takes."""
    name = "" if not clear else "Perfect clear" if clear.perfect else clear.names()[0]
    way = "" if move.spin else {"tuck": "Slid in", "spin": "Spun in"}.get(way_in(board, move))
    return ", ".join(filter(None, [way, name]))


def how_it_differs(placed: PlacedPiece, better: Move) -> list[str]:
    """What the better move takes that the player did not do: a hold or none, a tuck or a spin."""
    shape, hold = better.piece.shape, ""
    if shape != placed.move.piece.shape:
        hold = "no hold" if shape == placed.position.piece.shape else "hold"
    return [word for word in (hold, way_in(placed.board, better)) if word]


def advice_on(placed: PlacedPiece, better: Move) -> str:
    """Words for the better move."""
    position, shape, how = placed.position, better.piece.shape, how_it_differs(placed, better)
    verb = "spin" if "spin" in how else "slide" if "tuck" in how else ""
    action = f"{verb} the {shape} in" if verb else f"play the {shape}"
    if "no hold" in how:
        return f"{action} without using Hold"
    if "hold" not in how:
        return f"{action} as shown"
    if position.held:
        return f"swap with Hold and {action}"
    return f"hold the {position.piece.shape} and {action}"


def burns_a_held_i(placed: PlacedPiece, better: Sequence[LineStep]) -> bool:
    """Whether the better move spends, on no big clear, an I that the player kept in the hold."""
    takes_it = placed.position.held == better[0].move.piece.shape == "I"
    was_kept = placed.move.piece.shape != "I"
    return takes_it and was_kept and not prize_of(better[0].clear) and bool(better[-1].after.bits)
