"""What the start screen offers, and the options that the player has picked for each mode."""

from collections.abc import Sequence
from typing import Any

from arcade.core.setup import Setup
from arcade.games.cabinet import Cabinet, Mode

_OFF_ON = (False, True)


class Dial:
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


class Offer:
    """A row of the start screen. `group` heads the first row of several."""

    def __init__(self, group: str, name: str, blurb: str, mode: Mode | None = None) -> None:
        self.group, self.name, self.blurb, self.mode = group, name, blurb, mode
        self.dials: list[Dial] = []
        self.has_unfinished = False

    @property
    def key(self) -> str:
        return f"{self.group.lower()} {self.name}"

    @property
    def title(self) -> str:
        return self.name.capitalize()


class GameOffer(Offer):
    mode: Mode

    def __init__(self, cabinet: Cabinet, mode: Mode) -> None:
        super().__init__(cabinet.name.capitalize(), mode.name, mode.blurb, mode)
        self._cabinet = cabinet
        self._options = {
            option.name: Dial(
                mode.captions.get(option.name, option.caption),
                option.choices,
                mode.defaults[option.name],
                "Each has a score table of its own.",
            )
            for option in cabinet.options
            if option.name in mode.defaults
        }
        self._switches = {
            switch.name: Dial(
                switch.name.capitalize(), _OFF_ON, False, f"{switch.help.capitalize()}."
            )
            for switch in mode.switches
        }
        self.remembered = self._options | self._switches
        self._daily = Dial(
            "Daily game", _OFF_ON, False, "The same for everybody today; one ranked try."
        )
        self.watch = Dial("Watch the bot", _OFF_ON, False, "The bot plays, and nothing is stored.")
        self.dials = [*self.remembered.values(), self._daily, *([self.watch] if mode.bot else [])]

    @property
    def title(self) -> str:
        return f"{self.group} {self.name}"

    @property
    def switches(self) -> dict[str, bool]:
        return {name: dial.value for name, dial in self._switches.items()}

    def setup_for(self, player: str) -> Setup:
        cabinet = self._cabinet
        values = {name: dial.value for name, dial in self._options.items()}
        return Setup(
            cabinet.name,
            self.name,
            cabinet.rules,
            options=cabinet.checked_options(self.mode, values),
            deal="daily" if self._daily.value else "random",
            player=player,
        )
