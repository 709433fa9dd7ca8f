"""What costs seconds in a sprint: the longest pauses, and the key presses that were wasted."""

from collections import defaultdict
from collections.abc import Container, Iterator, Sequence
from heapq import nlargest

from arcade.games.tetris.bots.moves import moves_of
from arcade.games.tetris.history import PlacedPiece
from arcade.games.tetris.review.lines import covered_by, line_of
from arcade.games.tetris.review.moment import ReviewedMove
from arcade.games.tetris.rules.board import GRID
from arcade.games.tetris.rules.finesse import Way
from arcade.games.tetris.views.modern import PRESS_NAMES
from arcade.kit import counted

MOST_OF_A_KIND = 3

_LISTED_PAUSES = 5
_LEAST_WASTED_KEYS = 3  # Any habit but the worst needs this many, and a fifth of them all.
_LEAST_PAUSE_MS = 500  # on top of the usual time
_LEAST_PAUSE_TIMES = 3  # the usual time


def pauses(pieces: Sequence[PlacedPiece]) -> list[ReviewedMove]:
    """One moment for all the pauses, if there were any. Its steps are the longest of them."""
    times = sorted(piece.took_ms for piece in pieces)
    usual_ms = times[len(times) // 2] if times else 0
    least_ms = max(usual_ms + _LEAST_PAUSE_MS, _LEAST_PAUSE_TIMES * usual_ms)
    paused = [piece for piece in pieces if piece.took_ms >= least_ms]
    if not paused:
        return []
    lost_ms = sum(piece.took_ms - usual_ms for piece in paused)
    words = (
        f"You usually take {_seconds(usual_ms)} for a piece, and {counted(len(paused), 'pause')}"
        f" added {_seconds(lost_ms)}. {_lesson_of(paused, pieces)}"
    )
    longest = nlargest(_LISTED_PAUSES, paused, key=lambda piece: piece.took_ms)

    def about(shown: PlacedPiece) -> ReviewedMove:
        own, *others = [
            f"Piece {one.number + 1}: {_seconds(one.took_ms)}"
            for one in sorted(longest, key=lambda one: one is not shown)
        ]
        notes = ["Shown here", own, *(["", "Other long pauses", *others] if others else [])]
        return ReviewedMove("pause", shown, round(lost_ms / 1000, 1), words, notes=notes)

    first, *others = map(about, longest)
    return [first._replace(others=others)]


def _lesson_of(paused: Sequence[PlacedPiece], pieces: Sequence[PlacedPiece]) -> str:
    """What most of the pauses had in common, if it is much rarer among all the pieces."""
    for has_the_cause, cause, lesson in (
        (_had_no_room, "the piece had no clean place", "Keep room for the next pieces."),
        (_was_swapped, "you used Hold", "Decide on a swap one piece earlier."),
        (_had_a_hole, "the stack had a hole", "A clean stack is quicker to read."),
        (_was_s_or_z, "the piece was an S or a Z", "Pick their places earlier."),
    ):
        count = sum(map(has_the_cause, paused))
        share = count / len(paused)
        if share > 1 / 2 and share > 2 * sum(map(has_the_cause, pieces)) / len(pieces):
            each = "Here" if count == 1 else "Each time"
            how_many = each if count == len(paused) else f"In {count} of them"
            return f"{how_many}, {cause}. {lesson}"
    return "Read the next piece while you drop this one."


def _had_no_room(piece: PlacedPiece) -> bool:
    moves = moves_of(piece.board.bits, piece.position.piece.shape, "")
    return all(covered_by(line_of(piece, [move])[0]) for move in moves)


def _was_swapped(piece: PlacedPiece) -> bool:
    return piece.move.piece.shape != piece.position.piece.shape


def _had_a_hole(piece: PlacedPiece) -> bool:
    return bool(GRID.holes(piece.board.bits))


def _was_s_or_z(piece: PlacedPiece) -> bool:
    return piece.position.piece.shape in "SZ"


def wasted_keys(pieces: Sequence[PlacedPiece], left_out: Container[int]) -> Iterator[ReviewedMove]:
    """The habits that wasted most presses. Tapping instead of going to a wall is one habit."""
    habits: dict[Way | None, list[PlacedPiece]] = defaultdict(list)
    for piece in pieces:
        if piece.fault and piece.number not in left_out:
            habits[None if _goes_by_a_wall(piece.fault[1]) else piece.fault[1]].append(piece)
    in_all = _wasted_by(pieces)
    worst_first = nlargest(MOST_OF_A_KIND, habits.values(), key=_wasted_by)
    for habit in worst_first:
        if habit is worst_first[0] or _wasted_by(habit) >= max(_LEAST_WASTED_KEYS, in_all // 5):
            yield _about_a_habit(habit, in_all)


def _about_a_habit(habit: Sequence[PlacedPiece], in_the_game: int) -> ReviewedMove:
    worst, wasted = max(habit, key=lambda piece: _wasted_by([piece])), _wasted_by(habit)
    assert worst.fault
    (used, way), shape = worst.fault, worst.move.piece.shape
    keys, needed = counted(used, "key"), len(way) or "none"
    words = f"You pressed {keys} to steer this {shape}, and it needs {needed}."
    if len(habit) > 1:
        alike = "placed near a wall" if _goes_by_a_wall(way) else "that need the same keys"
        words += f" In all, {len(habit)} pieces {alike} cost {wasted} extra keys."
    presses = [PRESS_NAMES[press].replace("\n", "") for press in way]
    steps = [*presses, "then drop"] if way else ["just drop"]
    steps += ["One held arrow goes to the wall."] if _goes_by_a_wall(way) else []
    notes = "The short way", *steps, "", "In the whole game", f"Wasted keys {in_the_game}"
    return ReviewedMove("keys", worst, wasted, words, notes=notes)


def _goes_by_a_wall(way: Way) -> bool:
    return any(press.endswith(" wall") for press in way)


def _wasted_by(pieces: Sequence[PlacedPiece]) -> int:
    return sum(piece.fault[0] - len(piece.fault[1]) for piece in pieces if piece.fault)


def _seconds(ms: int) -> str:
    return f"{ms / 1000:.{1 if ms >= 1000 else 2}f} s"
