"""Cells for a small window: each is one column wide and half a row tall."""

from collections.abc import Collection
from functools import lru_cache

from arcade.games.snake.views.cells import (
    CRASH_COLOUR,
    FLOOR,
    FRUIT,
    MANY_CELLS,
    WALL,
    SnakeCellContent,
)
from arcade.kit import (
    BLOCKS,
    BOLD,
    DOTS,
    GROUNDS,
    STRONGEST,
    Appearance,
    Cell,
    HalfBlockGlyphs,
    HalfRowGrid,
    Style,
    StyledText,
    Tile,
    half_block,
)

_HEADS = {"left": "◄", "right": "►", "up": "▲", "down": "▼"}
_WALLS, _ASCII_WALLS = HalfBlockGlyphs("╨", "╥", "╫"), HalfBlockGlyphs('"', "_", "#")
_FRUIT, _ASCII_FRUIT = HalfBlockGlyphs("°", "o", "O"), HalfBlockGlyphs("*", "o", "O")
_RINGS = HalfBlockGlyphs("°", "o", "8")
_PRIORITIES = {
    "head": 0,
    "portal": 1,
    "fruit": 2,
    "body": 3,
    "tail": 3,
    "cut": 4,
    "wall": 5,
    "floor": 6,
}


class HalfSizeSnakeGrid(HalfRowGrid[SnakeCellContent]):
    def redraw(self, cells: Collection[Cell]) -> None:
        if len(cells) > MANY_CELLS:
            self.redraw_all()
        else:
            super().redraw(cells)

    def redraw_all(self) -> None:
        area, look, at = self._area, self._region.look, self._cells.get
        char, style = _character(FLOOR, FLOOR, look)
        chars = [[char] * area.width for _ in range(area.height)]
        styles = [[style] * area.width for _ in range(area.height)]
        for x, row in {(x, y // 2) for x, y in self._cells}:
            top, bottom = at((x, 2 * row), FLOOR), at((x, 2 * row + 1), FLOOR)
            chars[row][x], styles[row][x] = _character(top, bottom, look)
        for row in range(area.height):
            self._region.stamp_mixed(area.x, area.y + row, "".join(chars[row]), styles[row])

    def _tile(self, top: SnakeCellContent, bottom: SnakeCellContent, x: int, row: int) -> Tile:
        char, style = _character(top, bottom, self._region.look)
        return Tile((char,), style)


@lru_cache(maxsize=4096)
def _character(top: SnakeCellContent, bottom: SnakeCellContent, look: Appearance) -> StyledText:
    wrecks = [half for half in (top, bottom) if half.skin.role == "wreck"]
    top, bottom = (FLOOR if half in wrecks else half for half in (top, bottom))
    front = min(top, bottom, key=_priority)
    if front == FLOOR:
        return _wreck(wrecks, look) if wrecks else (" ", Style(paper=_ground(look)))
    if front.kind == "head" and front.skin.role == "shared":
        return front.skin.number, look.painted(STRONGEST)
    if front.kind == "head" and front.skin.role == "rival":
        return front.skin.number, look.painted(front.colour) if look.coloured else BOLD
    if front.pair and not look.shaded:  # too few colours to tell the pairs by
        return _pair_name(front, is_on_top=front == top), look.painted(front.colour)
    if front.kind == "portal" and look.shaded and FLOOR in (top, bottom):
        return _RINGS.pick(top != FLOOR, bottom != FLOOR), Style(front.colour, _ground(look), True)
    if look.coloured and not look.ascii:
        return half_block(_colour(top) or _ground(look), _colour(bottom) or _ground(look), look)
    return _shape(front, top, bottom, look)


def _priority(content: SnakeCellContent) -> tuple[int, bool]:
    """Where a character can show only one of its two cells, the lower of these wins."""
    return _PRIORITIES[content.kind], content.skin.role == "rival"


def _pair_name(portal: SnakeCellContent, is_on_top: bool) -> str:
    """A letter for its pair: a capital in the top half."""
    return ("ABCDE" if is_on_top else "abcde")[portal.pair - 1]


def _wreck(halves: list[SnakeCellContent], look: Appearance) -> StyledText:
    for half in halves:
        if half.kind == "head" and half.skin.shows_crash:
            return "X", look.painted(CRASH_COLOUR)
    return "." if look.ascii else "·", Style(halves[0].colour, _ground(look))


def _ground(look: Appearance) -> str:
    """Of one shade, since squares this small would only be noise."""
    return GROUNDS[0] if look.shaded else ""


def _colour(content: SnakeCellContent) -> str:
    """A half cell is too small for a face, so the head gets the strongest colour that there is."""
    is_living_head = content.kind == "head" and not content.skin.shows_crash
    return STRONGEST if is_living_head else content.colour


def _shape(
    front: SnakeCellContent, top: SnakeCellContent, bottom: SnakeCellContent, look: Appearance
) -> StyledText:
    """Where two colours cannot share a character, its shape tells what is there."""
    role, filled = front.skin.role, (top != FLOOR, bottom != FLOOR)
    has_food = [half.kind in ("fruit", "portal") for half in (top, bottom)]
    # A head or a fruit takes the whole character, in reverse if it hides something.
    if front.kind == "head":
        if role == "solo" and any(has_food):
            return "8", Style(FRUIT.colour, bold=True)
        face = "@" if look.ascii else _HEADS[front.heading]
        style = Style(bold=True, reverse=all(filled) or role == "own")
        return "X" if front.skin.shows_crash else face, style
    if any(has_food):
        shape = (_ASCII_FRUIT if look.ascii else _FRUIT).pick(*has_food)
        return shape, Style(front.colour, bold=True, reverse=all(filled))
    if front == WALL:
        return (_ASCII_WALLS if look.ascii else _WALLS).pick(*filled), Style(front.colour)
    if role == "rival":
        return DOTS.pick(*filled), Style(front.colour)
    if WALL in (top, bottom):
        return "%" if look.ascii else "▓", Style(front.colour, bold=look.ascii)
    if not look.ascii:
        return BLOCKS.pick(*filled), Style()
    if role == "solo":
        return DOTS.pick(*filled), Style(bottom.colour or top.colour, bold=True)
    return DOTS.pick(*filled), look.painted(front.colour)
