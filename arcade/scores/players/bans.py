"""Who is not let in: a player, with all of their keys, or the guests from an address."""

import json
import os
from collections.abc import Container
from contextlib import suppress
from typing import Any

from arcade.core.files import read_json, write_whole
from arcade.scores import host_folder
from arcade.scores.players.records import PlayersSnapshot, RegisteredPlayer

_FORMAT = 1
_GUEST_LIST_BYTES = 2**20  # some 30,000 guests; one older file is kept too


class Bans:
    def __init__(self, private: str) -> None:
        self.path = os.path.join(private, "bans.json")
        self._guest_list = os.path.join(private, "guests.txt")
        self.reload()

    def reload(self) -> None:
        self.by_name = read_json(self.path, _parse, version_field="format", newest=_FORMAT) or {}

    def has(self, key_or_address: str) -> bool:
        return key_or_address in self.by_name.values()

    def covers(self, player: RegisteredPlayer) -> bool:
        is_named = any(name in self.by_name for name in player.every_name)
        return is_named or any(map(self.has, player.keys))

    def names_among(self, everybody: PlayersSnapshot) -> set[str]:
        """The names under which banned players' games are listed."""
        if not self.by_name:
            return set()
        with_keys = {name for one in everybody.all if self.covers(one) for name in one.names}
        return with_keys | set(map(everybody.name_now, self.by_name))

    def add(self, name: str, key_or_address: str) -> None:
        with host_folder.locked(self.path):
            self.reload()
            self._write(self.by_name | {name: key_or_address})

    def lift(self, keys_or_addresses: Container[str | None]) -> None:
        with host_folder.locked(self.path):
            self.reload()
            bans = self.by_name.items()
            self._write({name: ban for name, ban in bans if ban not in keys_or_addresses})

    def note_guest(self, name: str, address: str) -> None:
        """Record their address, so that they can be banned after they have left."""
        with open(self._guest_list, "a", encoding="utf-8", opener=host_folder.opener) as file:
            file.write(f"{name} {address}\n")
            if file.tell() > _GUEST_LIST_BYTES:
                os.replace(self._guest_list, f"{self._guest_list}.old")

    def address_of(self, guest: str) -> str | None:
        for path in (self._guest_list, f"{self._guest_list}.old"):
            with suppress(FileNotFoundError), open(path, encoding="utf-8") as file:
                for line in file:
                    name, _, address = line.strip().partition(" ")
                    if name == guest:
                        return address
        return None

    def _write(self, by_name: dict[str, str]) -> None:
        text = json.dumps({"format": _FORMAT, "bans": by_name}, indent=1)
        write_whole(self.path, [text.encode()], mode=host_folder.MODE)
        self.by_name = by_name


def _parse(whole: dict[str, Any]) -> dict[str, str]:
    """By name: a fingerprint, or an address."""
    return {name: str(ban) for name, ban in whole["bans"].items()}
