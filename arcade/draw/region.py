"""A part of a canvas with its own coordinates, and the cursor helpers that draw in that part."""

from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import NamedTuple, Self

from arcade.core.safe_text import printable
from arcade.draw.canvas import Canvas
from arcade.draw.columns import columns, end_of_letter, start_of_letter
from arcade.draw.digits import in_pixels
from arcade.draw.look import BOLD, GROUNDS, MUTED, PLAIN, Appearance, Style, StyledText
from arcade.draw.text import width

Cell = tuple[int, int]  # x from the left, y from the top
_IN_ASCII = str.maketrans("┌┐└┘┤─━│┄┆◄►▲▼←→↑↓·★»«■▁▂▃▄▅▆▇", "+++++-=|..<>^v<>^v.*><*__..::#")
GRID_DOT = "·"  # marks a board's empty cell, and so counts as blank
_BLANKS = (" ", GRID_DOT, GRID_DOT.translate(_IN_ASCII))


class Rect(NamedTuple):
    x: int
    y: int
    width: int
    height: int

    @property
    def right(self) -> int:
        return self.x + self.width

    @property
    def bottom(self) -> int:
        return self.y + self.height

    def contains(self, x: int, y: int) -> bool:
        return self.x <= x < self.right and self.y <= y < self.bottom

    def grown(self, by: int) -> "Rect":
        return Rect(self.x - by, self.y - by, self.width + 2 * by, self.height + 2 * by)

    def centre(self, width: int, height: int) -> "Rect":
        x, y = self.x + (self.width - width) // 2, self.y + (self.height - height) // 2
        return Rect(x, y, width, height)


class Tile(NamedTuple):
    """The picture of one square cell of a board."""

    rows: tuple[str, ...]
    style: Style = PLAIN

    @classmethod
    def of(cls, pair: str, scale: int, style: Style = PLAIN) -> "Tile":
        return cls((pair * scale,) * scale, style)

    @classmethod
    def solid(cls, look: Appearance, colour: str, scale: int, ascii_pair: str = "[]") -> "Tile":
        if look.ascii:
            return cls.of(ascii_pair, scale, Style(colour))
        return cls.of("  ", scale, look.block_of(colour))


