"""Where one player's settings come from, and where their changes go."""

import os
from collections.abc import Container, Sequence
from contextlib import suppress
from typing import Any

from arcade.core.errors import ArcadeError
from arcade.core.home import login_name
from arcade.core.progress import Report, unreported
from arcade.core.safe_text import player_name
from arcade.settings import Settings, changes_path, file, files
from arcade.settings.changes import Changes, by_name, combined, read_changes, update_changes


class SettingsStore:
    def __init__(
        self, files: Sequence[str] = (), changes: str | None = None, is_visitor: bool = False
    ) -> None:
        """The first of `files` that exists is read, and never written.

        The screen saves in `changes`; with None, what it changes lasts for this run. A visitor
        cannot set their name here, and their changes always win over the file, which is the host's.
        """
        self._files, self.changes, self.is_visitor = files, changes, is_visitor
        self.trouble = ""  # why `changes` was left unread
        self._written = Settings()  # what the file says
        self._unsaved: dict[str, Any] = {}
        self._name = ""

    @property
    def own_name(self) -> str:
        """The player's name when no --name is given."""
        return player_name(self._name or login_name())

    def load(self) -> Settings:
        settings = self._read()
        self._name = settings.name
        return settings

    def _read(self) -> Settings:
        if not (self.changes and os.path.exists(self.changes)):
            self._written = self._read_written(())
            return self._written
        try:
            changes = read_changes(self.changes)
        except ArcadeError as error:
            changes, self.trouble = {}, str(error)
        self._written = self._read_written(changes)
        valid = self._still_valid(changes)
        if valid != changes:  # drop the others, or undoing an edit would bring them back
            with suppress(ArcadeError):
                update_changes(self.changes, self._still_valid, unreported)
        return combined(self._written, valid, self.is_visitor)

    def save(self, change: Settings, report: Report = unreported) -> None:
        """`change` holds only what has changed. If this fails, the next save tries it again."""
        self._name = change.name or self._name
        if not self.changes:
            return
        self._unsaved |= by_name(change)

        def add_ours(changes: Changes) -> Changes:
            with suppress(ArcadeError, OSError):  # they may be in the middle of an edit
                self._written = self._read_written({*changes, *self._unsaved})
            written = by_name(self._written)
            others = self._still_valid(changes)
            for name, value in self._unsaved.items():
                others.pop(name, None)  # the newest goes last
                others[name] = {"value": value, "over": written.get(name)}
            return others

        update_changes(self.changes, add_ours, report)
        self._unsaved, self.trouble = {}, ""

    def _read_written(self, rebound: Container[str]) -> Settings:
        for found in filter(os.path.exists, self._files):
            return file.read(found, rebound)
        return Settings()

    def _still_valid(self, changes: Changes) -> Changes:
        """The changes whose setting the player has not edited in their own file since."""
        written = by_name(self._written)
        return {
            name: change
            for name, change in changes.items()
            if self.is_visitor or change["over"] == written.get(name)
        }


def settings_store(is_visitor: bool = False) -> SettingsStore:
    """This account's. A forced command's visitors may share one, so nothing is saved for them."""
    return SettingsStore(files(), None if is_visitor else changes_path(), is_visitor)
