"""The part of a mode that says how its finished games compete. A mode without it has no table."""

from typing import Any, NamedTuple

from arcade.kit.game import Figures
from arcade.kit.rankings import BY_SCORE, Chart, Ranking
from arcade.kit.setup import GameSetup, Options


class PlayedGame(NamedTuple):
    """A game as far as it has been played."""

    setup: GameSetup
    figures: Figures
    actions: list[str]
    ms: int


class Scoring:
    """Ranks a mode's games. Subclass it to add a rule, such as a limit on the pace."""

    def __init__(
        self,
        ranking: Ranking = BY_SCORE,
        charts: tuple[Chart, ...] = (),
        starts_with_a_record_of_zero: bool = False,
    ) -> None:
        """`starts_with_a_record_of_zero` makes a first score of 0 match the record.

        The C originals behave in that way.
        """
        self._ranking, self.charts = ranking, charts
        self.starts_with_a_record_of_zero = starts_with_a_record_of_zero

    def ranking_for(self, setup: GameSetup) -> Ranking:
        return self._ranking

    def is_retired(self, ranking: Ranking) -> bool:
        """Whether only games of earlier rules are ranked in this way. Their tables say so."""
        return False

    def table_options(self, setup: GameSetup) -> Options:
        """The options that distinguish this game's table from the mode's other tables."""
        return setup.options

    def why_unranked(self, played: PlayedGame) -> str:
        """The mode's own reason to keep this game out of its table, or ""."""
        return ""

    def action_to_give_up(self, setup: GameSetup, game: Any, ms: int) -> str:
        """The action that ends a game which must be stored although the player gives it up.

        With "", the game is thrown away.
        """
        return ""

    def cost_of_giving_up(self, setup: GameSetup, ms: int) -> str:
        """A sentence of warning, if giving up now would count against the player."""
        return ""
