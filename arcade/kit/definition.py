"""A game's definition: its modes, its settings, and what it adds to the commands."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from arcade.core.errors import UsageError
from arcade.draw.region import Region
from arcade.kit.game import AutoPlayer, Figures, Game, GameStatus, Inputs
from arcade.kit.keys import Keymap
from arcade.kit.matches.mode import MatchMode
from arcade.kit.mode import Mode
from arcade.kit.options import Flag, Option
from arcade.kit.parts import OutsidePlayer
from arcade.kit.setting import Setting, Values
from arcade.kit.setup import GameSetup, Options

DailyGame = tuple[str, Options]  # a mode's name, and the options that are not at their usual values
PREVIEW_SIZE = 24, 6  # columns and rows; a low window gives fewer rows


class BotCommand(ABC):
    """What `arcade bot` offers and prints for a game.

    Each method's `flags` argument holds the values from the command line, by name.
    """

    options: tuple[Option[Any], ...] = ()
    flags: tuple[Flag, ...] = ()

    @abstractmethod
    def tally(self, games: list[GameStatus], flags: Values) -> dict[str, float]:
        """The figures to print."""

    def implied_by(self, flags: Values) -> Values:
        """Return the values that these flags imply for other flags, such as --mode.

        Raise UsageError if the flags do not go together.
        """
        return {}

    def check(self, mode: Mode, flags: Values) -> None:
        """Raise UsageError if the flags do not go with this mode."""

    def bot(self, setup: GameSetup, flags: Values) -> AutoPlayer[Any] | None:
        """Return a bot to play the player's `playfield`, or None to use the mode's bot."""
        return None

    def outside_player(self, setup: GameSetup, game: Any, flags: Values) -> OutsidePlayer | None:
        """Start another program to play this game instead of a bot, if the flags ask for it."""
        return None

    def has_played_enough(self, status: GameStatus, flags: Values) -> bool:
        """Whether to stop the game now. A good bot may never lose."""
        return False

    def more_figures(self, playfield: Any) -> Figures:
        """Return figures to add to a game's status before `tally` reads it."""
        return {}


class Sandbox(NamedTuple):
    """A toy on the settings screen, in which the player can try out how held keys repeat."""

    settings: tuple[Setting[Any], ...]  # the settings that the toy demonstrates
    toy: Mode


class ReplayTextExport(NamedTuple):
    """A flag of `arcade replay` that prints a game in a notation of its own."""

    flag: str
    help: str
    # Takes a new game, the timed inputs to play in it, and a seat. Returns the text.
    write: Callable[[Game, Inputs, int], str]


class GameDefinition(NamedTuple):
    name: str
    modes: tuple[Mode, ...]  # the first is the default
    settings: tuple[Setting[Any], ...] = ()
    bot_command: BotCommand | None = None
    # For importing the C original's high score: the mode that copies the original, and a number
    # that divides every valid score.
    original_record: tuple[str, int] | None = None
    sandbox: Sandbox | None = None
    exports: tuple[ReplayTextExport, ...] = ()
    # Takes a number that rises by one each day, and returns the games that the Today tab lists. If
    # there is only one, `--daily` alone plays it.
    daily_games: Callable[[int], Sequence[DailyGame]] = lambda day: ()
    # Takes a region of PREVIEW_SIZE and the settings, and draws a sample for the settings screen.
    preview: Callable[[Region, Values], None] | None = None
    # The figures that a player's page adds up, each with its singular and plural noun.
    totals: Mapping[str, tuple[str, str]] = {}
    # What other programs call this game's settings and buttons. When the settings file uses such a
    # name, the error message suggests ours.
    other_names: Mapping[str, str] = {}

    def mode(self, name: str) -> Mode:
        for mode in self.modes:
            if mode.name == name:
                return mode
        choices = ", ".join(mode.name for mode in self.modes)
        raise UsageError(f"{self.name} has no mode {name[:40]!r}; choose from {choices}")

    @property
    def match_mode(self) -> MatchMode | None:
        """The mode that a room plays."""
        return next((mode for mode in self.modes if isinstance(mode, MatchMode)), None)

    @property
    def options_by_name(self) -> dict[str, list[Option[Any]]]:
        """The options of all the modes that have flags. Different options can share a name."""
        by_name: dict[str, list[Option[Any]]] = {}
        for option in dict.fromkeys(option for mode in self.modes for option in mode.options):
            if option.has_a_flag:
                by_name.setdefault(option.name, []).append(option)
        return by_name

    @property
    def switches(self) -> list[Setting[bool]]:
        return list(dict.fromkeys(switch for mode in self.modes for switch in mode.switches))

    @property
    def keymaps(self) -> list[Keymap]:
        shared = self.match_mode and self.match_mode.shared_keymap
        return [*[mode.keymap for mode in self.modes], *([shared] if shared else [])]
