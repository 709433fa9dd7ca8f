"""The words beside a well: the title, the goal in large digits, and the figures."""

from collections.abc import Sequence
from itertools import zip_longest
from typing import NamedTuple

from arcade.draw.digits import large_digits
from arcade.draw.look import ACCENT, MUTED, PLAIN, Style
from arcade.draw.region import Rect, Region
from arcade.draw.text import fit, width

_KEPT_FIGURES = 3  # which no note may cover: Score, Best and the time, where it ranks


class PanelLine(NamedTuple):
    label: str = ""
    value: str = ""
    style: Style = PLAIN  # the value's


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
        self,
        goal: PanelLine,
        figures: Sequence[PanelLine],
        notes: Sequence[PanelLine] = (),
        tall: bool = False,
    ) -> None:
        """The goal leads, in large digits if they leave room for the figures that matter."""
        area = self.area
        space = area.height - 1 - len([line for line in figures if line.style != MUTED])
        rows = 5 if tall and space >= 6 else 3 if space >= 3 else 0
        digits = large_digits(goal.value, rows, area.width, self._region.look.ascii)
        # The rows stay when the digits outgrow them, so that nothing jumps.
        head = [PanelLine()] * (rows - len(digits)) + [PanelLine("", row) for row in digits]
        head += [goal, PanelLine()] if space > rows + 2 else [goal]
        self.show_with_notes([*head, *figures], notes, len(head) + _KEPT_FIGURES)

    def show_with_notes(
        self, lines: Sequence[PanelLine], notes: Sequence[PanelLine], kept: int
    ) -> None:
        """Notes stand at the foot. They may cover all but the first `kept` lines."""
        top = max(self.area.height - len(notes), kept)
        self.show([*lines[:top], *[PanelLine()] * (top - len(lines)), *notes])

    def show(self, lines: list[PanelLine]) -> None:
        lines = lines[: self.area.height]
        pairs = zip_longest(lines, self._shown, fillvalue=PanelLine())
        for y, (line, shown) in enumerate(pairs, self.area.y):
            if line != shown:
                self._write(y, line, shown)
        self._shown = lines

    def _write(self, y: int, line: PanelLine, before: PanelLine) -> None:
        region, area = self._region, self.area
        label = line.label and line.label + " "
        value, space = line.value, area.width - len(label)
        if width(value) > space:
            value = fit(value, space)
        x = area.x + space - width(value) if self._is_flush_right else area.x
        if line.label != before.label or width(value) != width(before.value):
            region.erase(area._replace(y=y, height=1))
            region.move(x, y).colour(MUTED).text(label)
        region.move(x + len(label), y).colour(line.style).text(value)
