"""Cells that are one or more rows tall, and twice as many columns wide."""

from collections.abc import Collection
from functools import lru_cache
from itertools import chain

from arcade.games.snake.rules.arena import HEADINGS
from arcade.games.snake.views import cells
from arcade.games.snake.views.cells import FLOOR, FRUIT, MANY_CELLS, OWN_INK, WALL, SnakeCellContent
from arcade.kit import (
    BOLD,
    GRID_DOT,
    GROUNDS,
    MUTED,
    Appearance,
    Cell,
    Grid,
    Rect,
    Region,
    Style,
    StyledText,
    half_block,
)

_CellPicture = list[tuple[str, list[Style]]]  # row by row, with a style for each character

_ASCII = {"wall": "##", "fruit": "()", "head": "@@", "body": "[]", "cut": "[]", "tail": "<>"}
_ASCII_NUMBERED_HEADS = {"left": "<{}", "right": "{}>", "up": "{}^", "down": "{}v"}

# A cell of one row has two characters. Scales point to the head, so a coil can be followed.
_EYES = {"left": ": ", "right": " :", "up": "°°", "down": "••"}
_NUMBERED_HEADS = {"left": "‹{}", "right": "{}›", "up": "{}ˆ", "down": "{}ˇ"}  # noqa: RUF001
_SCALES = {"left": "‹‹", "right": "››", "up": "ˆˆ", "down": "ˇˇ"}  # noqa: RUF001
_TAILS = {"left": "▬─", "right": "─▬", "up": "▐▌", "down": "▐▌"}
_APPLE_STALK, _CHERRIES = " ´", "●●"  # noqa: RUF001

# Larger cells have pixels, two to a character: 4x4 as drawn, or 6x6 stretched to any size. The
# letters stand for skin, light skin, head, eye and fruit. The snake is heading right, and its bend
# comes from above. The empty margin keeps it apart from a snake that lies alongside.
_DRAWINGS = {
    "head": ("heh./hhhh/hhhh/heh.", ".hhh../shehh./shhhhf/shhhhf/shehh./.hhh.."),
    "body": ("..../slls/slls/....", "....../ssssss/ssllss/ssllss/ssssss/......"),
    "bend": (".ss./.lls/.lls/....", ".ssss./.sssss/.sllss/.sllss/..ssss/......"),
    "tail": ("..../ssss/..ss/....", "....../...sss/ssssss/ssssss/...sss/......"),
    "cut": ("..../sl.s/s.ls/....", "....../s.s.s./.sllss/sslls./.s.s.s/......"),
    "portal": (".ff./f..f/f..f/.ff.", ".ffff./ff..ff/f....f/f....f/ff..ff/.ffff."),
    "fruit": ("..s./ffff/ffff/.ff.", "...ss./.fsff./ffffff/ffffff/ffffff/.ffff."),
}
_LARGEST_SCALE_WITH_ROUND_EYES = 3  # above it an eye is several characters


