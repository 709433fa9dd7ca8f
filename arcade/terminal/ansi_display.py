"""A display for a terminal that curses is not running on: it writes the differences as ANSI."""

from collections.abc import Callable, Iterable
from functools import cache
from typing import NamedTuple

from arcade.draw.canvas import Canvas, Stroke
from arcade.draw.look import THEMES, Look, Style

_BASIC_COLOURS = ("black", "red", "green", "yellow", "blue", "magenta", "cyan", "white")
_START_ANEW = "\x1b[?25l\x1b[m\x1b[2J"


class _Pen(NamedTuple):
    """A style as the terminal is told it."""

    ink: str = "39"
    paper: str = "49"
    bold: bool = False
    reverse: bool = False


_BLANK = (" ", _Pen())


class AnsiDisplay:
    def __init__(
        self, write: Callable[[str], None], size: tuple[int, int], look: Look, colours: int = 256
    ) -> None:
        """`size` is in columns and rows, and may be set later. `colours` is 256 or 8."""
        self._write, self.size, self._look, self._colours = write, size, look, colours
        self._shown: list[list[tuple[str, _Pen]]] = []  # empty while the screen is unknown
        self._cursor: tuple[int, int] | None = None
        self._pen = _Pen()

    def canvas(self) -> Canvas:
        self.forget()
        return Canvas(*self.size, self._look._replace(colours=self._colours))

    def set_look(self, look: Look) -> None:
        self._look = look

    def forget(self) -> None:
        self._shown = []

    def show(self, canvas: Canvas) -> bool:
        cleared, strokes = canvas.take_changes()
        parts = []
        if not self._shown:
            self._shown = [[_BLANK] * canvas.width for _ in range(canvas.height)]
            self._cursor, self._pen, cleared = None, _Pen(), True
            parts.append(_START_ANEW)
        spans = (
            dict.fromkeys(range(canvas.height), (0, canvas.width)) if cleared else _spans(strokes)
        )
        # A change of colour costs more than a move, so all the cells of one pen go together.
        for pen, cells in self._differences(canvas, spans).items():
            parts.append(self._take_pen(pen))
            for x, y, char in cells:
                parts.append(self._move_to(x, y) + char)
                # Terminals disagree on a letter of several parts, and on the last column.
                is_sure = len(char) == 1 and x + 1 < canvas.width and canvas.chars[y][x + 1]
                self._cursor = (x + 1, y) if is_sure else None
        if parts:
            self._write("".join(parts))
        return bool(parts)

    def _differences(
        self, canvas: Canvas, spans: dict[int, tuple[int, int]]
    ) -> dict[_Pen, list[tuple[int, int, str]]]:
        by_pen: dict[_Pen, list[tuple[int, int, str]]] = {}
        theme = canvas.look.theme
        for y in sorted(spans):
            chars, styles, shown = canvas.chars[y], canvas.styles[y], self._shown[y]
            start, end = spans[y]
            for x in range(start, min(end, canvas.width)):
                char = chars[x]
                pen = _pen_for(styles[x], char == " ", theme, self._colours)
                if shown[x] != (char, pen):
                    shown[x] = (char, pen)
                    if char:  # and not the second half of a wide letter
                        by_pen.setdefault(pen, []).append((x, y, char))
        return by_pen

    def _take_pen(self, pen: _Pen) -> str:
        before, self._pen = self._pen, pen
        if pen == before:
            return ""
        if pen == _Pen():
            return "\x1b[m"
        codes = []
        loses_emphasis = (before.bold and not pen.bold) or (before.reverse and not pen.reverse)
        if loses_emphasis:  # a VT100 can only switch everything off
            codes, before = ["0"], _Pen()
        changes = {
            pen.ink: pen.ink != before.ink,
            pen.paper: pen.paper != before.paper,
            "1": pen.bold and not before.bold,
            "7": pen.reverse and not before.reverse,
        }
        codes += [code for code, is_needed in changes.items() if is_needed]
        return f"\x1b[{';'.join(codes)}m"

    def _move_to(self, x: int, y: int) -> str:
        if self._cursor == (x, y):
            return ""
        absolute = f"\x1b[{y + 1};{x + 1}H"
        if self._cursor is None:
            return absolute
        right, down = x - self._cursor[0], y - self._cursor[1]
        across = "\b" * -right if -4 < right < 0 else _steps(right, "C", "D")
        return min(absolute, _steps(down, "B", "A") + across, key=len)


def _steps(count: int, forward: str, back: str) -> str:
    if not count:
        return ""
    return f"\x1b[{abs(count) if abs(count) > 1 else ''}{forward if count > 0 else back}"


def _spans(strokes: Iterable[Stroke]) -> dict[int, tuple[int, int]]:
    """For each row, the columns that strokes may have touched."""
    spans: dict[int, tuple[int, int]] = {}
    for x, y, text, _ in strokes:
        end = x + (len(text) if text.isascii() else 2 * len(text))
        known_start, known_end = spans.get(y, (x, end))
        spans[y] = min(known_start, x), max(known_end, end)
    return spans


@cache
def _pen_for(style: Style, is_space: bool, theme: str, colours: int) -> _Pen:
    def code(layer: int, colour: str) -> str:
        """The layer is 3 for ink and 4 for paper."""
        number, basic = THEMES[theme].get(colour, (None, ""))
        if number is not None and colours >= 256:
            return f"{layer}8;5;{number}"
        return f"{layer}{_BASIC_COLOURS.index(basic) if basic else 9}"

    if is_space and not style.reverse:  # it shows nothing but its paper
        return _Pen(paper=code(4, style.paper))
    return _Pen(code(3, style.ink), code(4, style.paper), style.bold, style.reverse)
