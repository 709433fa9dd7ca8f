"""Finesse: the fewest presses that reach a placement, against the presses that were used."""

from collections.abc import Iterator
from functools import cache

from arcade.games.tetris.board import FORMS, Board, Piece, spawned

Way = tuple[str, ...]
Footprint = tuple[int, int]  # a form's bits and its leftmost column

TURNS = {"cw": 1, "ccw": -1, "half": 2}
SHIFTS = {"left": -1, "right": 1}

_REPEAT_MS = 90  # nobody taps faster than this
_FIRST_REPEAT_MS = 700  # the longest usual wait before a keyboard starts to repeat


def footprint(piece: Piece) -> Footprint:
    """What a hard drop depends on. Two rotations of an I, S or Z can share one."""
    form = FORMS[piece.shape][piece.rotation]
    return form.bits, piece.x + form.left


def shortest_way(piece: Piece) -> Way:
    return _ways(piece.shape)[footprint(piece)]


def way_between(board: Board, start: Piece, goal: Piece) -> Way | None:
    """The fewest presses after which a hard drop lands on `goal`, if any do."""
    for piece, way in _search(board, start):
        if set(piece.moved(0, -board.room_below(piece)).cells) == set(goal.cells):
            return way
    return None


@cache
def _ways(shape: str) -> dict[Footprint, Way]:
    """From the spawn, on an empty board."""
    ways: dict[Footprint, Way] = {}
    for piece, way in _search(Board(), spawned(shape)):
        ways.setdefault(footprint(piece), way)
    return ways


def _search(board: Board, start: Piece) -> list[tuple[Piece, Way]]:
    """Breadth first, so the shortest ways come first."""
    queue: list[tuple[Piece, Way]] = [(start, ())]
    seen = {(start.rotation, start.x)}
    for piece, way in queue:
        for press, after in _presses(board, piece):
            if (after.rotation, after.x) not in seen:
                seen.add((after.rotation, after.x))
                queue.append((after, (*way, press)))
    return queue


def _presses(board: Board, piece: Piece) -> Iterator[tuple[str, Piece]]:
    for name, dx in SHIFTS.items():
        run = piece
        while board.fits(run.moved(dx, 0)):
            run = run.moved(dx, 0)
        if run != piece:
            yield name, piece.moved(dx, 0)
            yield f"{name} wall", run
    for name, turns in TURNS.items():
        if turned := board.rotate(piece, turns):
            yield name, turned


class Presses:
    """Counts the presses spent on one piece, a held key being one however it arrives.

    Held, a key comes once, then after a wait, then in quick repeats. Only the second repeat
    shows that the first was no tap, so that one is taken back.
    """

    def __init__(self) -> None:
        self.count = 0
        self._last: dict[str, tuple[int, bool]] = {}  # its time; may it be a first repeat?

    def add(self, now: int, action: str) -> None:
        before, doubtful = self._last.get(action, (-_FIRST_REPEAT_MS - 1, False))
        gap = now - before
        if action in TURNS:
            self.count += 1
        elif gap <= _REPEAT_MS:
            self.count -= doubtful
            self._last = {action: (now, False)}
        else:
            self.count += 1
            self._last = {action: (now, gap <= _FIRST_REPEAT_MS)}
