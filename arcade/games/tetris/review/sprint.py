"""What costs seconds in a sprint: the longest pauses, and the key presses that were wasted."""

from collections import defaultdict
from collections.abc import Container, Iterator, Sequence
from heapq import nlargest

from arcade.games.tetris.bots.moves import moves_of
from arcade.games.tetris.history import PlacedPiece
from arcade.games.tetris.review.lines import covered_by, line_of
from arcade.games.tetris.review.moment import ReviewedMove
from arcade.games.tetris.rules.finesse import Way
from arcade.games.tetris.views.modern import PRESS_NAMES
from arcade.kit import counted

MOST_OF_A_KIND = 3

_LEAST_PAUSE_MS = 500  # on top of the usual time
_LEAST_PAUSE_TIMES = 3  # the usual time


def longest_pauses(
    pieces: Sequence[PlacedPiece], left_out: Container[int]
) -> Iterator[ReviewedMove]:
    times = sorted(piece.took_ms for piece in pieces)
    usual_ms = times[len(times) // 2] if times else 0
    least_ms = max(usual_ms + _LEAST_PAUSE_MS, _LEAST_PAUSE_TIMES * usual_ms)
    pauses = [piece for piece in pieces if piece.took_ms >= least_ms]
    lost_ms = sum(piece.took_ms - usual_ms for piece in pauses)
    in_all = "In the whole game", f"Pauses {len(pauses)}", f"Time lost {_seconds(lost_ms)}"
    shown = (piece for piece in pauses if piece.number not in left_out)
    for piece in nlargest(MOST_OF_A_KIND, shown, key=lambda piece: piece.took_ms):
        took, usual = _seconds(piece.took_ms), _seconds(usual_ms)
        words = f"You paused here. This piece took {took}, and you usually take {usual}."
        notes = "Next time", _lesson_of_a_pause(piece), "", *in_all
        yield ReviewedMove(
            "pause", piece, round((piece.took_ms - usual_ms) / 1000, 1), words, notes=notes
        )


def _lesson_of_a_pause(piece: PlacedPiece) -> str:
    """A player stops over the hold, over a choice of places, or because the stack offers none."""
    shape, played = piece.position.piece.shape, piece.move.piece.shape
    if played != shape:
        return f"You swapped the {shape} for the {played}. Decide that while it is still in Next."
    steps = [line_of(piece, [move])[0] for move in moves_of(piece.board.bits, shape, "")]
    places = sum(not covered_by(step) for step in steps)
    if places > 1:
        return f"The {shape} had {places} places with no hole. Pick one while it is still in Next."
    how_many = "only one place" if places else "no place"
    return f"The {shape} had {how_many} with no hole. Keep room for the pieces in Next."


def wasted_keys(pieces: Sequence[PlacedPiece], left_out: Container[int]) -> Iterator[ReviewedMove]:
    """The placements that wasted most presses over the whole game, as a habit is worth mending."""
    habits: dict[tuple[str, Way], list[PlacedPiece]] = defaultdict(list)
    for piece in pieces:
        if piece.fault and piece.number not in left_out:
            habits[piece.move.piece.shape, piece.fault[1]].append(piece)
    in_all = _wasted_by(pieces)
    for shape, way in nlargest(MOST_OF_A_KIND, habits, key=lambda one: _wasted_by(habits[one])):
        habit = habits[shape, way]
        worst, wasted = max(habit, key=lambda piece: _wasted_by([piece])), _wasted_by(habit)
        used = counted(len(way) + _wasted_by([worst]), "key")
        words = f"You pressed {used} to steer this {shape}, and it needs {len(way) or 'none'}."
        if len(habit) > 1:
            words += f" This placement came up {len(habit)} times, and cost {wasted} extra keys."
        presses = [PRESS_NAMES[press].replace("\n", "") for press in way]
        steps = [*presses, "then drop"] if way else ["just drop"]
        steps += (
            ["(To a wall is one key, held down.)"] if any("wall" in press for press in way) else []
        )
        notes = "The short way", *steps, "", "In the whole game", f"Wasted keys {in_all}"
        yield ReviewedMove("keys", worst, wasted, words, notes=notes)


def _wasted_by(pieces: Sequence[PlacedPiece]) -> int:
    return sum(piece.fault[0] - len(piece.fault[1]) for piece in pieces if piece.fault)


def _seconds(ms: int) -> str:
    return f"{ms / 1000:.{1 if ms >= 1000 else 2}f} s"
