"""When a piece locks, and when a well is lost."""

import pytest

from arcade.games.tetris.rules.board import Board
from arcade.games.tetris.rules.well import Well
from arcade.kit.game import catch_up
from tests.support.tetris.wells import place, play


def landed_t(floor):
    """It has just come down on this row, flat side down, with its centre in column 4."""
    well = place(Well(1), f"....o..... ...ooo.... .......... {floor}", "T", 0)
    return play(well, (0, "soft"))


def press(well, *actions):
    return play(well, *[(0, action) for action in actions])


def shifts(count):
    return (["left", "right"] * count)[:count]


@pytest.mark.parametrize("in_the_air", [0, 2])
@pytest.mark.parametrize(("restarts", "locks_at"), [(14, 1500), (15, 1000)])
def test_a_piece_that_was_kicked_up_locks_on_contact_only_with_no_restart_left(
    in_the_air, restarts, locks_at
):
    well = press(landed_t("#########."), *shifts(restarts - 2 - in_the_air), "half", "half")
    assert not press(well, *shifts(in_the_air)).is_grounded
    catch_up(well, locks_at - 1)
    assert well.figures["pieces"] == 0
    catch_up(well, locks_at)
    assert well.figures["pieces"] == 1


def test_a_turn_down_to_a_new_lowest_row_gives_the_restarts_back():
    well = press(landed_t("###.#####."), *shifts(15), "cw")
    assert min(y for _, y in well.piece.cells) == 0
    assert (well.figures["pieces"], well.due()) == (0, 500)


def test_a_piece_that_slides_off_a_ledge_falls_at_the_pace_of_gravity():
    well = place(Well(1), "oo........ oo........ .......... #.........", "O", 0)
    play(well, (0, "soft"), (300, "right"))
    assert well.due() == 1300


@pytest.mark.parametrize(("height", "outcome"), [(19, "running"), (20, "lost")])
def test_a_flat_piece_loses_only_if_it_locks_wholly_above_the_well(height, outcome):
    well = place(Well(1), ".o........ ooo....... " + "#......... " * height, "T", 0)
    assert press(well, "drop").outcome == outcome


def test_garbage_loses_only_once_it_pushes_the_stack_past_the_top():
    well = Well(1)
    well.board = Board.from_picture(["#........."] * 39)
    well.add_garbage(100, 5)
    assert well.outcome == "running"
    well.add_garbage(200, 5)
    assert (well.outcome, well.ended_ms) == ("lost", 200)


def test_a_piece_can_shift_into_neither_the_wall_nor_the_stack():
    well = place(Well(1), "oo........ oo........", "O", 0)
    assert (well.can_shift(-1), well.can_shift(1)) == (False, True)
    place(well, "oo........ oo#.......", "O", 0)
    assert not well.can_shift(1)
