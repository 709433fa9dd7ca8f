"""Lines of text in several styles, laid out for a width."""

from collections.abc import Sequence

from arcade.draw.look import BOLD, PLAIN, Style, StyledText
from arcade.draw.region import Rect, Region
from arcade.draw.space import Share
from arcade.draw.table import ColumnFormat, RowFormat
from arcade.draw.text import width, wrap

StyledLine = Sequence[StyledText]
Pairs = Sequence[tuple[str, str]]

_GUTTER = 3


def paragraph(text: str, space: int, style: Style = PLAIN) -> list[StyledLine]:
    return [[(line, style)] for line in wrap(text, space)]


def in_columns(
    pairs: Pairs, styles: tuple[Style, Style], space: int, most: int = 2
) -> list[StyledLine]:
    """List the pairs down two columns, or down one column if two do not fit."""
    half = (len(pairs) + 1) // 2
    left, right = _column(pairs[:half], styles, space), _column(pairs[half:], styles, space)
    if most == 1 or not right or line_width(left[0]) + _GUTTER + line_width(right[0]) > space:
        return _column(pairs, styles, space)
    right.append([(" " * line_width(right[0]), PLAIN)])
    return [[*a, (" " * _GUTTER, PLAIN), *b] for a, b in zip(left, right, strict=False)]


def glossary(pairs: Pairs, space: int) -> list[StyledLine]:
    """Words, each with its meaning wrapped beside it."""
    indent = max(width(word) for word, _ in pairs) + 2
    form = RowFormat(ColumnFormat(width=indent), ColumnFormat())
    return [
        form.line([("" if number else word, BOLD), (text, PLAIN)], space)
        for word, meaning in pairs
        for number, text in enumerate(wrap(meaning, space - indent))
    ]


def line_width(line: StyledLine) -> int:
    return sum(width(text) for text, _ in line)


def paint_lines(region: Region, area: Rect, lines: Sequence[StyledLine]) -> None:
    """Draw as many of the lines as the area has rows for."""
    for y, line in enumerate(lines[: area.height], area.y):
        region.move(area.x, y).styled((region.in_its_look(text), style) for text, style in line)


def draw_centred(region: Region, within: Rect, y: int, line: StyledLine) -> None:
    region.move(within.x + (within.width - line_width(line)) // 2, y).styled(line)


def _column(pairs: Pairs, styles: tuple[Style, Style], space: int) -> list[StyledLine]:
    """Two columns of text, each aligned left."""
    left = max((width(first) for first, _ in pairs), default=0)
    right = Share(most=max((width(second) for _, second in pairs), default=0))
    form = RowFormat(ColumnFormat("", left), ColumnFormat("", right, before=1))
    return [form.line([*zip(pair, styles, strict=True)], space) for pair in pairs]
