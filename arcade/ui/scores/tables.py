"""Lists of stored games: a score table, a player's own games, and the index of the tables."""

from typing import Literal

from arcade.draw.look import ACCENT, BOLD, MUTED, PLAIN
from arcade.draw.region import Rect, Region
from arcade.draw.table import ColumnFormat, RowFormat
from arcade.draw.text import fit
from arcade.kit.rankings import BY_TIME
from arcade.kit.view import Title
from arcade.scores.entries import ScoreEntry
from arcade.scores.standing import RankingRow
from arcade.scores.table_id import ScoreTableId
from arcade.scores.tables.personal import PlayerHistory
from arcade.ui.scores.chart import ScoreChartPanel
from arcade.ui.scores.listing import (
    LADDER_ROW,
    game_heading,
    game_row,
    ladder_lines,
    ladder_row,
    local_time,
)
from arcade.ui.widgets.choice_list import ChoiceList
from arcade.ui.widgets.keybar import Hint
from arcade.ui.widgets.lines import StyledLine
from arcade.ui.widgets.list_screen import MOST_ROWS, ListScreen

Scope = Literal["bests", "own", "all"]  # each player's best game, the player's top ten, or all

_SCOPE_TITLES = {"bests": "", "own": " (your top ten)", "all": " (every attempt)"}
_LEAST_HEIGHT_FOR_BOTH = 22
_LADDER_ROWS = 7
_WIDE = 56  # A row of this width has room for a player's name, or for the time of day.
_INDEX_ROW = RowFormat(
    ColumnFormat("Game"),
    ColumnFormat("Best", 10, ">", before=1, overflow="widens"),
    ColumnFormat("By", 16, before=2, shown_from=_WIDE),
)


class StoredGamesScreen(ListScreen):
    """A list of games of any length. It holds only the games near the chosen row.

    It answers "more" when it needs the games that `ids_near` names.
    """

    scope: Scope = "bests"

    def __init__(self, title: str, ids: list[int], hints: list[Hint]) -> None:
        super().__init__(title, ChoiceList(len(ids)), self._row_of, hints)
        self._ids, self._entries = ids, dict[int, ScoreEntry]()

    @property
    def chosen_id(self) -> int:
        return self._ids[self.rows.chosen]

    @property
    def chosen_seat(self) -> int:
        return self._entries[self.chosen_id].seat if self.chosen_id in self._entries else 0

    def ids_near(self, reach: int = 3 * MOST_ROWS) -> list[int]:
        return self._ids[max(self.rows.chosen - reach, 0) : self.rows.chosen + reach]

    def hold_games(self, entries: list[ScoreEntry]) -> None:
        self._entries = {entry.id: entry for entry in entries}

    def moved(self) -> str | None:
        return None if all(near in self._entries for near in self.ids_near(MOST_ROWS)) else "more"

    def describe(self, place: int, entry: ScoreEntry, space: int) -> StyledLine:
        raise NotImplementedError

    def _row_of(self, number: int, space: int) -> StyledLine:
        entry = self._entries.get(self._ids[number])
        return self.describe(number + 1, entry, space) if entry else []


class ScoreTableScreen(StoredGamesScreen):
    empty = "There is no ranked game here yet."

    def __init__(
        self,
        table: ScoreTableId,
        title: str,
        ids: list[int],
        scope: Scope,
        player: str,
        history: PlayerHistory,
    ) -> None:
        hints: list[Hint] = [
            (["enter"], "watch"),
            (["left", "right"], "tables"),
            (["c"], "next chart"),
            (["y"], "everybody" if scope == "own" else "only yours"),
            (["a"], "bests only" if scope == "all" else "every attempt"),
        ]
        super().__init__(title + _SCOPE_TITLES[scope], ids, hints)
        self.scope = scope
        if scope == "own":
            self.empty = "You have no ranked game here yet."
        self.header = lambda space: game_heading(table, space)
        self._table, self._player = table, player
        self._history = ScoreChartPanel(table, player, history)
        self._fits_both, self._shows_chart_alone = True, False
        self._has_charts = table.ranking.chart is not None
        if not self._has_charts:
            self.hints = [hint for hint in hints if hint[0] not in (["c"], ["y"])]
        elif not history.recent:
            self.hints = [hint for hint in hints if hint[0] != ["c"]]
        if not table.ranking.has_places:  # There are no best games to switch to.
            self.hints.pop()

    def next_chart(self) -> None:
        """Show the next chart. A short window shows each chart alone, and then the table."""
        if self._fits_both or self._shows_chart_alone:
            self._shows_chart_alone = self._history.next_chart() and not self._fits_both
        else:
            self._shows_chart_alone = True

    def describe(self, place: int, entry: ScoreEntry, space: int) -> StyledLine:
        style = BOLD if entry.player == self._player else PLAIN
        if entry.table.day and not self._table.day:  # A player's own top ten has their daily games.
            entry = entry._replace(player=f"{entry.player} (daily game)")
        return [(game_row(place, entry, space), style)]

    def height_below(self, width: int, height: int) -> int:
        if not self._has_charts:
            return 0
        self._fits_both = height >= _LEAST_HEIGHT_FOR_BOTH
        if self._fits_both:
            return min(max(height - 15, 8), 14)
        return height - 5 if self._shows_chart_alone else 0

    def paint_below(self, region: Region, area: Rect) -> None:
        self._history.paint(region, area._replace(y=area.y + 1, height=area.height - 2))


