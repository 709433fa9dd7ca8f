"""The parts that every Tetris screen is made of: a well, and a box of pieces."""

from collections.abc import Iterable, Mapping, Sequence

from arcade.core.game import Cell, Outcome
from arcade.draw.field import Field, HalfField
from arcade.draw.look import MUTED
from arcade.draw.region import Rect, Region, Tile
from arcade.games.tetris.board import FORMS, GARBAGE, VISIBLE, WIDTH
from arcade.games.tetris.well import Well

COLOURS = {
    "I": "cyan",
    "J": "blue",
    "L": "orange",
    "O": "yellow",
    "S": "green",
    "T": "magenta",
    "Z": "red",
    GARBAGE: "grey",
}
SHOWN_ROWS = VISIBLE + 2  # a piece spawns in the two rows above the rim

_FRAME_MS = 50
_CLEAR_FRAMES = 4
_DEATH_FRAMES = 10


def field_of(region: Region, area: Rect, scale: int) -> Field | HalfField:
    """A field whose kinds of cell are colours. Scale 0 draws half cells."""
    if not scale:
        return HalfField(region, area)
    look = region.look
    tiles = {colour: Tile.solid(look, colour, scale) for colour in COLOURS.values()}
    # ASCII in the terminal's own colour: the fewest bytes, and it suits any background.
    tiles["ghost"] = Tile.of("::", scale)
    tiles["silver"] = Tile.solid(look, "silver", scale, "==")
    if not (look.coloured or look.ascii):
        tiles["grey"] = tiles["silver"] = Tile.of("▒▒", scale)
    return Field(region, area, scale, tiles)


def cells_of(rows: Iterable[str], colours: Mapping[str, str], top: int = 0) -> dict[Cell, str]:
    return {
        (x, y): colours.get(char, "grey")
        for y, row in enumerate(rows, top)
        for x, char in enumerate(row)
        if char != "."
    }


def sweep(cells: dict[Cell, str], rows: Iterable[int], width: int, age: int) -> int | None:
    """Wipe cleared rows from the middle outwards. Return the age of the next frame."""
    frame = age // _FRAME_MS
    if frame >= _CLEAR_FRAMES:
        return None
    reach = width * (_CLEAR_FRAMES - frame) // (2 * _CLEAR_FRAMES)
    for y in rows:
        for x in range(reach):
            cells[x, y] = cells[width - 1 - x, y] = "silver"
    return (frame + 1) * _FRAME_MS


def petrify(cells: dict[Cell, str], height: int, age: int) -> int | None:
    """Turn a lost stack to stone from the floor up. Return the age of the next frame."""
    frame = age // _FRAME_MS
    rim = height - height * frame // _DEATH_FRAMES
    cells.update({cell: "grey" for cell in cells if cell[1] >= rim})
    return (frame + 1) * _FRAME_MS if frame < _DEATH_FRAMES else None


class StackView:
    """The stack with its flourishes, and the piece in play on top of them."""

    def __init__(self, region: Region, area: Rect, scale: int, size: tuple[int, int]) -> None:
        self._field = field_of(region, area, scale)
        self._animated = region.look.animations
        self._width, self._height = size

    def draw(
        self,
        now: int,
        stack: dict[Cell, str],
        piece: dict[Cell, str],
        clear: tuple[int, Sequence[int]],
        ending: tuple[int, Outcome],
    ) -> int | None:
        cells, wake = stack.copy(), None
        (cleared_ms, rows), (ended_ms, outcome) = clear, ending
        if self._animated and rows and (age := sweep(cells, rows, self._width, now - cleared_ms)):
            wake = cleared_ms + age
        cells.update(piece)
        if self._animated and outcome == "lost":
            age = petrify(cells, self._height, now - ended_ms)
            wake = age and ended_ms + age
        self._field.show(cells)
        return wake


class WellView:
    """A modern well, open at the top. `area` includes the rows above the rim."""

    def __init__(self, well: Well, region: Region, x: int, y: int, scale: int, ghost: bool) -> None:
        self._well, self._ghost = well, ghost
        self.area = Rect(x, y, 2 * WIDTH * scale, SHOWN_ROWS * scale)
        self.inside = Rect(x, y + 2 * scale, self.area.width, VISIBLE * scale)
        border = self.inside.grown(1)
        region.box(border)
        region.erase(border._replace(height=1))
        # Marks of height. They also make neighbouring rows differ, or ncurses would take a
        # ghost's sideways step for a scroll, at twice the bytes.
        if not region.look.ascii:
            for row in range(self.inside.y, self.inside.bottom, 2 * scale):
                region.colour(MUTED).move(border.x, row).text("┤")
                region.move(border.right - 1, row).text("├")
        self._view = StackView(region, self.area, scale, (WIDTH, SHOWN_ROWS))
        self._rows: tuple[str, ...] = ()
        self._stack: dict[Cell, str] = {}

    def draw(self, now: int) -> int | None:
        well, top = self._well, SHOWN_ROWS - 1
        if well.board.rows is not self._rows:
            self._rows = well.board.rows
            self._stack = cells_of(reversed(self._rows), COLOURS, SHOWN_ROWS - len(self._rows))
        piece: dict[Cell, str] = {}
        if well.outcome == "running":
            cells, colour = well.piece.cells, COLOURS[well.piece.shape]
            if self._ghost:
                piece = {(x, top - y + well.room): "ghost" for x, y in cells}
            for x, y in cells:
                piece[x, top - y] = colour
        last = well.last_clear
        clear = (last.ms, [top - y for y in last.rows]) if last else (0, [])
        return self._view.draw(now, self._stack, piece, clear, (well.ended_ms, well.outcome))


class PieceBox:
    """A titled box with room for some pieces, one below the other."""

    def __init__(self, region: Region, x: int, y: int, scale: int, title: str, slots: int) -> None:
        self._region, self._scale, self._slots = region, scale, slots
        self.area = Rect(x, y, self.width(scale), (3 * slots + 1) * scale)
        self._inside = Rect(x + 2, y + scale, 8 * scale, (3 * slots - 1) * scale)
        self._shown: tuple[Sequence[str], bool] = (), False
        if slots:
            region.box(self.area, title)

    @staticmethod
    def width(scale: int) -> int:
        return 8 * scale + 4

    def show(self, shapes: Sequence[str], greyed: bool = False) -> None:
        if self._shown == (shapes, greyed):
            return
        self._shown = shapes, greyed
        self._region.erase(self._inside)
        for slot, shape in enumerate(shapes[: self._slots]):
            form, scale = FORMS[shape][0], self._scale
            tile = Tile.solid(self._region.look, "grey" if greyed else COLOURS[shape], scale)
            left = self._inside.x + (4 - form.width) * scale
            floor = self._inside.y + (3 * slot + 1 + form.bottom) * scale
            for x, y in form.cells:
                self._region.move(left + 2 * x * scale, floor - y * scale).block(tile)
