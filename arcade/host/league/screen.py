"""The league screen: one table, and under it the chosen player's record against each opponent."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from arcade import games
from arcade.draw.look import ACCENT, BOLD, MUTED, PLAIN
from arcade.draw.region import Rect, Region
from arcade.draw.text import fit
from arcade.host.league.league import (
    ALL_TIME,
    INACTIVE_AFTER_DAYS,
    League,
    LeagueSource,
    this_month,
)
from arcade.host.league.words import (
    HOW_TO_BE_RATED,
    LEAGUE_HELP,
    league_heading,
    league_row,
    league_title,
    mark_of,
    meaning_of_mark,
    month_name,
)
from arcade.ui.app import App
from arcade.ui.widgets.choice_list import ChoiceList
from arcade.ui.widgets.dialogs import MessageDialog
from arcade.ui.widgets.keybar import Hint
from arcade.ui.widgets.lines import StyledLine, paragraph
from arcade.ui.widgets.list_screen import ListScreen

_ROWS_BELOW = 6
_OPPONENT_WIDTH = 25


class LeagueView(NamedTuple):
    """Which part of the league is shown."""

    game: str
    month: str = ALL_TIME
    lists_all: bool = False  # whether to list the inactive players too
    chosen: int = 0  # the id of the highlighted player


class LeagueScreen(ListScreen):
    def __init__(self, league: League, view: LeagueView, viewer: int) -> None:
        game, month, lists_all, chosen = view
        everybody, active = league.rows(game, month), league.active_rows(game, month)
        self._rows, self._viewer = everybody if lists_all else active, viewer
        self._table = league.table(game, month)
        self._opponents_of = partial(league.opponents_of, game=game, month=month)
        # Tab goes back through the months, and then returns to all time.
        months = sorted({this_month(), *league.months(game)}, reverse=True)
        earlier = [one for one in months if (one < month if month else one <= this_month())]
        self.next_month = earlier[0] if earlier else ALL_TIME
        hints: list[Hint] = [
            (["tab"], _period_in_words(self.next_month)),
            (["left", "right"], "other game"),
            (["up", "down"] if self._rows else [], "player"),
            (["a"] if active != everybody else [], "only active" if lists_all else "all players"),
            (["?"], "help"),
        ]
        number = next((n for n, row in enumerate(self._rows) if row.player_id == chosen), 0)
        rows = ChoiceList(len(self._rows), chosen=number)
        super().__init__(league_title(league, game, month), rows, self._describe, hints)
        self.header = lambda space: league_heading(viewer in self._table.rows, space)
        self.empty = f"No rated match {'in this month' if month else 'yet'}. {HOW_TO_BE_RATED}"
        if everybody:
            self.empty = f"Nobody has played in the last {INACTIVE_AFTER_DAYS} days."

    @property
    def chosen(self) -> int:
        return self._rows[self.rows.chosen].player_id if self._rows else self._viewer

    def height_below(self, width: int, height: int) -> int:
        return min(_ROWS_BELOW, height // 3) if self._rows else 0

    def paint_below(self, region: Region, area: Rect) -> None:
        """Paint the chosen player's record against each opponent, the most frequent first."""
        row, across = self._rows[self.rows.chosen], max(area.width // _OPPONENT_WIDTH, 1)
        marked = next(filter(mark_of, [row, *self._rows]), row)
        region.move(area.x, area.y).colour(MUTED).text(fit(meaning_of_mark(marked), area.width))
        region.move(area.x, area.y + 1).colour(MUTED).text("Wins and losses of ")
        region.colour(ACCENT).text(fit(row.player, area.width // 2 - 2).rstrip())
        opponents = sorted(
            self._opponents_of(row.player_id).items(), key=lambda pair: (-pair[1].matches, pair[0])
        )
        opponents = opponents[: across * (area.height - 3)]
        for number, (name, tally) in enumerate(opponents):
            down, along = divmod(number, across)
            region.move(area.x + along * _OPPONENT_WIDTH, area.y + 2 + down)
            opponent = fit(f" against {name}", _OPPONENT_WIDTH - len(str(tally)) - 2)
            region.colour(BOLD).text(str(tally)).colour(PLAIN).text(opponent.rstrip())

    def _describe(self, number: int, space: int) -> StyledLine:
        row = self._rows[number]
        record = self._table.head_to_head(self._viewer, row.player_id)
        line = league_row(number + 1, row, mark_of(row), record, space)
        return [(line, BOLD if row.player_id == self._viewer else PLAIN)]


async def browse_league(
    app: App, lobby: LeagueSource, viewer: Callable[[], int], game: str = ""
) -> None:
    """Show the league of `game`, or by default of the first game that has a rated match.

    `viewer` returns the player's id, which changes if their key is linked to another player.
    """
    names = games.with_matches()
    game = game or next(filter(lobby.league.rows, names), names[0])
    view = LeagueView(game, chosen=viewer())
    while True:
        league = lobby.league
        await app.loop.work("Rating the matches", partial(league.table, view.game, view.month))
        screen = LeagueScreen(league, view, viewer())
        screen.empty = lobby.why_no_league or screen.empty
        screen.is_outdated = partial(_has_changed, lobby, league)
        with app.session.subscribed():
            answer = await app.loop.show(screen)
        view = view._replace(chosen=screen.chosen)
        if answer == "back":
            return
        if answer == "?":
            await app.loop.show(MessageDialog("The league", _help_lines))
        elif answer == "tab":
            view = view._replace(month=screen.next_month)
        elif answer == "a":
            view = view._replace(lists_all=not view.lists_all)
        elif answer in ("left", "right"):
            number = names.index(view.game) + (1 if answer == "right" else -1)
            view = view._replace(game=names[number % len(names)])


def _period_in_words(month: str) -> str:
    if month == this_month():
        return "this month"
    return month_name(month, has_year=False) if month else "all time"


def _help_lines(space: int) -> list[StyledLine]:
    return [line for text in LEAGUE_HELP for line in [[], *paragraph(text, space)]][1:]


def _has_changed(lobby: LeagueSource, shown: League) -> bool:
    return lobby.league is not shown
