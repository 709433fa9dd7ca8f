"""Dealing a new game: choosing its seed, which is random, chosen by the player, or the day's."""

import os
from contextlib import suppress
from datetime import date
from zlib import crc32

from arcade import games
from arcade.core.clock import local_date, utc_timestamp
from arcade.kit.mode import ranking_of, table_labels, with_usual_values
from arcade.kit.setup import SEEDS_A_DAY, GameSetup

_CHECKSUMS = 2**32


def daily_seed(setup: GameSetup, day: str) -> int:
    """The day followed by a checksum of the table's name, so each table has its own seed."""
    mode = games.mode_of(setup)
    labels = ranking_of(mode, setup).name_word, *table_labels(mode, setup)
    name = games.table_name(setup.game, setup.mode, labels, day if setup.deal == "daily" else "")
    return day_as_a_number(day) * SEEDS_A_DAY + crc32(name.encode())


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
    """The title of the daily game with this seed. For unusual options, only name the day."""
    day = day_of_seed(seed)
    setups = [
        GameSetup(definition.name, mode.name, mode.rules, 0, with_usual_values(mode, {}), "daily")
        for definition in games.every()
        for mode in definition.modes
    ]
    with suppress(ValueError):  # A seed can look like 31 February.
        setups += games.daily_setups(date.fromisoformat(day).toordinal())
    for setup in setups:
        if daily_seed(setup, day) == seed:
            return f"the daily {games.title_of(setup).name} of {day}"
    return f"a daily game of {day}"


def dealt(wanted: GameSetup, day: str = "") -> GameSetup:
    """A new game of this kind, with its seed, date and id. A daily game is today's by default."""
    setup = wanted._replace(date=utc_timestamp(), id=os.urandom(12).hex())
    if setup.deal == "daily":
        return setup._replace(seed=daily_seed(setup, day or local_date()))
    if setup.deal == "random":
        return setup._replace(seed=int.from_bytes(os.urandom(6)))
    return setup
