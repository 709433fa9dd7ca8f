"""What an operator does to players. It is all in files, which a running server is told to read."""

import os
from contextlib import suppress

from arcade.core.errors import ArcadeError
from arcade.host.accounts.registry import PlayerRegistry
from arcade.host.admin import control
from arcade.scores import host_folder
from arcade.scores.database import StoreError
from arcade.scores.players.records import PlayersSnapshot, RegisteredPlayer


def check_access(score_folder: str) -> None:
    private = host_folder.inside(score_folder)
    if os.path.isdir(private) and not os.access(private, os.W_OK | os.X_OK):
        raise ArcadeError(f"only an account that may write {private} can see to visitors")


class HostAdmin:
    def __init__(self, score_folder: str) -> None:
        self._private = host_folder.inside(score_folder)
        self._registry = PlayerRegistry(score_folder)
        self.bans = self._registry.bans
        with suppress(StoreError):  # a key can be banned without the score file
            self._registry.refresh()

    @property
    def players(self) -> PlayersSnapshot:
        return self._registry.players

    def rename(self, old: str, new: str) -> None:
        """Nobody else can take `old` afterwards."""
        online = control.visitors_of(control.tell_servers(self._private))
        self._registry.rename(old, new, [visitor.name for visitor in online])

    def link(self, name: str, key: str) -> RegisteredPlayer | None:
        """Return the player that the key was until now, whose games have come along."""
        return self._registry.link(name, key)

    def ban(self, name: str) -> str:
        """Return, in words, who is refused from now on."""
        everybody = self._registry.players
        if (player := everybody.by_name.get(name)) and player.keys:
            banned = next(iter(player.keys))
            who = "their key is" if len(player.keys) == 1 else f"their {len(player.keys)} keys are"
        elif address := self._address_of(name):
            banned, who = address, "every guest from their address is"
        else:
            raise ArcadeError(f"no visitor is called {name}")
        self.bans.add(everybody.name_now(name), banned)
        return f"{who} refused, and their games {self._update_tables('hidden')}"

    def unban(self, name: str) -> str:
        bans = self.bans.by_name
        theirs: set[str | None]  # the keys and addresses that stand for them
        if player := self._registry.players.by_name.get(name):
            theirs = {*player.keys, *map(bans.get, player.every_name)}
        else:
            theirs = {self._address_of(name), bans.get(name)}
        if theirs.isdisjoint(bans.values()):
            others = f"; these are: {', '.join(bans)}" if bans else ""
            raise ArcadeError(f"{name} is not banned{others}")
        self.bans.lift(theirs)
        return f"their games {self._update_tables('back')}"

    def _update_tables(self, state: str) -> str:
        """Return the end of the sentence "their games ..."."""
        try:
            self._registry.refresh()
        except StoreError as error:
            return f"will be {state} once a server or `arcade admin` can write them ({error})"
        return f"are {state}"

    def _address_of(self, guest: str) -> str | None:
        everybody = self._registry.players
        name = everybody.name_now(guest)
        former = [old for old, new in everybody.renames.items() if new == name]
        return next(filter(None, map(self.bans.address_of, [name, *former])), None)
