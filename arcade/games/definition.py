"""What a game hands the arcade: its modes, and what they share."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from arcade.core.errors import UsageError
from arcade.core.game import Game, GameStatus, Inputs
from arcade.core.keys import Keymap
from arcade.core.setting import Setting
from arcade.games.modes import MatchMode, Mode, ToyMode
from arcade.games.options import Option


class BotCommandSpec(NamedTuple):
    """What `arcade bot` offers and prints for a game."""

    tally: Callable[[list[GameStatus]], dict[str, float]]
    options: tuple[Option[Any], ...] = ()
    stop_at: tuple[str, int] | None = None  # for endless games: a figure, and its default limit
    # Given a player's side of a game. With it, the versus bots and engines can play too.
    rows_sent: Callable[[Any], int] | None = None


class KeyRepeatTestSpec(NamedTuple):
    """A toy on the settings screen, in which to feel how held keys repeat."""

    settings: tuple[Setting[Any], ...]  # those that it is for
    toy: ToyMode


class ReplayTextExport(NamedTuple):
    """A flag of `arcade replay` that prints a game in a notation of its own."""

    flag: str
    help: str
    # Given a new game, the times and inputs to play in it, and a seat.
    write: Callable[[Game, Inputs, int], str]


class GameDefinition(NamedTuple):
    name: str
    modes: tuple[Mode, ...]  # the first is the default
    settings: tuple[Setting[Any], ...] = ()
    bot_command: BotCommandSpec | None = None
    # For importing the C original's record: our mode of it, and the divisor of every valid score.
    original_record: tuple[str, int] | None = None
    sandbox: KeyRepeatTestSpec | None = None
    exports: tuple[ReplayTextExport, ...] = ()
    todays_modes: tuple[str, ...] = ()  # whose daily games stand under Today
    # The figures that a player's page adds up, each with its word for one and for several.
    totals: Mapping[str, tuple[str, str]] = {}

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
        """All its modes' flags. Two modes can mean different things by one name."""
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
