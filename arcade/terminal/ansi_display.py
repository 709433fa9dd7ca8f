"""A display for a terminal that curses is not running on: it writes the differences as ANSI."""

from collections import deque
from collections.abc import Callable, Iterable
from itertools import groupby
from operator import itemgetter

from arcade.draw.canvas import Canvas, Stroke
from arcade.draw.columns import JOINER, end_of_letter, is_disputed, start_of_letter
from arcade.draw.look import PLAIN, Appearance, Style
from arcade.draw.palette import NO_COLOURS
from arcade.terminal.ansi_codes import (
    NOWHERE,
    PLAIN_PEN,
    AnsiPen,
    PenCache,
    along_a_row,
    change_of_pen,
    move,
)
from arcade.terminal.capabilities import TerminalCapabilities

_LARGEST_CANVAS = (240, 70)  # because the time to draw a frame grows with its area
_BY_PLACE, _BY_STYLE = itemgetter(1, 0), itemgetter(3)  # of a stroke
_ROWS_REMEMBERED = 4
_UNKNOWN = "\0"  # differs from every cell, so the place is drawn again
_START_ANEW = "\x1b[?25l\x1b[m\x1b[2J"


_Spans = dict[int, tuple[int, int]]  # by row, the first column and the one after the last
# What to send for a part of a row: its first column, its text with any moves along the row, and the
# cursor's column after it. That is None where terminals disagree on it.
_Piece = tuple[int, str, int | None]
_RowChanges = dict[AnsiPen, list[_Piece]]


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
        self._cursor = NOWHERE
        self._pen = PLAIN_PEN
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
        self._look = look._replace(
            ascii=look.ascii or not unicode,
            theme=look.theme if colours else NO_COLOURS,
            colours=colours or 8,
        )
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
            self._cursor, self._pen, cleared = NOWHERE, PLAIN_PEN, True
            parts.append(_START_ANEW)
        if cells and not cleared:
            self._add_cells(strokes[cells], parts)
            del strokes[cells]
        if cleared or strokes:
            spans = _all_of(canvas) if cleared else _spans(strokes)
            if self._canvas_size == self._size and canvas.height - 1 in spans:
                self._fill_the_last_cell(canvas, spans, parts)
            self._add_differences(canvas, spans, parts)
        if canvas.cursor and canvas.cursor != self._cursor:
            parts.append(move(*self._cursor, *canvas.cursor, self.corner))
            self._cursor = canvas.cursor
        if parts:
            self._write("".join(parts))
        return bool(parts)

    def _add_cells(self, strokes: list[Stroke], parts: list[str]) -> None:
        """Most frames are just a few cells of a board, which need no comparing."""
        (cursor_x, cursor_y), corner, last_style = self._cursor, self.corner, None
        strokes.sort(key=_BY_PLACE)
        strokes.sort(key=_BY_STYLE, reverse=self._pen != PLAIN_PEN)  # to begin with the pen in hand
        for x, y, text, style in strokes:
            if style is not last_style:
                self._take_pen(self._pens[style], parts)
                last_style = style
            parts += move(cursor_x, cursor_y, x, y, corner), text
            cursor_x, cursor_y = x + len(text), y
            self._chars[y][x:cursor_x] = text
            self._styles[y][x:cursor_x] = [style] * len(text)
        self._cursor = cursor_x, cursor_y

    def _add_differences(self, canvas: Canvas, spans: _Spans, parts: list[str]) -> None:
        # A change of colour costs more than a move, so all the cells of one pen go together.
        for pen, rows in self._differences(canvas, spans).items():
            self._take_pen(pen, parts)
            for y, pieces in rows:
                for x, text, end in pieces:
                    parts += move(*self._cursor, x, y, self.corner), text
                    self._cursor = NOWHERE if end is None else (end, y)

    def _take_pen(self, pen: AnsiPen, parts: list[str]) -> None:
        parts.append(change_of_pen(self._pen, pen))
        self._pen = pen

    def _differences(
        self, canvas: Canvas, spans: _Spans
    ) -> dict[AnsiPen, list[tuple[int, list[_Piece]]]]:
        by_pen: dict[AnsiPen, list[tuple[int, list[_Piece]]]] = {}
        # Most rows of a large board repeat a row just above, and need not be worked out again.
        recent: deque[tuple[object, _RowChanges]] = deque(maxlen=_ROWS_REMEMBERED)
        for y, (start, end) in sorted(spans.items()):
            new = canvas.chars[y][start:end], canvas.styles[y][start:end]
            old = self._chars[y][start:end], self._styles[y][start:end]
            if new == old:
                continue
            self._chars[y][start:end], self._styles[y][start:end] = new
            case = start, new, old, canvas.chars[y]
            for known, changes in recent:  # noqa: B007 (the last `changes` is used below)
                if known == case:
                    break
            else:
                changes = self._changes_in(canvas.chars[y], start, zip(*new, *old, strict=True))
                recent.appendleft((case, changes))
            for pen, pieces in changes.items():
                by_pen.setdefault(pen, []).append((y, pieces))
        return by_pen

    def _changes_in(
        self, row: list[str], end: int, cells: Iterable[tuple[str, Style, str, Style]]
    ) -> _RowChanges:
        """`cells` has each new character and style, and then the old, from column `end` on."""
        changes: _RowChanges = {}
        is_ascii_only = not self._capabilities.unicode
        for (char, style, old_char, old_style), alike in groupby(cells):
            x, end = end, end + len(list(alike))
            pens = self._pens_of_spaces if char == " " else self._pens
            if char == old_char and (style is old_style or pens[style] == pens[old_style]):
                continue
            if is_ascii_only and not (char and char.isascii()):
                char = "?"
            if not char:  # the rest of a wide letter
                continue
            pieces = changes.setdefault(pens[style], [])
            if char.isascii() or not is_disputed(char):
                _add_piece(pieces, row, x, char * (end - x), end)
                continue
            for column in range(x, end):
                after = end_of_letter(row, column)
                _add_piece(pieces, row, column, " " * (after - column), after)
                _add_piece(pieces, row, column, char.rstrip(JOINER), None)
        return changes

    def _fill_the_last_cell(self, canvas: Canvas, spans: _Spans, parts: list[str]) -> None:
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
        self._take_pen(pen, parts)
        parts += move(*self._cursor, x - 1, y, self.corner), char, "\b\x1b[@"
        self._cursor = NOWHERE


def _add_piece(pieces: list[_Piece], row: list[str], x: int, text: str, end: int | None) -> None:
    """Join it to the piece before, if the cursor's place after that piece is known."""
    if end is not None and not (end < len(row) and row[end]):
        end = None  # after the last column, or a wide letter
    if pieces and (cursor := pieces[-1][2]) is not None:
        first, before, _ = pieces[-1]
        pieces[-1] = first, before + along_a_row(x - cursor) + text, end
    else:
        pieces.append((x, text, end))


def _all_of(canvas: Canvas) -> _Spans:
    return dict.fromkeys(range(canvas.height), (0, canvas.width))


def _spans(strokes: Iterable[Stroke]) -> _Spans:
    """For each row, the columns that strokes may have touched."""
    spans: _Spans = {}
    for x, y, text, _ in strokes:
        end = x + (len(text) if text.isascii() else 2 * len(text))
        start, known_end = spans.get(y, (x, end))
        spans[y] = x if x < start else start, end if end > known_end else known_end
    return spans
