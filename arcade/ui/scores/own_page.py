"""A player's own page: their results in each table, and their totals and ladder in each game."""

from collections.abc import Sequence
from typing import NamedTuple

from arcade import games
from arcade.draw.look import ACCENT, BAD, GOOD, MUTED, PLAIN, Appearance, StyledText
from arcade.draw.region import Rect, Region
from arcade.draw.table import ColumnFormat, RowFormat
from arcade.draw.text import counted, duration, fit, wrap
from arcade.kit.definition import GameDefinition
from arcade.scores.standing import RankingRow
from arcade.scores.store import GAMES_IN_A_MEAN, ScoreStore
from arcade.scores.table_id import ScoreTableId
from arcade.scores.totals import tables_played, totals
from arcade.ui.widgets.choice_list import ChoiceList
from arcade.ui.widgets.lines import StyledLine, paint_lines
from arcade.ui.widgets.list_screen import ListScreen

_INDENT = 8
_FEWEST_LIST_ROWS = 7  # with the box and the key bar
_LEAST_SPACE_FOR_GAMES = 50


class _TableRow(NamedTuple):
    title: str
    games: str
    best: str
    recent: str


class _GameSummary(NamedTuple):
    name: str
    totals: str
    ladder_levels: Sequence[int] = ()
    on_the_ladder: RankingRow | None = None
    ladder_options: str = ""  # such as ", bots 3"


class OwnPage(NamedTuple):
    rows: dict[ScoreTableId, _TableRow]
    summaries: list[_GameSummary]  # of the games that the player has played


def read_own_page(scores: ScoreStore, player: str, titles: dict[ScoreTableId, str]) -> OwnPage:
    """This may be slow. Daily tables are left out, because the Today tab shows them."""
    played = set(tables_played(scores, player))
    tables = [table for table in titles if table in played and not table.day]
    return OwnPage(
        {table: _row_of(scores, player, table, titles[table]) for table in tables},
        [
            _summary(scores, player, definition, tables)
            for definition in games.every()
            if any(table.game == definition.name for table in played)
        ],
    )


class OwnPageScreen(ListScreen):
    empty = "Finish a game, and your figures will stand here."

    def __init__(self, player: str, page: OwnPage) -> None:
        self.tables, self._table_rows = list(page.rows), list(page.rows.values())
        self._summaries = page.summaries
        if page.summaries:
            self.empty = "You have played only daily games. They are under Today."
        super().__init__(
            f"{player}: your page",
            ChoiceList(len(self.tables)),
            self._describe,
            [(["enter"], "open")],
        )
        self.header = lambda space: _row_format(space).heading(space)

    def height_below(self, width: int, height: int) -> int:
        return min(len(self._lines(width - 4, Appearance())), height - _FEWEST_LIST_ROWS)

    def paint_below(self, region: Region, area: Rect) -> None:
        paint_lines(region, area, self._lines(area.width, region.look))

    def _describe(self, number: int, space: int) -> StyledText:
        return _row_format(space).text(self._table_rows[number], space), PLAIN

    def _lines(self, space: int, look: Appearance) -> list[StyledLine]:
        lines: list[StyledLine] = []
        for summary in self._summaries:
            for number, text in enumerate(wrap(summary.totals, space - _INDENT)):
                lines.append(
                    [(fit("" if number else summary.name, _INDENT), ACCENT), (text, PLAIN)]
                )
            if summary.ladder_levels:
                rungs = _ladder(summary, space - _INDENT, look)
                lines.append([(fit(" ladder", _INDENT), MUTED), *rungs])
            lines += [[]] if space >= _LEAST_SPACE_FOR_GAMES else []
        return lines


def _row_format(space: int) -> RowFormat:
    mean_width = 12 if space >= _LEAST_SPACE_FOR_GAMES else 10
    return RowFormat(
        ColumnFormat("Table"),
        ColumnFormat("Games", 6, ">", shown_from=_LEAST_SPACE_FOR_GAMES, overflow="widens"),
        ColumnFormat("Best", 10, ">", overflow="widens"),
        ColumnFormat(f"Mean of {GAMES_IN_A_MEAN}", mean_width, ">", overflow="widens"),
    )


def _own_row(scores: ScoreStore, player: str, table: ScoreTableId) -> RankingRow | None:
    return next((leader for leader in scores.leaders(table) if leader.player == player), None)


def _row_of(scores: ScoreStore, player: str, table: ScoreTableId, title: str) -> _TableRow:
    history = scores.history(table, player, GAMES_IN_A_MEAN)
    if not history.games:
        return _TableRow(title, "0", "-", "-")
    best, form = table.ranking.show(history.best), table.ranking.form(history.last_few)
    return _TableRow(title, str(history.games), best, form)


def _summary(
    scores: ScoreStore, player: str, definition: GameDefinition, tables: list[ScoreTableId]
) -> _GameSummary:
    """The summary shows the game's first ladder on which the player has a ranked match."""
    added = totals(scores, player, definition.name, definition.totals)
    parts = [f"{counted(added.games, 'game')} in {duration(added.ms)}"]
    for name, (one, several) in definition.totals.items():
        if count := added.figures[name]:
            parts.append(f"{count:,} {one if count == 1 else several}")
    summary = _GameSummary(definition.name.capitalize(), ", ".join(parts))
    if not definition.match_mode:
        return summary
    summary = summary._replace(ladder_levels=definition.match_mode.bot_levels)
    for table in tables:  # The tables are sorted by title, so the default ladder comes first.
        is_its_ladder = table.game == definition.name and table.ranking.counts_matches
        if is_its_ladder and (own := _own_row(scores, player, table)):
            options = table.options and f", {table.options}"
            return summary._replace(on_the_ladder=own, ladder_options=options)
    return summary


def _ladder(summary: _GameSummary, space: int, look: Appearance) -> StyledLine:
    """A level is green if the player has beaten it, and red if they have only lost to it."""
    own, levels = summary.on_the_ladder, summary.ladder_levels
    if not own:
        return [("no ranked match yet", MUTED)]
    words = f" level {own.merit}" if own.merit else " none"
    has_numbers = sum(len(f"{level} ") for level in levels) + len(words) <= space
    rungs: list[StyledText] = []
    for level in levels:
        if own.tally("won", level):
            rungs.append((f"{level} " if has_numbers else "+", look.painted(GOOD.ink)))
        elif own.tally("lost", level):
            rungs.append((f"{level} " if has_numbers else "x", BAD))
        else:
            rungs.append((f"{level} " if has_numbers else "-", MUTED))
    room = space - sum(len(text) for text, _ in rungs)
    choices = f"{words} beaten{summary.ladder_options}", f"{words} beaten"
    return [*rungs, (next((text for text in choices if len(text) <= room), words), PLAIN)]
