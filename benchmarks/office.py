"""An office's league, among players whose strength is known."""

import math
import random
import tempfile
import time
from statistics import correlation, median

from arcade.cli import main
from arcade.core.progress import unreported
from arcade.host.league.league import League, last_month
from arcade.kit.matches.match import LEAVE, SeatedAutoPlayer, from_seat
from arcade.kit.setup import Seat
from arcade.scores.entries import ScoreEntry
from arcade.scores.store import ScoreStore
from benchmarks.common import report
from tests.support.games import recorder_of
from tests.support.players import in_teams, result_of

# Each is played by the Snake bot of the level in their name. The number is how keen they are.
PEOPLE = {"ada15": 3, "bob13": 4, "cy11": 2, "dee9": 4, "eve7": 1, "flo5": 3, "gus3": 2, "hal1": 3}
MATCHES_A_MONTH = 300
MONTHS = 100


def sides_of_a_match(chance, keenness):
    """Most are duels, some are for three to five, and some are two against two."""
    seats, has_teams = chance.choice(
        [(2, False)] * 3 + [(n, False) for n in (3, 4, 5)] + [(4, True)]
    )
    names = {}
    while len(names) < seats:
        names[chance.choices(list(keenness), list(keenness.values()))[0]] = None
    names = list(names)
    return [" ".join(names[:2]), " ".join(names[2:])] if has_teams else names


def play(scores, sides, date, chance, gives_up=False):
    seats = tuple(in_teams(*sides) if " " in sides[0] else map(Seat, sides))
    seed = chance.getrandbits(48)
    fields = {"player": seats[0].name, "seats": seats, "date": date, "seed": seed}
    recorder = recorder_of("snake", "versus", **fields)
    for number, seat in enumerate(seats):
        level = int("".join(filter(str.isdigit, seat.name)))
        recorder.add_opponent(SeatedAutoPlayer(recorder.mode.seat_bot(seed, number, level), number))
    if gives_up:
        recorder.advance(2000)
        recorder.act(from_seat(len(seats) - 1, LEAVE))
    recorder.advance(3_600_000)
    first, *others = ScoreEntry.all_of(recorder)
    scores.add(first, recorder.log.encode(), *others)


def a_month_of_snake(folder):
    """Beside the regulars, ivy12 comes on the last day, and joe8 beats only his own keys."""
    chance, scores, own_keys = random.Random(1), ScoreStore(folder), ["keyA1", "keyB1", "keyC1"]
    with scores.players(write=True) as record:
        for name in [*PEOPLE, "ivy12", "joe8", *own_keys]:
            record.add_key(name, f"key of {name}")
    for number in range(MATCHES_A_MONTH):
        day = 1 + 28 * number // MATCHES_A_MONTH
        date = f"{last_month()}-{day:02}T12:{number % 60:02}:00Z"
        play(
            scores, sides_of_a_match(chance, PEOPLE), date, chance, gives_up=chance.random() < 0.03
        )
        if number % 10 == 0:
            play(scores, ["joe8", chance.choice(own_keys)], date, chance, gives_up=True)
    for opponent in ("hal1", "gus3", "flo5"):
        play(scores, ["ivy12", opponent], date, chance)


def simulated_months():
    """Here a result is drawn by chance, so that there can be many months."""
    correlations, wins, lowered = [], 0, 0
    for month in range(MONTHS):
        chance = random.Random(month)
        skills = {f"p{n}": chance.gauss(0, 1.1) for n in range(chance.choice([5, 8, 12, 20]))}
        keenness = {name: 0.1 + chance.expovariate(1) for name in skills}
        results = []
        for number in range(MATCHES_A_MONTH):
            form = {
                side: sum(map(skills.get, side.split())) / len(side.split())
                - math.log(chance.expovariate(1))
                for side in sides_of_a_match(chance, keenness)
            }
            results.append(result_of(*sorted(form, key=form.get, reverse=True), number=number))
        league = League(results)
        rows = [row for row in league.rows("tetris") if not row.is_new]
        correlations.append(
            correlation(*zip(*[(skills[r.player], r.rating) for r in rows], strict=True))
        )
        league.work_out_changes(results, unreported)
        for match in results:
            for player, result in zip(match.players, match.outcome.results, strict=True):
                before, after = league.known_changes[match.uid][player]
                wins += result == "won"
                lowered += result == "won" and after < before
    report(f"{MONTHS} months: median correlation of rating with strength", median(correlations))
    report("the lowest", min(correlations))
    report(f"of {wins:,} wins, those that lowered the winner's rating", lowered)


def run():
    with tempfile.TemporaryDirectory() as folder:
        began = time.perf_counter()
        a_month_of_snake(folder)
        report("playing a month of Snake", time.perf_counter() - began, "s")
        main(["league", "--month", last_month(), "--scores", folder])
    simulated_months()
