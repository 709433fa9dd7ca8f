"""What every screen can reach: the loop, the store, and the player's settings."""

from contextlib import suppress
from functools import partial

from arcade.cabinet import AnyCabinet, Scene, Setup
from arcade.settings import Settings
from arcade.store.daily import DailyTries
from arcade.store.database import StoreError
from arcade.store.journal import Journals
from arcade.store.records import Table
from arcade.store.scores import Scores
from arcade.ui.loop import Loop

_GLANCE_SECONDS = 0.3


class App:
    def __init__(self, loop: Loop, settings: Settings, folder: str, journals: Journals) -> None:
        self.loop, self.settings, self.journals = loop, settings, journals
        self.folder, self.tries = folder, DailyTries(folder)
        self.glance = Scores(folder, _GLANCE_SECONDS)  # a locked file must not hold up a game

    def create_score_file(self) -> None:
        """As the original does, where there is none. It costs a sync, so not before a frame."""
        with suppress(StoreError):
            self.glance.create()

    def store_finished(self) -> None:
        with suppress(StoreError):
            self.loop.work("Storing", partial(self.journals.store_finished, self.glance))

    def has_tried(self, cabinet: AnyCabinet, setup: Setup) -> bool:
        """Whether the player has used their try at this daily game."""
        table = Table.of(cabinet, setup)
        with suppress(StoreError):
            if self.glance.top(table, 1, setup.player):
                return True
        return self.tries.is_used(table, setup.player)

    def scene(self, cabinet: AnyCabinet, setup: Setup) -> tuple[Scene, int | None]:
        """What the view shows beside the game, and the merit of the record in it."""
        table = Table.of(cabinet, setup)
        try:
            top, own = self.glance.top(table, 1), self.glance.top(table, 1, setup.player)
        except StoreError:
            return Scene(table.title, "?"), None
        record = top[0].merit if top else None
        return Scene(table.title, table.show(record), own[0].figures if own else {}), record
