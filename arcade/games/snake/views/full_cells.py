"""A board whose cells are one or more rows tall, and twice as many columns wide."""

from collections.abc import Callable
from functools import lru_cache
from itertools import groupby

from arcade.core.game import Cell
from arcade.draw.look import Look, Style
from arcade.draw.region import Rect, Region, Tile
from arcade.games.snake.rules.arena import HEADINGS
from arcade.games.snake.views.parts import Part, Run, two_pixels

Picture = list[list[Run]]  # row by row

ASCII = {"floor": "  ", "wall": "##", "fruit": "()", "head": "@@", "body": "[]", "tail": "<>"}

# A cell of one row has two characters. Scales point to the head, so a coil can be followed.
FACES = {"left": "(:", "right": ":)", "up": "°°", "down": "••"}
SCALES = {"left": "‹‹", "right": "››", "up": "ˆˆ", "down": "ˇˇ"}  # noqa: RUF001
TAILS = {"left": "▬─", "right": "─▬", "up": "▐▌", "down": "▐▌"}
_CHERRIES = "óò"

# Larger cells have pixels, two to a character: 4x4 as drawn, or 6x6 stretched to any size. The
# snake is heading right, and its bend comes from above. The margin keeps a coil's lanes apart.
_PIXELS = {
    "head": ("heh./hhhh/hhhh/heh.", ".hhh../shehh./shhhhf/shhhhf/shehh./.hhh.."),
    "body": ("..../slls/slls/....", "....../ssssss/ssllss/ssllss/ssssss/......"),
    "bend": (".ss./.lls/.lls/....", ".ssss./.sssss/.sllss/.sllss/..ssss/......"),
    "tail": ("..../ssss/..ss/....", "....../...sss/ssssss/ssssss/...sss/......"),
    "fruit": ("..s./ffff/ffff/.ff.", "...ss./.fsff./ffffff/ffffff/ffffff/.ffff."),
}
_PIXEL_COLOURS = {
    ".": "",
    "s": "snake",
    "l": "snake light",
    "h": "snake head",
    "e": "black",
    "f": "fruit",
}
_LARGEST_WITH_ROUND_EYES = 3  # a scale; above it an eye is several characters


class FullCells:
    def __init__(self, region: Region, area: Rect, scale: int) -> None:
        self._region, self._area, self._scale = region, area, scale

    def put(self, cell: Cell, part: Part) -> None:
        region, scale = self._region, self._scale
        left, top = self._area.x + 2 * scale * cell[0], self._area.y + scale * cell[1]
        odd_course = part.kind == "wall" and scale * cell[1] % 2 == 1
        stamp(region, left, top, picture_of(part, scale, region.look, odd_course))


def stamp(region: Region, left: int, top: int, picture: Picture) -> None:
    for y, runs in enumerate(picture, top):
        x = left
        for text, style in runs:
            region.stamp(x, y, Tile((text,), style))
            x += len(text)


@lru_cache(maxsize=256)
def picture_of(part: Part, scale: int, look: Look, odd_course: bool) -> Picture:
    colour = part.colour
    if part.kind == "floor":
        return [[("  " * scale, Style())]] * scale
    if look.ascii:
        bold, reverse = part.kind in ("head", "fruit"), part.dead and not look.coloured
        return [[(ASCII[part.kind] * scale, Style(colour, "", bold, reverse))]] * scale
    if part.kind == "wall" and not look.coloured:  # a fence, because the snake is solid
        return [[("╬╬" * scale, Style())]] * scale
    if part.kind == "wall":  # bricks, with the background for mortar
        courses = (("┴┬", "┬┴")[(row + odd_course) % 2] for row in range(scale))
        return [[(bricks * scale, Style(colour, reverse=True))] for bricks in courses]
    if scale == 1:
        return [[_two_characters(part, colour, look.coloured)]]
    return _in_pixels(part, scale, look.coloured)


def _two_characters(part: Part, colour: str, coloured: bool) -> Run:
    if part.kind == "fruit":
        return _CHERRIES, Style(colour, bold=True)
    if part.kind == "tail":
        return TAILS[part.heading], Style(colour)
    if part.kind == "head":
        face = "xx" if part.dead else FACES[part.heading]
        # Not bold, which turns black to grey among eight colours.
        return face, Style("black", colour, reverse=not coloured)
    if part.dead and not coloured:
        return "░░", Style()
    return SCALES[part.heading], Style(
        "black" if part.dead else "moss", colour, reverse=not coloured
    )


def _in_pixels(part: Part, scale: int, coloured: bool) -> Picture:
    def character(top: str, bottom: str) -> Run:
        if "e" in (top, bottom) and scale <= _LARGEST_WITH_ROUND_EYES:
            style = Style("black", colour_of("h"), reverse=not coloured)
            return "x" if part.dead else "●", style
        text, style = two_pixels(colour_of(top), colour_of(bottom), coloured)
        return "░" if part.dead and text == "█" else text, style

    def colour_of(pixel: str) -> str:
        if pixel == "e" and not coloured:
            return ""
        return "brown" if part.dead and pixel not in ".e" else _PIXEL_COLOURS[pixel]

    return drawn_with(character, part, scale)


def drawn_with(character: Callable[[str, str], Run], part: Part, scale: int) -> Picture:
    """`character` is given two of the part's pixels, one above the other."""
    pixels, picture = _pixels_of(part, 2 * scale), []
    for upper, lower in zip(pixels[::2], pixels[1::2], strict=True):
        runs = groupby(map(character, upper, lower), key=lambda run: run[1])
        picture.append([("".join(text for text, _ in run), style) for style, run in runs])
    return picture


def _pixels_of(part: Part, side: int) -> list[str]:
    """The part's drawing, stretched to a square of that side and turned its way."""
    bends = part.kind == "body" and part.entered != part.heading
    small, large = _PIXELS["bend" if bends else part.kind]
    rows = (small if side == len(small.split("/")) else large).split("/")
    # The drawing's x runs along the heading, and its y the way that the snake entered a bend.
    along = HEADINGS[part.heading]
    across = HEADINGS[part.entered] if bends else (abs(along[1]), abs(along[0]))

    def place(x: int, y: int, axis: Cell) -> int:
        distance = x if axis[0] else y
        if sum(axis) < 0:
            distance = side - 1 - distance
        return (2 * distance + 1) * len(rows) // (2 * side)  # by its centre, to stay symmetric

    return [
        "".join(rows[place(x, y, across)][place(x, y, along)] for x in range(side))
        for y in range(side)
    ]
