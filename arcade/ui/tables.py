"""The score tables, as lines of text and as a screen."""

from arcade import games
from arcade.canvas import Canvas, Rect
from arcade.errors import ArcadeError
from arcade.events import Key
from arcade.look import ACCENT, BAD, BOLD, CHOSEN, MUTED, PLAIN, Style
from arcade.replay.log import parse
from arcade.store.records import Entry, Table
from arcade.store.scores import Career
from arcade.text import clock, fit
from arcade.ui.app import App
from arcade.ui.keybar import draw_bar
from arcade.ui.listing import heading, row
from arcade.ui.loop import Screen
from arcade.ui.watch import ReplayScreen

_CHART_GAMES = 20
_CHART_ROWS = 5


class TablesScreen(Screen):
    needs = (74, 24)

    def __init__(self, app: App) -> None:
        self._app = app
        self._shown = self._chosen = 0
        self._tables: list[Table] = []
        self._load()

    def paint(self, canvas: Canvas) -> None:
        area = canvas.area.centre(*self.needs)
        if self._tables:
            table = self._tables[self._shown]
            canvas.box(area._replace(height=13), fit(table.title, 56).rstrip())
            canvas.centred(area, area.y + 12, f" {self._shown + 1} of {len(self._tables)} ", MUTED)
            canvas.move(area.x + 2, area.y + 1).colour(MUTED).text(heading(table))
            for number, entry in enumerate(self._rows):
                mine = entry.player == self._app.settings.name
                style = CHOSEN if number == self._chosen else BOLD if mine else PLAIN
                canvas.move(area.x + 1, area.y + 2 + number).colour(style)
                canvas.text(f"{' >'[number == self._chosen]}{row(number + 1, entry)} ")
            self._paint_career(canvas, Rect(area.x + 2, area.y + 14, area.width - 4, 7), table)
        elif not self._trouble:
            canvas.centred(area, area.y + 10, "No scores yet. Finish a game to set the first.")
        canvas.centred(canvas.area, area.bottom - 2, self._trouble[-canvas.width :], BAD)
        hints = [(["left", "right"], "table"), (["up", "down"], "row"), (["enter"], "replay")]
        draw_bar(canvas, area.bottom - 1, [*hints * bool(self._tables), (["q"], "back")])

    def press(self, key: Key, now: int) -> None:
        self.stale, self.done = True, key.name in ("q", "esc")
        if step := {"left": -1, "h": -1, "right": 1, "l": 1, "tab": 1}.get(key.name):
            self._shown += step
            self._load()
        elif self._rows and (step := {"up": -1, "k": -1, "down": 1, "j": 1}.get(key.name)):
            self._chosen = (self._chosen + step) % len(self._rows)
        elif self._rows and key.name in ("enter", "space"):
            self._replay(self._rows[self._chosen])

    def _load(self) -> None:
        scores = self._app.glance
        self._rows: list[Entry] = []
        self._career, self._chosen, self._trouble = Career(0, None, 0, []), 0, ""
        try:
            self._tables = scores.tables()
            if self._tables:
                self._shown %= len(self._tables)
                table = self._tables[self._shown]
                self._rows = scores.top(table) or scores.unranked(table)
                self._career = scores.career(table, self._app.settings.name, _CHART_GAMES)
        except ArcadeError as error:
            self._trouble = str(error)

    def _replay(self, entry: Entry) -> None:
        try:
            data = self._app.glance.log(entry.id)
            log = self._app.loop.work("Reading", lambda report: parse(data, games.find, report))
        except ArcadeError as error:
            self._trouble = str(error)
        else:
            self._app.loop.run(ReplayScreen(self._app, games.find(log.setup.game), log))

    def _paint_career(self, canvas: Canvas, area: Rect, table: Table) -> None:
        career = self._career
        canvas.move(area.x, area.y).colour(ACCENT).text(fit(self._app.settings.name, 26))
        if not career.recent:
            canvas.move(area.x, area.y + 2).colour(MUTED).text("You have no ranked game here yet.")
            return
        figures = {
            "Games": career.games,
            "Your best": table.show(career.best),
            "Recent mean": table.show(sum(career.recent) // len(career.recent)),
            "Played": clock(career.ms),
        }
        for y, (label, value) in enumerate(figures.items(), area.y + 2):
            canvas.figure(area.x + 12, y, label, value)
        chart = Rect(area.right - 2 * _CHART_GAMES, area.y + 1, 2 * _CHART_GAMES, _CHART_ROWS)
        title = f"Your recent {'times' if table.race else 'scores'}, oldest first"
        canvas.move(chart.x, area.y).colour(MUTED).text(title)
        _paint_chart(canvas, chart, career.recent)


def _paint_chart(canvas: Canvas, area: Rect, merits: list[int]) -> None:
    eighths = " ....:::#" if canvas.look.ascii else " ▁▂▃▄▅▆▇█"
    tallest = max(map(abs, merits)) or 1
    for number, merit in enumerate(merits):
        height = max(abs(merit) * 8 * area.height // tallest, 1)
        canvas.colour(Style("good" if merit == max(merits) else "accent"))
        for level in range(area.height):
            char = eighths[max(min(height - 8 * level, 8), 0)]
            canvas.move(area.x + 2 * number, area.bottom - 1 - level).text(char)
