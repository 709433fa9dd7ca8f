"""A list with one chosen row, which scrolls when its rows do not all fit."""

from collections.abc import Collection, Iterator

from arcade.core.events import MouseEvent
from arcade.draw.look import MUTED
from arcade.draw.region import Rect, Region
from arcade.ui.screen import clicked

_STEPS = {"up": -1, "k": -1, "down": 1, "j": 1}


class ChoiceList:
    """The chosen row and the scrolling of a list. A screen draws where `rows_in` says."""

    def __init__(self, count: int, skipped: Collection[int] = (), chosen: int = 0) -> None:
        """The `skipped` rows, such as headings, cannot be chosen."""
        self.count, self._skipped = count, skipped
        self._open = [number for number in range(count) if number not in skipped] or [0]
        self.chosen = self._nearest(chosen)
        self._top = 0
        self._places: dict[Rect, int] = {}

    def rows_in(
        self, region: Region, area: Rect, has_the_cursor: bool = True
    ) -> Iterator[tuple[int, int]]:
        """Yield the number and y of each visible row, and draw scroll marks right of `area`."""
        with_heading = self.chosen - 1 if self.chosen - 1 in self._skipped else self.chosen
        self._top = min(self._top, with_heading, max(self.count - area.height, 0))
        self._top = max(self._top, self.chosen - area.height + 1)
        numbers = range(self._top, min(self._top + area.height, self.count))
        draw_scroll_marks(region, area, self._top > 0, numbers.stop < self.count)
        self._places = {}
        for y, number in enumerate(numbers, area.y):
            if number not in self._skipped:
                self._places[area._replace(y=y, height=1)] = number
            if number == self.chosen and has_the_cursor:
                region.point_out(area.x, y)
            yield number, y

    def move(self, key: str) -> bool:
        """Move the choice. Return whether the key is a movement key."""
        page = max(len(self._places) - 1, 1)
        jumps = {"home": 0, "end": self.count}
        jumps |= {"pageup": self.chosen - page, "pagedown": self.chosen + page}
        if key in _STEPS:
            index = self._open.index(self.chosen) + _STEPS[key]
            self.chosen = self._open[index % len(self._open)]
        elif key in jumps:
            self.chosen = self._nearest(jumps[key])
        return key in _STEPS or key in jumps

    def point(self, mouse: MouseEvent) -> bool:
        """Return whether the mouse chose a row. Unlike the keys, the wheel stops at the ends."""
        if step := {"wheel up": -1, "wheel down": 1}.get(mouse.motion):
            index = self._open.index(self.chosen) + step
            self.chosen = self._open[min(max(index, 0), len(self._open) - 1)]
        elif (row := self.row_at(mouse)) is not None:
            self.chosen = row
        return bool(step) or row is not None

    def row_at(self, mouse: MouseEvent) -> int | None:
        """The row that was clicked, if any."""
        return clicked(mouse, self._places)

    def _nearest(self, number: int) -> int:
        return min(self._open, key=lambda other: abs(other - number))


def draw_scroll_marks(
    region: Region, area: Rect, has_more_above: bool, has_more_below: bool
) -> None:
    if has_more_above:
        region.move(area.right, area.y).colour(MUTED).symbols("▲")
    if has_more_below:
        region.move(area.right, area.bottom - 1).colour(MUTED).symbols("▼")
