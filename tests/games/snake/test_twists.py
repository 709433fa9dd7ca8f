"""Several fruit, growing walls and portals, alone and mixed."""

from itertools import combinations, product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from arcade.draw.look import Appearance
from arcade.games.snake.rules.arena import HEADINGS, OPPOSITE
from arcade.kit.game import Rng
from arcade.replay.log import parse
from arcade.replay.recorder import verify
from arcade.scores.table_id import ScoreTableId
from tests.support.games import DATA, drawn, finished, recorder_of, setup_of
from tests.support.snake.views import LOOKS, Shown

ALL = {"fruit": 3, "walls": "on", "portals": "on"}


def game_with(mode="normal", **options):
    return recorder_of("snake", mode, options=options).game


def feed(game):
    """Put a plain fruit in the head's way, and step."""
    game.fruits[0] = (game.arena.step(game.body[-1], game.heading),)
    game.tick()


def steps_between(arena, one, other):
    sides = zip(one, other, (arena.width, arena.height), strict=True)
    gaps = [(abs(a - b), side) for a, b, side in sides]
    return sum(min(gap, side - gap) if arena.wraps else gap for gap, side in gaps)


def reachable(arena, start, without=None):
    seen, queue = {start, without}, [start]
    while queue:
        new = set(arena.neighbours(queue.pop())) - seen
        seen |= new
        queue += new
    return seen - {without}


def assert_every_cell_has_two_ways_out(arena, near):
    """No one cell `near` a new wall, if a body lay on it, would cut the rest apart."""
    cells = set(arena.cells())
    for cell in cells.intersection(product(*[range(at - 1, at + 2) for at in near])):
        assert reachable(arena, next(iter(cells - {cell})), cell) == cells - {cell}


def assert_a_head_can_leave(arena, portal):
    for way in HEADINGS:
        cell = portal
        for _ in range(3):
            cell = arena.step(cell, way)
            assert cell


@settings(max_examples=120)
@given(
    seed=st.integers(0, 2**63 - 1),
    mode=st.sampled_from(["normal", "wrap"]),
    size=st.tuples(st.integers(4, 20), st.integers(4, 12)),
    fruit=st.sampled_from([1, 3, 5]),
    twists=st.sampled_from([["walls"], ["portals"], ["walls", "portals"], []]),
)
def test_no_twist_puts_food_out_of_reach_or_a_danger_near_the_head(seed, mode, size, fruit, twists):
    options = {"size": "{}x{}".format(*size), "fruit": fruit} | dict.fromkeys(twists, "on")
    recorder = recorder_of("snake", mode, bot=True, seed=seed, options=options)
    game, walls, portals = recorder.game, frozenset(), {}
    while not recorder.over and game.steps < 600:
        arena, head, food = game.arena, game.body[-1], game.food_cells
        assert food and len(set(food)) == len(food)
        assert {*game.body, *arena.obstacles}.isdisjoint(food)
        assert arena.obstacles.isdisjoint(game.body)
        for new in (arena.obstacles - walls) | (game.portals.keys() - portals):
            assert steps_between(arena, head, new) > 3
        for wall in arena.obstacles - walls:
            assert_every_cell_has_two_ways_out(arena, wall)
        for portal in game.portals:
            assert_a_head_can_leave(arena, portal)
        assert all(steps_between(arena, *two) > 3 for two in combinations(game.portals, 2))
        walls, portals, eaten = arena.obstacles, game.portals.copy(), game.fruit
        recorder.advance(game.due())
        if game.fruit > eaten:  # a new portal may take the cell of the one that was entered
            portals = {one: to for one, to in portals.items() if game.body[-1] not in (one, to)}


@pytest.mark.parametrize("count", [1, 3, 5])
def test_so_many_fruit_lie_about_and_only_the_eaten_one_moves(count):
    game = game_with(fruit=count)
    others = game.food_cells[1:]
    feed(game)
    assert len(set(game.food_cells)) == count and game.food_cells[1:] == others
    assert (game.score, len(game.body)) == (10, 4)


@pytest.mark.parametrize("mode", ["normal", "wrap"])
def test_with_five_fruit_the_bot_still_fills_the_board(mode):
    for seed in range(5):
        options = {"size": "8x6", "fruit": 5}
        game = finished("snake", mode, 10**6, seed=seed, options=options).game
        assert (game.outcome, len(game.body)) == ("won", 48)


def test_every_second_fruit_leaves_a_wall():
    game, counts = game_with(walls="on"), []
    for _ in range(6):
        feed(game)
        counts.append(len(game.arena.obstacles))
    assert counts == [0, 1, 1, 2, 2, 3]


