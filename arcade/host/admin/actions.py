"""The operator's actions on players. Each changes the score file, which running servers watch."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from arcade.core.errors import ArcadeError
from arcade.host.accounts.registry import PlayerRegistry
from arcade.host.admin import control
from arcade.scores import folder
from arcade.scores.database import StoreError
from arcade.scores.players.record import PlayerRecord
from arcade.scores.players.snapshot import PlayersSnapshot, RegisteredPlayer


def check_access(score_folder: str) -> None:
    private = folder.of_the_host(score_folder)
    if os.path.isdir(private) and not os.access(private, os.W_OK | os.X_OK):
        raise ArcadeError(f"only an account that may write {private} can see to visitors")


class HostAdmin:
    def __init__(self, score_folder: str) -> None:
        self._private = folder.of_the_host(score_folder)
        self._registry = PlayerRegistry(score_folder)

    def read_players(self) -> PlayersSnapshot:
        with suppress(StoreError):  # The host's copy will do for a list.
            self._registry.refresh()
        return self._registry.players

    def rename(self, old: str, new: str) -> None:
        """Rename a player. Nobody else can take the name `old` afterwards."""
        online = control.visitors_of(control.tell_servers(self._private))
        self._registry.rename(old, new, [visitor.name for visitor in online])

    def link(self, name: str, key: str) -> RegisteredPlayer | None:
        """Return the key's previous player, if any. That player's games now belong to `name`."""
        return self._registry.link(name, key)

    def ban(self, name: str) -> str:
        """Ban a visitor. Return a message that says who is refused from now on."""
        with self._changing(if_it_fails=f"{name} was not banned") as record:
            if (player := record.snapshot().by_name.get(name)) and player.keys:
                record.ban(name, next(iter(player.keys)))
                count = len(player.keys)
                who = "their key is" if count == 1 else f"their {count} keys are"
            elif self._registry.guests.address_of(record.every_name_of(name)):
                record.ban(name, "")
                who = "every guest from their address is"
            else:
                raise ArcadeError(f"no visitor is called {name}")
        return f"{who} refused, and their games are hidden"

    def unban(self, name: str) -> str:
        """Lift a ban. For a guest, this lifts the ban of every guest at the same address."""
        with self._changing(if_it_fails=f"the ban of {name} was not lifted") as record:
            everybody, names = self._registry.snapshot_of(record), record.every_name_of(name)
            player = everybody.by_name.get(name)
            refused = {*player.keys} if player else {self._registry.guests.address_of(names)}
            refused |= {ban.refused for ban in everybody.bans if ban.name in names}
            refused.discard("")
            theirs = [ban for ban in everybody.bans if ban.name in names or ban.refused in refused]
            if not theirs:
                banned = ", ".join(dict.fromkeys(ban.name for ban in everybody.bans))
                raise ArcadeError(f"{name} is not banned{banned and f'; these are: {banned}'}")
            record.lift(theirs)
        return "their games are back"

    @contextmanager
    def _changing(self, if_it_fails: str) -> Iterator[PlayerRecord]:
        try:
            with self._registry.changing() as record:
                yield record
        except StoreError as error:
            raise ArcadeError(f"{if_it_fails}, and nothing has changed: {error}") from None
