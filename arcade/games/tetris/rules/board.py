"""The modern game's geometry, with no time in it: pieces, the stack, and SRS rotation."""

from collections.abc import Iterable
from functools import cache, reduce
from typing import NamedTuple

Cells = tuple[tuple[int, int], ...]


class BitboardLayout:
    """Cell (x, y) is bit y * stride + x, with y up from the floor."""

    def __init__(self, width: int) -> None:
        self.width = width
        self.stride = width + 1  # the spare bit lets a bot put a wall between rows
        self.full_row = (1 << width) - 1

    def of_cells(self, cells: Iterable[tuple[int, int]]) -> int:
        return sum(self.moved(1, x, y) for x, y in cells)

    def column(self, x: int, rows: int) -> int:
        return self.of_cells((x, y) for y in range(rows))

    def moved(self, bits: int, right: int, up: int) -> int:
        return bits << (up * self.stride + right)

    def lowered(self, bits: int, rows: int) -> int:
        """What goes through the floor is dropped."""
        return bits >> (rows * self.stride)

    def row(self, bits: int, y: int) -> int:
        return self.lowered(bits, y) & self.full_row

    def height(self, bits: int) -> int:
        return (bits.bit_length() + self.width) // self.stride

    def covered(self, bits: int) -> int:
        """The cells that have a block somewhere above them, up to 32 rows away."""
        stride = self.stride
        covered = bits >> stride
        for rows in (1, 2, 4, 8, 16):  # each step doubles how far down the cover reaches
            covered |= covered >> (rows * stride)
        return covered

    def holes(self, bits: int) -> int:
        """The empty cells among those that are covered."""
        return self.covered(bits) & ~bits

    def without_row(self, bits: int, y: int) -> int:
        rows_below = self.moved(1, 0, y) - 1
        above = self.lowered(bits, y + 1)
        return self.moved(above, 0, y) | (bits & rows_below)

    def without_rows(self, bits: int, heights: Iterable[int]) -> int:
        return reduce(self.without_row, sorted(heights, reverse=True), bits)

    def cells_in(self, bits: int) -> Cells:
        """The inverse of `of_cells`."""
        places = (divmod(bit, self.stride) for bit in range(bits.bit_length()) if bits >> bit & 1)
        return tuple((x, y) for y, x in places)


WIDTH = 10
VISIBLE = 20
HEIGHT = 40
GARBAGE = "#"
GRID = BitboardLayout(WIDTH)

_SPAWN_PICTURES = {
    "I": "..../####/..../....",
    "J": "#../###/...",
    "L": "..#/###/...",
    "O": "##/##",
    "S": ".##/##./...",
    "T": ".#./###/...",
    "Z": "##./.##/...",
}
SHAPES = tuple(_SPAWN_PICTURES)
MIRRORED = str.maketrans("SZJLszjl", "ZSLJzslj")  # what the shapes become in a mirror

# The offsets of the clockwise turn out of each rotation. Turning back tries their opposites.
_KICKS: tuple[Cells, ...] = (
    ((0, 0), (-1, 0), (-1, 1), (0, -2), (-1, -2)),
    ((0, 0), (1, 0), (1, -1), (0, 2), (1, 2)),
    ((0, 0), (1, 0), (1, 1), (0, -2), (1, -2)),
    ((0, 0), (-1, 0), (-1, -1), (0, 2), (-1, 2)),
)
_I_KICKS: tuple[Cells, ...] = (
    ((0, 0), (-2, 0), (1, 0), (-2, -1), (1, 2)),
    ((0, 0), (-1, 0), (2, 0), (-1, 2), (2, -1)),
    ((0, 0), (2, 0), (-1, 0), (2, 1), (-1, -2)),
    ((0, 0), (1, 0), (-2, 0), (1, -2), (-2, 1)),
)
_HALF_TURN_KICKS: Cells = ((0, 0), (0, 1))


@cache
def kicks(shape: str, rotation: int, turns: int) -> Cells:
    """The offsets that a turn out of this rotation tries, in order."""
    table = _I_KICKS if shape == "I" else _KICKS
    if turns % 2 == 0:
        return _HALF_TURN_KICKS
    if turns % 4 == 1:
        return table[rotation]
    return tuple((-dx, -dy) for dx, dy in table[(rotation + turns) % 4])


class PieceRotation(NamedTuple):
    """One rotation of one shape, within its box."""

    cells: Cells
    left: int
    bottom: int
    width: int
    height: int
    bits: int  # with (left, bottom) as bit 0


