"""Rankings. Each orders the games of a score table, puts a result into words, and judges a record.

A game's merit is the number that its table is sorted by, and a higher merit is always better.
matches/scoring.py has the rankings for matches. The score file stores a ranking by its name,
so a new ranking must also be listed in scores/table_id.py.
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple, Protocol

from arcade.draw.text import duration, in_seconds, stopwatch, tenths
from arcade.kit.game import LONGEST_GAME_MS, Figures
from arcade.kit.setup import Options


class RankedGame(Protocol):
    """What a ranking can read of a finished game."""

    @property
    def score(self) -> int: ...
    @property
    def ms(self) -> int: ...
    @property
    def outcome(self) -> str: ...
    @property
    def options(self) -> Options: ...
    @property
    def figures(self) -> Figures: ...


class Chart(NamedTuple):
    """A figure that the score table draws for each of a player's recent games."""

    label: str
    value: Callable[[RankedGame], float]
    format: str = "{:.0f}"
    lower_is_better: bool = False


class Ranking:
    """Orders the games of a score table. This base class ranks by the score."""

    name = "score"  # The score file stores this name, so it must never change.
    name_word = ""  # a word to add to the names of its tables, which must never change
    title_words = ""  # the same for their titles
    headings = "Score", "Time"  # column headings for `result` and `second_figure`
    ranked_figure = "Score"  # the label of the figure that a result leads with, if it has one
    unit = " points"  # follows a result that is shown without a label
    least_merit = 1  # A game with less merit than this gets no place in the table.
    chart: Chart | None = Chart("Score", lambda game: game.score)
    only_wins_count = False  # If True, a game that was not won is kept, but not ranked.
    has_places = True  # If False, its tables only list the games.
    counts_matches = False  # If True, its tables show each player's wins and losses.
    is_quick_to_retry = False  # If True, R starts the next game without showing the result.

    def merit(self, game: RankedGame) -> int:
        return game.score

    def counts(self, outcome: str) -> bool:
        """Whether a game that ended in this way can be ranked."""
        return outcome == "won" or not self.only_wins_count

    def beats(self, game: RankedGame, record: int | None) -> bool:
        """Whether the game beats the record. With no record, any game that earns a place does."""
        to_beat = self.least_merit - 1 if record is None else record
        return self.counts(game.outcome) and self.merit(game) > to_beat

    def show(self, merit: int | None) -> str:
        return str(merit or 0)

    def show_gap(self, gap: int) -> str:
        """Format the difference between two merits."""
        return str(gap)

    def result(self, game: RankedGame) -> str:
        """The game's result in a few words, for a list."""
        return "draw" if game.outcome == "draw" else self.show(self.merit(game))

    def second_figure(self, game: RankedGame) -> str:
        return duration(game.ms)

    def form(self, games: Sequence[RankedGame]) -> tuple[str, str]:
        """How a player has done in these recent games, as a label and a value."""
        average = self.show(round(sum(map(self.merit, games)) / len(games)))
        return f"Average of last {len(games)}" if len(games) > 1 else "Last game", average

    def score_to_pass(self, record: int | None) -> int:
        """The score above which a view highlights the player's score, or 0 for no highlight."""
        return record or 0


class _ByEndurance(Ranking):
    """The longest game ranks first."""

    name = "endurance"
    headings = "Time", "Score"
    ranked_figure, unit = "Time", ""
    chart = Chart("Time", lambda game: game.ms / 1000, "{:.1f} s")

    def merit(self, game: RankedGame) -> int:
        return game.ms

    def show(self, merit: int | None) -> str:
        return "-" if merit is None else tenths(abs(merit))

    def show_gap(self, gap: int) -> str:
        return in_seconds(gap)

    def result(self, game: RankedGame) -> str:
        """A list has the milliseconds, because they can decide its order."""
        return stopwatch(game.ms) if self.counts(game.outcome) else game.outcome

    def second_figure(self, game: RankedGame) -> str:
        return str(game.score)

    def score_to_pass(self, record: int | None) -> int:
        return 0


class _ByTime(_ByEndurance):
    """The fastest win ranks first."""

    name = "time"
    least_merit = -LONGEST_GAME_MS
    chart = Chart("Time", lambda game: game.ms / 1000, "{:.1f} s", lower_is_better=True)
    only_wins_count = is_quick_to_retry = True

    def merit(self, game: RankedGame) -> int:
        return -game.ms


BY_SCORE, BY_ENDURANCE, BY_TIME = Ranking(), _ByEndurance(), _ByTime()
