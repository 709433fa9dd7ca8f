"""The move generator: every place where a piece can lock, and the presses that lead to one.

A place is one bit, where the bottom left corner of the piece's cells stands on GRID. All the places
of one rotation are one integer, so a slide, a fall or a kick moves them all with a single shift.
"""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from arcade.games.tetris.rules.board import FORMS, GRID, HEIGHT, WIDTH, Piece, kicks, spawned
from arcade.games.tetris.rules.finesse import NONE_UNBOUND, TURNS, Unbound, Way
from arcade.games.tetris.rules.scoring import LAST_KICK, T_CORNERS, Spin

STRIDE = GRID.stride
_ALL_WALLS = GRID.column(WIDTH, HEIGHT)
# By a number of rows: the spare bit that ends each of them, and all their cells.
WALLS = [GRID.lowered(_ALL_WALLS, HEIGHT - rows) for rows in range(HEIGHT + 1)]
CELLS = [(walls >> WIDTH) * GRID.full_row for walls in WALLS]

# A kick may go either way, but a shift cannot. So places are first shifted up by this much.
_LIFT = 5 * STRIDE
_HEADROOM = 7  # rows above the stack: a piece's four, and what a kick can add

Landings = list[tuple[int, Spin, int]]  # a rotation, a spin, and all the places that have both


class Move(NamedTuple):
    piece: Piece  # where it locks
    spin: Spin = ""

    @classmethod
    def at(cls, shape: str, rotation: int, place: int, spin: Spin = "") -> "Move":
        form = FORMS[shape][rotation]
        y, x = divmod(place.bit_length() - 1, STRIDE)
        return cls(Piece(shape, rotation, x - form.left, y - form.bottom), spin)

    @property
    def bits(self) -> int:
        """Its cells. Two rotations of an I, O, S or Z can have the same."""
        return GRID.of_cells(self.piece.cells)

    def is_same(self, other: "Move") -> bool:
        return (self.bits, self.spin) == (other.bits, other.spin)


def entry(stack: int, shape: str) -> Piece:
    """Where a new piece stands when it can first be steered."""
    lower = spawned(shape).moved(0, -1)
    is_blocked = GRID.height(stack) > lower.y and stack & GRID.of_cells(lower.cells)
    return spawned(shape) if is_blocked else lower


def moves_of(stack: int, shape: str, only_spin: Spin | None = None) -> Iterator[Move]:
    """Every move that a new piece can make on this stack, or only those with one kind of spin."""
    for rotation, spin, places in landings(stack, entry(stack, shape)):
        if only_spin in (None, spin):
            yield from (Move.at(shape, rotation, place, spin) for place in each_place(places))


def each_place(places: int) -> Iterator[int]:
    while places:
        place = places & -places
        places ^= place
        yield place


def landings(stack: int, start: Piece) -> Landings:
    """Where shifts, turns and soft drops can take the piece. The same cells come only once."""
    shape, height = start.shape, GRID.height(stack)
    is_above_the_stack = start.y >= height
    cells = _cells_up_to(height if is_above_the_stack else max(height, start.y + 4))
    free = _free_places(shape, cells & ~stack)
    if is_above_the_stack:  # so it can drop anywhere, in any rotation
        holes = GRID.holes(stack)
        reached = _free_places(shape, cells & ~stack & ~holes) if holes else free.copy()
    else:
        reached = [0, 0, 0, 0]
        reached[start.rotation] = _place_of(start) & free[start.rotation]
    if shape == "T":
        return _landings_with_spins(stack, free, reached)
    if reached != free:
        _flood(shape, free, reached)
    resting = [0, 0, 0, 0]
    for rotation, same in enumerate(_first_with_the_same_cells(shape)):
        resting[same] |= reached[rotation] & ~(free[rotation] << STRIDE)
    return [(rotation, "", places) for rotation, places in enumerate(resting) if places]


def way_to(stack: int, start: Piece, move: Move, unbound: Unbound = NONE_UNBOUND) -> Way | None:
    """The fewest presses after which a hard drop makes this move, if any do.

    It soft drops only if it must, and stops in mid-air only if it must.
    """
    for drops in ((), ("floor",), ("floor", "soft")):
        way = _shortest_way(stack, start, move, unbound, drops)
        if way is not None:
            return way
    return None


def _cells_up_to(height: int) -> int:
    return CELLS[min(height + _HEADROOM, HEIGHT)]


def _place_of(piece: Piece) -> int:
    form = FORMS[piece.shape][piece.rotation]
    return GRID.moved(1, piece.x + form.left, piece.y + form.bottom)


@cache
def _cell_shifts(shape: str) -> list[list[int]]:
    return [[cell.bit_length() - 1 for cell in each_place(form.bits)] for form in FORMS[shape]]


@cache
def _first_with_the_same_cells(shape: str) -> list[int]:
    forms = [form.bits for form in FORMS[shape]]
    return [forms.index(bits) for bits in forms]


@cache
def _turns(shape: str, rotation: int) -> list[tuple[str, int, list[int]]]:
    """Each turn's name and new rotation, and for each kick the shift down from a lifted place."""
    turns = []
    for name, quarters in TURNS.items():
        after = (rotation + quarters) % 4
        old, new = FORMS[shape][rotation], FORMS[shape][after]
        offsets = [
            dx + new.left - old.left + (dy + new.bottom - old.bottom) * STRIDE
            for dx, dy in kicks(shape, rotation, quarters)
        ]
        turns.append((name, after, [_LIFT - offset for offset in offsets]))
    return turns


