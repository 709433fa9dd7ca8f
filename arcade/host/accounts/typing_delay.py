"""Telling a visitor, once, that their ssh delays every key, and how to stop that.

From version 9.5, OpenSSH's client sends keys only every 20 ms, to hide the rhythm of passwords. A
server can see the client's version, but not whether this is turned off.
"""

import os
import re
from collections import deque
from contextlib import suppress

from arcade.core.files import file_name_for

TIP = (
    "your version of ssh delays each key by up to 20 ms",
    "to play without that delay, use `ssh -o ObscureKeystrokeTiming=no`",
)
_FIRST_VERSION = (9, 5)
_GUESTS_REMEMBERED = 10_000


def delays_keys(client_version: str) -> bool:
    """`client_version` is such as "SSH-2.0-OpenSSH_9.6p1 Ubuntu-3"."""
    found = re.search(r"OpenSSH_(?:for_Windows_)?(\d{1,3})\.(\d{1,3})", client_version)
    return found is not None and (int(found[1]), int(found[2])) >= _FIRST_VERSION


class TypingDelayTips:
    """Remembers who has had the tip. Each SSH key has it once, as each machine needs the option."""

    def __init__(self, host_folder: str) -> None:
        self._folder = os.path.join(host_folder, "tips")
        self._guests_addresses: deque[str] = deque(maxlen=_GUESTS_REMEMBERED)

    def is_first_for(self, fingerprint: str | None, address: str) -> bool:
        """Note that the visitor gets the tip now, and return whether that is the first time."""
        if not fingerprint:
            if address in self._guests_addresses:
                return False
            self._guests_addresses.append(address)
            return True
        with suppress(OSError):  # With a full disk, no tip is better than the same tip every time.
            os.makedirs(self._folder, exist_ok=True)
            open(os.path.join(self._folder, file_name_for(fingerprint)), "x").close()
            return True
        return False
