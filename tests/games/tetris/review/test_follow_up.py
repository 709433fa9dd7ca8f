"""Following a piece, and the holes under it, through what the player did next."""

import pytest

from arcade.games.tetris.bots.moves import Move
from arcade.games.tetris.history import placed_pieces
from arcade.games.tetris.review import verdict
from arcade.games.tetris.review.lines import covered_by, line_of, paid_off, pieces_to_repair, way_in
from arcade.games.tetris.rules.finesse import actions_for
from tests.support.games import scene_from
from tests.support.tetris.reviews import game_at, reviewed

SPARE_OS = ",".join(["right wall,drop"] * 5)


def pieces_of(position, presses, rows_waiting=0):
    game, well = game_at("versus", position, rows_waiting=rows_waiting)
    inputs = (
        (600, f"1 {action}")
        for press in presses.split(",")
        for action in actions_for(well.board, well.piece, press)
    )
    return list(placed_pieces(game, well, inputs))


def repair_of(first, *later):
    (played,) = line_of(first, [first.move])
    assert covered_by(played)
    return pieces_to_repair(covered_by(played), played, later)


def test_a_piece_of_a_t_spins_slot_has_paid_off_and_a_piece_beside_it_has_not():
    position = "........#./###...####/####.#####||OOT"
    beside, roof, t = pieces_of(position, "right wall,drop,right,drop,ccw,floor,ccw,drop")
    assert t.clear.names() == ["T-spin Double"]
    assert paid_off(roof, [t]) and not paid_off(beside, [roof, t]) and not paid_off(roof, [])


def test_a_piece_before_a_perfect_clear_is_not_blamed_even_if_there_was_a_quicker_one():
    position, slow = "###....###|I|OJLIOTSZIJL", "left,drop"
    assert "a perfect clear was there" in reviewed("versus", position, slow)[0].words
    rest = (
        "left wall,drop,hold,left,left,drop,hold,right wall,drop,right,drop,hold,right,right,drop"
    )
    assert reviewed("versus", position, f"{slow},{rest}") == []


def test_an_overhang_that_a_piece_slides_under_was_planned():
    position, roof = "#........./#.........||IOOOOOO", "left wall,drop"
    waited = f"{roof},{SPARE_OS},floor,left wall,drop"
    assert repair_of(*pieces_of(position, waited)) == 6  # One column is still covered.
    assert repair_of(*pieces_of("##......../##........||IOOOOOO", waited)) is None


def test_a_hole_is_followed_as_garbage_lifts_it():
    first, *later = pieces_of("####.#####||IOOOOOO", f"drop,{SPARE_OS}", rows_waiting=3)
    assert len(later[0].board.rows) == 5 and repair_of(first, *later) == 5


def test_no_move_that_paid_off_is_blamed(monkeypatch):
    assert reviewed("sprint", "####.#####/####.#####||IOJLTS", "drop")
    monkeypatch.setattr(verdict, "paid_off", lambda piece, later: True)
    assert not reviewed("sprint", "####.#####/####.#####||IOJLTS", "drop")


@pytest.mark.parametrize(
    ("picture", "shape", "rotation", "way"),
    [
        ("oo#....... oo#.......", "O", 0, ""),
        ("##........ oo........ oo........", "O", 0, "tuck"),
        ("####oo#### ###oo#####", "S", 0, "spin"),
    ],
)
def test_it_tells_a_tuck_from_a_spin(picture, shape, rotation, way):
    board, piece = scene_from(picture, shape, rotation)
    assert way_in(board, Move(piece)) == way
