"""Columns of text under their headings, with as many of them as there is space for."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from arcade.draw.look import MUTED, PLAIN, Style, StyledText
from arcade.draw.text import fit, width

# Numbers stand flush right. Names, and phrases with a name in them, can be cut.
ColumnKind = Literal["numbers", "words", "names", "phrases"]

_LEAST_WIDTHS = {"names": 19, "phrases": 18}  # they are cut to this before a column is dropped
_WIDEST_GAP = 2


class Column(NamedTuple):
    heading: str
    cells: Sequence[StyledText]
    kind: ColumnKind = "numbers"
    drop_order: int = 0  # the highest goes first, and 0 never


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
    """The headings, and then a line for each row. A column with nothing in it is left out.

    If it `fills` the space, its first column that can be cut takes what is left over.
    """
    shown = [one for one in columns if any(text for text, _ in one.cells)]
    while sum(map(_least_width, shown)) + len(shown) - 1 > space:
        last = max(shown, key=lambda one: one.drop_order)
        if not last.drop_order:
            break
        shown.remove(last)
    widths, gaps = [_width(one) for one in shown], max(len(shown) - 1, 1)
    can_be_cut = [number for number, one in enumerate(shown) if one.kind in _LEAST_WIDTHS]
    for _ in range(sum(widths) + gaps - space if can_be_cut else 0):
        roomiest = max(can_be_cut, key=lambda n: widths[n] - _LEAST_WIDTHS[shown[n].kind])
        widths[roomiest] = max(widths[roomiest] - 1, 1)
    gap = " " * min(max((space - sum(widths)) // gaps, 1), _WIDEST_GAP)
    if fills:
        widths[can_be_cut[0]] += max(space - sum(widths) - gaps * len(gap), 0)
    lines: list[list[StyledText]] = []
    for row in zip(*[[(one.heading, MUTED), *one.cells] for one in shown], strict=True):
        lines.append([])
        for (text, style), one, cell_width in zip(row, shown, widths, strict=True):
            padding = " " * (cell_width - width(text)) if one.kind == "numbers" else ""
            lines[-1].append(((gap if lines[-1] else "") + fit(padding + text, cell_width), style))
    return lines


def as_text(lines: list[list[StyledText]]) -> str:
    return "\n".join("".join(text for text, _ in line).rstrip() for line in lines)


def _width(one: Column) -> int:
    return max(width(one.heading), *[width(text) for text, _ in one.cells])


def _least_width(one: Column) -> int:
    return min(_width(one), _LEAST_WIDTHS.get(one.kind, _width(one)))
