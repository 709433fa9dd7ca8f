"""What the start screen offers, and the options that the player has picked for each mode."""

from collections.abc import Sequence
from typing import Any

from arcade.core.errors import UsageError
from arcade.core.setup import Setup
from arcade.games.definition import GameDefinition, Mode

_OFF_ON = (False, True)
_OWN_TABLE = "Each has a score table of its own."


class MenuSelector:
    """One thing to choose, which Left and Right turn."""

    def __init__(self, caption: str, choices: Sequence[Any], value: Any, help: str) -> None:
        self.caption, self._choices, self.value, self.help = caption, choices, value, help

    @property
    def text(self) -> str:
        if isinstance(self.value, bool):
            return "on" if self.value else "off"
        return str(self.value)

    def turn(self, step: int) -> None:
        self.value = self._choices[(self._choices.index(self.value) + step) % len(self._choices)]

    def restore(self, value: object) -> None:
        """To a stored value, if that is one of its own."""
        if type(value) is type(self.value) and value in self._choices:
            self.value = value


class MenuItem:
    """A row of the start screen. `group` heads the first row of several."""

    def __init__(self, group: str, name: str, blurb: str, mode: Mode | None = None) -> None:
        self.group, self.name, self.blurb, self.mode = group, name, blurb, mode
        self.selectors: list[MenuSelector] = []
        self.has_unfinished = False
        self.resumes = False  # whether Enter, with the options as they are, leads to that game
        self.game = ""  # that it is about, if any

    @property
    def key(self) -> str:
        return f"{self.group.lower()} {self.name}"

    @property
    def title(self) -> str:
        return self.name.capitalize()

    @property
    def is_shut(self) -> bool:
        """Whether its card says all that there is, so that Enter leads nowhere."""
        return self.name == "friends"


class ModeItem(MenuItem):
    mode: Mode

    def __init__(self, definition: GameDefinition, mode: Mode) -> None:
        super().__init__(definition.name.capitalize(), mode.name, mode.blurb, mode)
        self._definition, self.game = definition, definition.name
        self._options = {
            option.name: MenuSelector(
                mode.captions.get(option.name, option.caption),
                option.choices,
                mode.defaults[option.name],
                f"{option.help.capitalize()}." if mode.is_practice else _OWN_TABLE,
            )
            for option in definition.options_of(mode)
            if option.choices
        }
        self._switches = {
            switch.name: MenuSelector(
                switch.name.capitalize(), _OFF_ON, False, f"{switch.help.capitalize()}."
            )
            for switch in mode.switches
        }
        self.remembered = self._options | self._switches
        self._daily = MenuSelector(
            "Daily game", _OFF_ON, False, "The same for everybody today; one ranked try."
        )
        self.watch = MenuSelector(
            "Watch the bot", _OFF_ON, False, "The bot plays, and nothing is stored."
        )
        self._race = MenuSelector(
            "Race your best", _OFF_ON, False, "Your best game here runs beside you."
        )
        self.selectors = [*self.remembered.values()]
        self.selectors += [] if mode.is_practice else [self._daily]
        self.selectors += [self.watch] if mode.bot else []
        self.selectors += [self._race] if mode.can_race_a_replay else []

    @property
    def title(self) -> str:
        return f"{self.group} {self.name}"

    @property
    def switches(self) -> dict[str, bool]:
        return {name: selector.value for name, selector in self._switches.items()}

    @property
    def is_shut(self) -> bool:
        try:
            self.setup_for("")
        except UsageError:  # its options do not go together
            return True
        return False

    def setup_for(self, player: str) -> Setup:
        definition = self._definition
        values = {name: selector.value for name, selector in self._options.items()}
        return Setup(
            definition.name,
            self.name,
            self.mode.rules,
            options=definition.checked_options(self.mode, values),
            deal="daily" if self._daily.value else "random",
            player=player,
            race="best" if self._race.value else "",
        )


class MatchItem(MenuItem):
    def __init__(self, game: str) -> None:
        blurb = "play whoever is here, in the fullest open room, or open one"
        super().__init__("People", f"{game} match", blurb)
        self.game = game


def people_items(games: list[str]) -> list[MenuItem]:
    named = MenuItem("People", "named room", "a room for those who know its name")
    named.selectors = [MenuSelector("Game", games, games[0], "Each game has rooms of its own.")]
    watch = MenuItem("People", "watch", "see anybody's game or match as it is played")
    return [*map(MatchItem, games), named, watch]
