from copy import deepcopy

import pytest

from arcade.games.tetris.bots.keys import press_all
from arcade.games.tetris.openers.build import Build, next_move
from arcade.games.tetris.openers.shapes import OPENERS, Opener, places_in
from arcade.games.tetris.openers.well import OpenerWell
from arcade.games.tetris.rules.board import FORMS, SHAPES
from arcade.games.tetris.rules.goal import Goal
from arcade.replay.log import parse
from arcade.replay.recorder import Recorder
from tests.support.fake_terminal import Player
from tests.support.games import DATA
from tests.support.tetris.openers import right_presses
from tests.support.tetris.puzzles import KEY_NAMES, well_of

PAYOFFS = {
    "tki": ["T-spin Double"],
    "dt": ["T-spin Double", "T-spin Triple"],
    "pco": ["Perfect clear"],
}


def finish_a_deal(well):
    """Return the names of its clears."""
    finished, names = well.finished, []
    while well.finished == finished:
        before = well.last_clear
        press_all(well, right_presses(well))
        assert not well.slip
        if well.last_clear is not before:
            names += well.last_clear.names()
    return names


def dealt(name, queue_starts_with):
    wells = (OpenerWell(seed, OPENERS[name]) for seed in range(10**4))
    return next(well for well in wells if well.start.queue.startswith(queue_starts_with))


def play_until(player, deals):
    while well_of(player).finished < deals:
        player.keys(*[KEY_NAMES.get(press, press) for press in right_presses(well_of(player))])
    return player


@pytest.mark.parametrize("is_mirrored", [False, True])
@pytest.mark.parametrize("name", OPENERS)
def test_every_place_in_a_picture_has_the_shape_of_its_letter(name, is_mirrored):
    for place in places_in(OPENERS[name].picture, is_mirrored):
        forms = [form.bits for form in FORMS[place.shape]]
        assert any(place.bits == bits << shift for bits in forms for shift in range(99))


@pytest.mark.parametrize("name", PAYOFFS)
def test_every_deal_is_of_whole_bags_and_builds_the_opener_on_either_side(name):
    well, sides, deals = OpenerWell(1, OPENERS[name]), set(), set()
    for _ in range(25):
        queue = well.start.queue
        assert all(set(queue[at : at + 7]) == set(SHAPES) for at in range(0, len(queue), 7))
        assert (well.board.rows, well.held, well.piece.shape) == ((), None, queue[0])
        sides.add(well.builds[0].is_mirrored)
        deals.add(queue)
        assert [one for one in finish_a_deal(well) if one in PAYOFFS[name]] == PAYOFFS[name]
    assert (len(sides), len(deals), well.successes) == (2, 25, 25)


def test_a_new_opener_needs_only_its_picture():
    picture = ".......J.. L..ZZ.SJJJ L...ZZSSOO LL.IIIISOO"
    well = OpenerWell(1, Opener("TKI with the J aside", "", (Goal("spin", 2),), picture))
    assert finish_a_deal(well) == ["T-spin Double"]


def test_a_wrong_piece_is_taken_back_with_its_hold_and_the_deal_is_no_success():
    well = dealt("tki", "IO")
    press_all(well, ["hold", "drop"])
    assert (well.board.rows, well.held, well.piece.shape) == ((), None, "I")
    assert well.slip == "wrong place"
    press_all(well, right_presses(well))
    finish_a_deal(well)
    finish_a_deal(well)
    assert (well.successes, well.finished) == (1, 2)


def test_a_t_that_is_dropped_without_its_spin_is_taken_back():
    well = dealt("tki", "TI")
    assert well.must_hold
    press_all(well, ["right wall", "drop"])
    assert well.slip and not well.board.rows


def test_a_move_after_which_the_perfect_clear_is_impossible_is_taken_back():
    well = OpenerWell(3, OPENERS["pco"])
    while well.builds[0].places:
        press_all(well, right_presses(well))
    built = well.board
    press_all(well, ["left wall", "drop"])
    assert (well.slip, well.board) == ("dead end", built)


@pytest.mark.parametrize("shows_outline", [False, True])
def test_the_mirror_image_is_right_too_if_the_outline_is_off(shows_outline):
    wells = (OpenerWell(seed, OPENERS["tki"]) for seed in range(100))
    well = next(well for well in wells if next_move(well.builds[1], well.start.queue))
    other = deepcopy(well)
    other.builds = [Build.of(other.opener, not well.builds[0].is_mirrored)]
    press_all(well, [] if shows_outline else ["hint"])
    while not (other.finished or well.slip):
        presses = right_presses(other)
        press_all(other, presses)
        press_all(well, presses)
    assert (well.successes, well.slip) == ((0, "wrong place") if shows_outline else (1, ""))


def test_a_spare_piece_that_tops_out_is_taken_back():
    well = dealt("tki", "TI")
    while well.builds[0].places:
        press_all(well, right_presses(well))
    side = "left wall" if well.builds[0].is_mirrored else "right wall"
    for _ in range(40):
        press_all(well, ["cw", side, "drop"])
    assert well.slip and well.outcome == "running"
    press_all(well, right_presses(well))
    assert well.finished == 1


def test_it_outlines_the_shape_shows_a_right_move_and_counts_and_times_the_deals():
    ada = Player("tetris --opener tki --seed 2").sees("TKI", "Success -", "Hold the Z", "oooo")
    ada.keys("space").sees("Wrong place", "swap with Hold").sees_no("[][][][]::")
    assert ada.screen.rpartition("\n")[0].count("<>") == 4
    play_until(ada, deals=1).sees("T-spin Double", "Success 0%", "Deals 1", "Last -")
    ada.wait(20_000).keys("h").sees_no("oooo", "Hold the", "mirror")
    began = ada.terminal.now()
    play_until(ada, deals=2)
    assert 0 < well_of(ada).last_ms <= ada.terminal.now() - began
    ada.sees("Success 50%", f"Best {well_of(ada).last_ms / 1000:.1f} s").sees_no("oooo")
    ada.keys("q")
    Player("tetris --opener tki --seed 2").keys("y").sees("Success 50%")


@pytest.mark.parametrize("size", [(40, 13), (44, 16), (80, 24), (160, 48)])
def test_it_opens_from_the_start_screen_in_any_window(size):
    ada = Player().go_to("Tetris", "opener").keys("tab", "right").sees("T-spin triple")
    ada.keys("enter").resize(*size).sees("DT cannon", "Success")
    play_until(ada, deals=1).sees("Success 100%")


def test_a_stored_session_still_gives_its_deals():
    well = Recorder(parse((DATA / "practice" / "opener-dt.log").read_bytes())).game
    assert (well.successes, well.finished, well.start.queue) == (
        2,
        3,
        "LIJZTOSZJLIOSTTIOJZSLOITJZLS",
    )
