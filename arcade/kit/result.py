"""What a mode says when one of its games ends. The result screen adds how the game ranks."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from arcade.draw.look import StyledText
from arcade.draw.table import Column
from arcade.kit.game import Figures, GameStatus
from arcade.kit.setup import GameSetup

Summary = Sequence[tuple[str, str]]  # labels and values


class Ending(NamedTuple):
    """What a mode is told about a game that is over."""

    setup: GameSetup
    game: Any
    status: GameStatus
    ms: int
    own_best: Figures = {}  # of the player's best game before this one
    outcomes: Sequence[str] = ()  # of the rounds in this sitting, this round included
    opponents_trouble: str = ""  # why an outside opponent lost, if it failed


class NextLevel(NamedTuple):
    """A harder game that the result offers."""

    words: str
    setup: GameSetup


class ResultContents(NamedTuple):
    """The parts of a result, from its title down. Each is optional."""

    victory: str = "YOU WIN"
    defeat: str = "GAME OVER"
    headline: Sequence[StyledText] | None = None  # in place of the comparison with the record
    what_was_left: str = ""  # of the goal. It follows that comparison.
    notes: Sequence[StyledText] = ()
    facts: Sequence[str] | None = None  # in place of the game's place in its table
    table: Sequence[Column] = ()
    highlights: Summary = ()
    shows_the_score: bool = True
    figures: Summary = ()
    next_level: NextLevel | None = None
