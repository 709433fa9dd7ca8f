"""What all visitors share: the limits, the names, and the score folder."""

import os
import time
from collections import Counter
from contextlib import suppress
from typing import NamedTuple, Protocol

from arcade.core.safe_text import printable
from arcade.serve.known_players import players_in
from arcade.serve.names import Names
from arcade.store import folder
from arcade.store.journals import Journals

LOGIN_SECONDS = 20
PER_ADDRESS = 10
MAX_WINDOW = (600, 200)
INPUT_BYTES_A_SECOND = 4096
INPUT_BURST_BYTES = 16384


class Limits(NamedTuple):
    players: int
    per_address: int | None  # None: PER_ADDRESS, but no limit for loopback
    idle_seconds: int


class Player(Protocol):
    def dismiss(self, why: str) -> None: ...


class Host:
    def __init__(self, score_folder: str, operator: str, limits: Limits) -> None:
        self.limits = limits
        self.journals = Journals(score_folder)
        self.private = os.path.join(score_folder, "host")
        folder.make(score_folder)
        os.makedirs(self.private, 0o700, exist_ok=True)
        self.names = Names(
            os.path.join(self.private, "names.json"), lambda: {operator, *players_in(score_folder)}
        )
        self.players: set[Player] = set()
        self.connections: Counter[str] = Counter()
        self.environment = {
            "ARCADE_SCORES": score_folder,
            "ARCADE_CONFIG": os.path.join(self.private, "config.toml"),
            "ARCADE_VISITOR": "1",
        }


def log(message: str) -> None:
    announce(f"{time.strftime('%Y-%m-%dT%H:%M:%SZ', time.gmtime())} {message}")


def announce(line: str) -> None:
    with suppress(OSError):  # a closed log is no reason to end a game
        print(printable(line), flush=True)
