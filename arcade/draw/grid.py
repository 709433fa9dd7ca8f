"""Boards of square cells in a region. A board repaints only the cells that change."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping
from typing import Generic, TypeVar

from arcade.draw.half_blocks import half_block
from arcade.draw.look import BOLD, MUTED
from arcade.draw.region import Cell, Rect, Region, Tile

_Content = TypeVar("_Content")


def largest_scale(columns: int, rows: int, space_across: int, space_down: int) -> int:
    """The most rows that a cell can take, or 0 if the board cannot fit.

    A cell has two columns for each row.
    """
    return max(min(space_across // (2 * columns), space_down // rows), 0)


class Grid(ABC, Generic[_Content]):
    """Remembers what each cell holds, and has a subclass paint the cells that change."""

    def __init__(self, region: Region, area: Rect, empty: _Content) -> None:
        """`area` must be blank. `empty` is what a cell holds when nothing is in it."""
        self._region, self._area, self._empty = region, area, empty
        self._cells: dict[Cell, _Content] = {}

    def show(self, cells: dict[Cell, _Content]) -> None:
        """Show exactly these cells. The grid keeps the dict, so the caller must not change it."""
        before, self._cells = self._cells, cells
        self.redraw({cell for cell, _ in cells.items() ^ before.items()} if before else cells)

    def update(self, cells: Mapping[Cell, _Content]) -> None:
        """Change only these cells.

        The time that this takes does not depend on the size of the board.
        """
        changed = [cell for cell in cells if cells[cell] != self._at(cell)]
        for cell in changed:
            if cells[cell] == self._empty:
                del self._cells[cell]
            else:
                self._cells[cell] = cells[cell]
        self.redraw(changed)

    def are_empty(self, cells: Collection[Cell]) -> bool:
        return all(self._at(cell) == self._empty for cell in cells)

    def _at(self, cell: Cell) -> _Content:
        return self._cells.get(cell, self._empty)

    @abstractmethod
    def redraw(self, cells: Collection[Cell]) -> None:
        """Paint these cells as they now are."""


class TileGrid(Grid[str]):
    """Cells that are `scale` rows tall, each showing the tile of its kind."""

    def __init__(
        self,
        region: Region,
        area: Rect,
        scale: int,
        tiles: Mapping[str, Tile],
        backdrop: Mapping[Cell, str] = {},
    ) -> None:
        """`backdrop` gives the kind of tile that a cell shows while the cell is empty."""
        super().__init__(region, area, empty="")
        self._scale, self._tiles = scale, {"": Tile.of("  ", scale), **tiles}
        self._backdrop = backdrop
        self._on_the_canvas = region.place_on_the_canvas(area)
        self.redraw(backdrop)

    def redraw(self, cells: Collection[Cell]) -> None:
        canvas, left, top = self._on_the_canvas or (None, self._area.x, self._area.y)
        scale, height, strokes = self._scale, self._area.height, []
        for cell in cells:
            x, y = left + 2 * scale * cell[0], scale * cell[1]
            if 0 <= y < height:
                rows, style = self._tiles[self._cells.get(cell) or self._backdrop.get(cell, "")]
                for text in rows:
                    strokes.append((x, top + y, text, style))
                    y += 1
        if canvas:
            canvas.put_cells(strokes)
        else:
            for x, y, text, style in strokes:
                self._region.stamp(x, y, Tile((text,), style))


class HalfRowGrid(Grid[_Content]):
    """Cells that are one column wide and half a row tall, so that one character shows two."""

    def __init__(self, region: Region, area: Rect, empty: _Content, top_margin: int = 0) -> None:
        """The margin is in half rows."""
        super().__init__(region, area, empty)
        self._top_margin = top_margin

    @abstractmethod
    def _tile(self, top: _Content, bottom: _Content, x: int, row: int) -> Tile:
        """Return one character, with `top` in its upper half and `bottom` below."""

    def redraw(self, cells: Collection[Cell]) -> None:
        for x, row in {(x, (self._top_margin + y) // 2) for x, y in cells}:
            if 0 <= x < self._area.width and 0 <= row < self._area.height:
                self._paint(x, row)

    def _paint(self, x: int, row: int) -> None:
        y = 2 * row - self._top_margin
        tile = self._tile(self._at((x, y)), self._at((x, y + 1)), x, row)
        self._region.stamp(self._area.x + x, self._area.y + row, tile)


class HalfBlockGrid(HalfRowGrid[str]):
    """Half-row cells that hold a colour each."""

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

    def _tile(self, top: str, bottom: str, x: int, row: int) -> Tile:
        if (x, row) in self._overlay:
            return Tile((self._overlay[x, row],), BOLD)
        if not (top or bottom) and (x, row) in self._backdrop:
            return Tile((self._backdrop[x, row],), MUTED)
        char, style = half_block(top, bottom, self._region.look)
        return Tile((char,), style)