class FullSizeSnakeGrid(Grid[SnakeCellContent]):
    def __init__(self, region: Region, area: Rect, scale: int) -> None:
        super().__init__(region, area, FLOOR)
        self._scale = scale

    def redraw(self, changed: Collection[Cell]) -> None:
        if len(changed) > MANY_CELLS:
            self.redraw_all()
            return
        area, scale = self._area, self._scale
        for x, y in changed:
            picture = self._picture_at(x, y, self._at((x, y)))
            for row, (text, styles) in enumerate(picture, area.y + scale * y):
                self._region.stamp_mixed(area.x + 2 * scale * x, row, text, styles)

    def redraw_all(self) -> None:
        area, scale = self._area, self._scale
        across = area.width // (2 * scale)
        even, odd = (self._picture_at(x, 0, FLOOR) for x in (0, 1))
        floors = ([even, odd] * across)[:across], ([odd, even] * across)[:across]
        board = [floors[y % 2].copy() for y in range(area.height // scale)]
        for (x, y), content in self._cells.items():
            board[y][x] = self._picture_at(x, y, content)
        bare = [_side_by_side(floor) for floor in floors]
        for y, pictures in enumerate(board):
            rows = bare[y % 2] if pictures == floors[y % 2] else _side_by_side(pictures)
            for row, (text, styles) in enumerate(rows, area.y + scale * y):
                self._region.stamp_mixed(area.x, row, text, styles)

    def _picture_at(self, x: int, y: int, content: SnakeCellContent) -> _CellPicture:
        look, scale = self._region.look, self._scale
        if content.kind == "wall" and not look.ascii:
            return _wall(scale * y % 2, scale, look)
        return _picture(content, (x + y) % 2, scale, look)


def _side_by_side(pictures: list[_CellPicture]) -> _CellPicture:
    rows = []
    for pieces in zip(*pictures, strict=True):
        texts, styles = zip(*pieces, strict=True)
        rows.append(("".join(texts), list(chain.from_iterable(styles))))
    return rows


def _in_one_style(rows: list[str], style: Style) -> _CellPicture:
    return [(text, [style] * len(text)) for text in rows]


@lru_cache(maxsize=64)
def _wall(first_row: int, scale: int, look: Appearance) -> _CellPicture:
    if not look.coloured:  # a fence, because a solid wall would look like the snake
        return _in_one_style(["╬╬" * scale] * scale, Style())
    # Bricks. Every other row is set off by half a brick.
    rows = ("┬┴" if row % 2 else "┴┬" for row in range(first_row, first_row + scale))
    return _in_one_style([bricks * scale for bricks in rows], look.painted(WALL.colour))


@lru_cache(maxsize=4096)
def _picture(content: SnakeCellContent, parity: int, scale: int, look: Appearance) -> _CellPicture:
    """`parity` is 0 or 1, and gives the cell's colour on the chequered ground."""
    ground = GROUNDS[parity] if look.shaded else ""
    if content == FLOOR:
        return _floor(parity, scale, look)
    if content.skin.role == "wreck":
        pair, style = _wreck_pair(content, ground, look)
    elif content.kind == "portal" and (look.ascii or scale == 1):
        pair, style = str(content.pair) * 2 if content.pair else "()", look.painted(content.colour)
    elif look.ascii:
        pair, style = _ascii_pair(content, look)
    elif scale == 1:
        pair, style = _unicode_pair(content, look)
    else:
        return _in_pixels(content, ground, scale, look)
    return _in_one_style([pair * scale] * scale, style)


def _floor(parity: int, scale: int, look: Appearance) -> _CellPicture:
    """Without shades, a dot on every other cell stands for the ground."""
    if look.shaded:
        return _in_one_style(["  " * scale] * scale, Style(paper=GROUNDS[parity]))
    dot = " " if parity else "." if look.ascii else GRID_DOT
    return _in_one_style([dot.rjust(2 * scale), *["  " * scale] * (scale - 1)], MUTED)


def _wreck_pair(content: SnakeCellContent, ground: str, look: Appearance) -> StyledText:
    if content.kind == "head" and content.skin.shows_crash:
        return "XX" if look.ascii else "><", look.painted(cells.CRASH_COLOUR)
    return "::", Style(content.colour, ground)


def _ascii_pair(content: SnakeCellContent, look: Appearance) -> StyledText:
    kind, skin, colour = content.kind, content.skin, content.colour
    if skin.role == "solo":
        reverse = skin.shows_crash and not look.coloured
        return _ASCII[kind], Style(colour, bold=kind in ("head", "fruit"), reverse=reverse)
    if skin.role == "rival" and kind == "head":
        return _ASCII_NUMBERED_HEADS[content.heading].format(skin.number), Style(colour, bold=True)
    if skin.role == "rival":
        return skin.number * 2, Style(colour)
    if skin.role == "shared" and kind == "head":
        return "@" + skin.number, look.painted(colour)
    return "{}" if skin.is_second_player and kind == "body" else _ASCII[kind], look.painted(colour)


def _unicode_pair(content: SnakeCellContent, look: Appearance) -> StyledText:
    kind, skin, heading, colour = content.kind, content.skin, content.heading, content.colour
    if content == FRUIT and look.coloured:
        return _APPLE_STALK, look.painted(colour, ink=cells.LEAF_COLOUR)
    if content == FRUIT:  # a block of the terminal's ink would look like the snake
        return _CHERRIES, BOLD
    if kind == "cut":
        return "▒▒", look.painted(colour, cells.HEAD_COLOUR) if look.shaded else Style(colour)
    if kind == "head":
        face = "xx" if skin.shows_crash else _EYES[heading]
        if skin.role in ("shared", "rival"):
            face = _NUMBERED_HEADS[heading].format(skin.number)
        return face, look.painted(_pixel_colours(content)["h"])._replace(bold=look.shaded)
    if skin.role == "rival" and look.shaded:
        return "  ", look.painted(colour)
    if skin.role == "rival":  # eight colours are too few to tell one's own snake by
        return "░░" if kind == "tail" else "▒▒", Style(colour)
    is_green = skin.role == "solo" and not skin.shows_crash
    if kind == "tail" and look.shaded:
        return "  ", look.painted(cells.TAIL_COLOUR if is_green else colour)
    if kind == "tail":
        return _TAILS[heading], Style(colour)
    if skin.shows_crash and not look.coloured:
        return "░░", Style()
    if skin.is_second_player and not look.coloured:
        return "╬╬", Style(bold=True)
    ink = cells.SCALES_COLOUR if is_green else OWN_INK if look.shaded else "black"
    return _SCALES[heading], look.painted(colour, ink)


def _in_pixels(
    content: SnakeCellContent, ground: str, scale: int, look: Appearance
) -> _CellPicture:
    pixels, picture = _pixels_of(content, 2 * scale), []
    for upper, lower in zip(pixels[::2], pixels[1::2], strict=True):
        pairs = zip(upper, lower, strict=True)
        chars = [_two_pixels(top, bottom, content, ground, scale, look) for top, bottom in pairs]
        picture.append(("".join(char for char, _ in chars), [style for _, style in chars]))
    return picture


def _two_pixels(
    top: str, bottom: str, content: SnakeCellContent, ground: str, scale: int, look: Appearance
) -> StyledText:
    skin, colours = content.skin, _pixel_colours(content)
    if content.pair and not look.shaded and {top, bottom} == {"f", "."}:  # too few colours
        return str(content.pair), look.painted(content.colour)
    if "e" in (top, bottom):
        if skin.role in ("shared", "rival"):
            return skin.number, look.painted(colours["h"])
        if skin.role == "own" or scale <= _LARGEST_SCALE_WITH_ROUND_EYES:
            return "x" if skin.shows_crash else "●", look.painted(colours["h"])
    colours |= {".": ground, "e": "black" if look.coloured else ""}
    char, style = half_block(colours[top], colours[bottom], look)
    if look.coloured or not (colours[top] or colours[bottom]):
        return char, style
    # Without colours, textures tell the snakes apart.
    if skin.shows_crash and colours[top] and colours[bottom]:
        return "░", Style()
    if skin.role == "rival" and content.kind != "head":
        return "▒", Style()
    if skin.is_second_player and content.kind != "head":
        return "╬", Style()
    return char, style


def _pixel_colours(content: SnakeCellContent) -> dict[str, str]:
    """The colour for each letter of `_DRAWINGS`."""
    if content.skin.shows_crash or content.kind == "portal":
        return dict.fromkeys("slhf", content.colour)
    if content.skin.role == "solo":
        return {"s": cells.GREEN, "l": cells.LIGHT_GREEN, "h": cells.HEAD_COLOUR, "f": FRUIT.colour}
    # One's own snake is banded with the terminal's ink, which no rival has.
    light = content.colour if content.skin.role == "rival" else OWN_INK
    return {"s": content.colour, "l": light, "h": light, "f": FRUIT.colour}


def _pixels_of(content: SnakeCellContent, side: int) -> list[str]:
    """Its drawing, stretched to a square of that side and turned its way."""
    bends = content.kind == "body" and content.entered != content.heading
    small, large = _DRAWINGS["bend" if bends else content.kind]
    rows = (small if side == len(small.split("/")) else large).split("/")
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
