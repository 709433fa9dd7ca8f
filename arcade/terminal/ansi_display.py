"""A display for a terminal that curses is not running on: it writes the differences as ANSI."""

from collections.abc import Callable, Iterable
from itertools import count
from operator import itemgetter

from arcade.draw.canvas import Canvas, Stroke
from arcade.draw.columns import JOINER, end_of_letter, is_disputed, start_of_letter
from arcade.draw.look import PLAIN, Appearance, Style
from arcade.terminal.ansi_codes import AnsiPen, PenCache, change_of_pen, move_by
from arcade.terminal.capabilities import TerminalCapabilities

_LARGEST_CANVAS = (240, 70)  # because the time to draw a frame grows with its area
_SHORTEST_JUMP = len("\x1b[1;1H")
_IN_READING_ORDER = itemgetter(1, 0)
_UNSURE = -1  # in place of the cursor's x
_UNKNOWN = "\0"  # differs from every cell, so the place is drawn again
_START_ANEW = "\x1b[?25l\x1b[m\x1b[2J"


_TextRun = tuple[int, int, str, int]  # x, y, the text, and the cursor's x after it, or _UNSURE
_RunsByPen = dict[AnsiPen, list[_TextRun]]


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
        self._cursor = _UNSURE, _UNSURE
        self._pen = AnsiPen()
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
        self._pens, self._pens_of_spaces = PenCache(self._look, False), PenCache(self._look, True)
        self.forget()

    def forget(self) -> None:
        self._chars, self._styles = [], []

    def show(self, canvas: Canvas) -> bool:
        cells = canvas.first_cells
        cleared, strokes = canvas.take_changes()
        parts: list[str] = []
        if not self._chars:
            self._chars = [[" "] * canvas.width for _ in range(canvas.height)]
            self._styles = [[PLAIN] * canvas.width for _ in range(canvas.height)]
            self._cursor, self._pen, cleared = (_UNSURE, _UNSURE), AnsiPen(), True
            parts.append(_START_ANEW)
        if cells and not cleared:
            self._add_runs(self._whole_strokes(strokes[cells]), parts)
            del strokes[cells]
        if cleared or strokes:
            spans = _all_of(canvas) if cleared else _spans(strokes)
            if self._canvas_size == self._size and canvas.height - 1 in spans:
                self._fill_the_last_cell(canvas, spans, parts)
            self._add_runs(self._changed_text(canvas, spans), parts)
        if parts:
            self._write("".join(parts))
        return bool(parts)

    def _whole_strokes(self, strokes: list[Stroke]) -> _RunsByPen:
        """Most frames are just a few cells of a board, which are known to have changed."""
        by_pen: _RunsByPen = {}
        for x, y, text, style in sorted(strokes, key=_IN_READING_ORDER):
            end = x + len(text)
            self._chars[y][x:end] = text
            self._styles[y][x:end] = [style] * len(text)
            pen = (self._pens if text.strip(" ") else self._pens_of_spaces)[style]
            by_pen.setdefault(pen, []).append((x, y, text, end))
        return by_pen

    def _add_runs(self, by_pen: _RunsByPen, parts: list[str]) -> None:
        """A change of colour costs more than a move, so all the runs of one pen go together."""
        cursor_x, cursor_y = self._cursor
        for pen, runs in by_pen.items():
            parts.append(change_of_pen(self._pen, pen))
            self._pen = pen
            for x, y, text, end in runs:
                move = None if cursor_x == _UNSURE else move_by(x - cursor_x, y - cursor_y)
                if move is None or len(move) >= _SHORTEST_JUMP:
                    left, top = self.corner
                    jump = f"\x1b[{top + y + 1};{left + x + 1}H"
                    move = move if move and len(move) < len(jump) else jump
                parts += move, text
                cursor_x, cursor_y = end, y
        self._cursor = cursor_x, cursor_y

    def _changed_text(self, canvas: Canvas, spans: dict[int, tuple[int, int]]) -> _RunsByPen:
        by_pen: _RunsByPen = {}
        for pen, runs in self._differences(canvas, spans).items():
            for x, y, cells in runs:
                end = x + len(cells)
                # Terminals disagree on where the cursor is after a wide or disputed letter, and
                # after the last column.
                is_sure = end < canvas.width and canvas.chars[y][end] and not is_disputed(cells[-1])
                text = "".join(cells).rstrip(JOINER)
                by_pen.setdefault(pen, []).append((x, y, text, end if is_sure else _UNSURE))
        return by_pen

    def _differences(
        self, canvas: Canvas, spans: dict[int, tuple[int, int]]
    ) -> dict[AnsiPen, list[tuple[int, int, list[str]]]]:
        """By pen, each run of changed cells, with its x and y."""
        by_pen: dict[AnsiPen, list[tuple[int, int, list[str]]]] = {}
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

    def _fill_the_last_cell(
        self, canvas: Canvas, spans: dict[int, tuple[int, int]], parts: list[str]
    ) -> None:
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
            return
        start = start_of_letter(row, x - 1)
        self._chars[y][start:x] = [_UNKNOWN] * (x - start)
        spans[y] = min(spans[y][0], start), canvas.width
        pen = (self._pens_of_spaces if row[x] == " " else self._pens)[style]
        char = row[x] if self._capabilities.unicode or row[x].isascii() else "?"
        self._add_runs({pen: [(x - 1, y, f"{char}\b\x1b[@", _UNSURE)]}, parts)


def _all_of(canvas: Canvas) -> dict[int, tuple[int, int]]:
    return dict.fromkeys(range(canvas.height), (0, canvas.width))


def _spans(strokes: Iterable[Stroke]) -> dict[int, tuple[int, int]]:
    """For each row, the columns that strokes may have touched."""
    spans: dict[int, tuple[int, int]] = {}
    for x, y, text, _ in strokes:
        end = x + (len(text) if text.isascii() else 2 * len(text))
        start, known_end = spans.get(y, (x, end))
        spans[y] = x if x < start else start, end if end > known_end else known_end
    return spans
