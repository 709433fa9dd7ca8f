"""The optional parts of a mode. A mode that has one gets the screens and flags that go with it.

scoring.py and stages.py have two more.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple, Protocol

from arcade.core.progress import Report
from arcade.kit.game import AutoPlayer, Game, Inputs
from arcade.kit.options import Flag, Option
from arcade.kit.setting import Values
from arcade.kit.setup import GameSetup, Options
from arcade.kit.view import View

RETRY = "retry"  # In a puzzle, the restart key logs this action, and the game goes on.


class Race(NamedTuple):
    """Lets a game be raced against a replay."""

    # Given a game, it says how far that has come. The game that has come further leads.
    progress: Callable[[Any], int] = lambda game: int(game.status().score)
    unit: tuple[str, str] = ("point", "points")


class Technique(NamedTuple):
    """Figures that measure how well the keys were used. A replay can jump to each mistake.

    They rank nothing, so `--verify` allows an earlier release to have counted them differently.
    """

    figures: tuple[str, ...]
    mistakes_figure: str
    mistake: str  # the word for one mistake


class ReviewedMoment(Protocol):
    @property
    def heading(self) -> str:
        """Where in the game it was."""

    @property
    def words(self) -> str:
        """What went wrong."""

    @property
    def practice(self) -> Options:
        """The options of the practice mode with which it can be tried again."""

    def in_a_line(self) -> str: ...

    def as_json(self) -> dict[str, Any]: ...


class Review(NamedTuple):
    """Finds the moments of a game that cost most, for the review screen and `--review`."""

    # It is given a new game, the times and inputs to play in it, and a seat. The worst comes first.
    find: Callable[[Game, Inputs, int, Report], Sequence[ReviewedMoment]]
    view: type[View[Any]]  # of one moment
    practice_mode: str
    nothing_found: str


class Puzzles(ABC):
    """Sets a puzzle for each game, which the game's options then hold. All share one table.

    In the series of puzzles, a game's score is the number of its puzzle.
    """

    @abstractmethod
    def set_a_puzzle(self, setup: GameSetup, furthest: int, report: Report) -> Options:
        """The options of a new game, for a player with that best score. This may be slow."""

    @abstractmethod
    def score_needed_for(self, options: Options) -> int:
        """The best score that a player must have to be set this puzzle."""

    def may_be_an_older_puzzle(self, setup: GameSetup) -> bool:
        """Whether the arcade may once have set this puzzle, although it now sets another."""
        return False


class OutsidePlayer(AutoPlayer[Any], Protocol):
    """Another program that plays in one game."""

    @property
    def trouble(self) -> str:
        """Why it has lost by failing, or ""."""

    def greet(self, report: Report) -> None:
        """Wait until it is ready, or has failed. This may be slow."""

    def close(self) -> None:
        """End the program. This may add the end of its error output to `trouble`."""


class OutsideOpponent(NamedTuple):
    """Lets a program that is named on the command line be the opponent."""

    option: Option[int]  # Its flag takes the command. The log keeps only that a program played.
    flags: tuple[Flag, ...]  # They need that option.
    start: Callable[[GameSetup, Any, Values], OutsidePlayer]  # given the game and all the flags
