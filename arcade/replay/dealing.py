"""Dealing a new game."""

import os
from zlib import crc32

from arcade import games
from arcade.core.clock import local_date, utc_timestamp
from arcade.core.setup import SEEDS_A_DAY, GameSetup


def daily_seed(setup: GameSetup, day: str) -> int:
    """The day followed by a checksum of the table, so no two daily games share a deal."""
    on_that_day = setup._replace(seed=day_as_a_number(day) * SEEDS_A_DAY)
    title = games.title(setup.game, setup.mode, games.mode_of(setup).variant(on_that_day))
    return on_that_day.seed + crc32(title.encode())


def day_as_a_number(day: str) -> int:
    """For example, 20261225 for 2026-12-25."""
    return int(day.replace("-", ""))


def day_of_seed(seed: int) -> int | None:
    """The day of the daily game with this seed, if any. No random seed is as large."""
    day = seed // SEEDS_A_DAY
    return day if len(str(day)) == len("YYYYMMDD") else None


def dealt(wanted: GameSetup, day: str = "") -> GameSetup:
    """A new game of this kind, with its seed, date and id. A daily game is today's by default."""
    setup = wanted._replace(date=utc_timestamp(), id=os.urandom(12).hex())
    if setup.deal == "daily":
        return setup._replace(seed=daily_seed(setup, day or local_date()))
    if setup.deal == "random":
        return setup._replace(seed=int.from_bytes(os.urandom(6)))
    return setup
