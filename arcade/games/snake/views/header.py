"""The figures above the board, and where they go."""

from collections.abc import Mapping

from arcade.kit import BOLD, MUTED, PLAIN, Cell, Rect, Region, Style

_GAP = 2
_WIDEST_SPREAD = 78  # figures that are further apart are not read at a glance


class SnakeHeader:
    def __init__(self, region: Region, places: Mapping[str, Cell]) -> None:
        """`places` says where each label starts. Its value follows it."""
        self._region, self._places = region, places
        self._shown = dict.fromkeys(places, "")
        for label, place in places.items():
            region.move(*place).colour(MUTED).text(label)

    def show(self, values: Mapping[str, str], score_style: Style = BOLD) -> None:
        for label, (x, y) in self._places.items():
            old, new = self._shown[label], values[label]
            if new != old:
                self._shown[label] = new
                self._region.move(x + len(label) + 1, y).colour(
                    score_style if label == "Score" else PLAIN
                )
                self._region.text(new.ljust(len(old)))


def line_width(widths: Mapping[str, int]) -> int:
    """The columns that these figures need in one row. `widths` are of their values, by label."""
    return sum(len(label) + 1 + width + _GAP for label, width in widths.items()) - _GAP


def spread(widths: Mapping[str, int], rows: int, board: Rect, within: Rect) -> dict[str, Cell]:
    """Places for figures in one or two rows above the board. Those that do not fit are left out."""
    figures = list(widths.items())
    lines = [dict(figures)] if rows == 1 else [dict(figures[:2]), dict(figures[2:])]
    for line in lines:
        while line_width(line) > within.width and len(line) > 2:
            line.popitem()
    span = max(min(board.width, _WIDEST_SPREAD), *map(line_width, lines))
    places = {}
    for y, line in enumerate(lines, board.y - 1 - rows):
        x = within.centre(span, 1).x
        gap = _GAP + (span - line_width(line)) // (len(line) - 1)
        for label, width in line.items():
            places[label] = x, y
            x += len(label) + 1 + width + gap
    return places
