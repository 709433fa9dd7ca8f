"""A host's folder with no server: its players, and games stored for them."""

import itertools
import shutil
import sqlite3
from contextlib import closing
from unittest.mock import patch

from arcade.host.accounts.registry import PlayerRegistry
from arcade.host.league.league import League
from arcade.host.league.match_outcome import MatchOutcome, Placing, RoomResult
from arcade.kit.matches.match import LEAVE, from_seat
from arcade.kit.setup import Seat
from arcade.replay.checking import OTHER_BOTS
from arcade.scores import schema
from arcade.scores.entries import ScoreEntry
from arcade.scores.folder import of_this_account
from arcade.scores.store import ScoreStore
from tests.support.games import DATA, finished, keep, recorder_of, seed_of_its_date, setup_of

DAILY_SEED = seed_of_its_date(setup_of("snake", "normal", deal="daily"))


def match_between(winner, *losers, gave_up=(), **fields):
    """Each is a name or a Seat. The first's side wins, and the last seat comes second.

    The seats that `gave_up` go out first. The other losers give up too, or in teams top out.
    """
    seats = tuple(Seat(one) if isinstance(one, str) else one for one in (winner, *losers))
    recorder = recorder_of("tetris", "versus", player=seats[0].name, seats=seats, **fields)
    game, clock = recorder.game, itertools.count(100, 100)
    for seat in gave_up:
        recorder.advance(next(clock)), recorder.act(from_seat(seat, LEAVE))
    for seat in range(1, len(seats)):
        recorder.advance(next(clock))
        while game.is_in(seat) and seat not in game.allies[0] and not seats[seat].is_a_bot:
            recorder.act(from_seat(seat, "drop" if seats[seat].team else LEAVE))
    recorder.advance(next(clock) + 1000)
    return recorder


def in_teams(*teams):
    """Each is a string of names."""
    return [Seat(name, team=n) for n, names in enumerate(teams, 1) for name in names.split()]


def keep_match(scores, *names, **fields):
    recorder = match_between(*names, **fields)
    first, *others = ScoreEntry.all_of(recorder)
    return scores.add(first, recorder.log.encode(), *others).entry.id


def result_of(*sides, number=0, day="2026-01-02"):
    """A rated match. Each side is a string of names, the best first.

    A side that begins with = shares the place before it, and a name that ends in ! gave up.
    The league only compares ids, so the names serve as ids here, which makes tests easier to read.
    """
    players, placings, place = [], [], 0
    has_teams = any(" " in side for side in sides)
    for team, side in enumerate(sides, 1):
        place = place if side.startswith("=") else team
        for name in side.lstrip("=").split():
            placings.append(Placing(len(players), place, team * has_teams, name.endswith("!")))
            players.append(name.rstrip("!"))
    outcome, date = MatchOutcome(placings), f"{day}T12:00:00Z"
    return RoomResult(number, str(number), "tetris", date, day, tuple(players), outcome, True)


def league_of(*matches):
    """Each is the sides of a match, as `result_of` takes them."""
    return League([result_of(*sides, number=n) for n, sides in enumerate(matches)])


def bring_to_version(version, path):
    """Make a score file, or migrate one, as a release whose newest version was `version`."""
    steps = patch.multiple(schema, _STEPS=schema._STEPS[:version], VERSION=version)
    with steps, closing(sqlite3.connect(path, isolation_level=None)) as db:
        schema.migrate(db, db.execute("PRAGMA user_version").fetchone()[0])


def copy_the_host_of(release, path):
    """Copy a sample folder. It was made by user id 0, and becomes this account's."""
    shutil.copytree(DATA / f"host-{release}", path, dirs_exist_ok=True)
    for own in list(path.glob("*-0")):
        own.rename(of_this_account(str(path), own.name.removesuffix("-0")))


def files_in(path):
    return {file: file.read_bytes() for file in path.rglob("*") if file.is_file()}


class Folder:
    def __init__(self, path):
        (path / "host").mkdir(parents=True)
        self.path, self.scores = path, ScoreStore(str(path))

    @property
    def registry(self):
        """Each is that of a host that has just started."""
        registry = PlayerRegistry(str(self.path), reserved=["root"])
        registry.refresh()
        return registry

    def name_for(self, user_name, key):
        registry = self.registry
        if not registry.name_of(key, user_name):
            registry.admit(key, user_name)
        return registry.name_of(key, user_name)

    def play(self, user_name, key=None, **fields):
        """Without a key, on the host's own terminal."""
        name = self.name_for(user_name, key) if key else user_name
        keep(self.scores, finished(player=name, **fields))
        return name

    def play_daily(self, name, time, deal="daily"):
        self.play(name, deal=deal, seed=DAILY_SEED, date=f"2026-01-02T{time}:00Z")

    @property
    def players(self):
        return [entry.player for entry in self.scores.entries()]

    @property
    def ranked(self):
        return [entry.ranked for entry in self.scores.entries()]

    def verifies(self, cli):
        numbers = [entry.id for entry in self.scores.entries()]
        errors = [cli("replay", one, "--verify", "--scores", self.path)[2] for one in numbers]
        # A match against the bots of an earlier release verifies, but with this warning.
        assert errors and all(not error or OTHER_BOTS in error for error in errors), errors
        return True
