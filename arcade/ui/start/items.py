"""The items of the start screen, and the options that the player has picked for each mode."""

from collections.abc import Awaitable, Callable
from functools import partial
from typing import Self

from arcade import games
from arcade.core.errors import UsageError
from arcade.kit.matches.options import BOTS, usual_bots
from arcade.kit.mode import Mode, has_a_bot
from arcade.kit.setup import GameSetup, Options
from arcade.replay.dealing import dealt
from arcade.scores.journals.unfinished import is_offered
from arcade.scores.table_id import ScoreTableId
from arcade.ui.app import App
from arcade.ui.play.flow import play
from arcade.ui.replays.flow import watch_bot
from arcade.ui.widgets.menu import MenuAction, MenuItem, OptionSpinner

TODAY, PEOPLE, SETTINGS = "Today", "People", "Settings"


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
        name, mode = games.title_of(setup).name, games.mode_of(setup)
        super().__init__(TODAY, name, mode.blurb, open, game=setup.game, mode=mode)
        self.setup = setup

    def table(self) -> ScoreTableId:
        return ScoreTableId.of(dealt(self.setup))

    def note_unfinished(self, unfinished: list[GameSetup]) -> None:
        self.has_unfinished = self.table() in map(ScoreTableId.of, unfinished)


class ModeMenuItem(MenuItem):
    mode: Mode

    def __init__(self, game: str, mode: Mode, app: App) -> None:
        super().__init__(
            game.capitalize(),
            mode.name,
            mode.blurb,
            lambda _: self._start(play),
            game=game,
            mode=mode,
        )
        self._app = app
        self._options = {
            option.name: OptionSpinner(
                option.caption, option.choices, option.usual, option.effect, option.words
            )
            for option in mode.options
            if option.choices
        }
        self._switches = {
            switch.name: OptionSpinner(
                switch.label, (False, True), False, f"{switch.help.capitalize()}."
            )
            for switch in mode.switches
        }
        self.remembered = self._options | self._switches
        self.selectors = [*self.remembered.values()]
        daily = MenuAction("t", f"daily {mode.title}", partial(self._start, play, deal="daily"))
        demo = MenuAction("b", "watch the bot", partial(self._start, watch_bot))
        start_a_race = partial(self._start, play, race="best")
        race = MenuAction("r", "race your best", start_a_race, needs_a_best_game=True)
        offered = {daily: mode.scoring, demo: has_a_bot(mode), race: mode.race}
        self.actions = [action for action in offered if offered[action]]

    @property
    def label(self) -> str:
        return self.mode.title

    @property
    def title(self) -> str:
        return f"{self.section} {self.label}"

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

    @property
    def selector_notes(self) -> list[str]:
        notes = [option.notes.get(option.of(self._values)) for option in self.mode.options]
        return list(filter(None, notes))

    def note_unfinished(self, unfinished: list[GameSetup]) -> None:
        own = [setup for setup in unfinished if (setup.game, setup.mode) == (self.game, self.name)]
        self.has_unfinished = bool(own)
        wanted = None if not own or self.is_shut else dealt(self.setup_for(""))
        self.resumes = wanted is not None and any(is_offered(setup, wanted) for setup in own)

    def setup_for(self, player: str) -> GameSetup:
        options = self.mode.checked(self._values)
        return GameSetup(self.game, self.name, self.mode.rules, 0, options, "random", player)

    async def _start(
        self,
        flow: Callable[[App, GameSetup], Awaitable[None]],
        deal: str = "random",
        race: str = "",
    ) -> None:
        app, switches = self._app, {name: one.value for name, one in self._switches.items()}
        app.settings = app.settings.changed(switches)
        await flow(app, self.setup_for(app.settings.name)._replace(deal=deal, race=race))

    @property
    def _values(self) -> Options:
        return {name: selector.value for name, selector in self._options.items()}
