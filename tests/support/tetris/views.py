"""A Tetris game as it is drawn."""

from itertools import product

from arcade.draw.canvas import Canvas
from arcade.draw.look import Appearance
from arcade.draw.region import Region
from arcade.kit.view import Title, ViewContext

LOOKS = [Appearance(), Appearance(colours=8), Appearance(theme="mono"), Appearance(ascii=True)]
SCENE = ViewContext(Title("tetris", "marathon", ("level 5",)), "300", score_to_pass=300)


def shown(recorder, size=(80, 24), look=LOOKS[0], context=SCENE):
    canvas = Canvas(*size, look)
    view = recorder.mode.view(recorder.game, Region(canvas), context)
    view.draw(recorder.log.clock)
    return canvas, view


def marks(canvas, area):
    """The cells that show something."""
    cells = product(range(area.x, area.right), range(max(area.y, 0), area.bottom))
    every = {(x, y): (canvas.chars[y][x].strip(), canvas.styles[y][x]) for x, y in cells}
    return {cell: (char, style) for cell, (char, style) in every.items() if char or style.paper}
