"""Hiding a daily deal from players who can still make a ranked attempt at it.

A deal is identified by its seed alone, because a seed gives the same pieces in every mode.
"""

from collections.abc import Iterable
from contextlib import suppress
from functools import cached_property
from typing import Literal

from arcade.core.clock import local_date
from arcade.core.errors import ArcadeError
from arcade.kit.setup import GameSetup
from arcade.replay.dealing import day_of_seed, title_of_deal
from arcade.scores.daily.tries import LOOKED, DailyTry, is_too_late_for
from arcade.scores.database import StoreError
from arcade.scores.folder import NOWHERE
from arcade.scores.store import ScoreStore

# The state of the player's ranked attempt, which is why they may not see the deal.
Seal = Literal["not played", "not finished"]


class DealViewer:
    """A player who wants to see a game. The methods read the score folder, and may be slow."""

    def __init__(self, scores: ScoreStore, name: str, other_names: Iterable[str] = ()) -> None:
        """`name` is "" for a visitor who has no name yet."""
        self._scores, self._name, self._other_names = scores, name, other_names

    def seal_on(self, seed: int) -> Seal | None:
        """Why the player may not see a game with this seed, or None if they may.

        Everything that shows a game asks this first. The answer None is final, as no ranked attempt
        at the deal can begin after it.
        """
        day = day_of_seed(seed)
        if not day or self._scores.folder == NOWHERE:  # with no folder, no game is ranked
            return None
        daily_try = self._try_at(seed)
        if not (daily_try.is_used or is_too_late_for(day)):
            if day >= local_date() and not self._has_a_game_on(seed):
                return "not played"
            # The player need not be asked, but the look is still recorded. The game may be waiting
            # for its first move in another window, or be today's game in another time zone. It must
            # not be ranked after this look.
            with suppress(OSError):
                daily_try.give_up_for_a_look()
        return "not finished" if daily_try.is_under_way_elsewhere else None

    def give_up_the_attempt(self, seed: int) -> None:
        """Raise OSError if that cannot be recorded. An attempt that has begun is left alone."""
        self._try_at(seed).give_up_for_a_look()

    def check(self, seed: int, how_to_look: str) -> None:
        """Raise ArcadeError if the deal is sealed. This is for commands that cannot prompt."""
        seal = self.seal_on(seed)
        if seal == "not played":
            when = "first" if day_of_seed(seed) == local_date() else "on that day"
            raise ArcadeError(
                f"this would show {title_of_deal(seed)}, which you can still play for rank;"
                f" play it {when}, or {how_to_look} and give up your ranked attempt"
            )
        if seal == "not finished":
            raise ArcadeError(
                f"this would show {title_of_deal(seed)}, and your ranked attempt is not over;"
                " finish it first, or discard it under `unfinished` on the start screen"
            )

    @cached_property
    def _names(self) -> list[str]:
        names = [self._name, *self._other_names]
        with suppress(StoreError):
            names += self._scores.names_of(self._name)
        return names

    def _try_at(self, seed: int) -> DailyTry:
        look = GameSetup("", "", seed=seed, player=self._name, id=LOOKED)
        return DailyTry(self._scores.folder, look, self._names)

    def _has_a_game_on(self, seed: int) -> bool:
        """Whether the player has a stored game with this seed.

        An imported game uses the attempt too, although this folder has no file that says so.
        """
        with suppress(StoreError):
            return self._scores.has_a_game_on(seed, self._name)
        return False
