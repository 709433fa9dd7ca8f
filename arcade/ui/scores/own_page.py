"""A player's own page: how they are doing in each table, and their streak, stars and totals."""

from arcade.draw.look import ACCENT, BOLD, GOLD, GOOD, MUTED, PLAIN
from arcade.draw.region import Rect, Region
from arcade.draw.table import ColumnFormat, RowFormat
from arcade.draw.text import counted, fit, in_minutes, wrap
from arcade.kit.rankings import Ranking
from arcade.scores.totals import GameTotals
from arcade.ui.scores.progress import GAMES_IN_A_TREND, GameProgress, Progress, TableProgress
from arcade.ui.widgets.choice_list import ChoiceList
from arcade.ui.widgets.lines import StyledLine, line_width, paint_lines
from arcade.ui.widgets.list_screen import ListScreen

_INDENT = 11
_BARS = "▁▂▃▄▅▆"  # Taller bars would touch the row above.
_ROW = RowFormat(
    ColumnFormat("Game"),
    ColumnFormat("Best", 8, ">", overflow="widens"),
    ColumnFormat("This week", 11, ">", shown_from=60, overflow="widens"),
    ColumnFormat("Last week", 11, ">", shown_from=60, overflow="widens"),
    ColumnFormat("Last games", GAMES_IN_A_TREND, before=2),
)


class OwnPageScreen(ListScreen):
    unhighlighted = ACCENT  # In reverse, the trend's bars would hang from above.
    empty = "Finish a game, and your progress will show here."

    def __init__(self, player: str, progress: Progress) -> None:
        self.tables, self._progress = list(progress.tables), progress
        if progress.games:
            self.empty = "You have played only daily puzzles. They are under Today."
        rows = ChoiceList(len(self.tables))
        super().__init__(f"Your page: {player}", rows, self._describe, [(["enter"], "open")])
        self.header = _ROW.heading

    def height_below(self, width: int, height: int) -> int:
        return min(len(self._lines(width - 4)), height // 2)

    def paint_below(self, region: Region, area: Rect) -> None:
        paint_lines(region, area, self._lines(area.width))

    def _describe(self, number: int, space: int) -> StyledLine:
        table = self.tables[number]
        row, show = self._progress.tables[table], table.ranking.show
        this_week, last_week = row.best_this_week, row.best_last_week
        has_improved = this_week is not None and last_week is not None and this_week > last_week
        best, this, last = (
            "-" if merit is None else show(merit)
            for merit in (row.history.best, this_week, last_week)
        )
        cells = [(str(row.title), PLAIN), (best, BOLD), (this, GOOD if has_improved else PLAIN)]
        return _ROW.line([*cells, (last, MUTED), (_trend(row, table.ranking), ACCENT)], space)

    def _lines(self, space: int) -> list[StyledLine]:
        progress, days = self._progress, self._progress.days
        longest = f", longest {days.longest_streak}" if days.longest_streak > days.streak else ""
        streak = [(counted(days.streak, "day"), GOOD), (f" of daily games{longest}", PLAIN)]
        stars = [
            _labelled(
                "Stars", [(f"★ {earned}", GOLD), (f" of {most}", PLAIN), (f" in {name}", PLAIN)]
            )
            for name, earned, most in progress.stars
        ]
        last_week = f"; last week {_in_words(progress.last_week)}"
        lines = [
            self._on_the_chosen_row(space),
            [],
            _labelled("Streak", streak),
            *stars,
            _labelled("This week", [(_in_words(progress.this_week), BOLD), (last_week, MUTED)]),
        ]
        for game in progress.games:
            for number, text in enumerate(wrap(_totals_of(game), space - _INDENT)):
                name = "" if number else game.definition.name.capitalize()
                lines.append(_labelled(name, [(text, PLAIN)]))
            if game.level_beaten:
                beaten = f"beat bot level {game.level_beaten} of {game.top_level}"
                lines.append(_labelled("", [(beaten, PLAIN)]))
        return [line if line_width(line) <= space else line[:-1] for line in lines] + [[]]

    def _on_the_chosen_row(self, space: int) -> StyledLine:
        if not self.tables:
            return []
        table = self.tables[self.rows.chosen]
        history = self._progress.tables[table].history
        words = [f"The chosen row has {counted(history.games, 'ranked game')}."]
        if history.recent:
            words.append("{}: {}.".format(*table.ranking.form(history.last_few)))
        if len(history.recent) > 1:
            words.append("Taller is better.")
        while len(" ".join(words)) > space and len(words) > 1:
            words.pop()
        return [(" ".join(words), MUTED)]


def _labelled(label: str, line: StyledLine) -> StyledLine:
    return [(fit(label, _INDENT), ACCENT), *line]


def _trend(row: TableProgress, ranking: Ranking) -> str:
    """A bar for each recent game, oldest first. In matches, a bar is a win or a loss."""
    games = row.history.recent
    merits = [game.merit if ranking.chart else game.outcome == "won" for game in games]
    worst, best = (min(merits, default=0), max(merits, default=0)) if ranking.chart else (0, 1)
    if len(games) < 2:
        return ""
    if worst == best:
        return _BARS[len(_BARS) // 2] * len(merits)
    return "".join(_BARS[(merit - worst) * (len(_BARS) - 1) // (best - worst)] for merit in merits)


def _in_words(played: GameTotals) -> str:
    return (
        f"{counted(played.games, 'game')} in {in_minutes(played.ms)}"
        if played.games
        else "no games"
    )


def _totals_of(game: GameProgress) -> str:
    parts = [_in_words(game.totals)]
    for name, (one, several) in game.definition.totals.items():
        if count := game.totals.figures[name]:
            parts.append(f"{count} {one if count == 1 else several}")
    return ", ".join(parts)