class Region:
    """A part of a canvas, with a cursor. (0, 0) is its top left, and it clips what is drawn."""

    def __init__(self, canvas: Canvas, place: Rect | None = None) -> None:
        """`place` must lie within the canvas. By default, the region is the whole canvas."""
        self._canvas, self.look = canvas, canvas.look
        place = place or Rect(0, 0, canvas.width, canvas.height)
        self._left, self._top, self.width, self.height = place
        self.area = Rect(0, 0, self.width, self.height)
        self._x = self._y = 0
        self._style = PLAIN

    def part(self, area: Rect) -> "Region":
        """Return a region for `area`, which must lie within this region."""
        return Region(self._canvas, area._replace(x=self._left + area.x, y=self._top + area.y))

    def move(self, x: int, y: int) -> Self:
        self._x, self._y = x, y
        return self

    def point_out(self, x: int, y: int) -> None:
        """Leave the terminal's own cursor here, so that a screen reader reads this row."""
        if self.area.contains(x, y):
            self._canvas.cursor = self._left + x, self._top + y

    def colour(self, style: Style) -> Self:
        self._style = style
        return self

    def text(self, text: str) -> Self:
        """Write at the cursor, and move the cursor past the text."""
        text = printable(text)
        cells = text if text.isascii() else columns(text)
        self._put(self._x, self._y, cells, self._style)
        self._x += len(cells)
        return self

    def symbols(self, text: str) -> Self:
        """Like `text`, but lines, arrows and bars are replaced when the player has only ASCII."""
        return self.text(self.in_its_look(text))

    def in_its_look(self, symbols: str) -> str:
        return symbols.translate(_IN_ASCII) if self.look.ascii else symbols

    def styled(self, line: Iterable[StyledText]) -> None:
        for text, style in line:
            self.colour(style).text(text)

    def block(self, tile: Tile) -> None:
        self.stamp(self._x, self._y, tile)

    def stamp(self, x: int, y: int, tile: Tile) -> None:
        """Draw a tile. This is quicker than `text`, because a tile is not cleaned or measured."""
        rows, style = tile
        for row in rows:
            self._put(x, y, row, style)
            y += 1

    def stamp_mixed(self, x: int, y: int, text: str, styles: Sequence[Style]) -> None:
        """Like `stamp`, for one row with a style for each character. No character may be wide."""
        if x < 0 or x + len(text) > self.width:
            shown = slice(max(-x, 0), max(self.width - x, 0))
            x, text, styles = max(x, 0), text[shown], styles[shown]
        if text and 0 <= y < self.height:
            self._canvas.put_mixed(self._left + x, self._top + y, text, styles)

    def place_on_the_canvas(self, area: Rect) -> tuple[Canvas, int, int] | None:
        """Return the canvas and the x and y of `area` on the canvas.

        Return None if `Canvas.put_cells` cannot draw on all of the area.
        """
        canvas, x, y = self._canvas, self._left + area.x, self._top + area.y
        is_inside = (
            min(area.x, area.y) >= 0 and area.right <= self.width and area.bottom <= self.height
        )
        is_off_the_edges = x + area.width < canvas.width and y + area.height < canvas.height
        return (canvas, x, y) if is_inside and is_off_the_edges else None

    def pixels(self, row: str, colour: str) -> Self:
        """Paint each "#" of the row at the cursor, blank the other columns, and move the cursor."""
        self.styled(in_pixels(row, colour, self.look))
        return self

    def copy(self, canvas: Canvas, part: Rect) -> None:
        """Draw a part of another canvas at the cursor."""
        left, right = max(part.x, 0), max(part.right, 0)
        for y in range(max(part.y, 0), min(part.bottom, canvas.height)):
            cells, styles = _cut(canvas.chars[y], left, right), canvas.styles[y][left:right]
            x, row, text = self._x + left - part.x, self._y + y - part.y, "".join(cells)
            if len(text) == len(cells) and all(cells):  # no wide or joined letter
                self.stamp_mixed(x, row, text, styles)
                continue
            start = 0
            for style, run in groupby(styles):
                end = start + len(list(run))
                self._put(x + start, row, cells[start:end], style)
                start = end

    def picture_of(self, area: Rect) -> Canvas:
        """A copy of what this part of the region shows."""
        picture = Canvas(area.width, area.height, self.look)
        Region(picture).copy(
            self._canvas, area._replace(x=self._left + area.x, y=self._top + area.y)
        )
        return picture

    def centred(self, within: Rect, y: int, text: str, style: Style = PLAIN) -> None:
        self.move(within.x + (within.width - width(text)) // 2, y).colour(style).text(text)

    def erase(self, area: Rect) -> None:
        self.move(area.x, area.y).block(Tile((" " * area.width,) * area.height))

    def box(self, area: Rect, title: str = "", sides: str = "┌┐└┘─│", style: Style = MUTED) -> None:
        """Draw a thin border on the outermost cells of `area`."""
        top_left, top_right, bottom_left, bottom_right, across, down = list(self.in_its_look(sides))
        line = across * (area.width - 2)
        self.colour(style).move(area.x, area.y).text(top_left + line + top_right)
        self.move(area.x, area.bottom - 1).text(bottom_left + line + bottom_right)
        for y in range(area.y + 1, area.bottom - 1):
            self.move(area.x, y).text(down).move(area.right - 1, y).text(down)
        if title:
            self.centred(area, area.y, f" {title} ", BOLD)

    def blank_row(self, area: Rect, width: int, rows: int = 1) -> int | None:
        """Find a blank block of this size near the middle of `area`, and return its last row."""
        middle = area.centre(width, 1)
        nearest_first = sorted(range(area.y, area.bottom), key=lambda y: abs(y - middle.y))
        blank = (
            y for y in nearest_first if self.is_blank(Rect(middle.x, y + 1 - rows, width, rows))
        )
        return next(blank, None)

    def tile_at(self, x: int, y: int) -> Tile:
        x, y = self._left + x, self._top + y
        return Tile((self._canvas.chars[y][x],), self._canvas.styles[y][x])

    def is_blank(self, area: Rect) -> bool:
        chars, styles = self._canvas.chars, self._canvas.styles
        return all(
            chars[y][x] in _BLANKS
            and styles[y][x].paper in ("", *GROUNDS)
            and not styles[y][x].reverse
            for y in range(self._top + max(area.y, 0), self._top + min(area.bottom, self.height))
            for x in range(self._left + max(area.x, 0), self._left + min(area.right, self.width))
        )

    def _put(self, x: int, y: int, cells: Sequence[str], style: Style) -> None:
        if x < 0 or x + len(cells) > self.width:
            cells, x = _cut(cells, max(-x, 0), max(self.width - x, 0)), max(x, 0)
        if cells and 0 <= y < self.height:
            self._canvas.put(self._left + x, self._top + y, cells, style)


def _cut(cells: Sequence[str], start: int, end: int) -> list[str]:
    """Return a slice of the cells. A wide letter that would be split becomes spaces."""
    whole = list(cells)
    for edge in (start, end):
        if edge < len(whole) and not whole[edge]:
            first, last = start_of_letter(whole, edge), end_of_letter(whole, edge)
            whole[first:last] = " " * (last - first)
    return whole[start:end]
