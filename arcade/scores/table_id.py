"""Which score table a game belongs to."""

from typing import NamedTuple

from arcade import games
from arcade.kit.matches.scoring import BY_LADDER, BY_PLACE
from arcade.kit.mode import ranking_of, table_options_in_words
from arcade.kit.rankings import BY_SCORE, BY_TIME, Ranking
from arcade.kit.setup import GameSetup
from arcade.kit.view import Title

RANKINGS = {ranking.name: ranking for ranking in (BY_SCORE, BY_TIME, BY_LADDER, BY_PLACE)}
# These columns of `boards` are in the order that `from_row` takes.
COLUMNS = "game, mode, ranking, options_in_words, day"


class ScoreTableId(NamedTuple):
    game: str
    mode: str
    ranking: Ranking = BY_SCORE
    options: str = ""  # in words, such as "level 5, 20 lines"
    day: str = ""  # of a daily table, as 2026-12-25

    @classmethod
    def of(cls, setup: GameSetup) -> "ScoreTableId":
        mode = games.mode_of(setup)
        options = ", ".join(filter(None, table_options_in_words(mode, setup)))
        return cls(setup.game, setup.mode, ranking_of(mode, setup), options, setup.day)

    @classmethod
    def from_row(cls, *columns: object) -> "ScoreTableId":
        """Other accounts can write to the score file, so the types are not trusted."""
        game, mode, ranking, options, day = map(str, columns)
        return cls(game, mode, RANKINGS.get(ranking, BY_SCORE), options, day)

    @property
    def title(self) -> str:
        return str(self._title)

    @property
    def undated_title(self) -> str:
        return str(self._title._replace(day=""))

    @property
    def key(self) -> tuple[str, ...]:
        """Its values for COLUMNS."""
        return self.game, self.mode, self.ranking.name, self.options, self.day

    @property
    def _title(self) -> Title:
        words = filter(None, [self.ranking.title_word, self.options])
        return Title(self.game, self.mode, tuple(words), self.day)
