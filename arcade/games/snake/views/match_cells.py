"""How the cells of a match look. One's own snake is solid and has a face; a rival has a number."""

from functools import lru_cache
from typing import Literal, NamedTuple

from arcade.core.game import Cell
from arcade.draw.look import Look, Style
from arcade.draw.region import Rect, Region, Tile
from arcade.games.snake.views import full_cells, half_cells
from arcade.games.snake.views.full_cells import Picture
from arcade.games.snake.views.parts import FLOOR, FRUIT, OWN_INK, Part, Run, two_pixels

# "shared" is one's own where two people share the window, so it needs its number too.
Role = Literal["own", "shared", "rival"]

_ARROWS = {"left": "‹{}", "right": "{}›", "up": "{}ˆ", "down": "{}ˇ"}  # noqa: RUF001
_ASCII_ARROWS = {"left": "<{}", "right": "{}>", "up": "{}^", "down": "{}v"}
_SHADED = str.maketrans("█▀▄", "▒▒▒")


class Mark(NamedTuple):
    part: Part
    seat: int = 0
    role: Role = "rival"

    @property
    def is_snake(self) -> bool:
        return self.part not in (FLOOR, FRUIT)

    @property
    def number(self) -> str:
        return str(self.seat + 1)

    @property
    def colour(self) -> str:
        return colour_of(self.seat) if self.is_snake else self.part.colour

    @property
    def is_second(self) -> bool:
        """Of two on one keyboard, who may have no colours to go by."""
        return self.role == "shared" and self.seat == 1


EMPTY, FOOD = Mark(FLOOR), Mark(FRUIT)


def colour_of(seat: int) -> str:
    return f"seat {seat + 1}"


def paint(region: Region, area: Rect, scale: int, marks: dict[Cell, Mark], cell: Cell) -> None:
    """Draw one cell of `marks`. At scale 0 it shares a character with its neighbour."""
    x, y = cell
    if not scale:
        top, bottom = (marks.get((x, y - y % 2 + half), EMPTY) for half in (0, 1))
        text, style = _half_cells(top, bottom, region.look)
        region.stamp(area.x + x, area.y + y // 2, Tile((text,), style))
        return
    picture = _picture(marks.get(cell, EMPTY), scale, region.look)
    full_cells.stamp(region, area.x + 2 * scale * x, area.y + scale * y, picture)


def solid(colour: str, look: Look) -> Style:
    return Style("black", colour) if look.has(colour) else Style(reverse=True)


@lru_cache(maxsize=2048)
def _picture(mark: Mark, scale: int, look: Look) -> Picture:
    if not mark.is_snake:
        return full_cells.picture_of(mark.part, scale, look, odd_course=False)
    if mark.part.dead:
        text, style = _wreck(mark, look)
    elif look.ascii:
        text, style = _in_ascii(mark, look)
    elif scale == 1:
        text, style = _two_characters(mark, look)
    else:
        return _in_pixels(mark, scale, look)
    return [[(text * scale, style)]] * scale


def _wreck(mark: Mark, look: Look) -> Run:
    """Faint, because it is no longer in anybody's way."""
    if mark.part.kind == "head":
        return "XX" if look.ascii else "><", Style(mark.colour, bold=True)
    return ".." if look.ascii else "··", Style(mark.colour)


def _in_ascii(mark: Mark, look: Look) -> Run:
    kind = mark.part.kind
    if mark.role == "rival":
        head = _ASCII_ARROWS[mark.part.heading].format(mark.number)
        return head if kind == "head" else mark.number * 2, Style(mark.colour, bold=kind == "head")
    text = full_cells.ASCII[kind]
    if kind == "head" and mark.role == "shared":
        text = "@" + mark.number
    elif kind == "body" and mark.is_second:
        text = "{}"
    return text, solid(mark.colour, look)


def _two_characters(mark: Mark, look: Look) -> Run:
    kind, heading = mark.part.kind, mark.part.heading
    if kind == "head":
        face = full_cells.FACES[heading]
        text = face if mark.role == "own" else _ARROWS[heading].format(mark.number)
        return text, solid(mark.colour, look) if mark.role == "rival" else Style(reverse=True)
    if mark.role == "rival":
        return "░░" if kind == "tail" else "▒▒", Style(mark.colour)
    if kind == "tail":
        return full_cells.TAILS[heading], Style(mark.colour)
    if mark.is_second and not look.coloured:
        return "╬╬", Style(bold=True)
    return full_cells.SCALES[heading], solid(mark.colour, look)


def _in_pixels(mark: Mark, scale: int, look: Look) -> Picture:
    """One's own snake is banded with the terminal's ink, which no rival has."""
    colour, is_rival = mark.colour, mark.role == "rival"
    bright = colour if is_rival else OWN_INK
    inks = {".": "", "s": colour, "l": bright, "h": bright, "f": "fruit", "e": bright}

    def character(top: str, bottom: str) -> Run:
        if "e" in (top, bottom):
            return "●" if mark.role == "own" else mark.number, solid(bright, look)
        text, style = two_pixels(inks[top], inks[bottom], look.coloured)
        if not look.coloured and mark.part.kind != "head":
            if is_rival:
                return text.translate(_SHADED), style
            if mark.is_second and text != " ":
                return "╬", style
        return text, style

    return full_cells.drawn_with(character, mark.part, scale)


@lru_cache(maxsize=4096)
def _half_cells(top: Mark, bottom: Mark, look: Look) -> Run:
    alive = [mark for mark in (top, bottom) if mark != EMPTY and not mark.part.dead]
    if not alive:
        wrecks = [mark for mark in (top, bottom) if mark != EMPTY]
        if not wrecks:
            return " ", Style()
        text, style = _wreck(max(wrecks, key=lambda mark: mark.part.kind == "head"), look)
        return "X" if style.bold else text[0], style
    top, bottom = (mark if mark in alive else EMPTY for mark in (top, bottom))
    first = min(alive, key=_rank)
    is_head = first.part.kind == "head"
    if is_head and first.role != "own":
        is_plain = first.role == "rival" and not look.coloured
        style = solid(first.colour if first.role == "rival" else OWN_INK, look)
        return first.number, Style(bold=True) if is_plain else style
    if look.coloured and not look.ascii:
        inks = [OWN_INK if mark.part.kind == "head" else mark.colour for mark in (top, bottom)]
        return two_pixels(inks[0], inks[1], coloured=True)
    if is_head:
        face = "@" if look.ascii else half_cells.HEADS[first.part.heading]
        return face, Style(bold=True, reverse=True)
    is_full = len(alive) == 2
    if first == FOOD:
        fruit = "*o" if look.ascii else "°o"
        return fruit[bottom == FOOD], Style("fruit", bold=True, reverse=is_full)
    half = 2 if is_full else 0 if bottom == EMPTY else 1
    if first.role == "rival":
        return "'.:"[half], Style(first.colour)
    if look.ascii:
        return "'.:"[half], solid(first.colour, look)
    return "▀▄█"[half], Style()


def _rank(mark: Mark) -> tuple[bool, bool, bool]:
    """Which of two marks in one character shows: a head, then a fruit, then one's own."""
    return mark.part.kind != "head", mark != FOOD, mark.role == "rival"
