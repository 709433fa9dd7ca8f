"""What a game hands the arcade: its modes, and what they share."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any, NamedTuple

from arcade.core.errors import UsageError
from arcade.core.game import AutoPlayer, Figures, Game, Status
from arcade.core.keys import Keymap
from arcade.core.setting import Setting
from arcade.core.setup import SEATS, Option, Options, Seat, Setup
from arcade.draw.view import View
from arcade.games.match import LEAVE, SeatedAutoPlayer, from_seat

Summary = list[tuple[str, str]]  # labels and values

IN_ROOMS = "in rooms"  # the variant whose table is of wins and losses


def every_figure(game: Game, ms: int, own_best: Figures) -> Summary:
    return [(name.capitalize(), str(value)) for name, value in game.status().figures.items()]


class ChartedFigure(NamedTuple):
    """A figure that a player can follow over their games."""

    label: str
    value: Callable[[Figures, int], float]  # given the game's length in ms
    decimals: int = 0


class Seating(NamedTuple):
    """What a mode needs whose game is a `Match`."""

    actions: tuple[str, ...]  # that a seat has
    bot: Callable[[int, int, int], AutoPlayer[Any]]  # given the seed, its seat and its level
    has_handicap: bool = False


class Mode(NamedTuple):
    """`start`, `bot` and `rival` get a setup that `complete` has filled in."""

    name: str
    blurb: str
    help: str
    keymap: Keymap
    start: Callable[[Setup], Game]
    view: type[View[Any]]
    rules: int = 1  # the version for new games; every earlier one must stay playable
    defaults: Options = {}  # names every option that the mode takes
    options: tuple[Option, ...] = ()  # that stand in for the cabinet's of the same name
    switches: tuple[Setting[bool], ...] = ()  # flags that change only the view
    figure_help: tuple[tuple[str, str], ...] = ()  # what the labels on its screen mean
    by_time: bool = False  # ranked by the time to win, not by the score
    has_time_limit: bool = False
    lines_to_go: Callable[[Any], int] | None = None  # of such a game, to compare two by
    is_practice: bool = False  # it has no clock, no table and no daily game, and does not end
    captions: Mapping[str, str] = {}  # for options that mean something of their own here
    victory: str = "YOU WIN"  # heads the result
    # Given the game, its length in ms, and the figures of the player's best before it.
    summary: Callable[[Any, int, Figures], Summary] = every_figure
    highlights: Callable[[Any, int, Figures], Summary] | None = None  # likewise, and shown first
    charts: tuple[ChartedFigure, ...] = ()
    # Figures of technique, which rank nothing. An earlier release may have stored them higher.
    coach_figures: tuple[str, ...] = ()
    bot: Callable[[Setup], AutoPlayer[Any]] | None = None  # plays in the player's place
    rival: Callable[[Setup], AutoPlayer[Any]] | None = None  # plays against the player
    rival_strength: str = ""  # the option that sets it
    rival_actions: tuple[str, ...] = ()  # in the log, but on no key
    # Given the figures, the inputs and the length in ms: whether no person plays like that.
    too_fast: Callable[[Figures, list[str], int], bool] | None = None
    seating: Seating | None = None
    # The mode that really plays a setup, where that depends on it, or is loaded only when needed.
    refine: Callable[[Setup], "Mode"] | None = None

    @property
    def can_race_a_replay(self) -> bool:
        return "bots" not in self.defaults and not self.is_practice

    @property
    def hides_in_a_pause(self) -> bool:
        """Or its record would allow unlimited thought."""
        return self.by_time or self.has_time_limit

    def complete(self, setup: Setup) -> Setup:
        """The setup with its seats and every option, also those that are at their defaults."""
        options = {**self.defaults, **setup.options}
        return setup._replace(options=options, seats=setup.seats or _seats(setup.player, options))

    def people(self, setup: Setup) -> int:
        """How many play it."""
        return sum(not seat.level for seat in self.complete(setup).seats) or 1

    def rivals(self, setup: Setup) -> list[AutoPlayer[Any]]:
        setup = self.complete(setup)
        if not self.seating:
            return [self.rival(setup)] if self.rival else []
        bots = [(number, seat.level) for number, seat in enumerate(setup.seats) if seat.level]
        return [
            SeatedAutoPlayer(self.seating.bot(setup.seed, seat, level), seat)
            for seat, level in bots
        ]

    def actions(self, setup: Setup) -> list[str]:
        """All that its log may hold."""
        if not self.seating:
            return [*self.keymap.actions, *self.rival_actions]
        return [
            from_seat(number, action)
            for number, seat in enumerate(self.complete(setup).seats)
            for action in (self.seating.actions if seat.level else (*self.seating.actions, LEAVE))
        ]


def _seats(player: str, options: Options) -> tuple[Seat, ...]:
    """Of a mode that takes the option `bots`."""
    if "bots" not in options:
        return ()
    people = [Seat(player), Seat("Player 2")][: int(options.get("players", 1))]
    bots = int(options["bots"])
    names = ["Bot"] if bots == 1 else [f"Bot {len(people) + 1 + count}" for count in range(bots)]
    return (*people, *[Seat(name, int(options["level"])) for name in names])


class BotReport(NamedTuple):
    """What `arcade bot` offers and prints for a game."""

    tally: Callable[[list[Status]], dict[str, float]]
    options: tuple[Option, ...] = ()
    stop_at: tuple[str, int] | None = None  # for endless games: a figure, and its default limit


class HandlingSandbox(NamedTuple):
    """A small game with no clock and no log, in which to feel how held keys repeat."""

    settings: tuple[Setting[Any], ...]  # those that it is for
    keymap: Keymap
    start: Callable[[int], Game]  # given the rows that its view may take
    view: type[View[Any]]


class GameDefinition(NamedTuple):
    name: str
    modes: tuple[Mode, ...]  # the first is the default
    options: tuple[Option, ...] = ()
    settings: tuple[Setting[Any], ...] = ()
    bot_report: BotReport | None = None
    # If an original keeps its record in a file: our mode of it, and what all its scores divide by.
    original_record: tuple[str, int] | None = None
    sandbox: Callable[[], HandlingSandbox] | None = None  # called when the settings are opened
    more_keymaps: tuple[Keymap, ...] = ()  # that only a refined mode has
    # Given a new game, the times and inputs to play in it, and a seat: its pieces as a fumen.
    to_fumen: Callable[[Game, Iterable[tuple[int, str | None]], int], str] | None = None

    @property
    def switches(self) -> list[Setting[bool]]:
        return list(dict.fromkeys(switch for mode in self.modes for switch in mode.switches))

    def mode(self, name: str) -> Mode:
        for mode in self.modes:
            if mode.name == name:
                return mode
        choices = ", ".join(mode.name for mode in self.modes)
        raise UsageError(f"{self.name} has no mode {name[:40]!r}; choose from {choices}")

    def checked_options(self, mode: Mode, options: Options) -> Options:
        """Those that only repeat a default are dropped, so that they share its table."""
        known = {option.name: option for option in self.options_of(mode)}
        for name, value in options.items():
            if name not in known:
                raise UsageError(f"{self.name} {mode.name} has no option {name[:40]!r}")
            known[name].check(value)
        seats = len(_seats("", {**mode.defaults, **options}))
        if seats and seats not in SEATS:
            raise UsageError(f"a match has {SEATS[0]} to {SEATS[-1]} seats, not {seats}")
        return {
            name: options[name] for name in sorted(options) if options[name] != mode.defaults[name]
        }

    def options_of(self, mode: Mode) -> list[Option]:
        by_name = {option.name: option for option in (*self.options, *mode.options)}
        return [option for name, option in by_name.items() if name in mode.defaults]

    @property
    def match_mode(self) -> Mode | None:
        """The one that a room plays."""
        return next((mode for mode in self.modes if "bots" in mode.defaults), None)

    def variant(self, setup: Setup, to_show: bool = False) -> str:
        """What sets this game's table apart from its mode's main one.

        It identifies the table, unless it is `to_show`: then a file goes by its name.
        """
        if setup.seats:
            return IN_ROOMS
        parts = []
        for option in self.options_of(self.mode(setup.mode)):
            if option.name in setup.options:
                value = setup.options[option.name]
                is_named = to_show and setup.file and option.is_from_a_file(value)
                parts.append(setup.file if is_named else option.label(value))
        if setup.deal == "daily":
            parts.append(f"daily {setup.date[:10]}")
        return ", ".join(parts)
