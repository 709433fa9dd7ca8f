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
    own_best: Figures = {}  # the figures of the player's best game before this one
    outcomes: Sequence[str] = ()  # of each round that was played in a row, including this round
    opponents_trouble: str = ""  # why an outside opponent lost, if it failed


class OtherRound(NamedTuple):
    """A game that the result screen offers besides "Another round?", such as a harder one."""

    key: str
    words: str
    short_words: str  # for a narrow window
    setup: GameSetup


class ResultContents(NamedTuple):
    """The parts of the result screen, from top to bottom. Each part is optional."""

    victory: str = "YOU WIN"
    defeat: str = "GAME OVER"
    shows_the_ranked_figure: bool = True  # the score or the time, in large digits
    headline: Sequence[StyledText] | None = None  # replaces the comparison with the record
    what_was_left: tuple[int, str] | None = None  # of a goal that was not reached, as (3, "rows")
    notes: Sequence[StyledText] = ()
    facts: Sequence[str] | None = None  # replaces the lines about the game's place in its table
    cause: str = ""  # what ended the game, such as "You hit the wall."
    table: Sequence[Column] = ()
    highlights: Summary = ()
    figures: Summary = ()
    other_round: OtherRound | None = None
