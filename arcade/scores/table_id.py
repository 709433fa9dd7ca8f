"""Which score table a game belongs to."""

from contextlib import suppress
from typing import NamedTuple

from arcade import games
from arcade.core.errors import UsageError
from arcade.kit.matches.scoring import BY_LADDER, BY_PLACE, BY_SECOND_LADDER
from arcade.kit.mode import ranking_of, table_labels
from arcade.kit.rankings import BY_ENDURANCE, BY_SCORE, BY_TIME, Ranking
from arcade.kit.setup import GameSetup, Options
from arcade.kit.view import Title

RANKINGS = {
    ranking.name: ranking
    for ranking in (BY_SCORE, BY_TIME, BY_ENDURANCE, BY_LADDER, BY_SECOND_LADDER, BY_PLACE)
}
# These columns of `boards` are in the order that `from_row` takes.
COLUMNS = "game, mode, ranking, options_in_words, day"


class ScoreTableId(NamedTuple):
    game: str
    mode: str
    ranking: Ranking = BY_SCORE
    options: str = ""  # their labels, such as "level 5, 20 lines"
    day: str = ""  # of a daily table, as 2026-12-25

    @classmethod
    def of(cls, setup: GameSetup) -> "ScoreTableId":
        mode = games.mode_of(setup)
        options = ", ".join(filter(None, table_labels(mode, setup)))
        return cls(setup.game, setup.mode, ranking_of(mode, setup), options, setup.day)

    @classmethod
    def from_row(cls, *columns: object) -> "ScoreTableId":
        """Other accounts can write to the score file, so the types are not trusted."""
        game, mode, ranking, options, day = map(str, columns)
        return cls(game, mode, RANKINGS.get(ranking, BY_SCORE), options, day)

    @property
    def name(self) -> str:
        labels = self.ranking.name_word, self.options
        return games.table_name(self.game, self.mode, labels, self.day)

    @property
    def key(self) -> tuple[str, ...]:
        """Its values for COLUMNS."""
        return self.game, self.mode, self.ranking.name, self.options, self.day

    @property
    def shares_bests_with_other_days(self) -> bool:
        """Whether a player's best counts their daily and their ordinary games together.

        That is not so on a ladder, nor for puzzles, whose daily game is scored in another way.
        """
        with suppress(UsageError):
            mode = games.find(self.game).mode(self.mode)
            return self.ranking.chart is not None and not mode.puzzles
        return False

    @property
    def is_retired(self) -> bool:
        """Whether this is a ladder that a later one has replaced."""
        with suppress(UsageError):
            scoring = games.find(self.game).mode(self.mode).scoring
            return scoring is not None and scoring.is_retired(self.ranking)
        return False

    @property
    def of_personal_bests(self) -> "ScoreTableId":
        """The table under which a player's games in this table are added up."""
        return self._replace(day="") if self.shares_bests_with_other_days else self

    def title(self, options: Options, file: str = "") -> Title:
        """The title that screens show. `options` are those of any game in the table."""
        mode_title, words = self.mode, [self.options]
        with suppress(UsageError):  # A newer release may have made a table for a mode of its own.
            mode, labels = games.find(self.game).mode(self.mode), self.options.split(", ")
            values = {one: options[one.name] for one in mode.options if one.name in options}
            own = {one.name: value for one, value in values.items() if one.label(value) in labels}
            setup, mode_title = GameSetup(self.game, self.mode, options=own, file=file), mode.title
            if ", ".join(mode.labels(setup)) == self.options:
                words = mode.describe(setup)
        details = filter(None, [self.ranking.title_words, *words, "old levels" * self.is_retired])
        return Title(self.game, mode_title, tuple(details), self.day)
