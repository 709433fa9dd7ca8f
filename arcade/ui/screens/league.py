"""One table of the league, and under it how the chosen player has fared against each other."""

from arcade.draw.look import ACCENT, BOLD, MUTED, PLAIN, StyledText
from arcade.draw.region import Rect, Region
from arcade.draw.text import fit, width
from arcade.store.league import League
from arcade.ui.listing import league_heading, league_row, league_title
from arcade.ui.screens.lists import ListScreen
from arcade.ui.widgets.choice_list import ChoiceList
from arcade.ui.widgets.keybar import Hint
from arcade.ui.widgets.league_lines import HOW_TO_BE_RATED

_ROWS_BELOW = 6
_OPPONENT_WIDTH = 24


class LeagueScreen(ListScreen):
    empty = f"No rated match yet. {HOW_TO_BE_RATED}"

    def __init__(self, league: League, game: str, month: str, viewer: str, chosen: str) -> None:
        """It opens at the player `chosen`."""
        self._rows, self._viewer = league.rows(game, month), viewer
        self._own = league.row_of(viewer, game, month)
        number = next((n for n, row in enumerate(self._rows) if row.player == chosen), 0)
        hints: list[Hint] = [
            (["left", "right"], "game"),
            (["tab"], "all time" if month else "this month"),
            (["up", "down"] if self._rows else [], "head to head"),
            (["?"], "help"),
        ]
        rows = ChoiceList(len(self._rows), chosen=number)
        super().__init__(league_title(game, month), rows, self._describe, hints)
        self.header = lambda space: league_heading(self._own, space)

    @property
    def chosen(self) -> str:
        return self._rows[self.rows.chosen].player if self._rows else self._viewer

    def height_below(self, width: int, height: int) -> int:
        return min(_ROWS_BELOW, height // 3) if self._rows else 0

    def paint_below(self, region: Region, area: Rect) -> None:
        """The most frequent opponents first."""
        row, across = self._rows[self.rows.chosen], max(area.width // _OPPONENT_WIDTH, 1)
        region.move(area.x, area.y + 1).colour(ACCENT).text(
            fit(row.player, area.width // 2).rstrip()
        )
        region.colour(MUTED).text(" against, won-lost")
        opponents = sorted(row.against.items(), key=lambda pair: (-pair[1].matches, pair[0]))
        for number, (name, tally) in enumerate(opponents[: across * (area.height - 3)]):
            down, along = divmod(number, across)
            region.move(area.x + along * _OPPONENT_WIDTH, area.y + 2 + down)
            name_width = min(_OPPONENT_WIDTH - width(str(tally)) - 3, 14)
            region.colour(PLAIN).text(fit(name, name_width)).colour(BOLD).text(f" {tally}")

    def _describe(self, number: int, space: int) -> StyledText:
        row = self._rows[number]
        return league_row(number + 1, row, self._own, space), BOLD if row is self._own else PLAIN
