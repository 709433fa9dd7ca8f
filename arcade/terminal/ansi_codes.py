"""The shortest ANSI codes that set a style, or move the cursor."""

from functools import lru_cache
from typing import NamedTuple

from arcade.draw.look import Appearance, Style

NOWHERE = (-1, -1)  # the cursor's place, while that is unknown

_BASIC_COLOURS = ("black", "red", "green", "yellow", "blue", "magenta", "cyan", "white")
_BRIGHT_COLOURS = range(8, 16)  # These have short codes of their own.


class AnsiPen(NamedTuple):
    """A style as the terminal is told it."""

    ink: str = "39"
    paper: str = "49"
    bold: bool = False
    reverse: bool = False


PLAIN_PEN = AnsiPen()


class PenCache(dict[Style, AnsiPen]):
    """The pen for each style in one look, worked out when it is first wanted."""

    def __init__(self, look: Appearance, for_spaces: bool) -> None:
        self._look, self._for_spaces = look, for_spaces

    def __missing__(self, style: Style) -> AnsiPen:
        pen = AnsiPen(
            self._code(3, style.ink), self._code(4, style.paper), style.bold, style.reverse
        )
        if self._for_spaces and not style.reverse:  # a space shows nothing but its paper
            pen = AnsiPen(paper=pen.paper)
        self[style] = pen
        return pen

    def _code(self, layer: int, colour: str) -> str:
        """The layer is 3 for ink and 4 for paper."""
        number, basic = self._look.shade(colour)
        if layer == 3 and number and number in _BRIGHT_COLOURS and self._look.colours >= 256:
            return f"9{number - _BRIGHT_COLOURS.start}"
        if number is not None and self._look.colours >= 256:
            return f"{layer}8;5;{number}"
        return f"{layer}{_BASIC_COLOURS.index(basic) if basic else 9}"


@lru_cache(maxsize=4096)
def change_of_pen(before: AnsiPen, pen: AnsiPen) -> str:
    if pen == before:
        return ""
    if pen == PLAIN_PEN:
        return "\x1b[m"
    codes = []
    loses_emphasis = (before.bold and not pen.bold) or (before.reverse and not pen.reverse)
    if loses_emphasis:  # a VT100 can only switch everything off
        codes, before = ["0"], PLAIN_PEN
    changes = {
        pen.ink: pen.ink != before.ink,
        pen.paper: pen.paper != before.paper,
        "1": pen.bold and not before.bold,
        "7": pen.reverse and not before.reverse,
    }
    codes += [code for code, is_needed in changes.items() if is_needed]
    return f"\x1b[{';'.join(codes)}m"


@lru_cache(maxsize=16384)
def move(from_x: int, from_y: int, x: int, y: int, corner: tuple[int, int]) -> str:
    """Within a canvas that has its top left at this corner of the window."""
    jump = f"\x1b[{corner[1] + y + 1};{corner[0] + x + 1}H"
    if (from_x, from_y) == NOWHERE:
        return jump
    return min(jump, _steps(y - from_y, "B", "A") + along_a_row(x - from_x), key=len)


@lru_cache(maxsize=2048)
def along_a_row(right: int) -> str:
    """This is never longer than a jump to the same place."""
    return "\b" * -right if -4 < right < 0 else _steps(right, "C", "D")


def _steps(cells: int, forward: str, back: str) -> str:
    if not cells:
        return ""
    return f"\x1b[{abs(cells) if abs(cells) > 1 else ''}{forward if cells > 0 else back}"
