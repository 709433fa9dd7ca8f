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
from arcade.games.snake.views.full_cells import FullSizeSnakeGrid
from arcade.games.snake.views.half_cells import HalfSizeSnakeGrid
from arcade.kit import Appearance, Cell, Rect, Region, Tile, largest_scale

_ROWS_AROUND = 4  # a header of one row, the border and the key bar
_BLINK_MS = 90
_BLINKS = 4  # each is a change from on to off, or back
_WAYS = {step: heading for heading, step in HEADINGS.items()}


class SnakeOnBoard(NamedTuple):
    body: deque[Cell]  # tail first
    heading: str
    skin: SnakeSkin


def smallest_region(arena: SnakeArena) -> tuple[int, int]:
    columns, rows = _board_size(arena, scale=0)
    return columns + 2, rows + _ROWS_AROUND


def crash_blink(crashed_ms: int, now: int, look: Appearance) -> tuple[bool, int | None]:
    """Whether a crash shows now, and when that next changes. After a few blinks it stays on."""
    blinks = max(now - crashed_ms, 0) // _BLINK_MS
    if blinks >= _BLINKS or not look.animations:
        return True, None
    return blinks % 2 == 0, crashed_ms + (blinks + 1) * _BLINK_MS


class SnakeBoardView:
    """Draws the board, as large as fits between a header and the key bar."""

    def __init__(self, region: Region, arena: SnakeArena, header_rows: int = 1) -> None:
        """The header gets more than one row only if the board does not need them."""
        self._region = region
        space_across, space_down = region.width - 2, region.height - _ROWS_AROUND
        self._scale = largest_scale(arena.width, arena.height, space_across, space_down)
        columns, rows = _board_size(arena, self._scale)
        self.header_rows = min(header_rows, 1 + max(space_down - rows, 0))
        frame = region.area.centre(columns + 2, rows + _ROWS_AROUND + self.header_rows - 1)
        self.area = Rect(frame.x + 1, frame.y + self.header_rows + 1, columns, rows)
        self.bar_row = frame.bottom - 1
        self.enter(arena)

    def enter(self, arena: SnakeArena) -> None:
        """Start again on an empty board with a new border."""
        self._arena = arena
        self._region.box(self.area.grown(1), sides="┌┐└┘┄┆" if arena.wraps else "┌┐└┘─│")
        self.clear()

    def clear(self) -> None:
        """Erase all that is inside the border, with any words that were written over it."""
        self._grid: FullSizeSnakeGrid | HalfSizeSnakeGrid
        if self._scale:
            self._grid = FullSizeSnakeGrid(self._region, self.area, self._scale)
        else:
            self._grid = HalfSizeSnakeGrid(self._region, self.area, FLOOR)
        self._grid.redraw_all()
        self._drawn: list[SnakeOnBoard] | None = None
        self._food: list[Cell] = []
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
        (x, y), scale, area = cell, self._scale, self.area
        if not scale:
            return Rect(area.x + x, area.y + y // 2, 1, 1)
        return Rect(area.x + 2 * scale * x, area.y + scale * y, 2 * scale, scale)

    def mark_crash(self, head: Cell, heading: str) -> None:
        """Mark what the head ran into: a cell, or the border."""
        (x, y), (dx, dy) = head, HEADINGS[heading]
        place, frame = (
            self.place_of(self._arena.step(head, heading) or (x + dx, y + dy)),
            self.area.grown(1),
        )
        left, top = max(place.x, frame.x), max(place.y, frame.y)
        columns, rows = min(place.right, frame.right) - left, min(place.bottom, frame.bottom) - top
        style = self._region.look.painted(CRASH_COLOUR)
        self._region.stamp(left, top, Tile(("X" * columns,) * rows, style))

    def _walls(self) -> list[Cell]:
        arena = self._arena
        walls = list(arena.obstacles)
        if not self._scale and arena.height % 2 and not arena.wraps:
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


def _board_size(arena: SnakeArena, scale: int) -> tuple[int, int]:
    """In columns and rows. At scale 0 a cell is half a character."""
    if not scale:
        return arena.width, (arena.height + 1) // 2
    return 2 * scale * arena.width, scale * arena.height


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
