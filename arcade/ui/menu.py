"""The items of the start screen, and the options that the player has picked for each mode."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from typing import Any, Self

from arcade import games
from arcade.core.errors import UsageError
from arcade.core.setup import GameSetup, Options
from arcade.draw.poster import Poster
from arcade.games.modes import MatchMode, Mode, ScoredMode, SoloMode, ToyMode, has_a_bot, usual_bots
from arcade.games.options import BOT_LEVEL, BOTS, Option
from arcade.replay.dealing import dealt
from arcade.store.journals import is_offered
from arcade.store.records import ScoreTableId

TODAY, PEOPLE = "Today", "People"


class OptionSpinner:
    """One thing to choose, which Left and Right turn."""

    def __init__(
        self,
        caption: str,
        choices: Sequence[Any],
        value: Any,
        help: str,
        words: Mapping[Any, str] = {},
    ) -> None:
        self._words = words
        self.caption, self._choices, self.value, self.help = caption, choices, value, help

    @property
    def text(self) -> str:
        if isinstance(self.value, bool):
            return "on" if self.value else "off"
        return self._words.get(self.value, str(self.value))

    def turn(self, step: int) -> None:
        self.value = self._choices[(self._choices.index(self.value) + step) % len(self._choices)]

    def restore(self, value: object) -> None:
        """Take a stored value, if it is one of the choices."""
        if type(value) is type(self.value) and value in self._choices:
            self.value = value


class MenuItem:
    """A row of the start screen, under the tab `section`."""

    has_unfinished = False
    resumes = False  # whether Enter, with the options as they are, leads to that game

    def __init__(
        self,
        section: str,
        name: str,
        blurb: str,
        open: Callable[[Self], Awaitable[None]] | None,
        poster: Poster | None = None,
        *,
        game: str = "",
        mode: Mode | None = None,
        selectors: Sequence[OptionSpinner] = (),
    ) -> None:
        """`open` is what Enter does. Without it, the item's card says all that there is."""
        self.section, self.name, self.blurb, self.open = section, name, blurb, open
        self.game, self.mode, self.selectors = game, mode, selectors
        self.poster = mode.poster if mode else poster
        self.remembered: dict[str, OptionSpinner] = {}  # from one launch to the next

    @property
    def key(self) -> str:
        """Its name in the stored choices, where the toys are under "more"."""
        return f"{'more' if isinstance(self.mode, ToyMode) else self.section.lower()} {self.name}"

    @property
    def title(self) -> str:
        return self.name.capitalize()

    @property
    def is_shut(self) -> bool:
        return not self.open

    def table(self) -> ScoreTableId | None:
        """The table that its card shows. Raises UsageError if its options do not go together."""
        return None

    def turn(self, selector_number: int, step: int) -> None:
        self.selectors[selector_number].turn(step)

    def note_unfinished(self, unfinished: list[GameSetup]) -> None:
        """Mark the item if one of the player's `unfinished` games belongs to it."""


class UnfinishedGamesItem(MenuItem):
    resumes = True

    def note_unfinished(self, unfinished: list[GameSetup]) -> None:
        self.has_unfinished = bool(unfinished)


class LeagueMenuItem(MenuItem):
    """Its card shows the top of its game's league, or of each league if it has no game."""


class DailyMenuItem(MenuItem):
    """One of the games under Today."""

    resumes = True

    def __init__(self, setup: GameSetup, open: Callable[[Self], Awaitable[None]]) -> None:
        name, mode = games.title(setup.game, setup.mode, ""), games.mode_of(setup)
        super().__init__(TODAY, name, mode.blurb, open, game=setup.game, mode=mode)
        self.setup = setup

    def table(self) -> ScoreTableId:
        return ScoreTableId.of(dealt(self.setup))

    def note_unfinished(self, unfinished: list[GameSetup]) -> None:
        self.has_unfinished = self.table() in map(ScoreTableId.of, unfinished)


class ModeMenuItem(MenuItem):
    mode: Mode

    def __init__(self, game: str, mode: Mode, open: Callable[[Self], Awaitable[None]]) -> None:
        super().__init__(game.capitalize(), mode.name, mode.blurb, open, game=game, mode=mode)
        is_scored = isinstance(mode, ScoredMode)
        self._options = {
            option.name: OptionSpinner(
                option.caption,
                option.choices,
                option.default,
                _effect_of(option, mode),
                option.words,
            )
            for option in mode.options
            if option.choices
        }
        self._switches = {
            switch.name: _off_or_on(switch.name.capitalize(), f"{switch.help.capitalize()}.")
            for switch in mode.switches
        }
        self.remembered = self._options | self._switches
        self._daily = _off_or_on(
            "Daily game", "The same for everybody. Only one attempt is ranked."
        )
        self.watch = _off_or_on("Watch the bot", "The bot plays, and nothing is stored.")
        self._race = _off_or_on("Race your best", "Your best game here runs beside you.")
        self.selectors = [*self.remembered.values()]
        self.selectors += [self._daily] if is_scored else []
        self.selectors += [self.watch] if has_a_bot(mode) else []
        self.selectors += [self._race] if isinstance(mode, SoloMode) else []

    @property
    def title(self) -> str:
        return f"{self.section} {self.name}"

    @property
    def switches(self) -> dict[str, bool]:
        return {name: selector.value for name, selector in self._switches.items()}

    @property
    def is_shut(self) -> bool:
        try:
            self.setup_for("")
        except UsageError:
            return True
        return False

    def table(self) -> ScoreTableId | None:
        setup = dealt(self.setup_for(""))
        return ScoreTableId.of(setup) if isinstance(self.mode, ScoredMode) else None

    def turn(self, selector_number: int, step: int) -> None:
        """The number of bots follows the players and the teams, unless it has been chosen."""
        usual, bots = usual_bots(self._values), self._options.get(BOTS.name)
        was_usual = BOTS.of(self._values) == usual
        super().turn(selector_number, step)
        if bots and was_usual and usual_bots(self._values) != usual:
            bots.restore(usual_bots(self._values))

    def note_unfinished(self, unfinished: list[GameSetup]) -> None:
        own = [setup for setup in unfinished if (setup.game, setup.mode) == (self.game, self.name)]
        self.has_unfinished = bool(own)
        if own and not self.is_shut:
            wanted = dealt(self.setup_for(""))
            self.resumes = any(is_offered(setup, wanted) for setup in own)

    def setup_for(self, player: str) -> GameSetup:
        return GameSetup(
            self.game,
            self.name,
            self.mode.rules,
            options=self.mode.checked(self._values),
            deal="daily" if self._daily.value else "random",
            player=player,
            race="best" if self._race.value else "",
        )

    @property
    def _values(self) -> Options:
        return {name: selector.value for name, selector in self._options.items()}


def _off_or_on(caption: str, help: str) -> OptionSpinner:
    return OptionSpinner(caption, (False, True), False, help)


def _effect_of(option: Option[Any], mode: Mode) -> str:
    if option.effect:
        return option.effect
    if not isinstance(mode, SoloMode | MatchMode):
        return f"{option.help.capitalize()}."
    if option.caption == BOT_LEVEL.caption:
        return "How strong the bots are. The highest level that you beat is ranked."
    return "Each has a score table of its own."
