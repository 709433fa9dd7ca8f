"""Dealing a new game: choosing its seed, which is random, chosen by the player, or the day's."""

import os
from zlib import crc32

from arcade import games
from arcade.core.clock import local_date, utc_timestamp
from arcade.kit.setup import SEEDS_A_DAY, GameSetup
from arcade.kit.view import Title

_CHECKSUMS = 2**32


def daily_seed(setup: GameSetup, day: str) -> int:
    """The day followed by a checksum of the table's title, so each table has its own seed."""
    on_that_day = setup._replace(seed=day_as_a_number(day) * SEEDS_A_DAY)
    return on_that_day.seed + crc32(str(games.table_title(on_that_day)).encode())


def day_as_a_number(day: str) -> int:
    """For example, 20261225 for 2026-12-25."""
    return int(day.replace("-", ""))


def day_of_seed(seed: int) -> str:
    """The day whose daily games can have this seed, or "". Random seeds are always smaller."""
    number, checksum = divmod(seed, SEEDS_A_DAY)
    digits = str(number)
    year, month, day = digits[:4], digits[4:6], digits[6:]
    is_a_date = len(digits) == len("YYYYMMDD") and "01" <= month <= "12" and "01" <= day <= "31"
    return f"{year}-{month}-{day}" if is_a_date and checksum < _CHECKSUMS else ""


def title_of_deal(seed: int) -> str:
    """The title of the daily game with this seed. For a game with options, only name the day."""
    day = day_of_seed(seed)
    for definition in games.every():
        for mode in definition.modes:
            setup = GameSetup(definition.name, mode.name, mode.rules, deal="daily")
            if daily_seed(setup, day) == seed:
                return f"the daily {Title(setup.game, setup.mode).name} of {day}"
    return f"a daily game of {day}"


def dealt(wanted: GameSetup, day: str = "") -> GameSetup:
    """A new game of this kind, with its seed, date and id. A daily game is today's by default."""
    setup = wanted._replace(date=utc_timestamp(), id=os.urandom(12).hex())
    if setup.deal == "daily":
        return setup._replace(seed=daily_seed(setup, day or local_date()))
    if setup.deal == "random":
        return setup._replace(seed=int.from_bytes(os.urandom(6)))
    return setup
