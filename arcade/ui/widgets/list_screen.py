"""A titled box of rows to choose from."""

from collections.abc import Callable

from arcade.core.events import Key, MouseEvent
from arcade.draw.look import BAD, CHOSEN, MUTED, PLAIN, Style
from arcade.draw.region import Rect, Region
from arcade.draw.space import Share, split_rows
from arcade.draw.text import fit, wrap
from arcade.ui.screen import Screen
from arcade.ui.widgets.choice_list import ChoiceList
from arcade.ui.widgets.keybar import Hint, draw_bar
from arcade.ui.widgets.lines import StyledLine, line_width

DescribeRow = Callable[[int, int], StyledLine]  # takes the row's number and its width

MOST_ROWS = 40
_WIDEST = 96


class ListScreen(Screen[str]):
    """A list that answers "back" or a key in its hints. `rows.chosen` is the chosen row."""

    header: Callable[[int], str] | None = None  # takes the width of a row
    empty = ""  # what to say if there are no rows
    trouble = ""
    unhighlighted: Style | None = None  # Text in this style keeps it, even in the chosen row.
    # If this returns True, the screen answers "outdated".
    is_outdated: Callable[[], bool] | None = None

    def __init__(self, title: str, rows: ChoiceList, row: DescribeRow, hints: list[Hint]) -> None:
        self.title, self.rows, self._row, self.hints = title, rows, row, hints

    def height_below(self, width: int, height: int) -> int:
        """How many of the window's rows to leave for `paint_below`."""
        return 0

    def paint_below(self, region: Region, area: Rect) -> None: ...

    def paint(self, region: Region) -> None:
        width = min(region.width - 4 if region.width > 60 else region.width, _WIDEST)
        below = self.height_below(width, region.height)
        frame = 2 + bool(self.header)
        shown = min(max(self.rows.count, 10), MOST_ROWS, region.height - 1 - below - frame)
        whole = region.area.centre(width, shown + frame + below + 1)
        box, under, bar = split_rows(whole, Share(), below, 1)
        region.box(box, fit(self.title, width - 6).rstrip())
        inside = Rect(box.x + 1, box.bottom - 1 - shown, width - 3, shown)
        if self.header and self.rows.count:
            region.move(inside.x + 2, inside.y - 1).colour(MUTED).text(
                self.header(inside.width - 3)
            )
        for number, y in self.rows.rows_in(region, inside):
            is_chosen, line = number == self.rows.chosen, self._row(number, inside.width - 3)
            rest = " " * (inside.width - 2 - line_width(line))
            row = region.part(inside._replace(y=y, height=1))
            for text, style in [
                ("> " if is_chosen else "  ", PLAIN),
                *line,
                (rest, line[-1][1] if line else PLAIN),
            ]:
                row.colour(CHOSEN if is_chosen and style != self.unhighlighted else style).symbols(
                    text
                )
        if self.rows.count > shown:
            count = f" {self.rows.chosen + 1} of {self.rows.count} "
            region.centred(box, box.bottom - 1, count, MUTED)
        self._paint_message(region, inside)
        if below:
            self.paint_below(region, under.centre(width - 4, below))
        self.buttons = draw_bar(region, bar.y, [*self._offered(), (["esc"], "back")])

    def press(self, key: Key, now: int) -> str | None:
        self.stale, self.trouble = True, ""
        name = "enter" if key.name == "space" else key.name
        if name in ("q", "esc"):
            return "back"
        if self.rows.move(name):
            return self.moved()
        return name if any(name in keys for keys, _ in self._offered()) else None

    def point(self, mouse: MouseEvent, now: int) -> str | None:
        """A click chooses a row, and a click on the chosen row acts as Enter."""
        if self.rows.row_at(mouse) == self.rows.chosen:
            return self.press(Key("enter"), now)
        if not self.rows.point(mouse):
            return super().point(mouse, now)
        self.stale = True
        return self.moved()

    def after_input(self) -> str | None:
        return "outdated" if self.is_outdated and self.is_outdated() else None

    def moved(self) -> str | None:
        return None

    def _offered(self) -> list[Hint]:
        """The hints to show. An empty list leaves out the hint for Enter."""
        return [hint for hint in self.hints if self.rows.count or "enter" not in hint[0]]

    def _paint_message(self, region: Region, inside: Rect) -> None:
        words = self.trouble or ("" if self.rows.count else self.empty)
        lines = wrap(words, inside.width - 2)[-inside.height :]
        top = inside.bottom - len(lines) if self.rows.count else inside.centre(1, len(lines)).y
        for y, line in enumerate(lines, top):
            region.erase(inside._replace(y=y, height=1))
            region.centred(inside, y, line, BAD if self.trouble else PLAIN)
