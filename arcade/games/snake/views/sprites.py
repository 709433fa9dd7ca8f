"""Cells that are three or more columns wide. They are drawn in pixels, two to a character."""

from functools import lru_cache

from arcade.games.snake.rules.arena import HEADINGS
from arcade.games.snake.views import cells
from arcade.games.snake.views.cells import FLOOR, FRUIT, SnakeCellContent
from arcade.kit import ON_COLOUR, Appearance, Cell, Style, StyledText, half_block

PixelRow = list[str]  # colours, or _EYE

_EYE = "eye"
# Each is drawn in four sizes, and a larger cell stretches the last. The letters stand for skin,
# light skin, head, eye and fruit. The snake is heading right, and its bend comes from above. The
# empty margin keeps it apart from a snake that lies alongside.
_DRAWINGS = {
    "head": (
        "hhh/hhh/hhh",
        "heh./hhhh/hhhh/heh.",
        ".hh../shehh/shhhf/shehh/.hh..",
        ".hhh../shehh./shhhhf/shhhhf/shehh./.hhh..",
    ),
    "body": (
        "sss/sls/sss",
        "..../slls/slls/....",
        "...../sssss/sslss/sssss/.....",
        "....../ssssss/ssllss/ssllss/ssssss/......",
    ),
    "bend": (
        "sss/sls/.ss",
        ".ss./.lls/.lls/....",
        ".sss./.ssss/.slss/..sss/.....",
        ".ssss./.sssss/.sllss/.sllss/..ssss/......",
    ),
    "tail": (
        "..s/sss/..s",
        "..../ssss/..ss/....",
        "...../...ss/sssss/...ss/.....",
        "....../...sss/ssssss/ssssss/...sss/......",
    ),
    "cut": (
        "s.s/.l./s.s",
        "..../sl.s/s.ls/....",
        "...../s.s.s/.sls./s.s.s/.....",
        "....../s.s.s./.sllss/sslls./.s.s.s/......",
    ),
    "portal": (
        "fff/f.f/fff",
        ".ff./f..f/f..f/.ff.",
        ".fff./f...f/f...f/f...f/.fff.",
        ".ffff./ff..ff/f....f/f....f/ff..ff/.ffff.",
    ),
    "fruit": (
        ".fl/fff/.f.",
        "..l./ffff/ffff/.ff.",
        "...l./.fff./fffff/fffff/.fff.",
        "...ll./.flff./ffffff/ffffff/ffffff/.ffff.",
    ),
}
_SMALLEST_SIDE = 3
_SMALLEST_FACES = {"left": ":  ", "right": "  :", "up": "° °", "down": "• •"}
_SIDES_WITH_ROUND_EYES = (4, 6)  # An odd side splits characters, and a larger eye fills several.


def pixel_row(content: SnakeCellContent, line: int, side: int, ground: str) -> PixelRow:
    """One line of a cell's picture, counted from its top."""
    if content == FLOOR or content.skin.role == "wreck":
        return [ground] * side
    if content.kind == "wall":
        return [content.colour] * side
    colours = _colours_of(content) | {".": ground, "e": _EYE}
    return [colours[letter] for letter in _drawing_of(content, side)[line]]


def characters_for(
    above: PixelRow, below: PixelRow, content: SnakeCellContent, look: Appearance
) -> list[StyledText]:
    """Join two lines of pixels. `content` is FLOOR if they are from two different cells."""
    side, skin = len(above), content.skin
    if content.kind == "head" and side == _SMALLEST_SIDE:
        face = "x x" if skin.shows_crash else _SMALLEST_FACES[content.heading]
        face = f" {skin.number} " if skin.role in ("shared", "rival") else face
        return [(char, look.painted(content.bright_colour)._replace(bold=True)) for char in face]
    return [_two_pixels(*pair, content, side, look) for pair in zip(above, below, strict=True)]


def _two_pixels(
    top: str, bottom: str, content: SnakeCellContent, side: int, look: Appearance
) -> StyledText:
    skin = content.skin
    if content.pair and not look.shaded and bool(top) != bool(bottom):  # too few colours
        return str(content.pair), look.painted(content.colour)
    if _EYE in (top, bottom) and content != FLOOR:
        if skin.role in ("shared", "rival"):
            return skin.number, look.painted(content.bright_colour)
        if side in _SIDES_WITH_ROUND_EYES or (skin.role == "own" and not look.shaded):
            return "x" if skin.shows_crash else "●", look.painted(content.bright_colour)
    eye = ON_COLOUR if look.coloured else ""
    top, bottom = (eye if colour == _EYE else colour for colour in (top, bottom))
    if look.coloured or not (top or bottom):
        return half_block(top, bottom, look)
    # Without colours, textures tell the snakes apart.
    if skin.shows_crash and top and bottom:
        return "░", Style()
    if skin.role == "rival" and content.kind != "head":
        return "▒", Style()
    if skin.is_second_player and content.kind != "head":
        return "╬", Style()
    return half_block(top, bottom, look)


def _colours_of(content: SnakeCellContent) -> dict[str, str]:
    """The colour for each letter of `_DRAWINGS`."""
    if content == FRUIT:
        return {"f": FRUIT.colour, "l": cells.LEAF_COLOUR}
    if content.skin.shows_crash or content.kind == "portal":
        return dict.fromkeys("slhf", content.colour)
    if content.skin.role == "solo":
        return {"s": cells.GREEN, "l": cells.LIGHT_GREEN, "h": cells.HEAD_COLOUR, "f": FRUIT.colour}
    bright = content.bright_colour
    return {"s": content.colour, "l": bright, "h": bright, "f": FRUIT.colour}


@lru_cache(maxsize=1024)
def _drawing_of(content: SnakeCellContent, side: int) -> list[str]:
    """Its drawing, stretched to a square of that side and turned its way."""
    bends = content.kind == "body" and content.entered != content.heading
    sizes = _DRAWINGS["bend" if bends else content.kind]
    rows = sizes[min(side - _SMALLEST_SIDE, len(sizes) - 1)].split("/")
    # The drawing's x runs along the heading, and its y the way that the snake entered a bend.
    along = HEADINGS[content.heading]
    across = HEADINGS[content.entered] if bends else (abs(along[1]), abs(along[0]))

    def place(x: int, y: int, axis: Cell) -> int:
        distance = x if axis[0] else y
        if sum(axis) < 0:
            distance = side - 1 - distance
        return (2 * distance + 1) * len(rows) // (2 * side)  # by its centre, to stay symmetric

    return [
        "".join(rows[place(x, y, across)][place(x, y, along)] for x in range(side))
        for y in range(side)
    ]
