"""Where a player is. A host has a subclass; on a terminal of one's own, nobody else takes part."""

from arcade.core.errors import ArcadeError
from arcade.store.finishing import Unstored
from arcade.store.records import Standing


class NoNewGame(ArcadeError):
    """Games that are begun can still be finished."""


class Venue:
    is_shared = False  # with other players, in this process
    remembers_the_player = True  # from one visit to the next
    activity = "the start screen"  # the flows keep it true

    @property
    def is_busy(self) -> bool:
        """Whether what can be put off for a second should be."""
        return False

    @property
    def welcome(self) -> list[str]:
        """Paragraphs for the start screen; the first says who the player is."""
        return []

    def check_new_game(self) -> None:
        """Raise NoNewGame if none may begin. This may be slow."""

    def note_result(self, result: Standing | Unstored) -> None:
        """A game has ended."""
