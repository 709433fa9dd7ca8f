"""A display for a terminal that curses is not running on: it writes the differences as ANSI."""

from collections.abc import Callable, Iterable
from functools import lru_cache
from itertools import count
from typing import NamedTuple

from arcade.draw.canvas import Canvas, Stroke
from arcade.draw.columns import JOINER, end_of_letter, is_disputed, start_of_letter
from arcade.draw.look import PLAIN, THEMES, Appearance, Style
from arcade.terminal.capabilities import TerminalCapabilities

_BASIC_COLOURS = ("black", "red", "green", "yellow", "blue", "magenta", "cyan", "white")
_LARGEST_CANVAS = (240, 70)  # because the time to draw a frame grows with its area
_SHORTEST_JUMP = len("\x1b[1;1H")
_UNKNOWN = "\0"  # differs from every cell, so the place is drawn again
_START_ANEW = "\x1b[?25l\x1b[m\x1b[2J"


class _AnsiPen(NamedTuple):
    """A style as the terminal is told it."""

    ink: str = "39"
    paper: str = "49"
    bold: bool = False
    reverse: bool = False


_ChangedCells = tuple[int, int, list[str]]  # x, y, and the cells from there on


class _PenCache(dict[Style, _AnsiPen]):
    """The pen for each style in one look, worked out when it is first wanted."""

    def __init__(self, look: Appearance, for_spaces: bool) -> None:
        self._look, self._for_spaces = look, for_spaces

    def __missing__(self, style: Style) -> _AnsiPen:
        pen = _AnsiPen(
            self._code(3, style.ink), self._code(4, style.paper), style.bold, style.reverse
        )
        if self._for_spaces and not style.reverse:  # a space shows nothing but its paper
            pen = _AnsiPen(paper=pen.paper)
        self[style] = pen
        return pen

    def _code(self, layer: int, colour: str) -> str:
        """The layer is 3 for ink and 4 for paper."""
        number, basic = THEMES[self._look.theme].get(colour, (None, ""))
        if number is not None and self._look.colours >= 256:
            return f"{layer}8;5;{number}"
        return f"{layer}{_BASIC_COLOURS.index(basic) if basic else 9}"


