"""A host's folder with no server: its players, and games stored for them."""

from arcade.core.setup import Seat
from arcade.games.match import LEAVE, from_seat
from arcade.serve.registry import PlayerRegistry
from arcade.store.records import ScoreEntry
from arcade.store.scores import ScoreStore
from tests.support.games import finished, keep, recorder_of, seed_of_its_date, setup_of

DAILY_SEED = seed_of_its_date(setup_of("snake", "normal", deal="daily"))


def match_between(winner, *losers, **fields):
    """Each is a name or a Seat. All but the first give up, one after another."""
    seats = tuple(Seat(one) if isinstance(one, str) else one for one in (winner, *losers))
    recorder = recorder_of("tetris", "versus", player=seats[0].name, seats=seats, **fields)
    for seat in range(1, len(seats)):
        recorder.advance(100 * seat)
        if not seats[seat].is_a_bot:
            recorder.act(from_seat(seat, LEAVE))
    recorder.advance(1000)
    return recorder


def keep_match(scores, *names, **fields):
    recorder = match_between(*names, **fields)
    first, *others = ScoreEntry.all_of(recorder)
    return scores.add(first, recorder.log.encode(), *others).entry.id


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
        assert errors and not any(errors), errors
        return True
