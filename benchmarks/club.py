"""A score folder as a club would fill it: every mode, daily games, and matches in rooms.

The rows are copies of a few real games, with other players, dates and scores. So the folder is
quick to make, but only game 1 agrees with its replay.
"""

import atexit
import random
import tempfile
import time
from datetime import date
from functools import cache

from arcade import games
from arcade.kit.setup import Seat
from arcade.scores.entries import ScoreEntry
from arcade.scores.store import ScoreStore
from tests.support.games import ENDING_MODES, entry_of, finished
from tests.support.players import match_between

VIEWER = "ada"  # She has played a fifth of the games.
DAY = 24 * 3600
SIZES = {"100 games": (100, 5, 30), "100,000 games": (100_000, 300, 1000)}  # with players and days


@cache
def _solo_games(game, mode, **options):
    recorder = finished(game, mode, bot_ms=120_000, options=options)
    return [entry_of(recorder)], recorder.log.encode()


@cache
def _match(seats):
    recorder = match_between(*[Seat(f"p{seat}") for seat in range(seats)])
    return ScoreEntry.all_of(recorder), recorder.log.encode()


def _daily_game(day, chance):
    setup = chance.choice(games.daily_setups(day.toordinal()))
    (entry,), log = _solo_games(setup.game, setup.mode, **setup.options)
    table = entry.table._replace(day=day.isoformat())
    return [entry._replace(table=table, deal="daily")], log


def _rows(count, names, days, match_share):
    chance, began = random.Random(1), time.time() - days * DAY
    (first,), log = _solo_games("tetris", "ultra")
    yield first, log
    for number in range(1, count):
        moment = began + days * DAY * number / count
        if chance.random() < match_share:
            entries, log = _match(chance.choice([2, 2, 2, 3, 4]))
        elif chance.random() < 0.2 and moment < time.time() - DAY:
            entries, log = _daily_game(date.fromtimestamp(moment), chance)
        else:
            entries, log = _solo_games(*chance.choice(ENDING_MODES))
        players = chance.sample(names, len(entries))
        if VIEWER not in players and chance.random() < 0.2:
            players[chance.randrange(len(players))] = VIEWER
        uid, skill = chance.randbytes(12).hex(), chance.uniform(0.5, 1)
        for entry, player in zip(entries, players, strict=True):
            changes = {
                "uid": entry.uid.replace(entries[0].uid, uid),
                "player": player,
                "date": time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime(moment)),
                "seed": number,
                "score": int(entry.score * skill),
                "ms": int(entry.ms / skill),
            }
            yield entry._replace(**changes), log


def fill(folder, count, players, days, match_share=0.3):
    """Store `count` games, spread over the last `days`. Every player has an SSH key."""
    scores, names = ScoreStore(str(folder)), [VIEWER, *[f"p{n}" for n in range(1, players)]]
    scores.add_all(_rows(count, names, days, match_share))
    with scores.players(write=True) as record:
        for name in names:
            record.add_key(name, f"key of {name}")


@cache
def sample(size):
    """A folder of one of the SIZES. Copy it before changing it."""
    folder = tempfile.TemporaryDirectory()
    atexit.register(folder.cleanup)
    fill(folder.name, *SIZES[size])
    return folder.name
