"""The name of a clear, in the well just above the stack. A hard one is a band of colour."""

from collections.abc import Mapping

from arcade.core.game import Cell
from arcade.draw.grid import Grid
from arcade.draw.look import BOLD, StyledText
from arcade.draw.region import Region
from arcade.games.tetris.rules.board import VISIBLE, WIDTH
from arcade.games.tetris.rules.scoring import LineClear
from arcade.games.tetris.views.cells import COLOURS, HALF
from arcade.games.tetris.views.layout import SHOWN_ROWS, ScaledRect

CALLOUT_MS = 2000

_ABOVE_THE_STACK = 4  # cells, which is as high as a ghost can reach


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
