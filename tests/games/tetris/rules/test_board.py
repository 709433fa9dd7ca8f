import pytest

from arcade.games.tetris import Board, Piece
from arcade.games.tetris.rules.board import SHAPES, spawned
from tests.support.games import picture_of, scene_from, side_by_side

TURNS = {
    "in the open": ("T", 0, 1, """
        ....o.....  ....o.....
        ...ooo....  ....oo....
        ..........  ....o....."""),
    "off the left wall": ("T", 1, 1, """
        o.........  ..........
        oo........  ooo.......
        o.........  .o........"""),
    "off the floor": ("T", 0, -1, """
        ..........  .....o....
        ....o.....  ....oo....
        ...ooo....  .....o...."""),
    "an I off the right wall": ("I", 1, -1, """
        .........o  ..........
        .........o  ......oooo
        .........o  ..........
        .........o  .........."""),
    "an I off the floor": ("I", 0, 1, """
        ..........  ......o...
        ..........  ......o...
        ..........  ......o...
        ...oooo...  ......o..."""),
    "the last kick, into a triple": ("T", 0, 1, """
        ##o.......  ##........
        #ooo......  #.........
        #.########  #o########
        #..#######  #oo#######
        #.########  #o########"""),
    "a half turn rises one row": ("T", 0, 2, """
        ....o.....  ...ooo....
        ...ooo....  ....o....."""),
    "an O stays": ("O", 0, 1, """
        oo#.......  oo#.......
        oo#.......  oo#......."""),
}  # fmt: skip


@pytest.mark.parametrize(("shape", "rotation", "turns", "pictures"), TURNS.values(), ids=TURNS)
def test_turns(shape, rotation, turns, pictures):
    before, after = side_by_side(pictures)
    board, piece = scene_from(before, shape, rotation)
    assert picture_of(board, board.rotate(piece, turns), len(after)) == after


def test_a_turn_with_no_room_is_refused():
    board, piece = scene_from("####.##### " * 3 + "####o##### " * 4, "I", 1)
    assert board.rotate(piece, 1) is None
    assert board.rotate(piece, -1) is None


@pytest.mark.parametrize("shape", SHAPES)
def test_pieces_spawn_flat_side_down_above_the_middle(shape):
    xs, ys = zip(*spawned(shape).cells, strict=True)
    assert (min(xs), max(xs)) == {"I": (3, 6), "O": (4, 5)}.get(shape, (3, 5))
    assert min(ys) == 20 and ys.count(20) >= ys.count(21)


def test_locking_clears_rows_that_are_apart():
    before, after = side_by_side("""
        #########o  ..........
        .########o  ..........
        #########o  .#########
        ##.######o  ##.#######""")
    board, piece = scene_from(before, "I", 1)
    board, rows = board.lock(piece)
    assert (picture_of(board, None, 4), rows) == (after, (1, 3))


def test_nothing_fits_outside_the_well():
    assert not any(Board().fits(Piece("O", 0, *at)) for at in [(-1, 0), (9, 0), (0, -1), (0, 39)])


def test_a_picture_must_be_ten_wide():
    with pytest.raises(ValueError, match="10 characters"):
        Board.from_picture(["###"])
