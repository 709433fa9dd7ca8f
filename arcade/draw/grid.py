"""Boards of square cells in a region. Each repaints only the cells that change."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import Generic, TypeVar

from arcade.core.game import Cell
from arcade.draw.half_blocks import half_block
from arcade.draw.look import BOLD, MUTED, Style, StyledText
from arcade.draw.region import Rect, Region, Tile

_Content = TypeVar("_Content")


def largest_scale(columns: int, rows: int, space_across: int, space_down: int) -> int:
    """How many rows tall a cell can be; it is twice as many columns wide. 0 if none fits."""
    return max(min(space_across // (2 * columns), space_down // rows), 0)


class Grid(ABC, Generic[_Content]):
    """Remembers what each cell holds, and has a subclass paint the ones that change."""

    def __init__(self, region: Region, area: Rect, empty: _Content) -> None:
        """`area` must be blank. `empty` is what a cell holds when nothing is in it."""
        self._region, self._area, self._empty = region, area, empty
        self._cells: dict[Cell, _Content] = {}

    def show(self, cells: dict[Cell, _Content]) -> None:
        """Show exactly these cells. The grid keeps the dict, so the caller must not change it."""
        before, self._cells = self._cells, cells
        differences = cells.items() ^ before.items()
        self._repaint({cell: before.get(cell, self._empty) for cell, _ in differences})

    def update(self, cells: Mapping[Cell, _Content]) -> None:
        """Change these cells and leave the rest, at a cost that does not depend on the rest."""
        changed = {cell: self._at(cell) for cell in cells if cells[cell] != self._at(cell)}
        for cell in changed:
            if cells[cell] == self._empty:
                del self._cells[cell]
            else:
                self._cells[cell] = cells[cell]
        self._repaint(changed)

    def _at(self, cell: Cell) -> _Content:
        return self._cells.get(cell, self._empty)

    @abstractmethod
    def _repaint(self, changed: Mapping[Cell, _Content]) -> None:
        """`changed` has what each of these cells held before."""


class TileGrid(Grid[str]):
    """Cells that are `scale` rows tall, each showing the tile of its kind."""

    def __init__(self, region: Region, area: Rect, scale: int, tiles: Mapping[str, Tile]) -> None:
        super().__init__(region, area, empty="")
        self._scale, self._tiles = scale, {"": Tile.of("  ", scale), **tiles}

    def _repaint(self, changed: Mapping[Cell, str]) -> None:
        area, scale = self._area, self._scale
        for (x, y), old_kind in changed.items():
            if 0 <= scale * y < area.height:
                kind = self._at((x, y))
                tile = self._tiles[kind] if kind else self._eraser(self._tiles[old_kind].style)
                self._region.stamp(area.x + 2 * scale * x, area.y + scale * y, tile)

    def _eraser(self, erased: Style) -> Tile:
        """Spaces show no ink. In a moving thing's own ink, they need no change of colour."""
        return Tile.of("  ", self._scale, Style("" if erased.paper else erased.ink))


class PartialRowGrid(Grid[_Content]):
    """Cells that end partway down a row, so that one character may show parts of two."""

    def __init__(
        self,
        region: Region,
        area: Rect,
        empty: _Content,
        cell_size: tuple[int, int] = (1, 2),
        top_margin: int = 0,
    ) -> None:
        """A cell's width is in columns. Its height and the margin are in quarters of a row."""
        super().__init__(region, area, empty)
        self._columns, self._quarters = cell_size
        self._top_margin = top_margin

    @abstractmethod
    def _character(self, top: _Content, bottom: _Content, bottom_quarters: int) -> StyledText:
        """What shows one cell above another, which fills so many quarters of the row."""

    def _repaint(self, changed: Mapping[Cell, _Content]) -> None:
        rows = {y: self._rows_of(y) for y in {y for _, y in changed}}
        across, down = self._area.width // self._columns, self._area.height
        for x, row in {(x, row) for x, y in changed for row in rows[y]}:
            if 0 <= x < across and 0 <= row < down:
                self._paint(x, row)

    def _rows_of(self, y: int) -> range:
        top = self._top_margin + y * self._quarters
        return range(top // 4, (top + self._quarters + 3) // 4)

    def _paint(self, x: int, row: int) -> None:
        char, style = self._character_at(x, row)
        tile = Tile((char * self._columns,), style)
        self._region.stamp(self._area.x + x * self._columns, self._area.y + row, tile)

    def _character_at(self, x: int, row: int) -> StyledText:
        first_quarter = 4 * row - self._top_margin
        top_y = first_quarter // self._quarters
        bottom_y, depth = divmod(first_quarter + 3, self._quarters)
        return self._character(self._at((x, top_y)), self._at((x, bottom_y)), depth + 1)


class HalfBlockGrid(PartialRowGrid[str]):
    """Cells that are one column wide and half a row tall, and hold a colour each."""

    def __init__(self, region: Region, area: Rect, backdrop: Mapping[Cell, str] = {}) -> None:
        """`backdrop` has characters, by column and row, that show where both halves are empty."""
        super().__init__(region, area, empty="")
        self._backdrop = backdrop
        self._overlay: Mapping[Cell, str] = {}
        for x, row in backdrop:
            self._paint(x, row)

    def show_in_front(self, overlay: Mapping[Cell, str]) -> None:
        """Show exactly these characters, by column and row, in front of the cells."""
        differences = overlay.items() ^ self._overlay.items()
        self._overlay = overlay
        for (x, row), _ in differences:
            self._paint(x, row)

    def _character(self, top: str, bottom: str, bottom_quarters: int) -> StyledText:
        return half_block(top, bottom, self._region.look)

    def _character_at(self, x: int, row: int) -> StyledText:
        if (x, row) in self._overlay:
            return self._overlay[x, row], BOLD
        top, bottom = self._at((x, 2 * row)), self._at((x, 2 * row + 1))
        if not (top or bottom) and (x, row) in self._backdrop:
            return self._backdrop[x, row], MUTED
        return self._character(top, bottom, 2)
