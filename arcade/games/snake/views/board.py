"""The board, for one snake or eight. A step repaints each snake's two ends, never its length."""

from collections import deque
from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import islice, pairwise, product, repeat
from typing import NamedTuple

from arcade.games.snake.rules.arena import HEADINGS, SnakeArena
from arcade.games.snake.views.cells import (
    CRASH_COLOUR,
    FLOOR,
    WALL,
    SnakeCellContent,
    SnakeSkin,
)
from arcade.games.snake.views.full_cells import FullSizeSnakeGrid, rows_of
from arcade.games.snake.views.half_cells import HalfSizeSnakeGrid
from arcade.kit import STRONGEST, Appearance, Cell, Rect, Region, Style, Tile

_ROWS_AROUND = 4  # a header of one row, the border and the key bar
_BLINK_MS = 90
_BLINKS = 4  # each is a change from on to off, or back
_WAYS = {step: heading for heading, step in HEADINGS.items()}


class SnakeOnBoard(NamedTuple):
    body: deque[Cell]  # tail first
    heading: str
    skin: SnakeSkin


def smallest_region(arena: SnakeArena) -> tuple[int, int]:
    columns, rows = _board_size(arena, side=1)
    return columns + 2, rows + _ROWS_AROUND


def crash_blink(crashed_ms: int, now: int, look: Appearance) -> tuple[bool, int | None]:
    """Whether a crash shows now, and when that next changes. After a few blinks it stays on."""
    blinks = max(now - crashed_ms, 0) // _BLINK_MS
    if blinks >= _BLINKS or not look.animations:
        return True, None
    return blinks % 2 == 0, crashed_ms + (blinks + 1) * _BLINK_MS