def _free_places(shape: str, empty: int) -> list[int]:
    """By rotation, where the piece fits."""
    return [empty >> a & empty >> b & empty >> c & empty >> d for a, b, c, d in _cell_shifts(shape)]


def _flood(shape: str, free: list[int], reached: list[int]) -> tuple[list[int], list[int]]:
    """Widen `reached` as far as it goes. Return where the early kicks arrived, and the last."""
    done, by_an_early_kick, by_the_last_kick = [0, 0, 0, 0], [0, 0, 0, 0], [0, 0, 0, 0]
    while done != reached:
        for rotation, places in enumerate(reached):
            if places == done[rotation]:
                continue
            room = free[rotation] & ~places
            while beside := (places << 1 | places >> 1 | places >> STRIDE) & room:
                places, room = places | beside, room ^ beside
            new = (places ^ done[rotation]) << _LIFT
            done[rotation] = reached[rotation] = places
            for _, after, shifts in _turns(shape, rotation):
                unturned = new
                for kick, shift in enumerate(shifts):
                    if arrived := (unturned >> shift) & free[after]:
                        arrivals = by_the_last_kick if kick == LAST_KICK else by_an_early_kick
                        arrivals[after] |= arrived
                        reached[after] |= arrived
                        unturned ^= arrived << shift
    return by_an_early_kick, by_the_last_kick


def _corner_places(stack: int, rotation: int) -> tuple[int, int]:
    """Where a T has three corners blocked, and where it has both that it points between."""
    form = FORMS["T"][rotation]
    blocked = ~((CELLS[HEIGHT] & ~stack) << _LIFT)  # the walls and the floor too
    corners = [
        blocked >> (_LIFT + x - form.left + (y - form.bottom) * STRIDE) for x, y in T_CORNERS
    ]
    a, b, c, d = corners
    three = (a & b & (c | d)) | (c & d & (a | b))
    return three, corners[rotation] & corners[(rotation + 1) % 4]


def _landings_with_spins(stack: int, free: list[int], reached: list[int]) -> Landings:
    by_an_early_kick, by_the_last_kick = _flood("T", free, reached)
    found: Landings = []
    for rotation, places in enumerate(reached):
        resting = places & ~(free[rotation] << STRIDE)
        cornered, pointing = _corner_places(stack, rotation)
        slid_or_fallen = places << 1 | places >> 1 | places >> STRIDE
        early, last = by_an_early_kick[rotation], by_the_last_kick[rotation]
        found += [
            (rotation, "", resting & (slid_or_fallen | ~cornered)),
            (rotation, "mini", resting & cornered & early & ~pointing),
            (rotation, "full", resting & cornered & ((early & pointing) | last)),
        ]
    return [landing for landing in found if landing[2]]


def _shortest_way(
    stack: int, start: Piece, move: Move, unbound: Unbound, drops: tuple[str, ...]
) -> Way | None:
    shape, goal = start.shape, _place_of(move.piece)
    free = _free_places(shape, _cells_up_to(max(GRID.height(stack), start.y + 4)) & ~stack)
    same = _first_with_the_same_cells(shape)

    def makes_the_move(rotation: int, place: int, kick: int | None) -> bool:
        if same[rotation] != same[move.piece.rotation]:
            return False
        if _slid(place, -STRIDE, free[rotation]) != goal:
            return False
        may_spin = shape == "T" and place == goal
        return move.spin == (_spin(stack, rotation, place, kick) if may_spin else "")

    first = start.rotation, _place_of(start)
    if makes_the_move(*first, None):
        return ()
    queue: list[tuple[int, int, Way]] = [(*first, ())]
    seen = {first}
    for rotation, place, way in queue:
        for press, after, moved, kick in _presses(shape, rotation, place, free, drops):
            if press.removesuffix(" wall") in unbound:
                continue
            if makes_the_move(after, moved, kick):
                return (*way, press)
            if (after, moved) not in seen:
                seen.add((after, moved))
                queue.append((after, moved, (*way, press)))
    return None


def _spin(stack: int, rotation: int, place: int, kick: int | None) -> Spin:
    cornered, pointing = _corner_places(stack, rotation)
    if kick is None or not place & cornered:
        return ""
    return "full" if place & pointing or kick == LAST_KICK else "mini"


def _slid(place: int, step: int, free: int) -> int:
    """As far as the piece goes in steps of so many bits."""
    while moved := ((place << _LIFT) >> (_LIFT - step)) & free:
        place = moved
    return place


def _presses(
    shape: str, rotation: int, place: int, free: list[int], drops: tuple[str, ...]
) -> Iterator[tuple[str, int, int, int | None]]:
    """Each press that does something, with the rotation, place and kick after it."""
    for name, after, shifts in _turns(shape, rotation):
        for kick, shift in enumerate(shifts):
            if turned := ((place << _LIFT) >> shift) & free[after]:
                yield name, after, turned, kick
                break
    room = free[rotation]
    for name, step, moved in (("left", -1, place >> 1), ("right", 1, place << 1)):
        if moved & room:
            yield name, rotation, moved, None
            yield f"{name} wall", rotation, _slid(moved, step, room), None
    if lower := (place >> STRIDE) & room:
        for name in drops:
            yield name, rotation, _slid(lower, -STRIDE, room) if name == "floor" else lower, None
