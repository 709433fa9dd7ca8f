"""Boards of square cells in a region. Each repaints only the cells that change."""

from collections.abc import Mapping

from arcade.core.game import Cell
from arcade.draw.look import BOLD, MUTED, PLAIN, Style
from arcade.draw.region import Rect, Region, Tile


def largest_scale(columns: int, rows: int, space_across: int, space_down: int) -> int:
    """How many rows tall a cell can be; it is twice as many columns wide. 0 if none fits."""
    return max(min(space_across // (2 * columns), space_down // rows), 0)


class TileGrid:
    """Cells that are `scale` rows tall, each showing the tile of its kind."""

    def __init__(self, region: Region, area: Rect, scale: int, tiles: Mapping[str, Tile]) -> None:
        self._region, self._area, self._scale = region, area, scale
        self._tiles = {"": Tile.of("  ", scale), **tiles}
        # By the kind that it rubs out. Spaces show no ink, and keeping that kind's saves a moving
        # thing two changes of colour.
        blank = self._tiles[""]
        self._blanks = {
            kind: blank if tile.style.paper else blank._replace(style=Style(tile.style.ink))
            for kind, tile in self._tiles.items()
        }
        self._shown: dict[Cell, str] = {}

    def put(self, cell: Cell, kind: str) -> None:
        """Change one cell; the kind "" empties it."""
        if kind:
            self._shown[cell] = kind
        else:
            self._shown.pop(cell, None)
        self._paint(cell, self._tiles[kind])

    def show(self, cells: dict[Cell, str]) -> None:
        """Show exactly these cells. The field keeps the dict."""
        before, self._shown = self._shown, cells
        for cell, kind in cells.items() ^ before.items():
            if cells.get(cell) == kind:
                self._paint(cell, self._tiles[kind])
            elif cell not in cells:
                self._paint(cell, self._blanks[kind])

    def _paint(self, cell: Cell, tile: Tile) -> None:
        left, top, _, height = self._area
        x, y = cell
        if 0 <= self._scale * y < height:
            self._region.stamp(left + 2 * self._scale * x, top + self._scale * y, tile)


class HalfBlockGrid:
    """Cells that are one column wide and half a row tall. Their kinds are colours."""

    def __init__(self, region: Region, area: Rect, backdrop: Mapping[Cell, str] = {}) -> None:
        """`backdrop` has characters, by column and row, that show where both halves are empty."""
        self._region, self._area, self._backdrop = region, area, backdrop
        self._shown: dict[Cell, str] = {}
        self._marks: Mapping[Cell, str] = {}
        for x, row in backdrop:
            self._paint(x, row)

    def show(self, cells: dict[Cell, str]) -> None:
        changed = {(x, y // 2) for (x, y), _ in cells.items() ^ self._shown.items()}
        self._shown = cells
        for x, row in changed:
            if 0 <= x < self._area.width and 0 <= row < self._area.height:
                self._paint(x, row)

    def mark(self, marks: Mapping[Cell, str]) -> None:
        """Show exactly these characters, by column and row, in front of the cells."""
        changed = {place for place, _ in marks.items() ^ self._marks.items()}
        self._marks = marks
        for x, row in changed:
            self._paint(x, row)

    def _paint(self, x: int, row: int) -> None:
        top, bottom = self._shown.get((x, 2 * row), ""), self._shown.get((x, 2 * row + 1), "")
        look = self._region.look
        if (x, row) in self._marks:
            char, style = self._marks[x, row], BOLD
        elif not (top or bottom):
            char = self._backdrop.get((x, row), " ")
            style = PLAIN if char == " " else MUTED
        elif top and bottom and look.coloured and not look.ascii:
            char, style = (" ", Style(paper=top)) if top == bottom else ("▀", Style(top, bottom))
        else:
            upper, lower, both = ("'", ".", ":") if look.ascii else ("▀", "▄", "█")
            char = both if top and bottom else upper if top else lower
            style = Style(top or bottom)
        self._region.move(self._area.x + x, self._area.y + row).colour(style).text(char)
