"""The words beside a well: the title, the goal in large digits, and the figures."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import zip_longest
from typing import NamedTuple

from arcade.kit import (
    ACCENT,
    BOLD,
    DIGIT_ROWS,
    MUTED,
    PLAIN,
    Rect,
    Region,
    Style,
    fit,
    large_digits,
    width,
)

_KEPT_FIGURES = 3  # which no note may cover: Score, Best and the time, where it ranks


class PanelLine(NamedTuple):
    label: str = ""
    value: str = ""
    style: Style = PLAIN  # the value's
    pixels: str = ""  # a row of large digits, which stands before the value


BLANK = PanelLine()


class TextPanel:
    """Lines of text, flush with the side that faces the well."""

    def __init__(self, region: Region, area: Rect, well: Rect) -> None:
        self._region, self.area, self._is_flush_right = region, area, area.x < well.x
        self._shown: list[PanelLine] = []

    def show_title(self, titles: list[list[str]]) -> None:
        """Show the first title that fits on two rows, if possible with the mode on its own."""
        ways = [
            (", ".join(parts[:split]), ", ".join(parts[split:]))
            for parts in titles
            for split in range(1, len(parts) + 1)
        ]
        fitting = (rows for rows in ways if max(map(width, rows)) <= self.area.width)
        first, second = next(fitting, ways[-1])
        self.show([PanelLine("", first, ACCENT), PanelLine("", second, MUTED)])

    def show_goal(
        self, goal: PanelLine, figures: Sequence[PanelLine], notes: Sequence[PanelLine] = ()
    ) -> None:
        """The goal leads, in large digits if they leave room for the figures that matter."""
        space = self.area.height - 1 - len([line for line in figures if line.style != MUTED])
        head = [goal._replace(style=BOLD)]
        if space >= DIGIT_ROWS and not self._region.look.ascii:
            head = _in_large_digits(goal, self.area.width)
            head = [BLANK, *head] if space > DIGIT_ROWS + 2 else head
        head = [*head, BLANK] if space >= len(head) + 1 else head
        self.show_with_notes([*head, *figures], notes, len(head) + _KEPT_FIGURES)

    def show_with_notes(
        self, lines: Sequence[PanelLine], notes: Sequence[PanelLine], kept: int
    ) -> None:
        """Notes stand at the foot. They may cover all but the first `kept` lines."""
        top = max(self.area.height - len(notes), kept)
        self.show([*lines[:top], *[BLANK] * (top - len(lines)), *notes])

    def show(self, lines: list[PanelLine]) -> None:
        lines = lines[: self.area.height]
        pairs = zip_longest(lines, self._shown, fillvalue=BLANK)
        for y, (line, shown) in enumerate(pairs, self.area.y):
            if line != shown:
                self._write(y, line, shown)
        self._shown = lines

    def _write(self, y: int, line: PanelLine, before: PanelLine) -> None:
        region, area = self._region, self.area
        label = line.label and line.label + " "
        value, space = line.value, area.width - len(label) - len(line.pixels)
        if width(value) > space:
            value = fit(value, space)
        x = area.x + space - width(value) if self._is_flush_right else area.x
        if line.label != before.label or _value_width(line) != _value_width(before):
            region.erase(area._replace(y=y, height=1))
            region.move(x, y).colour(MUTED).text(label)
        region.move(x + len(label), y).pixels(line.pixels, ACCENT.ink)
        region.colour(line.style).text(value)


def _value_width(line: PanelLine) -> int:
    return len(line.pixels) + width(line.value)


@lru_cache(maxsize=256)
def _in_large_digits(goal: PanelLine, space: int) -> list[PanelLine]:
    """A fraction stays small: large, it would flicker, and cost kilobytes a second."""
    whole, point, fraction = goal.value.partition(".")
    digits = large_digits(whole, space - len(point + fraction))
    if not digits:  # the rows stay, so that nothing jumps
        return [*[BLANK] * DIGIT_ROWS, goal._replace(style=BOLD)]
    *upper, lowest = digits
    return [
        *[PanelLine("", " " * len(point + fraction), pixels=row) for row in upper],
        PanelLine("", point + fraction, BOLD, lowest),
        PanelLine("", goal.label, MUTED),
    ]
