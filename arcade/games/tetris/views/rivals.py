"""An opponent in a match: as a board with a name on its floor, or as a name and a height."""

from typing import NamedTuple

from arcade.games.tetris.rules.board import VISIBLE
from arcade.games.tetris.rules.garbage import MatchWell
from arcade.games.tetris.views.cells import COLOURS, grid_of
from arcade.games.tetris.views.layout import ScaledRect
from arcade.games.tetris.views.stack import cells_of
from arcade.games.tetris.views.walls import WellWalls
from arcade.kit import BAD, MUTED, PLAIN, Cell, Rect, Region, Style, fit, width

_DANGER_ROWS = 15


class NameTag(NamedTuple):
    """A name between its marks. Only the name is ever cut."""

    before: str
    name: str
    after: str
    style: Style

    def text(self, space: int) -> str:
        name = fit(self.name, space - len(self.before) - len(self.after)).rstrip()
        return self.before + name + self.after


def draw_tag(region: Region, well: Rect, tag: NameTag) -> None:
    """Write the name on the floor of a well."""
    region.move(well.x, well.bottom).colour(MUTED).symbols("─" * well.width)
    text = tag.text(well.width)
    if width(text) + 2 <= well.width:
        text = f" {text} "
    region.centred(well, well.bottom, text, tag.style)


class OpponentWellView:
    """A bare well, with no ghost, animation or rows above it, because a window may hold seven."""

    def __init__(self, region: Region, place: ScaledRect) -> None:
        self._walls = WellWalls(region, place)
        self._grid = grid_of(region, place.area, place.size, VISIBLE)
        self._shown: object = None
        self._stack_shown: object = None
        self._stack: dict[Cell, str] = {}

    def show(self, well: MatchWell) -> None:
        rows, is_out = well.board.rows, well.outcome == "lost"
        self._walls.show(0 if is_out else well.rows_waiting)
        state = rows, well.piece, well.outcome
        if state == self._shown:
            return
        self._shown = state
        if (rows, is_out) != self._stack_shown:
            self._stack_shown = rows, is_out
            self._stack = cells_of(reversed(rows), {} if is_out else COLOURS, VISIBLE - len(rows))
        cells = self._stack.copy()
        if well.outcome == "running":
            for x, y in well.piece.cells:
                cells[x, VISIBLE - 1 - y] = COLOURS[well.piece.shape]
        self._grid.show(cells)


def draw_listed(region: Region, area: Rect, tag: NameTag, heights: tuple[int, int] | None) -> None:
    """Draw an opponent as an entry in a list, for a window too small for its board.

    `heights` are of its stack and of the garbage that waits. A second row shows them as a bar.
    """
    region.erase(area)
    x, space = area.x, area.width
    if heights is None:
        region.move(x, area.y).colour(tag.style).text(tag.text(space))
        return
    stack, waiting = heights
    style = BAD if stack + waiting >= _DANGER_ROWS else PLAIN
    has_bar = area.height > 1
    region.move(x, area.y).colour(tag.style).text(tag.text(space if has_bar else space - 3))
    region.move(area.right - 2, area.bottom - 1).colour(style).text(f"{stack:2}")
    if has_bar:
        length = space - 3
        solid, coming, empty = list("#!." if region.look.ascii else "■!·")
        filled = min(-(-stack * length // VISIBLE), length)
        rising = min(-(-waiting * length // VISIBLE), length - filled)
        region.move(x, area.y + 1).colour(style).text(solid * filled)
        region.colour(BAD).text(coming * rising)
        region.colour(MUTED).text(empty * (length - filled - rising))
