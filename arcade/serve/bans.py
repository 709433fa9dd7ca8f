"""Who is not let in: a key, or the guests from an address."""

import os
from contextlib import suppress

from arcade.serve import private
from arcade.serve.visitor import Visitor

_GUEST_BOOK_BYTES = 2**20  # some 30,000 guests; the book before it is kept too


class Bans:
    def __init__(self, host_folder: str) -> None:
        self._path = os.path.join(host_folder, "bans.json")
        self._guest_book = os.path.join(host_folder, "guests.txt")
        self.reload()

    def reload(self) -> None:
        self.by_name = private.read_table(self._path, "bans")  # a fingerprint, or an address

    def refuses(self, visitor: Visitor) -> bool:
        return (visitor.fingerprint or visitor.address) in self.by_name.values()

    def add(self, name: str, key_or_address: str) -> None:
        with private.locked(self._path):
            self.reload()
            private.write_table(self._path, "bans", self.by_name | {name: key_or_address})

    def lift(self, key_or_address: str) -> None:
        with private.locked(self._path):
            self.reload()
            rest = {name: ban for name, ban in self.by_name.items() if ban != key_or_address}
            private.write_table(self._path, "bans", rest)

    def note_guest(self, name: str, address: str) -> None:
        """So that a guest can be banned after they have left."""
        with open(self._guest_book, "a", encoding="utf-8", opener=private.opener) as book:
            book.write(f"{name} {address}\n")
            if book.tell() > _GUEST_BOOK_BYTES:
                os.replace(self._guest_book, f"{self._guest_book}.old")

    def address_of(self, guest: str) -> str | None:
        for path in (self._guest_book, f"{self._guest_book}.old"):
            with suppress(FileNotFoundError), open(path, encoding="utf-8") as book:
                for line in book:
                    name, _, address = line.strip().partition(" ")
                    if name == guest:
                        return address
        return None
