"""How matches compete: on a ladder against the bots, or by their places in a room."""

from collections.abc import Mapping, Sequence
from typing import Any

from arcade.draw.text import counted, ordinal
from arcade.kit.matches.match import LEAVE, from_seat
from arcade.kit.matches.options import BOT_LEVEL, PLAYERS, SERIES, TEAM_COUNT
from arcade.kit.rankings import BY_TIME, Chart, RankedGame, Ranking
from arcade.kit.scoring import PlayedGame, Scoring
from arcade.kit.setup import SEATS, GameSetup, Options

_UNDER_WAY_MS = 5000  # Before this time, giving up a ladder match is not a loss.


class _ByMatches(Ranking):
    chart, ranked_figure, unit = None, "", ""

    def form(self, games: Sequence[RankedGame]) -> tuple[str, str]:
        return "Recent wins", f"{sum(game.outcome == 'won' for game in games)} of {len(games)}"

    def score_to_pass(self, record: int | None) -> int:
        return 0


class _ByLadder(_ByMatches):
    """Ranks by the highest bot level beaten. A loss or a draw has minus its level as merit."""

    title_words = "bots beaten"
    headings = "Result", "Time"
    counts_matches = is_quick_to_retry = True

    def __init__(self, name: str) -> None:
        self.name = self.name_word = name

    def merit(self, game: RankedGame) -> int:
        level = BOT_LEVEL.of(game.options)
        return level if game.outcome == "won" else -level

    def show(self, merit: int | None) -> str:
        return f"level {merit}" if merit and merit > 0 else "-"

    def show_gap(self, gap: int) -> str:
        return counted(gap, "level")

    def result(self, game: RankedGame) -> str:
        verb = {"won": "beat", "lost": "lost to", "draw": "drew with"}.get(game.outcome, "played")
        return f"{verb} level {abs(self.merit(game))}"


class _ByPlace(_ByMatches):
    """For matches in rooms, which are only listed: the league ranks their players.

    The merit is minus the place, so it never reaches `least_merit`.
    """

    name = "place"
    headings = "Place", "Time"
    has_places = False

    def merit(self, game: RankedGame) -> int:
        return -game.figures.get("place", SEATS[-1])

    def show(self, merit: int | None) -> str:
        return ordinal(-merit) if merit else "-"


BY_LADDER, BY_PLACE = _ByLadder("ladder"), _ByPlace()
BY_SECOND_LADDER = _ByLadder("ladder 2")  # for a game whose levels have changed in strength


class MatchScoring(Scoring):
    def __init__(
        self, ladders: Mapping[int, Ranking] = {1: BY_LADDER}, charts: tuple[Chart, ...] = ()
    ) -> None:
        """`ladders` gives each ladder by the first rules that use it, the oldest first.

        Under still older rules, matches are ranked by the fastest win.
        """
        super().__init__(BY_TIME, charts)
        self._ladders = ladders

    def ranking_for(self, setup: GameSetup) -> Ranking:
        if setup.seats:
            return BY_PLACE
        is_alone = PLAYERS.of(setup.options) == 1 and not TEAM_COUNT.of(setup.options)
        ladders = [ladder for rules, ladder in self._ladders.items() if rules <= setup.rules]
        return ladders[-1] if is_alone and ladders else BY_TIME

    def is_retired(self, ranking: Ranking) -> bool:
        return ranking in list(self._ladders.values())[:-1]

    def table_options(self, setup: GameSetup) -> Options:
        """All bot levels share one ladder, and a series has no table of its own."""
        shared = [SERIES.name, BOT_LEVEL.name if self._is_on_a_ladder(setup) else ""]
        return {name: value for name, value in setup.options.items() if name not in shared}

    def why_unranked(self, played: PlayedGame) -> str:
        setup = played.setup
        if setup.seats:
            sides = {seat.side(n) for n, seat in enumerate(setup.seats) if not seat.is_a_bot}
            return "" if len(sides) > 1 else "only bots played against you"
        if PLAYERS.of(setup.options) > 1:
            return "two people shared the keyboard"
        return "a bot was on your team" if TEAM_COUNT.of(setup.options) else ""

    def action_to_give_up(self, setup: GameSetup, game: Any, ms: int) -> str:
        return from_seat(0, LEAVE) if self.cost_of_giving_up(setup, ms) else ""

    def cost_of_giving_up(self, setup: GameSetup, ms: int) -> str:
        is_a_loss = self._is_on_a_ladder(setup) and ms >= _UNDER_WAY_MS
        return "Giving up now counts as a loss on the ladder." if is_a_loss else ""

    def _is_on_a_ladder(self, setup: GameSetup) -> bool:
        return self.ranking_for(setup).counts_matches
