"""What players can count on, whatever matches a league has."""

import math
import random
from statistics import correlation

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from arcade.core.progress import unreported
from arcade.store.league import League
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
    ratings = league_of(*played).table("tetris").ratings._exact
    return {name: ratings.get(name, 1500) for name in {*NAMES, *ratings}}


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
    for placing, rating in stayed:
        worse = [theirs for other, theirs in stayed if other.place > placing.place]
        # Playing on without an ally is worth more, which the test of giving up covers.
        assert "!" in "".join(match) or all(rating > theirs for theirs in worse)
        assert all(rating > ratings[player] for other, player in order if other.gave_up)


@many
@given(histories, st.permutations(NAMES), st.integers(2, 8), st.data())
def test_a_player_never_earns_less_by_finishing_one_place_higher(history, order, seats, data):
    lower = data.draw(st.integers(1, seats - 1))
    passed = [*order[: lower - 1], order[lower], order[lower - 1], *order[lower + 1 : seats]]
    player = order[lower]
    assert exact(*history, passed)[player] > exact(*history, order[:seats])[player] - HAIR


@many
@given(histories, st.permutations(NAMES))
def test_winning_a_duel_never_lowers_a_rating_and_losing_one_never_raises_it(history, order):
    before, after = exact(*history), exact(*history, order[:2])
    assert after[order[0]] > before[order[0]] - HAIR and after[order[1]] < before[order[1]] + HAIR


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


@many
@given(histories)
def test_everybody_is_expected_to_score_what_they_did(history):
    """That defines the model's best fit."""
    ratings, surplus = exact(*history) | {"imagined": 1500}, dict.fromkeys([*NAMES, "imagined"], 0)
    duels = [(name, "imagined", 0.5, 4) for name in NAMES]
    for sides in history:
        _, _, _, _, _, players, outcome, _ = result_of(*sides)
        for pairs, score in ((outcome.wins, 1), (outcome.draws, 0.5)):
            duels += [(players[a], players[b], score, 1 / (len(players) - 1)) for a, b in pairs]
    for one, other, score, weight in duels:
        unexpected = weight * (score - 1 / (1 + 10 ** ((ratings[other] - ratings[one]) / 400)))
        surplus[one], surplus[other] = surplus[one] + unexpected, surplus[other] - unexpected
    assert all(abs(points) < 1e-4 for points in surplus.values())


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
    assert (table[2].player, table[2].matches_to_go) == ("cy", 8)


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
