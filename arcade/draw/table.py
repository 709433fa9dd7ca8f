"""Text in columns.

A `RowFormat` lays out one row at a time in columns of given widths, which suits a long list that
draws only its visible rows. `table` measures all of its cells first, and then uses a `RowFormat`.
"""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from arcade.draw.look import MUTED, PLAIN, Style, StyledText
from arcade.draw.space import Share, divide
from arcade.draw.text import fit, width

# Numbers are aligned right. Names can be cut short, and so can phrases that contain a name.
ColumnKind = Literal["numbers", "words", "names", "phrases"]

# Names and phrases are cut down to these widths before any column is dropped.
_LEAST_WIDTHS = {"names": 19, "phrases": 18}
_WIDEST_GAP = 2


class ColumnFormat(NamedTuple):
    heading: str = ""
    width: int | Share = Share()
    align: Literal["<", ">"] = "<"
    before: int = 0  # blank columns on the left, in the cell's style
    after: int = 0  # blank columns on the right
    shown_from: int = 0  # A row that has less space than this leaves the column out.
    # Text that is too long is "cut" short, or it "widens" its column at the cost of the columns
    # that have a `Share`, or it "pushes" the rest of the row to the right.
    overflow: Literal["cut", "widens", "pushes"] = "cut"

    def size_for(self, text: str) -> int | Share:
        if self.overflow == "widens" and isinstance(self.width, int):
            return max(self.width, width(text))
        return self.width

    def padded(self, text: str, size: int) -> str:
        size = max(size, width(text)) if self.overflow == "pushes" else size
        indent = " " * (size - width(text)) if self.align == ">" else ""
        return " " * self.before + fit(indent + text, size) + " " * self.after


class RowFormat:
    def __init__(self, *columns: ColumnFormat) -> None:
        self._columns = columns

    def line(self, cells: Sequence[StyledText], space: int) -> list[StyledText]:
        """Lay out a row that has one cell for each column."""
        pairs = zip(self._columns, cells, strict=True)
        shown = [(one, text, style) for one, (text, style) in pairs if one.shown_from <= space]
        margins = sum(one.before + one.after for one, _, _ in shown)
        sizes = divide(space - margins, *[one.size_for(text) for one, text, _ in shown])
        return [
            (one.padded(text, size), style)
            for (one, text, style), size in zip(shown, sizes, strict=True)
        ]

    def text(self, values: Sequence[object], space: int) -> str:
        """Lay out a row that has no styles."""
        cells = [(str(value), PLAIN) for value in values]
        return "".join(text for text, _ in self.line(cells, space))

    def heading(self, space: int) -> str:
        return self.text([one.heading for one in self._columns], space)


class Column(NamedTuple):
    heading: str
    cells: Sequence[StyledText]
    kind: ColumnKind = "numbers"
    drop_order: int = 0  # In a narrow table, the highest is dropped first. 0 is never dropped.
    least_width: int = 0  # for names or phrases that must be cut less than usual


def column(
    heading: str,
    values: Sequence[object],
    kind: ColumnKind = "numbers",
    drop_order: int = 0,
    style: Style = PLAIN,
) -> Column:
    """A column whose cells all have one style."""
    return Column(heading, [(str(value), style) for value in values], kind, drop_order)


def table(columns: Sequence[Column], space: int, fills: bool = False) -> list[list[StyledText]]:
    """Return the headings, and then a line for each row. An empty column is left out.

    With `fills`, the first column of names or phrases is widened until the table fills the space.
    """
    shown = [one for one in columns if any(text for text, _ in one.cells)]
    while sum(map(_least_width, shown)) + len(shown) - 1 > space:
        last = max(shown, key=lambda one: one.drop_order)
        if not last.drop_order:
            break
        shown.remove(last)
    gaps = max(len(shown) - 1, 1)
    is_crowded = sum(map(_least_width, shown)) + gaps > space
    widths = divide(space - gaps, *[_size(one, is_crowded) for one in shown])
    gap = min(max((space - sum(widths)) // gaps, 1), _WIDEST_GAP)
    if fills:
        first = next(number for number, one in enumerate(shown) if one.kind in _LEAST_WIDTHS)
        widths[first] += max(space - sum(widths) - gaps * gap, 0)
    formats = [
        ColumnFormat(one.heading, widths[n], ">" if one.kind == "numbers" else "<", gap if n else 0)
        for n, one in enumerate(shown)
    ]
    rows = zip(*[[(one.heading, MUTED), *one.cells] for one in shown], strict=True)
    return [RowFormat(*formats).line(row, space) for row in rows]


def as_text(lines: list[list[StyledText]]) -> str:
    return "\n".join("".join(text for text, _ in line).rstrip() for line in lines)


def _width(one: Column) -> int:
    return max(width(one.heading), *[width(text) for text, _ in one.cells])


def _least_width(one: Column) -> int:
    return min(_width(one), one.least_width or _LEAST_WIDTHS.get(one.kind, _width(one)))


def _size(one: Column, is_crowded: bool) -> int | Share:
    if one.kind not in _LEAST_WIDTHS:
        return _width(one)
    return Share(least=1 if is_crowded else _least_width(one), most=_width(one))
