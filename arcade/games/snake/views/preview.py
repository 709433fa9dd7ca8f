"""A small board for the settings screen, to show how Snake looks."""

from arcade.games.snake.views.cells import FRUIT, WALL, SnakeCellContent
from arcade.games.snake.views.full_cells import FullSizeSnakeGrid
from arcade.kit import Region, Values

_SIDE = 4
_SCENE = {
    (0, 0): SnakeCellContent("tail", heading="down"),
    (0, 1): SnakeCellContent("body", entered="down"),
    (1, 1): SnakeCellContent("body"),
    (2, 1): SnakeCellContent("body"),
    (3, 1): SnakeCellContent("head"),
    (5, 1): FRUIT,
    (3, 0): WALL,
    (4, 0): WALL,
}


def paint_preview(region: Region, settings: Values) -> None:
    grid = FullSizeSnakeGrid(region, region.area.centre(region.width, _SIDE), _SIDE)
    grid.redraw_all()
    grid.show(dict(_SCENE))
