"""The items of the start screen, and the options that the player has picked for each mode."""

from collections.abc import Awaitable, Callable
from typing import Any, Self

from arcade import games
from arcade.core.errors import UsageError
from arcade.kit.matches.options import BOTS, usual_bots
from arcade.kit.mode import Mode, has_a_bot
from arcade.kit.options import Option
from arcade.kit.setup import GameSetup, Options
from arcade.kit.view import Title
from arcade.replay.dealing import dealt
from arcade.scores.journals.unfinished import is_offered
from arcade.scores.table_id import ScoreTableId
from arcade.ui.widgets.menu import MenuItem, OptionSpinner

TODAY, PEOPLE = "Today", "People"


class UnfinishedGamesItem(MenuItem):
    resumes = True

    def note_unfinished(self, unfinished: list[GameSetup]) -> None:
        self.has_unfinished = bool(unfinished)


class ToyMenuItem(MenuItem):
    @property
    def key(self) -> str:
        return f"more {self.name}"


class DailyMenuItem(MenuItem):
    """One of the games under Today."""

    resumes = True

    def __init__(self, setup: GameSetup, open: Callable[[Self], Awaitable[None]]) -> None:
        name, mode = Title(setup.game, setup.mode).name, games.mode_of(setup)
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
        self.selectors += [self._daily] if mode.scoring else []
        self.selectors += [self.watch] if has_a_bot(mode) else []
        self.selectors += [self._race] if mode.race else []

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
        return ScoreTableId.of(setup) if self.mode.scoring else None

    def turn(self, selector_number: int, step: int) -> None:
        """The number of bots adjusts to the players and teams, unless the player has changed it."""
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
    if mode.puzzles or not mode.scoring:
        return f"{option.help.capitalize()}."
    return "Each has a score table of its own."
