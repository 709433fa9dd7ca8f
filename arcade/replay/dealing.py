"""Dealing a new game."""

import os
from zlib import crc32

from arcade import games
from arcade.core.clock import utc_timestamp
from arcade.core.setup import GameSetup

_SEEDS_A_DAY = 10_000_000_000  # more than a CRC-32 has values


def daily_seed(setup: GameSetup) -> int:
    """The date followed by a checksum of the table, so no two daily games share a deal."""
    title = games.title(setup.game, setup.mode, games.mode_of(setup).variant(setup))
    return day_of(setup) * _SEEDS_A_DAY + crc32(title.encode())


def day_of(setup: GameSetup) -> int:
    """The day of a game's deal, as 20261225."""
    return int(setup.date[:10].replace("-", ""))


def day_of_seed(seed: int) -> int | None:
    """The day of the daily game with this seed, if any. No random seed is as large."""
    day = seed // _SEEDS_A_DAY
    return day if len(str(day)) == len("YYYYMMDD") else None


def dealt(wanted: GameSetup) -> GameSetup:
    """A new game of this kind, with its seed, date and id."""
    setup = wanted._replace(date=utc_timestamp(), id=os.urandom(12).hex())
    if setup.deal == "daily":
        return setup._replace(seed=daily_seed(setup))
    if setup.deal == "random":
        return setup._replace(seed=int.from_bytes(os.urandom(6)))
    return setup
