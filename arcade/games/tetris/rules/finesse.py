"""Finesse: the fewest presses that reach a placement, against the presses that were used.

Where there is doubt, the player is in the right.
"""

from collections.abc import Iterator
from functools import cache

from arcade.games.tetris.rules.board import FORMS, VISIBLE, Board, Piece, spawned
from arcade.kit import FASTEST_TAP_MS, LONGEST_WAIT_MS, SHORTEST_WAIT_MS

Way = tuple[str, ...]
Fault = tuple[int, Way]  # the presses that were used, and a shorter way
Footprint = tuple[int, int]  # a form's bits and its leftmost column
Unbound = frozenset[str]  # the shifts and turns that the player has no key for

TURNS = {"cw": 1, "ccw": -1, "half": 2}
SHIFTS = {"left": -1, "right": 1}
NONE_UNBOUND: Unbound = frozenset()
# These prefixes of logged actions say whether the player has a key for a button.
BOUND, UNBOUND = "bound ", "unbound "
# This prefix says that a move came from a held key, and was no new key press.
REPEAT = "repeat "

SLOWEST_REPEAT_MS = 190


def footprint(piece: Piece) -> Footprint:
    """What a hard drop depends on. Two rotations of an I, S or Z can share one."""
    form = FORMS[piece.shape][piece.rotation]
    return form.bits, piece.x + form.left


def shortest_way(piece: Piece, unbound: Unbound = NONE_UNBOUND) -> Way | None:
    """The fewest presses that lead to this place from the spawn, on an empty board."""
    return _ways(piece.shape, unbound).get(footprint(piece))


def _way_between(board: Board, start: Piece, goal: Piece, unbound: Unbound) -> Way | None:
    """The fewest presses after which a hard drop lands on `goal`, if any do."""
    cells = set(goal.cells)
    for piece, way in _search(board, start, unbound):
        if set(piece.moved(0, -board.room_below(piece)).cells) == cells:
            return way
    return None


def actions_for(board: Board, piece: Piece, press: str) -> list[str]:
    """A press to a wall or the floor is as many moves as it takes from where the piece is."""
    if press == "floor":
        return ["soft"] * board.room_below(piece)
    action, _, wall = press.partition(" ")
    steps = 1
    while wall and board.fits(piece.moved(SHIFTS[action] * (steps + 1), 0)):
        steps += 1
    return [action] * steps


def is_open_above(board: Board, piece: Piece) -> bool:
    """Whether a hard drop from the top of the well could have put the piece there."""
    rise = max(VISIBLE - piece.y, 0)
    above = piece.moved(0, rise)
    return board.fits(above) and board.room_below(above) == rise


@cache
def _ways(shape: str, unbound: Unbound) -> dict[Footprint, Way]:
    ways: dict[Footprint, Way] = {}
    for piece, way in _search(Board(), spawned(shape), unbound):
        ways.setdefault(footprint(piece), way)
    return ways


def _search(board: Board, start: Piece, unbound: Unbound) -> Iterator[tuple[Piece, Way]]:
    """Breadth first, so the shortest ways come first."""
    queue: list[tuple[Piece, Way]] = [(start, ())]
    seen = {(start.rotation, start.x)}
    for piece, way in queue:
        yield piece, way
        for press, after in _presses(board, piece, unbound):
            if (after.rotation, after.x) not in seen:
                seen.add((after.rotation, after.x))
                queue.append((after, (*way, press)))


def _presses(board: Board, piece: Piece, unbound: Unbound) -> Iterator[tuple[str, Piece]]:
    for name, dx in SHIFTS.items():
        run = piece
        while board.fits(run.moved(dx, 0)):
            run = run.moved(dx, 0)
        if run != piece and name not in unbound:
            yield name, piece.moved(dx, 0)
            yield f"{name} wall", run
    for name, turns in TURNS.items():
        if name not in unbound and (turned := board.rotate(piece, turns)):
            yield name, turned


class FinesseJudge:
    """Follows one piece from its spawn to its lock. A held key is one press, however it arrives.

    Held, a key comes once, then after a wait, then in quicker repeats. Only the second repeat
    shows that the first was no tap, so that one is taken back.
    """

    longest_wait_ms = LONGEST_WAIT_MS
    sure_repeat_ms = FASTEST_TAP_MS - 1  # A gap this short is a repeat, whatever came before it.

    def __init__(self, first_place: Piece, has_kicks: bool = True) -> None:
        self._turns = self._shifts = 0
        self._first_place, self._has_kicks = first_place, has_kicks
        self._lowest_y = first_place.y  # at which it was steered
        self._was_steered_on_the_ground = False
        self._last_shift = ("", 0)  # its action, and its time
        self._may_be_first_repeat = False
        self._repeat_ms = self.sure_repeat_ms  # the longest gap before a repeat of the last shift

    @property
    def presses(self) -> int:
        return self._turns + self._shifts

    def continue_from(self, earlier: "FinesseJudge") -> None:
        """A key that was held while the last piece locked goes on repeating, with no new wait."""
        self._last_shift, self._repeat_ms = earlier._last_shift, earlier._repeat_ms

    def note_press(self, now: int, action: str) -> None:
        if action in TURNS:
            self._turns += 1
            return
        (last_action, then), self._last_shift = self._last_shift, (action, now)
        gap = now - then
        if action == last_action and gap <= self._repeat_ms:
            self._shifts = max(self._shifts - self._may_be_first_repeat, 1)
            self._may_be_first_repeat = False
            return
        self._shifts += 1
        is_again = action == last_action and gap <= self.longest_wait_ms
        self._may_be_first_repeat = is_again
        self._repeat_ms = self.repeat_after(gap) if is_again else self.sure_repeat_ms

    def note_repeat(self) -> None:
        """The log marks this shift as a held key's repeat, so its timing does not matter."""
        self._shifts = max(self._shifts, 1)

    def repeat_after(self, wait_ms: int) -> int:
        """The slowest repeats that can follow such a wait. Taps come evenly, and repeats do not."""
        if wait_ms <= SHORTEST_WAIT_MS:  # Only the arcade's own auto-shift can start this soon.
            return self.sure_repeat_ms
        return min(wait_ms // 2, SLOWEST_REPEAT_MS)

    def note_move(self, piece: Piece, is_grounded: bool) -> None:
        """Call this before a press moves or turns the piece."""
        self._lowest_y = min(self._lowest_y, piece.y)
        self._was_steered_on_the_ground |= is_grounded

    def fault(self, board: Board, placed: Piece, unbound: Unbound) -> Fault | None:
        if self._was_steered_on_the_ground:  # on another way, it might have sunk into a dip
            return None
        way = shortest_way(placed, unbound)
        if way is None or self.presses <= len(way) or not is_open_above(board, placed):
            return None
        if len(board.rows) > self._lowest_y:
            way = self._way_past_the_stack(board, placed, unbound)
        return (self.presses, way) if way is not None and len(way) < self.presses else None

    def _way_past_the_stack(self, board: Board, placed: Piece, unbound: Unbound) -> Way | None:
        """The shortest way round the stack, from the lowest row at which it was steered."""
        if not self._has_kicks:  # the search uses kicks, so its way may not exist
            return None
        start = self._first_place
        fall = min(start.y - self._lowest_y, board.room_below(start))
        return _way_between(board, start.moved(0, -fall), placed, unbound)
