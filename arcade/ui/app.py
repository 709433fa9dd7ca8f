"""The `App`, which every flow is given. A flow is a coroutine that shows screens in turn."""

from collections.abc import Callable, Coroutine
from contextlib import suppress
from functools import partial
from typing import Any, NamedTuple, TypeVar

from arcade import games
from arcade.core.progress import Report
from arcade.kit.game import Figures
from arcade.kit.setting import Values
from arcade.kit.setup import GameSetup
from arcade.kit.view import ViewContext
from arcade.scores.database import StoreError
from arcade.scores.entries import ScoreEntry
from arcade.scores.journals.unfinished import JournalFolder
from arcade.scores.stage_times import best_stage_times
from arcade.scores.store import BRIEF_SECONDS, ScoreStore
from arcade.scores.table_id import ScoreTableId
from arcade.settings import MOUSE_OVER_SSH, Settings
from arcade.settings.store import SettingsStore
from arcade.ui.loop import UiLoop
from arcade.ui.session import Session

_T = TypeVar("_T")


class TableBests(NamedTuple):
    """The best merits in a game's table when the game began. Each is None if there was none.

    The record is never below the player's own best, which may be from a game on another day.
    """

    record: int | None = None
    own: int | None = None


def context_of(setup: GameSetup, settings: Values) -> ViewContext:
    """The context for a game's view, without the records."""
    is_shared = not setup.seats and games.mode_of(setup).controls(setup).people > 1
    title = games.title_of(setup)
    return ViewContext(title, settings=settings, is_shared_keyboard=is_shared, player=setup.player)


class App:
    """All that the flows need of one player: their loop, settings, files and session."""

    def __init__(
        self,
        loop: UiLoop,
        settings: Settings,
        folder: str,
        journals: JournalFolder,
        settings_store: SettingsStore | None = None,
        session: Session | None = None,
    ) -> None:
        self.loop, self.settings, self.folder, self.journals = loop, settings, folder, journals
        self.settings_store = settings_store or SettingsStore()
        self.session = session or Session()
        self.take_settings(settings)
        self.is_playing_from_a_replay = False
        self._scores = ScoreStore(folder, BRIEF_SECONDS)

    def take_settings(self, settings: Settings) -> None:
        if settings.look != self.settings.look:
            self.loop.set_look(settings.look)
        self.settings = settings
        # Over SSH the mouse is off by default. A dropped connection would leave mouse reporting on,
        # and every click would then type codes into the player's shell.
        self.loop.has_mouse = (
            MOUSE_OVER_SSH.read(settings.values) or not self.loop.console.is_remote
        )
        self.session.take_settings(settings)

    async def ask_scores(self, question: Callable[[ScoreStore], _T]) -> _T:
        return await self.loop.work("Reading the scores", lambda _: question(self._scores))

    async def store_finished(self) -> None:
        """Store this player's leftover finished games. A host stores everybody else's."""
        player = self.settings.name if self.session.is_hosted else ""
        with suppress(StoreError):
            job = partial(self.journals.store_finished, self._scores, player=player)
            await self.loop.work("Storing", job)

    async def unfinished(self) -> list[GameSetup]:
        found = await self.loop.work(
            "Reading", lambda _: self.journals.unfinished(self.settings.name)
        )
        return [game.setup for game in found]

    async def best_stage_times(self, setup: GameSetup) -> Figures:
        return await self.loop.work(
            "Reading the scores", partial(best_stage_times, self._scores, setup)
        )

    async def context(self, setup: GameSetup) -> tuple[ViewContext, TableBests]:
        """What the view shows beside the game, and the results to beat."""
        table = ScoreTableId.of(setup)
        context = context_of(setup, self.settings.values)
        if not table.ranking.has_places:
            return context, TableBests()

        def read(report: Report) -> tuple[list[ScoreEntry], list[ScoreEntry], Figures]:
            scores = self._scores
            stage_times = best_stage_times(scores, setup, report)
            own = scores.top(table.of_personal_bests, 1, setup.player)
            return scores.top(table, 1), own, stage_times

        try:
            top, own, stage_times = await self.loop.work("Reading the scores", read)
        except StoreError:
            return context._replace(best="?"), TableBests()
        record = max((entry.merit for entry in top + own), default=None)
        bests = TableBests(record, own[0].merit if own else None)
        ranking = table.ranking
        own_figures = (own[0].figures if own else {}) | stage_times
        return context._replace(
            best=ranking.show(bests.record),
            own_best=own_figures,
            score_to_pass=ranking.score_to_pass(bests.record),
        ), bests


Flow = Callable[[App], Coroutine[Any, Any, None]]
# What a command runs. It takes the settings, and returns the flow to run and the settings with the
# command's flags applied.
Program = Callable[[Settings], tuple[Flow, Settings]]
