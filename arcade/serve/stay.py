"""A visitor who has been let in: the arcade's ordinary flows, on their console."""

import os
import time
from contextlib import suppress
from functools import partial

from arcade.draw.text import stopwatch
from arcade.match.person import Person
from arcade.serve.console import VisitConsole
from arcade.serve.control import Present
from arcade.serve.host import Host
from arcade.serve.jobs import in_a_thread
from arcade.serve.log import log
from arcade.serve.names import why_not_as_wished
from arcade.serve.referee import fate_of
from arcade.serve.visitor import Visitor
from arcade.settings import NAME
from arcade.store.finishing import Unstored
from arcade.store.journals import Journals
from arcade.store.records import Standing, beats
from arcade.terminal.abilities import Abilities
from arcade.ui.app import App
from arcade.ui.loop import Loop, Quit
from arcade.ui.shared_venue import SharedVenue


class Stay(SharedVenue):
    def __init__(self, host: Host, visitor: Visitor, name: str, console: VisitConsole) -> None:
        """`name` is the one that the key has claimed, whatever the operator has made of it."""
        self._host, self._visitor, self._claimed, self._console = host, visitor, name, console
        self.remembers_the_player = visitor.fingerprint is not None
        self.journals = Journals(host.folder)
        self._app: App | None = None
        self._greeting: list[str] = []
        self._began = self.watched_at = time.monotonic()
        super().__init__(host.hall, Person(self.name, visitor.fingerprint, console.nudge))

    @property
    def name(self) -> str:
        return self._host.renames.get(self._claimed, self._claimed)

    @property
    def present(self) -> Present:
        address, _, key, _ = self._visitor
        return Present(self.name, key, address, self.activity, int(time.monotonic() - self._began))

    @property
    def is_busy(self) -> bool:
        return self._host.processor.is_busy

    @property
    def welcome(self) -> list[str]:
        if self.name != self._claimed:
            why = "the operator has renamed you"
        elif self._visitor.fingerprint:
            why = why_not_as_wished(self.name, self._visitor.wish)
        else:
            why = "with an SSH key, you could keep a name"
        return [f"Playing as {self.name}" + (f" ({why})" if why else ""), *self._greeting]

    async def run(self, arguments: list[str], size: tuple[int, int], abilities: Abilities) -> None:
        host, console, key = self._host, self._console, self._visitor.fingerprint
        (store, settings), self._greeting = await in_a_thread(
            lambda: (host.house.settings_of(key), host.house.greeting())
        )
        flow, settings = host.program(arguments, settings.changed({NAME.name: self.name}))
        console.open(size, settings.look, abilities)
        self.hall.arrive(self.person)
        try:
            loop = Loop(console, console.display)
            self._app = App(loop, settings, host.folder, self.journals, store, self)
            with suppress(Quit):
                await flow(self._app)
        finally:
            self.hall.depart(self.person)
            self._app = None  # it refers back to us, and holds the canvases
            await console.close()

    async def tidy_up(self) -> None:
        self._host.has_games_to_store.set()
        if not self._visitor.fingerprint:  # nobody can come back for a guest's game
            for name in {self._claimed, self.name}:
                await in_a_thread(partial(self.journals.forget, name))

    def check_new_game(self) -> None:
        self._host.check_new_game(self._visitor, self.name)

    def check_disk(self) -> None:
        self._host.check_disk(self.name)

    def keep_awake(self) -> None:
        self.watched_at = time.monotonic()

    def note_result(self, result: Standing | Unstored) -> None:
        entry = result.entry
        figures = f"{entry.outcome}, score {entry.score} in {stopwatch(entry.ms)}"
        if isinstance(result, Unstored):
            self._host.has_games_to_store.set()
        elif entry.ranked and beats(entry, result.record):
            self.hall.add_record(entry)
        fate = fate_of(result)
        log(f"{self._visitor.address} {self.name} finishes {entry.table.title}: {figures}; {fate}")

    def reported(self, trouble: str) -> str:
        """The server's paths are for the operator alone."""
        folder = self._host.folder
        if folder not in trouble:
            return trouble
        self._host.house.complain(trouble)
        return trouble.replace(folder + os.sep, "the host's ").replace(folder, "the host's folder")

    def follow_renaming(self) -> None:
        if self._app and self._app.settings.name != self.name:
            self._app.settings = self._app.settings.changed({NAME.name: self.name})
            self.person.name = self.name
            self.hall.changed()
            self._app.loop.repaint()
            self._console.nudge()

    def notice_takeover(self) -> None:
        """A paused game would otherwise sleep on, unaware."""
        if self.journals.latest and self.journals.latest.is_gone:
            self.journals.latest = None
            self._console.nudge()
