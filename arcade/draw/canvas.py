"""The grid of cells behind one window.

It records each stroke, so that a display can draw only what has changed.
"""

from collections.abc import Iterator, Sequence
from itertools import groupby

from arcade.draw.columns import end_of_letter, start_of_letter
from arcade.draw.look import PLAIN, Appearance, Style

Stroke = tuple[int, int, str, Style]  # x, y, text, style
MIXED = Style("mixed")  # marks a stroke that has several styles; see `split_by_style`


class Canvas:
    """A grid of characters and styles.

    A wide letter is in its first cell, and its other cells hold "".
    """

    def __init__(self, width: int, height: int, look: Appearance) -> None:
        self.width, self.height, self.look = width, height, look
        self.chars = [[" "] * width for _ in range(height)]
        self.styles = [[PLAIN] * width for _ in range(height)]
        self._strokes: list[Stroke] = []
        self._cleared = True
        self.first_cells: slice | None = None  # which strokes came from the first `put_cells`
        # Where to leave the terminal's cursor. It is hidden, but screen readers follow it.
        self.cursor: tuple[int, int] | None = None

    def clear(self) -> None:
        """The rows are reused, because new rows would slow garbage collection on a busy host."""
        spaces, plain = [" "] * self.width, [PLAIN] * self.width
        for chars, styles in zip(self.chars, self.styles, strict=True):
            chars[:], styles[:] = spaces, plain
        self._strokes, self._cleared, self.first_cells = [], True, None
        self.cursor = None

    def put(self, x: int, y: int, cells: Sequence[str], style: Style) -> None:
        """The cells must lie within the canvas."""
        row, end = self.chars[y], x + len(cells)
        if not row[x]:
            self._blank_letter(x, y)
        if end < self.width and not row[end]:
            self._blank_letter(end, y)
        row[x:end] = cells
        self.styles[y][x:end] = [style] * len(cells)
        self._strokes.append((x, y, cells if isinstance(cells, str) else "".join(cells), style))

    def put_mixed(self, x: int, y: int, text: str, styles: Sequence[Style]) -> None:
        """Like `put`, with a style for each character. Every character must take one column."""
        self.put(x, y, text, MIXED)
        self.styles[y][x : x + len(text)] = styles

    def split_by_style(self, strokes: list[Stroke]) -> Iterator[Stroke]:
        """Split each MIXED stroke into strokes of one style, for a display that needs that."""
        for stroke in strokes:
            x, y, text, style = stroke
            if style is not MIXED:
                yield stroke
                continue
            start = 0  # If a cell's style has changed since this stroke, a later stroke covers it.
            for style, run in groupby(self.styles[y][x : x + len(text)]):
                end = start + len(list(run))
                yield x + start, y, text[start:end], style
                start = end

    def put_cells(self, strokes: list[Stroke]) -> None:
        """Draw the changed cells of a board. The strokes must be plain and must not overlap.

        The strokes must not reach the canvas's last row or column, or lie on a wide letter.
        """
        for x, y, text, style in strokes:
            end = x + len(text)
            self.chars[y][x:end] = text
            self.styles[y][x:end] = [style] * len(text)
        first = len(self._strokes)
        self._strokes += strokes
        self.first_cells = self.first_cells or slice(first, len(self._strokes))

    def take_changes(self) -> tuple[bool, list[Stroke]]:
        """Whether the canvas was cleared since the last call, and what was drawn after that."""
        changes = self._cleared, self._strokes
        self._cleared, self._strokes, self.first_cells = False, [], None
        return changes

    def _blank_letter(self, x: int, y: int) -> None:
        row = self.chars[y]
        start, end = start_of_letter(row, x), end_of_letter(row, x)
        row[start:end] = spaces = " " * (end - start)
        self._strokes.append((start, y, spaces, self.styles[y][start]))
