"""The grid for cells that are two or more columns wide, and as many half rows tall."""

from collections.abc import Collection
from functools import lru_cache
from itertools import chain
from typing import NamedTuple

from arcade.games.snake.views.cells import FLOOR, MANY_CELLS, WALL, SnakeCellContent
from arcade.games.snake.views.pairs import pair_for
from arcade.games.snake.views.sprites import PixelRow, characters_for, pixel_row
from arcade.kit import GRID_DOT, GROUNDS, MUTED, Appearance, Cell, Grid, Rect, Region, Style


class _Strip(NamedTuple):
    """One row of characters, with a style for each."""

    text: str
    styles: list[Style]


def rows_of(y: int, side: int) -> range:
    """The rows that show the cells at this y. With an odd side, two cells share a row."""
    return range(y * side // 2, ((y + 1) * side + 1) // 2)


class FullSizeSnakeGrid(Grid[SnakeCellContent]):
    def __init__(self, region: Region, area: Rect, side: int) -> None:
        super().__init__(region, area, FLOOR)
        self._side, self._height = side, 2 * area.height // side

    def redraw(self, changed: Collection[Cell]) -> None:
        if len(changed) > MANY_CELLS:
            self.redraw_all()
            return
        area, side = self._area, self._side
        for x, y in changed:
            for row in rows_of(y, side):
                self._region.stamp_mixed(area.x + side * x, area.y + row, *self._strip_at(x, row))

    def redraw_all(self) -> None:
        area, side = self._area, self._side
        across = area.width // side
        taken: dict[int, list[int]] = {}  # by row, the x of each cell that is not bare floor
        for x, y in self._cells:
            for row in rows_of(y, side):
                taken.setdefault(row, []).append(x)
        for row in range(area.height):
            strips = [self._strip_of(FLOOR, FLOOR, x, row) for x in (0, 1)] * across
            for x in taken.get(row, ()):
                strips[x] = self._strip_at(x, row)
            texts, styles = zip(*strips[:across], strict=True)
            self._region.stamp_mixed(area.x, area.y + row, "".join(texts), list(chain(*styles)))

    def _strip_at(self, x: int, row: int) -> _Strip:
        upper, lower = (self._at((x, half // self._side)) for half in (2 * row, 2 * row + 1))
        return self._strip_of(upper, lower, x, row)

    def _strip_of(
        self, upper: SnakeCellContent, lower: SnakeCellContent, x: int, row: int
    ) -> _Strip:
        side, look = self._side, self._region.look
        if upper == lower == WALL and not look.ascii:
            return _bricks(row % 2, side, look)
        y, line = divmod(2 * row, side)
        is_past_the_board = line == side - 1 and y + 1 == self._height
        return _strip(upper, None if is_past_the_board else lower, line, (x + y) % 2, side, look)


def _in_one_style(text: str, style: Style) -> _Strip:
    return _Strip(text, [style] * len(text))


@lru_cache(maxsize=64)
def _bricks(parity: int, side: int, look: Appearance) -> _Strip:
    """Every other row is set off by half a brick."""
    if not look.coloured:  # a fence, because a solid wall would look like the snake
        return _in_one_style("╬" * side, Style())
    return _in_one_style(("┴┬" * side)[parity : parity + side], look.painted(WALL.colour))


@lru_cache(maxsize=8192)
def _strip(
    upper: SnakeCellContent,
    lower: SnakeCellContent | None,
    line: int,
    parity: int,
    side: int,
    look: Appearance,
) -> _Strip:
    """The row that begins at this `line` of the upper cell's pixels.

    `parity` is 0 or 1, and gives the upper cell's colour on the chequered ground.
    """
    ground = GROUNDS[parity] if look.shaded else ""
    if line == side - 1:  # The lower half of this row is in the next cell.
        below = pixel_row(lower, 0, side, GROUNDS[1 - parity]) if lower else [""] * side
        return _of_pixels(pixel_row(upper, line, side, ground), below, FLOOR, look)
    if upper == FLOOR and look.shaded:
        return _in_one_style(" " * side, Style(paper=ground))
    if upper == FLOOR:  # Without shades, a dot on every other cell stands for the ground.
        dot = " " if parity or line else "." if look.ascii else GRID_DOT
        return _in_one_style(dot.rjust(side), MUTED)
    if look.ascii or side == 2 or upper.skin.role == "wreck":
        text, styles = pair_for(upper, ground, look)
        return _Strip((text * side)[:side], (styles * side)[:side])
    above, below = (pixel_row(upper, number, side, ground) for number in (line, line + 1))
    return _of_pixels(above, below, upper, look)


def _of_pixels(
    above: PixelRow, below: PixelRow, content: SnakeCellContent, look: Appearance
) -> _Strip:
    chars, styles = zip(*characters_for(above, below, content, look), strict=True)
    return _Strip("".join(chars), list(styles))
