"""The settings screen's way to a visitor's name and keys."""

from collections.abc import Mapping

from arcade.serve.host import Host
from arcade.serve.log import log
from arcade.serve.registry import NAME_CHANGE_DAYS, NAME_CHANGES
from arcade.store import names


class HostedAccountSettings:
    renaming_rule = (
        f"Your games follow, and the old name stays yours. {NAME_CHANGES} changes"
        f" in {NAME_CHANGE_DAYS} days at most."
    )

    def __init__(self, host: Host, address: str, key: str, name: str) -> None:
        self._host, self._registry = host, host.registry
        self._address, self.key_in_use, self._first_name = address, key, name
        self.link_command = host.link_command

    @property
    def keys(self) -> Mapping[str, str]:
        player = self._registry.players.by_key.get(self.key_in_use)
        return player.keys if player else {}

    def rename(self, typed: str) -> None:
        old, new = self._name, names.chosen(typed)
        self._registry.change_own_name(old, new)
        log(f"{self._address} {old} changes their name to {new}")

    def drop_key(self, key: str) -> None:
        self._registry.drop_key(self.key_in_use, key)
        log(f"{self._address} {self._name} drops the key {key}")

    def take_effect(self) -> None:
        self._host.follow_changes()

    @property
    def _name(self) -> str:
        return self._registry.players.name_now(self._first_name)
