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

_LEAST_WASTED_KEYS = 3  # for any habit but the worst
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
        loss = round((piece.took_ms - usual_ms) / 1000, 1)
        notes = "Next time", _lesson_of_a_pause(piece), "", *in_all
        yield ReviewedMove("pause", piece, loss, words, notes=notes)


def _lesson_of_a_pause(piece: PlacedPiece) -> str:
    """A player stops over the hold, or because the stack has no room, or only to look."""
    shape, played = piece.position.piece.shape, piece.move.piece.shape
    steps = (line_of(piece, [move])[0] for move in moves_of(piece.board.bits, shape, ""))
    if all(map(covered_by, steps)):
        return f"The {shape} had no place without a hole. Keep room for the pieces in Next."
    if played != shape:
        return f"You held the {shape}, and played the {played}. Decide on a hold one piece ahead."
    return f"Pick the {shape}'s place while you drop the piece before it."


def wasted_keys(pieces: Sequence[PlacedPiece], left_out: Container[int]) -> Iterator[ReviewedMove]:
    """The habits that wasted most presses. Tapping instead of going to a wall is one habit."""
    habits: dict[Way | None, list[PlacedPiece]] = defaultdict(list)
    for piece in pieces:
        if piece.fault and piece.number not in left_out:
            habits[None if _goes_by_a_wall(piece.fault[1]) else piece.fault[1]].append(piece)
    worst_first = nlargest(MOST_OF_A_KIND, habits.values(), key=_wasted_by)
    for habit in worst_first:
        if habit is worst_first[0] or _wasted_by(habit) >= _LEAST_WASTED_KEYS:
            yield _about_a_habit(habit, _wasted_by(pieces))


def _about_a_habit(habit: Sequence[PlacedPiece], in_the_game: int) -> ReviewedMove:
    worst, wasted = max(habit, key=lambda piece: _wasted_by([piece])), _wasted_by(habit)
    assert worst.fault
    (used, way), shape = worst.fault, worst.move.piece.shape
    keys, needed = counted(used, "key"), len(way) or "none"
    words = f"You pressed {keys} to steer this {shape}, and it needs {needed}."
    if len(habit) > 1:
        alike = "go by a wall" if _goes_by_a_wall(way) else "need the same keys"
        words += f" In all, {len(habit)} pieces that {alike} cost {wasted} extra keys."
    presses = [PRESS_NAMES[press].replace("\n", "") for press in way]
    steps = [*presses, "then drop"] if way else ["just drop"]
    steps += ["(To a wall is one key, held down.)"] if _goes_by_a_wall(way) else []
    notes = "The short way", *steps, "", "In the whole game", f"Wasted keys {in_the_game}"
    return ReviewedMove("keys", worst, wasted, words, notes=notes)


def _goes_by_a_wall(way: Way) -> bool:
    return any(press.endswith(" wall") for press in way)


def _wasted_by(pieces: Sequence[PlacedPiece]) -> int:
    return sum(piece.fault[0] - len(piece.fault[1]) for piece in pieces if piece.fault)


def _seconds(ms: int) -> str:
    return f"{ms / 1000:.{1 if ms >= 1000 else 2}f} s"
