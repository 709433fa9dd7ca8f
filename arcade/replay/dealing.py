"""Dealing a new game."""

import os
import time

from arcade.core.setup import Setup


def daily_seed(date: str) -> int:
    return int(date[:10].replace("-", ""))


def dealt(wanted: Setup) -> Setup:
    """A new game of this kind, with its seed, date and id."""
    date = time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime())
    seeds = {
        "random": int.from_bytes(os.urandom(6)),
        "daily": daily_seed(date),
        "chosen": wanted.seed,
    }
    return wanted._replace(seed=seeds[wanted.deal], date=date, id=os.urandom(12).hex())