@pytest.mark.parametrize("mode", ["normal", "wrap", "sprint"])
def test_a_grown_wall_kills(mode):
    game = game_with(mode, walls="on")
    feed(game)
    feed(game)
    ((x, y),) = game.arena.obstacles
    game.body[-1] = x - 1, y
    game.tick()
    assert game.outcome == "lost"


@pytest.mark.parametrize("way", ["right", "up", "down"])
def test_the_head_comes_out_of_the_other_portal_going_the_same_way(way):
    game = game_with(portals="on")
    neck, entry = game.body[-1], game.arena.step(game.body[-1], way)
    game.fruits = [(entry, (30, 5))]
    game.act(0, way)
    game.tick()
    assert list(game.body)[-2:] == [neck, (30, 5)] and entry not in game.body
    assert (game.fruit, len(game.body), len(game.portals)) == (1, 4, 2)
    game.act(0, OPPOSITE[way])
    game.tick()
    assert game.body[-1] == game.arena.step((30, 5), way)


def test_each_of_several_fruit_is_a_pair_and_a_board_with_no_room_has_plain_ones():
    assert [len(fruit) for fruit in game_with(fruit=5, portals="on").fruits] == [2] * 5
    assert [len(fruit) for fruit in game_with(fruit=3, portals="on", size="6x6").fruits] == [1] * 3


@pytest.mark.parametrize("mode", ["normal", "wrap", "sprint"])
def test_each_mix_has_a_table_of_its_own_and_the_bot_plays_it(mode):
    mixes = [dict(some) for count in range(4) for some in combinations(ALL.items(), count)]
    assert len({ScoreTableId.of(setup_of("snake", mode, options=mix)) for mix in mixes}) == 8
    for mix in mixes:
        recorder = recorder_of("snake", mode, bot=True, options=mix)
        while not recorder.over and recorder.game.fruit < 25:
            recorder.advance(recorder.game.due())
        assert recorder.game.fruit == 25, mix


@LOOKS
@pytest.mark.parametrize("size", [(40, 12), (50, 24), (80, 24), (160, 44)])
@pytest.mark.parametrize("mode", ["normal", "wrap"])
def test_a_view_that_skips_steps_shows_the_same_as_a_fresh_one(mode, size, look):
    recorder = recorder_of("snake", mode, bot=True, options={**ALL, "size": "19x10"})
    follower, rng = Shown(recorder.game, size, look), Rng(1)
    while not recorder.over and recorder.game.fruit < 20:
        recorder.advance(now := recorder.log.clock + rng.choice([160, 160, 900]))
        follower.view.draw(now)
        assert Shown(recorder.game, size, look, now).everything == follower.everything
    assert len(recorder.game.arena.obstacles) > 5


@pytest.mark.parametrize(
    "look",
    [Appearance(), Appearance(colours=8), Appearance(True, "mono"), Appearance(theme="mono")],
)
@pytest.mark.parametrize("size", [(41, 14), (80, 24), (160, 44)])
def test_the_pairs_can_be_told_apart_at_every_size(size, look):
    game = game_with(fruit=5, portals="on")
    game.fruits = [((4 + 6 * number, 4), (4 + 6 * number, 14)) for number in range(5)]
    shown = Shown(game, size, look)

    def seen(cell):
        rows = shown.cell(*cell)
        return rows if look.shaded else tuple(char for row in rows for char, _ in row)

    assert all(seen(one) == seen(other) for one, other in game.fruits)
    assert len({seen(one) for one, _ in game.fruits}) == 5


def test_a_wall_shows_where_the_tail_was_at_the_last_frame():
    game = game_with(walls="on")
    follower, tail = Shown(game, (80, 24)), game.body[0]
    game.tick()
    game.arena = game.arena._replace(obstacles=frozenset({tail}))
    follower.view.draw(0)
    assert follower.everything == Shown(game, (80, 24)).everything


def test_in_ascii_one_pair_looks_like_any_food():
    assert drawn(recorder_of("snake", "normal", options={"portals": "on"})).count("()") == 2


@pytest.mark.parametrize("name", ["normal", "wrap", "sprint"])
def test_a_recorded_game_with_twists_still_gives_its_result(name):
    log = parse((DATA / "twists" / f"{name}.log").read_bytes())
    assert log.setup.options.keys() >= {"fruit", "walls", "portals"}
    assert verify(log).figures["fruit"] >= 25
