"""What costs seconds in a sprint: the longest pauses, and the key presses that were wasted."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from heapq import nlargest

from arcade.games.tetris.history import PlacedPiece
from arcade.games.tetris.review.lines import LineStep
from arcade.games.tetris.review.moment import ReviewedMove
from arcade.games.tetris.rules.finesse import Way
from arcade.games.tetris.views.modern import PRESS_NAMES
from arcade.kit import counted

MOST_OF_A_KIND = 3

_A_GOOD_MOVE = "Your move was good", "No other move was clearly better, so you can play it at once."
_LEAST_PAUSE_MS = 500  # on top of the usual time
_LEAST_PAUSE_TIMES = 2  # the usual time


def longest_pauses(
    pieces: Sequence[PlacedPiece], better_than: Callable[[PlacedPiece], Sequence[LineStep]]
) -> Iterator[ReviewedMove]:
    """A player who pauses has not seen a good move, so each pause shows one."""
    times = sorted(piece.took_ms for piece in pieces)
    usual_ms = times[len(times) // 2] if times else 0
    least_ms = max(usual_ms + _LEAST_PAUSE_MS, _LEAST_PAUSE_TIMES * usual_ms)
    pauses = [piece for piece in pieces if piece.took_ms >= least_ms]
    lost_ms = sum(piece.took_ms - usual_ms for piece in pauses)
    in_all = f" Your {len(pauses)} pauses cost {_seconds(lost_ms)}." if len(pauses) > 1 else ""
    for piece in nlargest(MOST_OF_A_KIND, pauses, key=lambda piece: piece.took_ms):
        took, usual = _seconds(piece.took_ms), _seconds(usual_ms)
        words = f"You paused here. This piece took {took}, and you usually take {usual}.{in_all}"
        loss = round((piece.took_ms - usual_ms) / 1000, 1)
        yield ReviewedMove("pause", piece, loss, words, better_than(piece), notes=_A_GOOD_MOVE)


def wasted_keys(pieces: Sequence[PlacedPiece]) -> Iterator[ReviewedMove]:
    """The placements that wasted most presses over the whole game, as a habit is worth mending."""
    habits: dict[tuple[str, Way], list[PlacedPiece]] = defaultdict(list)
    for piece in pieces:
        if piece.fault:
            habits[piece.move.piece.shape, piece.fault[1]].append(piece)
    in_all = _wasted_by(pieces)
    for shape, way in nlargest(MOST_OF_A_KIND, habits, key=lambda one: _wasted_by(habits[one])):
        habit = habits[shape, way]
        worst, wasted = max(habit, key=lambda piece: _wasted_by([piece])), _wasted_by(habit)
        used = counted(len(way) + _wasted_by([worst]), "key")
        words = f"You pressed {used} to steer this {shape}, and it needs {len(way) or 'none'}."
        if len(habit) > 1:
            words += f" The same move wasted keys {len(habit)} times in this game."
        presses = [PRESS_NAMES[press].replace("\n", "") for press in way]
        steps = [*presses, "then drop"] if way else ["just drop"]
        notes = "The short way", *steps, "", "In the whole game", f"Wasted keys {in_all}"
        yield ReviewedMove("keys", worst, wasted, words, notes=notes)


def _wasted_by(pieces: Sequence[PlacedPiece]) -> int:
    return sum(piece.fault[0] - len(piece.fault[1]) for piece in pieces if piece.fault)


def _seconds(ms: int) -> str:
    return f"{ms / 1000:.{1 if ms >= 1000 else 2}f} s"
