"""What an operator does to players. It is all in files, which a running server is told to read."""

import os
from contextlib import nullcontext

from arcade.core.errors import ArcadeError
from arcade.serve import control, private
from arcade.serve.bans import Bans
from arcade.serve.control import Present
from arcade.serve.known_players import KnownPlayers
from arcade.serve.names import Names, is_like_a_guests, likeness
from arcade.store import moderation
from arcade.store.scores import Scores


class Admin:
    def __init__(self, score_folder: str) -> None:
        self._folder, self._private = score_folder, private.folder_in(score_folder)
        if os.path.isdir(self._private) and not os.access(self._private, os.W_OK | os.X_OK):
            raise ArcadeError(f"only an account that may write {self._private} can see to visitors")
        self._scores = Scores(score_folder)
        self._names = Names(self._private, KnownPlayers(score_folder).everybody)

    def who(self) -> list[Present] | None:
        """None if no server is running."""
        return control.tell_servers(self._private)

    def rename(self, old: str, new: str) -> None:
        """A key keeps `old` too, so it still logs in with that, and nobody else can take it."""
        present = {player.name for player in self.who() or []}
        with self._names.held_still() if os.path.isdir(self._private) else nullcontext():
            self._check_renaming(old, new, present)
            key = self._key_of(old)
            moderation.rename(self._folder, old, new)
            if key:
                self._names.give(new, key)
        self._tell_servers()

    def ban(self, name: str) -> str:
        """Return, in words, who is refused from now on."""
        bans = Bans(self._private)
        key, address = self._key_of(name), self._address_of(name, bans)
        banned = key or address
        if not banned:
            raise ArcadeError(f"no visitor is called {name}")
        bans.add(self._scores.names_of(name)[0], banned)
        self._tell_servers()
        return f"the key {key}" if key else f"every guest from {address}"

    def unban(self, name: str) -> None:
        bans = Bans(self._private)
        banned = bans.by_name.get(name) or self._key_of(name) or self._address_of(name, bans)
        if not banned or banned not in bans.by_name.values():
            listed = f"; these are: {', '.join(bans.by_name)}" if bans.by_name else ""
            raise ArcadeError(f"{name} is not banned{listed}")
        bans.lift(banned)
        self._tell_servers()

    def _check_renaming(self, old: str, new: str, present: set[str]) -> None:
        in_use = KnownPlayers(self._folder).everybody() | self._names.owners.keys() | present
        current, *former = self._scores.names_of(old)
        if old not in in_use:
            raise ArcadeError(f"there is no player called {old}")
        if current != old:
            raise ArcadeError(f"{old} has been renamed already, to {current}")
        if is_like_a_guests(new):  # whose unfinished games a host deletes as it starts
            raise ArcadeError(f"{new} would pass for a guest's name")
        others = in_use - {old, *former}
        if new == old or likeness(new) in map(likeness, others):
            raise ArcadeError(f"the name {new} is in use")

    def _tell_servers(self) -> None:
        control.tell_servers(self._private)

    def _key_of(self, name: str) -> str | None:
        return next(filter(None, map(self._names.owners.get, self._scores.names_of(name))), None)

    def _address_of(self, name: str, bans: Bans) -> str | None:
        return next(filter(None, map(bans.address_of, self._scores.names_of(name))), None)
