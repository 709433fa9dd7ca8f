"""A grid of cells, and the cursor helpers that draw on it.

The canvas keeps what was drawn, so a frame draws only what changed, and the terminal takes
only those strokes.
"""

from collections.abc import Hashable, Sequence
from typing import NamedTuple, Self

from arcade.look import BOLD, MUTED, PLAIN, Look, Style
from arcade.text import columns, printable, width

Stroke = tuple[int, int, str, Style]  # x, y, text, style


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
    def solid(cls, look: Look, colour: str, scale: int, ascii_pair: str = "[]") -> "Tile":
        if look.ascii:
            return cls.of(ascii_pair, scale, Style(colour))
        if look.coloured:  # a third of the bytes of "██", and no gaps in any font
            return cls.of("  ", scale, Style(paper=colour))
        return cls.of("██", scale)


class Canvas:
    def __init__(self, width: int, height: int, look: Look) -> None:
        self.width, self.height, self.look = width, height, look
        self.area = Rect(0, 0, width, height)
        self.clear()

    def clear(self) -> None:
        self.chars = [[" "] * self.width for _ in range(self.height)]
        self.styles = [[PLAIN] * self.width for _ in range(self.height)]
        self._strokes: list[Stroke] = []
        self._cleared = True
        self._drawn: dict[Hashable, object] = {}
        self._x = self._y = 0
        self._style = PLAIN

    def take_changes(self) -> tuple[bool, list[Stroke]]:
        """Whether the canvas was cleared since the last call, and what was drawn after that."""
        changes = self._cleared, self._strokes
        self._cleared, self._strokes = False, []
        return changes

    def changed(self, part: Hashable, value: object) -> bool:
        """Whether `part` must be drawn again to show `value`. The caller then draws it."""
        if part in self._drawn and self._drawn[part] == value:
            return False
        self._drawn[part] = value
        return True

    def move(self, x: int, y: int) -> Self:
        self._x, self._y = x, y
        return self

    def colour(self, style: Style) -> Self:
        self._style = style
        return self

    def text(self, text: str) -> Self:
        """Write at the cursor and move it on. What falls off the canvas is cut."""
        cells = columns(printable(text))
        self._put(self._x, self._y, cells, self._style)
        self._x += len(cells)
        return self

    def block(self, tile: Tile) -> None:
        """A tile is our own drawing, one column a character, so it needs no cleaning."""
        y = self._y
        for row in tile.rows:
            self._put(self._x, y, row, tile.style)
            y += 1

    def _put(self, x: int, y: int, cells: Sequence[str], style: Style) -> None:
        if x < 0 or x + len(cells) > self.width:
            cells, x = cells[max(-x, 0) : max(self.width - x, 0)], max(x, 0)
        if cells and 0 <= y < self.height:
            self.chars[y][x : x + len(cells)] = cells
            self.styles[y][x : x + len(cells)] = [style] * len(cells)
            self._strokes.append((x, y, "".join(cells), style))

    def centred(self, within: Rect, y: int, text: str, style: Style = PLAIN) -> None:
        self.move(within.x + (within.width - width(text)) // 2, y).colour(style).text(text)

    def erase(self, area: Rect) -> None:
        self.move(area.x, area.y).block(Tile((" " * area.width,) * area.height))

    def box(self, area: Rect, title: str = "", sides: str = "┌┐└┘─│", style: Style = MUTED) -> None:
        """Draw a thin border on the outermost cells of `area`."""
        if self.look.ascii:
            sides = sides.translate(_ASCII_SIDES)
        top_left, top_right, bottom_left, bottom_right, across, down = list(sides)
        line = across * (area.width - 2)
        self.colour(style).move(area.x, area.y).text(top_left + line + top_right)
        self.move(area.x, area.bottom - 1).text(bottom_left + line + bottom_right)
        for y in range(area.y + 1, area.bottom - 1):
            self.move(area.x, y).text(down).move(area.right - 1, y).text(down)
        if title:
            self.centred(area, area.y, f" {title} ", BOLD)

    def figure(self, x: int, y: int, label: str, value: object, room: int = 9) -> None:
        """Show `label value`, the value starting at x."""
        if self.changed((x, y, "label"), label):
            self.move(x - len(label) - 1, y).colour(MUTED).text(label)
        if self.changed((x, y), value):
            self.move(x, y).colour(PLAIN).text(f"{value!s:<{room}}")

    def is_blank(self, area: Rect) -> bool:
        return all(
            self.chars[y][x] == " " and not self.styles[y][x].paper
            for y in range(max(area.y, 0), min(area.bottom, self.height))
            for x in range(max(area.x, 0), min(area.right, self.width))
        )


_ASCII_SIDES = str.maketrans("┌┐└┘─│┄┆", "++++-|..")