class SnakeBoardView:
    """Draws the board, as large as fits under a header."""

    def __init__(self, region: Region, arena: SnakeArena, header_rows: int = 1) -> None:
        """The header gets more than one row only if the board does not need them."""
        self._region, self._side = region, _largest_side(arena, region)
        columns, rows = _board_size(arena, self._side)
        spare_rows = region.height - _ROWS_AROUND - rows  # -1 if the board takes the key bar's row
        self.header_rows = min(header_rows, 1 + max(spare_rows, 0))
        frame = region.area.centre(columns + 2, rows + _ROWS_AROUND + self.header_rows - 1)
        self.area = Rect(frame.x + 1, max(frame.y, 0) + self.header_rows + 1, columns, rows)
        self.bar_row = self.area.bottom + 1
        self.enter(arena)

    def enter(self, arena: SnakeArena) -> None:
        """Start again on an empty board with a new border."""
        self._arena = arena
        self._region.box(self.area.grown(1), sides="┌┐└┘┄┆" if arena.wraps else "┌┐└┘─│")
        self.clear()

    def clear(self) -> None:
        """Erase all that is inside the border, with any words that were written over it."""
        self._grid: FullSizeSnakeGrid | HalfSizeSnakeGrid
        if self._side > 1:
            self._grid = FullSizeSnakeGrid(self._region, self.area, self._side)
        else:
            self._grid = HalfSizeSnakeGrid(self._region, self.area, FLOOR)
        self._grid.redraw_all()
        self._drawn: list[SnakeOnBoard] | None = None
        self._food: list[Cell] = []
        self._written_on: list[Cell] = []
        self._steps = 0

    def forget_the_snakes(self) -> None:
        """Compare every cell at the next `show`, because the snakes may have gone another way."""
        self._drawn = None

    def add_walls(self, arena: SnakeArena) -> None:
        """Take an arena that is this one with more obstacles."""
        if arena is not self._arena:
            self._grid.update(dict.fromkeys(arena.obstacles - self._arena.obstacles, WALL))
            self._arena = arena

    def show(
        self, snakes: Sequence[SnakeOnBoard], food: Mapping[Cell, SnakeCellContent], steps: int
    ) -> None:
        """`steps` counts from the game's start. Where snakes overlap, the later one shows."""
        new_steps, self._steps = steps - self._steps, steps
        old_food, self._food = self._food, list(food)
        if self._written_on:
            self._grid.redraw(self._written_on)
            self._written_on = []
        if self._drawn and _only_ends_differ(self._drawn, snakes, new_steps):
            cells = dict.fromkeys(old_food, FLOOR)
            for drawn, snake in zip(self._drawn, snakes, strict=True):
                cells |= dict.fromkeys(_catch_up(drawn.body, snake.body, new_steps), FLOOR)
            for snake in snakes:
                cells |= self._cells_of(snake, from_head=new_steps + 1)
            for cell in self._arena.obstacles.intersection(cells):  # grown where a tail has been
                cells[cell] = WALL
            self._grid.update({**cells, **food})
        else:
            self._drawn = [snake._replace(body=snake.body.copy()) for snake in snakes]
            cells = dict.fromkeys(self._walls(), WALL)
            for snake in snakes:
                cells |= self._cells_of(snake, from_head=len(snake.body))
            self._grid.show({**cells, **food})

    def place_of(self, cell: Cell) -> Rect:
        """The characters that show this cell. Its first or last row may show another cell too."""
        (x, y), side, area = cell, self._side, self.area
        rows = rows_of(y, side)
        return Rect(area.x + side * x, area.y + rows.start, side, len(rows))

    def place_of_crash(self, head: Cell, heading: str) -> Rect:
        """What the head ran into: a cell, or a part of the border."""
        (x, y), (dx, dy), frame = head, HEADINGS[heading], self.area.grown(1)
        place = self.place_of(self._arena.step(head, heading) or (x + dx, y + dy))
        left, top = max(place.x, frame.x), max(place.y, frame.y)
        right, bottom = min(place.right, frame.right), min(place.bottom, frame.bottom)
        return Rect(left, top, right - left, bottom - top)

    def mark_crash(self, place: Rect) -> None:
        style = self._region.look.painted(CRASH_COLOUR)
        self._region.stamp(place.x, place.y, Tile(("X" * place.width,) * place.height, style))

    def write_beside(self, cell: Cell, text: str) -> None:
        """Write on the bare floor above or below a cell, until the next `show`."""
        place, area, side = self.place_of(cell), self.area, self._side
        x = min(max(place.centre(len(text), 1).x, area.x), area.right - len(text))
        columns = range((x - area.x) // side, (x + len(text) - 1 - area.x) // side + 1)
        for y in (place.y - 1, place.bottom):
            half_row = 2 * (y - area.y)
            cells = list(product(columns, {half_row // side, (half_row + 1) // side}))
            if area.contains(x, y) and self._grid.are_empty(cells):
                for column, char in enumerate(text, x):
                    ground = self._region.tile_at(column, y).style.paper
                    self._region.stamp(column, y, Tile((char,), Style(STRONGEST, ground, True)))
                self._written_on = cells
                return

    def _walls(self) -> list[Cell]:
        arena = self._arena
        walls = list(arena.obstacles)
        if self._side == 1 and arena.height % 2 and not arena.wraps:
            # The spare half of the last row must not pass for floor.
            walls += [(x, arena.height) for x in range(arena.width)]
        return walls

    def _cells_of(self, snake: SnakeOnBoard, from_head: int) -> dict[Cell, SnakeCellContent]:
        """The tail, and so many cells counted from the head."""
        body, heading, skin = snake
        cells, cut = {}, SnakeCellContent("cut", skin)
        if len(body) > 1:
            way = self._way(body[0], body[1])
            cells[body[0]] = SnakeCellContent("tail", skin, way) if way else cut
        front = _last(body, from_head + 1)
        ways = [self._way(cell, after) for cell, after in pairwise(front)]
        bodies = _body_cells(skin)
        cells.update(zip(front[1:], map(bodies.get, pairwise(ways), repeat(cut)), strict=False))
        cells[body[-1]] = SnakeCellContent("head", skin, heading)
        return cells

    def _way(self, cell: Cell, to: Cell) -> str | None:
        """None if the snake got there through a portal."""
        if way := _WAYS.get((to[0] - cell[0], to[1] - cell[1])):
            return way
        # The cells are not side by side, but it may have gone round an edge.
        return next((way for way in HEADINGS if self._arena.step(cell, way) == to), None)


@lru_cache(maxsize=256)
def _body_cells(skin: SnakeSkin) -> dict[tuple[str | None, str | None], SnakeCellContent]:
    """By the way in and the way out. All the cells of a long snake share these few."""
    return {
        (entered, way): SnakeCellContent("body", skin, way, entered)
        for entered, way in product(HEADINGS, HEADINGS)
    }


def _board_size(arena: SnakeArena, side: int) -> tuple[int, int]:
    """In columns and rows. A cell is `side` columns wide, and as many half rows tall."""
    return side * arena.width, (side * arena.height + 1) // 2


def _largest_side(arena: SnakeArena, region: Region) -> int:
    """The key bar gives up its row if the board would otherwise have to shrink."""
    rows = region.height - _ROWS_AROUND + 1
    side = min((region.width - 2) // arena.width, 2 * rows // arena.height)
    # Two cells can share a character only if there are colours to draw both in.
    return max(side if region.look.shaded else side - side % 2, 1)


def _only_ends_differ(
    drawn: Sequence[SnakeOnBoard], snakes: Sequence[SnakeOnBoard], steps: int
) -> bool:
    if [snake.skin for snake in drawn] != [snake.skin for snake in snakes]:
        return False
    # A wreck lies still, and a snake that passes over it uncovers it again.
    if any(snake.skin.role == "wreck" or steps >= len(snake.body) for snake in snakes):
        return False
    # A snake whose crash is in doubt stands still while the others step.
    pairs = zip(drawn, snakes, strict=True)
    return all(before.body[-1] == snake.body[-1 - steps] for before, snake in pairs)


def _catch_up(drawn: deque[Cell], body: deque[Cell], steps: int) -> list[Cell]:
    """Make `drawn` equal to `body`, which is so many steps ahead. Return the cells that it left."""
    drawn.extend(_last(body, steps))
    return [drawn.popleft() for _ in range(len(drawn) - len(body))]


def _last(cells: deque[Cell], count: int) -> list[Cell]:
    return list(islice(reversed(cells), count))[::-1]
