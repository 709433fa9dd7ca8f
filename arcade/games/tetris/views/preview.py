"""The foot of a well for the settings screen, to show how Tetris looks."""

from arcade.games.tetris.rules.board import WIDTH
from arcade.games.tetris.settings import GHOST
from arcade.games.tetris.views.cells import COLOURS, FULL, GHOST_CELL, grid_of
from arcade.games.tetris.views.layout import ScaledRect
from arcade.games.tetris.views.stack import cells_of
from arcade.games.tetris.views.walls import WellWalls
from arcade.kit import Region, Values

_SCENE = (
    "....TTT...",
    "JJ...T..OO",
    "JSS.:::ZOO",
    "JISSL:ZZLL",
)


def paint_preview(region: Region, settings: Values) -> None:
    height = min(len(_SCENE), region.height - 1)
    area = region.area.centre(WIDTH * FULL.columns, 0)._replace(y=0, height=height)
    WellWalls(region, ScaledRect(area, FULL))
    rows = [row if GHOST.read(settings) else row.replace(":", ".") for row in _SCENE]
    cells = cells_of(rows, COLOURS | {":": GHOST_CELL}, height - len(rows))
    grid_of(region, area, FULL, area.height, area.height).show(cells)