class LadderScreen(StoredGamesScreen):
    """A ladder, and below it the chosen player's wins and losses at each level."""

    empty = "No match against the bots has counted here yet."

    def __init__(
        self, table: ScoreTableId, title: str, leaders: list[RankingRow], player: str
    ) -> None:
        hints: list[Hint] = [
            (["enter"], "watch"),
            (["left", "right"], "tables"),
            (["a"], "all matches"),
        ]
        super().__init__(title, [leader.id for leader in leaders], hints)
        self.header = LADDER_ROW.heading
        self.rows.chosen = next((n for n, one in enumerate(leaders) if one.player == player), 0)
        self._table, self._leaders, self._player = table, leaders, player

    def describe(self, place: int, entry: ScoreEntry, space: int) -> StyledLine:
        leader = self._leaders[place - 1]
        style = BOLD if leader.player == self._player else PLAIN
        return [(ladder_row(self._table, place, leader, space), style)]

    def height_below(self, width: int, height: int) -> int:
        return _LADDER_ROWS if self._leaders else 0

    def paint_below(self, region: Region, area: Rect) -> None:
        leader = self._leaders[self.rows.chosen]
        region.move(area.x, area.y + 1).colour(ACCENT).text(fit(leader.player, area.width))
        for number, line in enumerate(ladder_lines(leader, area.width)):
            region.move(area.x, area.y + 2 + number).colour(PLAIN if number else MUTED).text(line)


class OwnGamesScreen(StoredGamesScreen):
    empty = "You have not finished a game yet."

    def __init__(self, player: str, ids: list[int], titles: dict[ScoreTableId, Title]) -> None:
        super().__init__(f"Games of {player}", ids, [(["enter"], "watch the replay")])
        self._titles = titles
        self.header = lambda space: _own_games_row(space).heading(space)

    def describe(self, place: int, entry: ScoreEntry, space: int) -> StyledLine:
        when = local_time(entry.date) if space >= _WIDE else local_time(entry.date)[5:10]
        title = self._titles[entry.table].undated if entry.table in self._titles else entry.title
        ranking, result = entry.table.ranking, entry.result
        # "Bots beaten" describes the table, and would be untrue of a game that was lost.
        options = tuple(words for words in title.options if words != ranking.title_words)
        if ranking is BY_TIME and "place" in entry.figures:  # A match's time says little.
            result = entry.outcome
        elif space >= _WIDE and result.isdigit():
            result += ranking.unit
        values = [when, title._replace(options=options), result]
        return [(_own_games_row(space).text(values, space), PLAIN)]


def _own_games_row(space: int) -> RowFormat:
    return RowFormat(
        ColumnFormat("Date", 18 if space >= _WIDE else 6),
        ColumnFormat("Game"),
        ColumnFormat("Result", 14 if space >= _WIDE else 10, ">", before=1, overflow="widens"),
    )


class TableIndexScreen(ListScreen):
    """Tables with their best results. It answers "more" when `missing` has tables to read."""

    empty = "No high scores yet. Finish a game to set the first."

    def __init__(self, titles: dict[ScoreTableId, Title], switch: str) -> None:
        """`switch` says what the A key would list instead, or is "" if there is no other list."""
        hints: list[Hint] = [(["enter"], "open"), (["a"] if switch else [], switch)]
        super().__init__("High scores", ChoiceList(len(titles)), self._describe, hints)
        self.header = _INDEX_ROW.heading
        self._titles, self._tables = titles, list(titles)
        self.leaders: dict[ScoreTableId, tuple[str, str]] = {}  # the best result, and its player

    @property
    def chosen(self) -> ScoreTableId | None:
        return self._tables[self.rows.chosen] if self._tables else None

    def choose(self, table: ScoreTableId | None) -> None:
        self.rows.chosen = self._tables.index(table) if table in self._titles else 0

    @property
    def missing(self) -> list[ScoreTableId]:
        """The tables that may be in view, and whose leader has not been read."""
        near = self._tables[max(self.rows.chosen - MOST_ROWS, 0) : self.rows.chosen + MOST_ROWS]
        return [table for table in near if table not in self.leaders]

    def moved(self) -> str | None:
        return "more" if self.missing else None

    def _describe(self, number: int, space: int) -> StyledLine:
        table = self._tables[number]
        result, player = self.leaders.get(table, ("", ""))
        return [(_INDEX_ROW.text([self._titles[table], result, player], space), PLAIN)]