class AnsiDisplay:
    def __init__(
        self,
        write: Callable[[str], None],
        size: tuple[int, int],
        look: Appearance,
        capabilities: TerminalCapabilities,
    ) -> None:
        """`size` is the window's, in columns and rows."""
        self._write, self._size, self._capabilities = write, size, capabilities
        self.corner = (0, 0)  # of the canvas, which stands in the middle of a larger window
        self._canvas_size = size
        # What the screen shows, as on a canvas. Both are empty while that is unknown.
        self._chars: list[list[str]] = []
        self._styles: list[list[Style]] = []
        self._cursor: tuple[int, int] | None = None
        self._pen = _AnsiPen()
        self.set_look(look)

    def resize(self, size: tuple[int, int]) -> None:
        self._size = size
        self.forget()

    def canvas(self, needs: tuple[int, int]) -> Canvas:
        window_width, window_height = self._size
        width = min(window_width, max(_LARGEST_CANVAS[0], needs[0]))
        height = min(window_height, max(_LARGEST_CANVAS[1], needs[1]))
        if (width, height) != self._canvas_size:
            self.forget()
        self._canvas_size = width, height
        self.corner = (window_width - width) // 2, (window_height - height) // 2
        return Canvas(width, height, self._look)

    def set_look(self, look: Appearance) -> None:
        colours, unicode, _ = self._capabilities
        theme = look.theme if colours else "mono"
        self._look = Appearance(look.ascii or not unicode, theme, look.animations, colours or 8)
        self._pens, self._pens_of_spaces = _PenCache(self._look, False), _PenCache(self._look, True)
        self.forget()

    def forget(self) -> None:
        self._chars, self._styles = [], []

    def show(self, canvas: Canvas) -> bool:
        cleared, strokes = canvas.take_changes()
        parts = []
        if not self._chars:
            self._chars = [[" "] * canvas.width for _ in range(canvas.height)]
            self._styles = [[PLAIN] * canvas.width for _ in range(canvas.height)]
            self._cursor, self._pen, cleared = None, _AnsiPen(), True
            parts.append(_START_ANEW)
        if cleared:
            spans = dict.fromkeys(range(canvas.height), (0, canvas.width))
        else:
            spans = _spans(strokes)
        if self._canvas_size == self._size and canvas.height - 1 in spans:
            parts += self._fill_the_last_cell(canvas, spans)
        # A change of colour costs more than a move, so all the cells of one pen go together.
        for pen, runs in self._differences(canvas, spans).items():
            parts.append(_change_of_pen(self._pen, pen))
            self._pen = pen
            for x, y, cells in runs:
                text, end = "".join(cells).rstrip(JOINER), x + len(cells)
                parts += self._move_to(x, y), text
                # Terminals disagree on where the cursor is after a wide or disputed letter, and
                # after the last column.
                is_sure = end < canvas.width and canvas.chars[y][end] and not is_disputed(cells[-1])
                self._cursor = (end, y) if is_sure else None
        if parts:
            self._write("".join(parts))
        return bool(parts)

    def _differences(
        self, canvas: Canvas, spans: dict[int, tuple[int, int]]
    ) -> dict[_AnsiPen, list[_ChangedCells]]:
        by_pen: dict[_AnsiPen, list[_ChangedCells]] = {}
        is_ascii_only = not self._capabilities.unicode
        for y, (start, end) in sorted(spans.items()):
            chars, styles = canvas.chars[y][start:end], canvas.styles[y][start:end]
            old_chars, old_styles = self._chars[y][start:end], self._styles[y][start:end]
            if chars == old_chars and styles == old_styles:
                continue
            self._chars[y][start:end], self._styles[y][start:end] = chars, styles
            run: list[str] = []
            run_pen, run_end = self._pen, -1
            for x, char, style, old_char, old_style in zip(
                count(start), chars, styles, old_chars, old_styles, strict=False
            ):
                pens = self._pens_of_spaces if char == " " else self._pens
                if char == old_char and (style is old_style or pens[style] == pens[old_style]):
                    continue
                pen = pens[style]
                if is_ascii_only and not (char and char.isascii()):
                    char = "?"
                if not char:  # the rest of a wide letter
                    continue
                if not char.isascii() and is_disputed(char):
                    blanks = [" "] * (end_of_letter(canvas.chars[y], x) - x)
                    by_pen.setdefault(pen, []).extend([(x, y, blanks), (x, y, [char])])
                    continue
                if x != run_end or pen != run_pen:
                    run, run_pen = [], pen
                    by_pen.setdefault(pen, []).append((x, y, run))
                run.append(char)
                run_end = x + 1
        return by_pen

    def _fill_the_last_cell(self, canvas: Canvas, spans: dict[int, tuple[int, int]]) -> list[str]:
        """Draw the bottom right cell, where writing makes some terminals scroll.

        We write it one column early, and insert a space to push it into place. That overwrites its
        neighbour, which is added to the spans to be drawn again.
        """
        x, y = canvas.width - 1, canvas.height - 1
        row, style = canvas.chars[y], canvas.styles[y][x]
        if not row[x] or is_disputed(row[x]):  # there is no safe way to draw it
            canvas.put(x, y, " ", style)
        is_shown = (self._chars[y][x], self._styles[y][x]) == (row[x], style)
        self._chars[y][x], self._styles[y][x] = row[x], style
        if is_shown or not x:
            return []
        start = start_of_letter(row, x - 1)
        self._chars[y][start:x] = [_UNKNOWN] * (x - start)
        spans[y] = min(spans[y][0], start), canvas.width
        pen = (self._pens_of_spaces if row[x] == " " else self._pens)[style]
        char = row[x] if self._capabilities.unicode or row[x].isascii() else "?"
        parts = [_change_of_pen(self._pen, pen), self._move_to(x - 1, y), char, "\b\x1b[@"]
        self._pen, self._cursor = pen, None
        return parts

    def _move_to(self, x: int, y: int) -> str:
        relative = self._cursor and _move_by(x - self._cursor[0], y - self._cursor[1])
        if relative is not None and len(relative) < _SHORTEST_JUMP:
            return relative
        left, top = self.corner
        absolute = f"\x1b[{top + y + 1};{left + x + 1}H"
        return min(absolute, relative or absolute, key=len)


@lru_cache(maxsize=4096)
def _change_of_pen(before: _AnsiPen, pen: _AnsiPen) -> str:
    if pen == before:
        return ""
    if pen == _AnsiPen():
        return "\x1b[m"
    codes = []
    loses_emphasis = (before.bold and not pen.bold) or (before.reverse and not pen.reverse)
    if loses_emphasis:  # a VT100 can only switch everything off
        codes, before = ["0"], _AnsiPen()
    changes = {
        pen.ink: pen.ink != before.ink,
        pen.paper: pen.paper != before.paper,
        "1": pen.bold and not before.bold,
        "7": pen.reverse and not before.reverse,
    }
    codes += [code for code, is_needed in changes.items() if is_needed]
    return f"\x1b[{';'.join(codes)}m"


@lru_cache(maxsize=4096)
def _move_by(right: int, down: int) -> str:
    across = "\b" * -right if -4 < right < 0 else _steps(right, "C", "D")
    return _steps(down, "B", "A") + across


def _steps(cells: int, forward: str, back: str) -> str:
    if not cells:
        return ""
    return f"\x1b[{abs(cells) if abs(cells) > 1 else ''}{forward if cells > 0 else back}"


def _spans(strokes: Iterable[Stroke]) -> dict[int, tuple[int, int]]:
    """For each row, the columns that strokes may have touched."""
    spans: dict[int, tuple[int, int]] = {}
    for x, y, text, _ in strokes:
        end = x + (len(text) if text.isascii() else 2 * len(text))
        start, known_end = spans.get(y, (x, end))
        spans[y] = x if x < start else start, end if end > known_end else known_end
    return spans
