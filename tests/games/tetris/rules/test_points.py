"""What spins, chains and combos are worth, and the figures that count them."""

import pytest

from arcade.games.tetris.rules.board import Board, Piece
from arcade.games.tetris.rules.classic import ClassicPiece, ClassicTetris
from arcade.games.tetris.rules.scoring import spin_of
from arcade.games.tetris.rules.well import Well
from tests.support.tetris.wells import SINGLE, TETRIS, play, points_for

T_SPIN_DOUBLE = "####o..... ###.oo#### ####o#####", "T", 1, "cw"
T_SPIN_WITH_NO_LINE = "####o..... .##.oo#### .###o#####", "T", 1, "cw"

CORNERS = {"top left": (0, 2), "top right": (2, 2), "bottom left": (0, 0), "bottom right": (2, 0)}


@pytest.mark.parametrize("open_corner", CORNERS)
@pytest.mark.parametrize(("rotation", "side"), list(enumerate(["top", "right", "bottom", "left"])))
def test_a_spin_is_a_mini_if_a_corner_on_the_pointing_side_is_open(rotation, side, open_corner):
    blocked = {cell for name, cell in CORNERS.items() if name != open_corner}
    rows = ["".join("#" if (x, y) in blocked else "." for x in range(10)) for y in (2, 1, 0)]
    spin = spin_of(Board.from_picture(rows), Piece("T", rotation, 0, 0), 0)
    assert spin == ("mini" if side in open_corner else "full")


def test_a_t_spin_and_a_tetris_are_back_to_back_either_way_round():
    well = Well(1)
    assert points_for(well, *T_SPIN_DOUBLE) == 1200
    assert points_for(well, TETRIS, "I", 1) == 1200 + 50
    assert points_for(well, *T_SPIN_DOUBLE) == 1800 + 100
    assert type(well.score) is int  # a log's end line holds it


def test_a_t_spin_with_no_line_earns_no_combo_and_starts_no_chain():
    well = Well(1)
    assert points_for(well, SINGLE, "I", 0) == 100
    assert points_for(well, *T_SPIN_WITH_NO_LINE) == 400
    assert points_for(well, TETRIS, "I", 1) == 800


def test_each_clear_is_counted_under_its_own_kind():
    well = Well(1)
    for clear in [(SINGLE, "I", 0), (SINGLE, "I", 0), T_SPIN_DOUBLE, ("#########o " * 4, "I", 1)]:
        points_for(well, *clear)
    kinds = "singles", "doubles", "tetrises", "t_spins", "perfect_clears", "lines"
    assert [well.figures[kind] for kind in kinds] == [2, 0, 1, 1, 1, 8]


def test_the_keys_of_a_piece_that_is_held_count_too():
    actions = "drop", "left", "hold", "cw", "soft", "drop"
    well = play(Well(1), *[(0, action) for action in actions])
    assert well.figures["keys"] == len(actions)


def test_a_classic_game_ends_on_the_gravity_step_that_locks_its_last_piece():
    game, pieces = ClassicTetris(1), 0
    while game.due() is not None and game.due() < 600_000:
        now = game.due()
        pieces += not game.can_fall()
        game.tick()
    assert game.status() == (0, "lost", {"lines": 0, "pieces": pieces}) and game.ended_ms == now


def test_a_classic_piece_can_slide_along_the_floor_up_to_the_wall():
    game = ClassicTetris(1)
    game.block = ClassicPiece("O", 0, -1, 25)
    assert (game.can_shift(-1), game.can_shift(1), game.can_fall()) == (False, True, False)
