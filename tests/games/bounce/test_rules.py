import pytest

from arcade.games.bounce.physics import UNIT
from arcade.games.bounce.planets import sprite
from arcade.games.bounce.rules import RADII, BounceGame
from arcade.games.bounce.view import BounceView
from arcade.kit.game import catch_up
from tests.support.contract import bounce_is_sound
from tests.support.tetris.wells import play


def crowded(seed, width=975):
    return play(BounceGame(seed), (0, f"size {width} 500"), *[(0, "add")] * 12)


def resting():
    game = BounceGame(1)
    catch_up(game, 15_000)
    return game, game.selected.x // UNIT, game.selected.y // UNIT


def test_the_earth_starts_as_in_the_original_and_rests_on_the_floor_within_15_s():
    earth = BounceGame(1).selected
    assert [value // UNIT for value in (earth.x, earth.y, earth.vx, earth.vy)] == [100, 150, 2, 4]
    game, _, y = resting()
    assert (game.due(), y) == (None, 500 - RADII["Earth"])


@pytest.mark.parametrize("width", [500, 700, 975])
@pytest.mark.parametrize("seed", range(3))
def test_a_pile_settles_with_nothing_sunk_or_lost(seed, width):
    game = crowded(seed, width)
    while game.due() and game.due() < 40_000:
        game.tick()
        bounce_is_sound(game)
    assert (game.due(), len(game.box.bodies)) == (None, 9)


@pytest.mark.parametrize("game", [BounceGame(1), crowded(1)], ids=["alone", "crowded"])
def test_without_resistance_energy_holds_for_ten_minutes(game):
    energy = play(game, (0, "resistance")).box.energy()
    for ms in range(0, 600_001, 500):
        catch_up(game, ms)
        assert abs(game.box.energy() - energy) < energy / 100
        bounce_is_sound(game)


def test_the_ball_is_picked_up_by_its_round_shape():
    assert play(BounceGame(1), (0, "grab 140 190")).held
    assert not play(BounceGame(1), (0, "grab 150 200")).held


def test_a_throw_takes_the_pointers_mean_velocity_over_100_ms():
    drags = [(400, "drag 100 150"), (450, "drag 130 140"), (500, "drag 200 100")]
    earth = play(BounceGame(1), (0, "grab 100 150"), *drags, (500, "release")).selected
    assert (earth.vx, earth.vy) == (10 * UNIT, -5 * UNIT)


@pytest.mark.parametrize("drags", [[], [(10, "drag 300 100")]], ids=["click", "stopped first"])
def test_a_still_pointer_drops_the_ball(drags):
    earth = play(
        BounceGame(1), (0, "grab 100 150"), *drags, (200 if drags else 20, "release")
    ).selected
    assert (earth.vx, earth.vy) == (0, 0)


def test_a_glancing_bat_moves_and_spins_the_ball():
    game, x, y = resting()
    play(game, (20_000, f"grab {x - 100} {y - 30}"), (20_050, f"drag {x + 20} {y - 30}"))
    assert game.selected.vx > 5 * UNIT and game.selected.spin > 0 and game.due()


def test_a_held_body_cannot_crush_another():
    game = play(crowded(1, 500), (8000, "lift"))
    for ms in range(8000, 12_000, 40):
        bounce_is_sound(play(game, (ms, "down" if ms % 80 else "left")))


def test_only_a_hard_hit_shakes_the_box():
    assert resting()[0].shaken_ms is None
    game = play(BounceGame(1), *[(0, "right")] * 4)
    catch_up(game, 1000)
    assert game.shaken_ms


def test_bodies_come_and_go_but_one_stays():
    assert len(play(crowded(1), *[(0, "remove")] * 12).box.bodies) == 1


@pytest.mark.parametrize("coloured", [True, False])
@pytest.mark.parametrize("name", RADII)
def test_spin_can_be_seen(name, coloured):
    def shape(angle):
        return [pixel if coloured else pixel[:2] for pixel in sprite(name, 8, angle, coloured)]

    assert shape(0) != shape(8)


@pytest.mark.parametrize("size", [(40, 14), (80, 24), (200, 60), (600, 200)])
def test_the_earth_rests_within_15_s_in_any_window(size):
    game = BounceGame(1)
    catch_up(play(game, (0, BounceView.fitting(*size))), 15_000)
    assert (game.due(), game.selected.y + game.selected.radius) == (None, game.box.height)
