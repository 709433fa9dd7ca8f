"""The score tables, one at a time, with the player's own figures."""

from typing import Literal, NamedTuple

from arcade.core.events import Key
from arcade.draw.look import ACCENT, BAD, BOLD, CHOSEN, MUTED, PLAIN, Style
from arcade.draw.region import Rect, Region
from arcade.draw.text import duration, fit
from arcade.store.records import Entry, Table
from arcade.store.scores import Career, Scores
from arcade.ui.listing import heading, row
from arcade.ui.screen import Screen
from arcade.ui.widgets.keybar import draw_bar

_CHART_GAMES = 20
_CHART_ROWS = 5


class Page(NamedTuple):
    tables: list[Table] = []
    number: int = 0
    rows: list[Entry] = []
    career: Career = Career(0, None, 0, [])


def read_page(number: int, player: str, scores: Scores) -> Page:
    tables = scores.tables()
    if not tables:
        return Page()
    table = tables[number % len(tables)]
    rows = scores.top(table) or scores.unranked(table)
    return Page(tables, number % len(tables), rows, scores.career(table, player, _CHART_GAMES))


class TablesScreen(Screen[int | Entry | Literal["back"]]):
    """Its answer is the number of another table, or a game to replay."""

    needs = (74, 24)

    def __init__(self, player: str) -> None:
        self._player = player
        self.turn_to(Page())

    def turn_to(self, page: Page) -> None:
        self._tables, self._shown, self._rows, self._career = page
        self._chosen, self.trouble = 0, ""

    def paint(self, region: Region) -> None:
        area = region.area.centre(*self.needs)
        if self._tables:
            table = self._tables[self._shown]
            region.box(area._replace(height=13), fit(table.title, 56).rstrip())
            region.centred(area, area.y + 12, f" {self._shown + 1} of {len(self._tables)} ", MUTED)
            region.move(area.x + 2, area.y + 1).colour(MUTED).text(heading(table))
            for number, entry in enumerate(self._rows):
                mine = entry.player == self._player
                style = CHOSEN if number == self._chosen else BOLD if mine else PLAIN
                region.move(area.x + 1, area.y + 2 + number).colour(style)
                region.text(f"{' >'[number == self._chosen]}{row(number + 1, entry)} ")
            self._paint_career(region, Rect(area.x + 2, area.y + 14, area.width - 4, 7), table)
        elif not self.trouble:
            region.centred(area, area.y + 10, "No scores yet. Finish a game to set the first.")
        region.centred(region.area, area.bottom - 2, self.trouble[-region.width :], BAD)
        hints = [(["left", "right"], "table"), (["up", "down"], "row"), (["enter"], "replay")]
        draw_bar(region, area.bottom - 1, [*hints * bool(self._tables), (["q"], "back")])

    def press(self, key: Key, now: int) -> int | Entry | Literal["back"] | None:
        self.stale = True
        if key.name in ("q", "esc"):
            return "back"
        if step := {"left": -1, "h": -1, "right": 1, "l": 1, "tab": 1}.get(key.name):
            return self._shown + step
        if self._rows and (step := {"up": -1, "k": -1, "down": 1, "j": 1}.get(key.name)):
            self._chosen = (self._chosen + step) % len(self._rows)
        elif self._rows and key.name in ("enter", "space"):
            return self._rows[self._chosen]
        return None

    def _paint_career(self, region: Region, area: Rect, table: Table) -> None:
        career = self._career
        region.move(area.x, area.y).colour(ACCENT).text(fit(self._player, 26))
        if not career.recent:
            region.move(area.x, area.y + 2).colour(MUTED).text("You have no ranked game here yet.")
            return
        figures = {
            "Games": career.games,
            "Your best": table.show(career.best),
            "Recent mean": table.show(sum(career.recent) // len(career.recent)),
            "Played": duration(career.ms),
        }
        for y, (label, value) in enumerate(figures.items(), area.y + 2):
            region.move(area.x, y).colour(MUTED).text(f"{label:>11} ").colour(PLAIN).text(
                str(value)
            )
        chart = Rect(area.right - 2 * _CHART_GAMES, area.y + 1, 2 * _CHART_GAMES, _CHART_ROWS)
        title = f"Your recent {'times' if table.race else 'scores'}, oldest first"
        region.move(chart.x, area.y).colour(MUTED).text(title)
        _paint_chart(region, chart, career.recent)


def _paint_chart(region: Region, area: Rect, merits: list[int]) -> None:
    eighths = " ....:::#" if region.look.ascii else " ▁▂▃▄▅▆▇█"
    tallest = max(map(abs, merits)) or 1
    for number, merit in enumerate(merits):
        height = max(abs(merit) * 8 * area.height // tallest, 1)
        region.colour(Style("good" if merit == max(merits) else "accent"))
        for level in range(area.height):
            char = eighths[max(min(height - 8 * level, 8), 0)]
            region.move(area.x + 2 * number, area.bottom - 1 - level).text(char)