def _forms(picture: str) -> tuple[PieceRotation, ...]:
    rows = picture.split("/")[::-1]
    cells = [(x, y) for y, row in enumerate(rows) for x, char in enumerate(row) if char == "#"]
    forms = []
    for _ in range(4):
        xs, ys = zip(*cells, strict=True)
        left, bottom = min(xs), min(ys)
        bits = GRID.of_cells((x - left, y - bottom) for x, y in cells)
        size = max(xs) - left + 1, max(ys) - bottom + 1
        forms.append(PieceRotation(tuple(sorted(cells)), left, bottom, *size, bits))
        cells = [(y, len(rows) - 1 - x) for x, y in cells]
    return tuple(forms)


FORMS = {shape: _forms(picture) for shape, picture in _SPAWN_PICTURES.items()}


class Piece(NamedTuple):
    """Rotations 0 to 3 run clockwise from the spawn. (x, y) is its box's bottom left corner."""

    shape: str
    rotation: int
    x: int
    y: int

    @property
    def cells(self) -> Cells:
        _, _, x, y = self
        return tuple([(x + dx, y + dy) for dx, dy in FORMS[self.shape][self.rotation].cells])

    def moved(self, dx: int, dy: int) -> "Piece":
        shape, rotation, x, y = self
        return Piece(shape, rotation, x + dx, y + dy)


def spawned(shape: str) -> Piece:
    return Piece(shape, 0, 4 if shape == "O" else 3, VISIBLE - FORMS[shape][0].bottom)


class Board(NamedTuple):
    """The stack. It never changes: locking a piece gives a new board."""

    rows: tuple[str, ...] = ()  # from the floor up; "." is empty
    bits: int = 0  # the same cells, on GRID, for quick tests

    @classmethod
    def from_picture(cls, rows: Iterable[str]) -> "Board":
        """Top row first, the last row on the floor, "." for an empty cell."""
        stack = tuple(rows)[::-1]
        if len(stack) > HEIGHT or any(len(row) != WIDTH for row in stack):
            raise ValueError(f"a picture has up to {HEIGHT} rows of {WIDTH} characters")
        cells = ((x, y) for y, row in enumerate(stack) for x in range(WIDTH) if row[x] != ".")
        return cls(stack, GRID.of_cells(cells))

    @property
    def picture(self) -> str:
        """The rows from the top down, with "/" between them."""
        return "/".join(reversed(self.rows))

    def blocked(self, x: int, y: int) -> bool:
        is_inside = 0 <= x < WIDTH and y >= 0
        return not is_inside or bool(self.bits & GRID.moved(1, x, y))

    def fits(self, piece: Piece) -> bool:
        shape, rotation, x, y = piece
        _, left, bottom, width, height, bits = FORMS[shape][rotation]
        x += left
        y += bottom
        inside = 0 <= x <= WIDTH - width and 0 <= y <= HEIGHT - height
        return inside and not self.bits & GRID.moved(bits, x, y)

    def room_below(self, piece: Piece) -> int:
        """How many rows a piece that fits can fall."""
        form = FORMS[piece.shape][piece.rotation]
        start = piece.y + form.bottom
        y = min(start, len(self.rows))
        while y and not self.bits & GRID.moved(form.bits, piece.x + form.left, y - 1):
            y -= 1
        return start - y

    def rotate(self, piece: Piece, turns: int) -> Piece | None:
        """The kicked piece, or None. `turns` is 1 clockwise, -1 counter-clockwise, 2 a half."""
        return self.kick(piece, turns)[0]

    def kick(self, piece: Piece, turns: int) -> tuple[Piece | None, int]:
        """As `rotate`, with the number of the offset that was used."""
        shape, before, x, y = piece
        for number, (dx, dy) in enumerate(kicks(shape, before, turns)):
            turned = Piece(shape, (before + turns) % 4, x + dx, y + dy)
            if self.fits(turned):
                return turned, number
        return None, 0

    def lock(self, piece: Piece) -> tuple["Board", tuple[int, ...]]:
        """The board with this piece in it and full rows gone, and the heights of those rows."""
        form = FORMS[piece.shape][piece.rotation]
        low = piece.y + form.bottom
        rows = [*self.rows, *["." * WIDTH] * (low + form.height - len(self.rows))]
        for x, y in piece.cells:
            rows[y] = rows[y][:x] + piece.shape + rows[y][x + 1 :]
        bits = self.bits | GRID.moved(form.bits, piece.x + form.left, low)
        full = tuple([y for y in range(low, low + form.height) if "." not in rows[y]])
        for y in reversed(full):
            del rows[y]
            bits = GRID.without_row(bits, y)
        return Board(tuple(rows), bits), full

    def raised(self, hole: int) -> "Board":
        """The board on top of one more row of garbage."""
        row = GARBAGE * hole + "." + GARBAGE * (WIDTH - 1 - hole)
        row_bits = GRID.full_row & ~GRID.moved(1, hole, 0)
        return Board((row, *self.rows), GRID.moved(self.bits, 0, 1) | row_bits)
