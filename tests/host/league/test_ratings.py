"""What players can count on, whatever matches a league has."""

import math
import random
from itertools import combinations
from statistics import correlation

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from arcade.core.progress import unreported
from arcade.host.league import rating
from arcade.host.league.league import League
from tests.support.players import league_of, result_of

NAMES = "ada", "bob", "cy", "dee", "eve", "fay", "gus", "hal"
HAIR = 1e-3  # of a rating point, which is more than a fit is out by


@st.composite
def matches(draw, names=NAMES):
    """Free-for-alls with shared places, and team matches in which some give up."""
    size = draw(st.sampled_from([size for size in (1, 1, 2, 3) if 2 * size <= len(names)]))
    count = draw(st.integers(2, min(len(names) // size, 4 if size > 1 else 8)))
    players = iter(draw(st.permutations(names)))
    sides = []
    for number in range(count):
        marks = [draw(st.sampled_from(["", "", "!"])) if seat else "" for seat in range(size)]
        shares = draw(st.sampled_from(["", "", "="])) if number else ""
        sides.append(shares + " ".join(next(players) + mark for mark in marks))
    return tuple(sides)


# A match can be repeated many times, as between two who play every day.
histories = st.lists(st.tuples(matches(), st.sampled_from([1, 1, 2, 40])), max_size=12).map(
    lambda counted: [match for match, count in counted for _ in range(count)]
)
many = settings(max_examples=150, deadline=None)


def exact(*played):
    """Ratings before they are rounded."""
    table = league_of(*played).table("tetris")
    return {name: table.ratings.of(name) for name in {*NAMES, *table.rows}}


def rows(*played):
    return league_of(*played).rows("tetris")


def standing(*played):
    return [row.player + "*" * row.is_new for row in rows(*played)]


@pytest.fixture(autouse=True)
def today(set_time):
    set_time("2026-01-03 12:00")


@many
@given(st.lists(st.sampled_from([("x", "y"), ("y", "x"), ("x", "=y")]), min_size=1), histories)
def test_of_two_who_play_only_each_other_the_one_with_more_wins_is_higher(duels, others):
    pair = [row for row in rows(*duels, *others) if row.player in "xy"]
    assert pair[0].won >= pair[1].won
    assert (pair[0].rating > pair[1].rating) == (pair[0].won > pair[1].won)


@many
@given(matches(), st.integers(0, 30))
def test_among_equals_a_better_place_never_earns_less(match, rounds):
    history = [(one, f"={other}") for one in NAMES for other in NAMES if one < other] * rounds
    result, ratings = result_of(*match), exact(*history, match)
    order = sorted(zip(result.outcome.placings, result.players, strict=True), key=lambda p: p[0][1])
    stayed = [(placing, ratings[player]) for placing, player in order if not placing.gave_up]
    for placing, own in stayed:
        worse = [theirs for other, theirs in stayed if other.place > placing.place]
        assert all(own > theirs for theirs in worse)


@many
@given(histories, st.permutations(NAMES), st.integers(2, 8), st.data())
def test_a_player_never_earns_less_by_finishing_one_place_higher(history, order, seats, data):
    lower = data.draw(st.integers(1, seats - 1))
    passed = [*order[: lower - 1], order[lower], order[lower - 1], *order[lower + 1 : seats]]
    player = order[lower]
    assert exact(*history, passed)[player] > exact(*history, order[:seats])[player] - HAIR


@many
@given(histories, matches())
def test_a_win_never_lowers_a_rating_and_last_place_never_raises_it(history, match):
    before, after, result = exact(*history), exact(*history, match), result_of(*match)
    scorers = {one for one, _, _ in result.outcome.points}
    for number, player in enumerate(result.players):
        if result.outcome.results[number] == "won":
            assert after[player] > before[player] - HAIR
        if number not in scorers:
            assert after[player] < before[player] + HAIR


@many
@given(histories, matches())
def test_giving_up_is_a_loss_and_a_worse_one_than_playing_on(history, match):
    result = result_of(*match)
    for player, placing in zip(result.players, result.outcome.placings, strict=True):
        if placing.gave_up:
            played_on = [side.replace(f"{player}!", player) for side in match]
            assert exact(*history, match)[player] < exact(*history, played_on)[player] + HAIR
            row = league_of(match).table("tetris").rows[player]
            assert (row.won, row.lost) == (0, 1) and row.rating < 1500


@many
@given(histories, st.randoms(use_true_random=False))
def test_the_same_matches_give_the_same_league_in_any_order_and_any_batches(history, chance):
    results = [result_of(*sides, number=number) for number, sides in enumerate(history)]
    whole, league = League(results), League()
    chance.shuffle(results)
    while results:
        cut = chance.randint(1, len(results))
        league, results = League(results[:cut], league), results[cut:]
    for month in ("", "2026-01"):
        assert league.rows("tetris", month) == whole.rows("tetris", month)


@many
@given(histories, st.lists(st.lists(st.sampled_from("pqrs"), min_size=1, unique=True), min_size=1))
def test_beating_keys_that_play_nobody_else_leaves_a_player_new(history, wins):
    farmed = [("farmer", *keys) for keys in wins * 12]
    table = rows(*history, *farmed)
    assert all(row.is_new for row in table if row.player not in NAMES)
    assert [row.is_new for row in table] == sorted(row.is_new for row in table)
    assert exact(*history, *farmed)["farmer"] > 1650  # the rating itself is not bent


def plain_fit(duels):
    """The usual slow iteration for the model, as a reference. A duel has a winner and a weight."""
    odds = dict.fromkeys(NAMES, 1.0)
    for _ in range(400):
        for name in NAMES:
            won = 2 + sum(weight for winner, _, weight in duels if winner == name)
            own = [(one, other, weight) for one, other, weight in duels if name in (one, other)]
            pace = sum(weight / (odds[one] + odds[other]) for one, other, weight in own)
            odds[name] = won / (pace + 4 / (odds[name] + 1))
    return {name: 1500 + 400 * math.log10(odds[name]) for name in NAMES}


@pytest.mark.parametrize("has_own_fits", [True, False])
def test_the_ratings_are_those_of_the_usual_iteration(monkeypatch, has_own_fits):
    monkeypatch.setattr(rating, "MOST_PLAYERS_WITH_OWN_FITS", len(NAMES) - (not has_own_fits))
    chance = random.Random(1)
    history = [chance.sample(NAMES, chance.randint(2, 5)) for _ in range(30)]
    for name, fitted in exact(*history).items():
        duels = [
            (*pair, 1 / (len(order) - 1))
            for order in history
            for pair in combinations(order, 2)
            if name in pair or name not in order or not has_own_fits
        ]
        assert fitted == pytest.approx(plain_fit(duels)[name], abs=0.01)


def test_a_win_does_not_cost_anything_when_the_winners_rival_comes_last():
    history = [("ada", "bob"), ("bob", "ada")] * 15 + [("ada", "bob", "cy", "dee", "eve")] * 6
    assert exact(*history, ("ada", "cy", "dee", "eve", "bob"))["ada"] > exact(*history)["ada"] + 1


def test_resigning_a_lost_team_match_is_an_ordinary_loss():
    assert exact(("ada bob", "cy dee!")) == exact(("ada bob", "cy dee"))
    assert exact(("ada bob!", "cy dee"))["cy"] < 1490
    assert set(exact(("ada! bob!", "=cy! dee!")).values()) == {1500}


def test_seven_wins_and_then_three_losses():
    table = rows(*[("ada", "bob")] * 7, *[("bob", "ada")] * 3)
    assert [row[:4] for row in table] == [("ada", 1560, 7, 3), ("bob", 1440, 3, 7)]


def test_two_who_share_first_place_gain_more_than_the_third():
    table = rows(("ada", "=bob", "cy", "dee", "eve"))
    assert [row.rating - 1500 for row in table] == [50, 50, 0, -33, -67]
    assert [(row.won, row.drawn, row.lost) for row in table[1:3]] == [(0, 1, 0), (0, 0, 1)]


def test_one_match_does_not_put_a_newcomer_above_a_player_with_sixty():
    sixty = [("ada", "bob")] * 31 + [("bob", "ada")] * 29
    assert standing(*sixty, ("cy", "ada")) == ["ada", "bob", "cy*"]
    assert rows(*sixty, ("cy", "ada"))[2].rating > rows(*sixty, ("cy", "ada"))[0].rating


def test_a_player_is_new_for_ten_matches():
    assert standing(("bob", "ada"), *[("ada", "bob")] * 8) == ["ada*", "bob*"]
    assert standing(("bob", "ada"), *[("ada", "bob")] * 9) == ["ada", "bob"]


def test_somebody_who_always_loses_is_not_listed_above_the_one_who_beats_them():
    assert standing(*[("ada", "bob")] * 30) == ["ada*", "bob*"]
    assert standing(*[("ada", "bob"), ("cy", "bob")] * 10) == ["ada", "cy", "bob"]


def test_a_group_that_always_plays_together_gets_established():
    assert standing(*[("ada", "bob", "cy")] * 9, ("bob", "ada", "cy")) == ["ada", "bob", "cy"]
    teams = [("ada bob", "cy dee")] * 9
    assert standing(*teams, ("cy dee", "ada bob")) == ["ada", "bob", "cy", "dee"]
    assert standing(*teams, *teams) == ["ada*", "bob*", "cy*", "dee*"]


def test_finishing_ahead_of_somebody_makes_a_real_opponent_even_without_a_win():
    assert standing(*[("ada", "dee", "cy"), ("bob", "dee", "cy")] * 10)[:3] == ["ada", "bob", "dee"]


def test_a_merge_that_reverses_a_long_record_is_fitted_from_the_old_ratings():
    wins, losses = [result_of("ada", "bob")] * 3000, [result_of("bob", "ada")] * 3000
    assert [row.rating for row in League(losses, League(wins)).rows("tetris")] == [1500, 1500]


def test_a_league_that_stays_up_follows_the_calendar(set_time):
    days = "2026-01-02", "2025-06-01", "2026-05-01"
    now, old, future = ([result_of("ada", "bob", day=day)] for day in days)
    league = League(now + old + future)
    assert league.rows("tetris", "2025-06")[0].won == 1
    assert League(old, league).rows("tetris", "2025-06")[0].won == 2
    set_time("2026-05-01 12:00")
    assert League(future, league).rows("tetris", "2026-05")[0].won == 2
    league = League(future + old)
    assert league.active_rows("tetris")
    set_time("2026-08-01 12:00")
    assert not league.active_rows("tetris")


def test_a_few_real_matches_do_not_make_farmed_ones_count():
    real = [("ada", "bob"), ("bob", "ada")] * 5 + [("cy", "ada"), ("bob", "cy")]
    table = rows(*real, *[("cy", f"key {number}") for number in range(20)])
    assert [(row.player, row.is_new) for row in table[1:3]] == [("ada", False), ("cy", True)]


def test_groups_that_seldom_meet_are_still_fitted_exactly():
    chain = [(str(number), str(number + 1)) for number in range(30)]
    ratings = exact(*chain * 300)
    assert all(abs(ratings[str(n)] + ratings[str(30 - n)] - 3000) < HAIR for n in range(31))
    assert [ratings[str(n)] for n in range(31)] == sorted(ratings[str(n)] for n in range(31))[::-1]


@pytest.mark.parametrize("seed", range(3))
def test_an_offices_month_puts_people_in_the_order_of_their_strength(seed):
    chance, skills = random.Random(seed), {name: n / 2 for n, name in enumerate(NAMES)}
    results = []
    for number in range(300):
        seats = chance.choice([2, 2, 2, 3, 5, 4])
        players = chance.sample(NAMES, seats)
        sides = [players[:2], players[2:]] if seats == 4 else [[one] for one in players]
        luck = {one: skills[one] - math.log(chance.expovariate(1)) for one in players}
        sides.sort(key=lambda side: -sum(map(luck.get, side)))
        results.append(result_of(*map(" ".join, sides), number=number))
    league = League(results)
    table = league.rows("tetris")
    assert correlation([skills[row.player] for row in table], [row.rating for row in table]) > 0.95
    league.work_out_changes(results, unreported)
    for match in results:
        for player, result in zip(match.players, match.outcome.results, strict=True):
            before, after = league.known_changes[match.uid][player]
            assert result != "won" or after >= before
