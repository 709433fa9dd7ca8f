"""host/guests.txt: each guest's address, so that a guest can be banned after they have left."""

import os
from collections.abc import Container
from contextlib import suppress
from functools import partial

from arcade.scores import folder

_MOST_BYTES = 2**20  # This holds about 30,000 guests. One older file is kept too.


class GuestList:
    def __init__(self, score_folder: str) -> None:
        self._path = os.path.join(folder.of_the_host(score_folder), "guests.txt")

    def add(self, name: str, address: str) -> None:
        opener = partial(os.open, mode=folder.HOST_FILE_MODE)
        with open(self._path, "a", encoding="utf-8", opener=opener) as file:
            file.write(f"{name} {address}\n")
            if file.tell() > _MOST_BYTES:
                os.replace(self._path, f"{self._path}.old")

    def address_of(self, names: Container[str]) -> str:
        """The address of the guest who has had these names, or "" if the list does not have it."""
        for path in (self._path, f"{self._path}.old"):
            with suppress(FileNotFoundError), open(path, encoding="utf-8") as file:
                for line in file:
                    name, _, address = line.strip().partition(" ")
                    if name in names:
                        return address
        return ""
