"""The parts of a Tetris screen that are made of cells: a well, and a box of pieces."""

from collections.abc import Iterable, Mapping, Sequence

from arcade.games.tetris.rules.board import FORMS, VISIBLE, WIDTH, Piece
from arcade.games.tetris.rules.scoring import LineClear
from arcade.games.tetris.rules.well import Well
from arcade.games.tetris.views.cells import (
    COLOURS,
    FLASH,
    GHOST_CELL,
    GHOST_OVER,
    HALF,
    HINT,
    STONE,
    grid_of,
    stone,
)
from arcade.games.tetris.views.layout import SHOWN_ROWS, ScaledRect, slot_rows, with_sky
from arcade.games.tetris.views.walls import WellWalls
from arcade.kit import BOLD, MUTED, Cell, Grid, Outcome, Rect, Region, StyledText, Tile

_FRAME_MS = 50
_CLEAR_FRAMES = 4
_DEATH_FRAMES = 10
_GLOW_MS = 450  # of the walls, after a clear that is an event
_NO_BREAK_SPACE = Tile(("\u00a0",))
CALLOUT_MS = 2000
_ABOVE_THE_STACK = 4  # cells, which is as high as a ghost can reach


def cells_of(rows: Iterable[str], colours: Mapping[str, str], top: int = 0) -> dict[Cell, str]:
    return {
        (x, y): colours.get(char) or stone(y)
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
            cells[x, y] = cells[width - 1 - x, y] = FLASH
    return (frame + 1) * _FRAME_MS


def petrify(cells: dict[Cell, str], height: int, age: int) -> int | None:
    """Turn a lost stack to stone from the floor up. Return the age of the next frame."""
    frame = age // _FRAME_MS
    rim = height - height * frame // _DEATH_FRAMES
    cells.update({cell: stone(cell[1]) for cell in cells if cell[1] >= rim})
    return (frame + 1) * _FRAME_MS if frame < _DEATH_FRAMES else None


class StackView:
    """The stack with its animations, and the piece in play on top of them."""

    def __init__(
        self, region: Region, place: ScaledRect, size: tuple[int, int], dotted_rows: int
    ) -> None:
        self.grid = grid_of(region, place.area, place.size, size[1], dotted_rows)
        self.cells: dict[Cell, str] = {}  # as last drawn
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
        self.grid.show(cells)
        self.cells = cells
        return wake


class WellView:
    """A modern well. It is open at the top, and pieces show above its rim."""

    def __init__(self, well: Well, region: Region, place: ScaledRect, ghost: bool) -> None:
        self.well, self._ghost = well, ghost
        self._is_animated = region.look.animations
        inside = place.area
        self._walls = WellWalls(region, place)
        # An invisible character on every other row makes neighbouring rows differ. Without it,
        # ncurses mistakes a ghost's sideways step for a scroll, and sends twice the bytes.
        if not region.look.ascii:
            for row in range(inside.y, inside.bottom, 2):
                region.move(inside.right + 1, row).block(_NO_BREAK_SPACE)
        self._view = StackView(region, with_sky(place), (WIDTH, SHOWN_ROWS), dotted_rows=VISIBLE)
        self._callout = ClearCallout(region, place, self._view.grid)
        self._rows: tuple[str, ...] = ()
        self._stack: dict[Cell, str] = {}
        self._still: object = None  # the state on the screen, or None during an animation
        self.hinted: Piece | None = None
        self.outline: Mapping[Cell, str] = {}  # kinds to show under the ghost, by the well's cells
        self.unnamed_clear: LineClear | None = None  # a fresh one that had no room in the well

    def draw(self, now: int) -> int | None:
        well, last = self.well, self.well.last_clear
        fresh = last if last and now < last.ms + CALLOUT_MS else None
        is_lit = fresh and self._is_animated and now < fresh.ms + _GLOW_MS
        light = colour_of(fresh) if fresh and is_lit else ""
        self._walls.show(0 if well.outcome == "lost" else well.rows_waiting, light)
        wake = None
        state = well.board.rows, well.piece, well.outcome, fresh, self.hinted, self.outline
        if state != self._still:
            wake = self._draw_cells(now)
            self._still = state if wake is None else None
            self._callout.show(fresh, len(self._rows), self._view.cells)
            has_room = fresh and self._callout.has_room(fresh, len(self._rows))
            self.unnamed_clear = None if has_room else fresh
        return wake or (fresh and fresh.ms + (_GLOW_MS if light else CALLOUT_MS))

    def _draw_cells(self, now: int) -> int | None:
        well, top = self.well, SHOWN_ROWS - 1
        if well.board.rows != self._rows:
            self._rows = well.board.rows
            self._stack = cells_of(reversed(self._rows), COLOURS, SHOWN_ROWS - len(self._rows))
        piece: dict[Cell, str] = {}
        if well.outcome == "running":
            cells, shape = well.piece.cells, well.piece.shape
            for (x, y), kind in self.outline.items():
                piece[x, top - y] = kind
            if self._ghost:
                for x, y in cells:
                    cell = x, top - y + well.drop_distance
                    piece[cell] = GHOST_OVER.get(piece[cell], HINT) if cell in piece else GHOST_CELL
            if self.hinted:
                piece |= {(x, top - y): HINT for x, y in self.hinted.cells}
            for x, y in cells:
                piece[x, top - y] = COLOURS[shape]
        last = well.last_clear
        clear = (last.ms, [top - y for y in last.rows]) if last else (0, [])
        return self._view.draw(now, self._stack, piece, clear, (well.ended_ms, well.outcome))


class PieceBox:
    """A titled box, with as many pieces as fit, one below the other."""

    def __init__(self, region: Region, place: ScaledRect, title: str) -> None:
        self._region, self._size, self._inside = region, place.size, place.area.grown(-1)
        self._shown: object = None
        if place.area.height:
            region.box(place.area)
            label = f" {title} " if self._inside.width >= len(title) + 4 else title
            region.centred(place.area, place.area.y, label, MUTED)

    @property
    def slots(self) -> int:
        return len(range(0, self._inside.height, slot_rows(self._size)))

    def show(self, shapes: Sequence[str], is_spent: bool = False) -> None:
        if not self._clear_for((shapes, is_spent)):
            return
        inside, size = self._inside, self._size
        for shape, y in zip(shapes, range(inside.y, inside.bottom, slot_rows(size)), strict=False):
            cells = [(x, -up) for x, up in FORMS[shape][0].cells]
            slot = inside._replace(y=y, height=size.rows(2))
            self._centre(cells, STONE if is_spent else COLOURS[shape], slot)

    def show_one(self, cells: Sequence[Cell], colour: str) -> None:
        """A piece that may be turned any way, in the middle of the box."""
        if self._clear_for((cells, colour)):
            self._centre(cells, colour, self._inside)

    def _clear_for(self, contents: object) -> bool:
        if contents == self._shown:
            return False
        self._shown = contents
        self._region.erase(self._inside)
        return True

    def _centre(self, cells: Sequence[Cell], colour: str, within: Rect) -> None:
        xs, ys = zip(*cells, strict=True)
        left, top = min(xs), min(ys)
        width, height = max(xs) - left + 1, max(ys) - top + 1
        area = within.centre(width * self._size.columns, self._size.rows(height))
        grid = grid_of(self._region, area, self._size, height)
        grid.show({(x - left, y - top): colour for x, y in cells})


def colour_of(clear: LineClear) -> str:
    """The colour of a clear that is an event, and "" for any other."""
    if clear.perfect:
        return COLOURS["O"]
    if clear.spin == "full":
        return COLOURS["T"]
    return COLOURS["I"] if len(clear.rows) == 4 else ""


class ClearCallout:
    """It gives way to every cell, so it never hides what a player has to see."""

    def __init__(self, region: Region, place: ScaledRect, grid: Grid[str]) -> None:
        self._region, self._place, self._grid = region, place, grid
        self._written: dict[int, StyledText] = {}  # by the grid's row

    def has_room(self, clear: LineClear, stack_height: int) -> bool:
        top = stack_height + _ABOVE_THE_STACK + len(clear.names())
        return self._place.size != HALF and top < VISIBLE

    def show(self, clear: LineClear | None, stack_height: int, cells: Mapping[Cell, str]) -> None:
        """Call it after the grid has shown `cells`."""
        lines = {}
        if clear and self.has_room(clear, stack_height):
            top = SHOWN_ROWS - stack_height - _ABOVE_THE_STACK - len(clear.names())
            taken = {y for _, y in cells}
            lines = {y: line for y, line in enumerate(self._lines(clear), top) if y not in taken}
        if lines == self._written:
            return
        self._grid.redraw([(x, y) for y in self._written for x in range(WIDTH)])
        self._written, (inside, size) = lines, self._place
        for y, (text, style) in lines.items():
            row = inside.bottom - (SHOWN_ROWS - y) * size.columns // 2
            self._region.centred(inside, row, text, style)

    def _lines(self, clear: LineClear) -> list[StyledText]:
        region, colour = self._region, colour_of(clear)
        name, *bonuses = clear.names()
        first = f" {name} ", BOLD
        if colour:
            band = region.in_its_look(f"» {name} «").center(self._place.area.width)
            first = band, region.look.painted(colour)
        return [first, *[(f" {bonus} ", BOLD) for bonus in bonuses]]
