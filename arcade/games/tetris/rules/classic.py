"""The rules of the C console Tetris. Here y runs down from the top, as it does there."""

from typing import NamedTuple

from arcade.kit import GameStatus, Outcome, Rng

WIDTH = 18
HEIGHT = 28
GRAVITY_MS = 500
LINE_POINTS = 10
_SPAWN_COLUMN = 7
_FATAL_ROW = 1
_STEPS = {"left": (-1, 0), "right": (1, 0), "down": (0, 1)}

_FIRST_FORMS = {
    "T": "..../###./.#../....",
    "L": "..../.#../.#../.##.",
    "J": "..../..#./..#./.##.",
    "Z": "..../##../.##./....",
    "S": "..../.##./##../....",
    "O": "..../.##./.##./....",
    "I": ".#../.#../.#../.#..",
}


def _forms(picture: str) -> list[list[tuple[int, int]]]:
    rows = enumerate(picture.split("/"))
    forms = [[(x, y) for y, row in rows for x, char in enumerate(row) if char == "#"]]
    for _ in range(3):
        forms.append([(3 - y, x) for x, y in forms[-1]])
    return forms


FORMS = {shape: _forms(picture) for shape, picture in _FIRST_FORMS.items()}


class ClassicPiece(NamedTuple):
    shape: str
    form: int
    x: int = _SPAWN_COLUMN
    y: int = 0

    @property
    def cells(self) -> list[tuple[int, int]]:
        return [(self.x + dx, self.y + dy) for dx, dy in FORMS[self.shape][self.form]]

    def moved(self, dx: int, dy: int, turns: int = 0) -> "ClassicPiece":
        return ClassicPiece(self.shape, (self.form + turns) % 4, self.x + dx, self.y + dy)


class ClassicTetris:
    gravity_ms = GRAVITY_MS
    is_grounded = False  # it has no lock delay to wait through

    def __init__(self, seed: int) -> None:
        self.rows = ("." * WIDTH,) * HEIGHT
        self.lines = self.pieces = self.ended_ms = 0
        self.outcome: Outcome = "running"
        self.last_clear: tuple[int, tuple[int, ...]] = (0, ())  # when, and which rows
        self._rng = Rng(seed)
        self._due = GRAVITY_MS
        self.block, self.preview = self._deal(), self._deal()

    def can_shift(self, dx: int) -> bool:
        return self.fits(self.block.moved(dx, 0))

    def can_fall(self) -> bool:
        return self.fits(self.block.moved(0, 1))

    def due(self) -> int | None:
        return self._due if self.outcome == "running" else None

    def tick(self) -> None:
        if not self._try(self.block.moved(0, 1)):
            self._lock(self._due)
        self._due += GRAVITY_MS

    def act(self, now: int, action: str) -> None:
        if self.outcome != "running":
            return
        if action in _STEPS:
            self._try(self.block.moved(*_STEPS[action]))
        elif action == "turn":
            self._try(self.block.moved(0, 1, turns=1))

    def status(self) -> GameStatus:
        figures = {"lines": self.lines, "pieces": self.pieces}
        return GameStatus(self.lines * LINE_POINTS, self.outcome, figures)

    def fits(self, block: ClassicPiece) -> bool:
        return all(0 <= x < WIDTH and y < HEIGHT and self.rows[y][x] == "." for x, y in block.cells)

    def _try(self, block: ClassicPiece) -> bool:
        fits = self.fits(block)
        if fits:
            self.block = block
        return fits

    def _deal(self) -> ClassicPiece:
        return ClassicPiece(self._rng.choice(list(FORMS)), self._rng.below(4))

    def _lock(self, now: int) -> None:
        rows = list(self.rows)
        for x, y in self.block.cells:
            rows[y] = rows[y][:x] + self.block.shape + rows[y][x + 1 :]
        full = tuple(y for y, row in enumerate(rows) if "." not in row)
        self.rows = ("." * WIDTH,) * len(full) + tuple(row for row in rows if "." in row)
        self.pieces += 1
        if full:
            self.lines += len(full)
            self.last_clear = now, full
        if self.rows[_FATAL_ROW].strip("."):
            self.outcome, self.ended_ms = "lost", now
        else:
            self.block, self.preview = self.preview, self._deal()
