"""The name of a clear stands in the well, and a hard clear is an event."""

import pytest

from arcade.draw.look import Appearance
from arcade.games.tetris import Board
from arcade.games.tetris.views.cells import COLOURS
from arcade.games.tetris.views.stack import CALLOUT_MS
from tests.support.games import recorder_of, text_of
from tests.support.tetris.views import marks, shown
from tests.support.tetris.wells import points_for

CLEARS = {
    "Single": ("#......... oooo######", "I", 0),
    "Tetris": ("#......... #########o #########o #########o #########o", "I", 1),
    "T-spin Double": ("####o..... ###.oo#### ####o#####", "T", 1, "cw"),
}


def cleared(name):
    recorder = recorder_of("tetris", "marathon")
    points_for(recorder.game, *CLEARS[name])
    return recorder


def well_rows(canvas, view):
    board = view.board
    return ["".join(row[board.x : board.right]) for row in canvas.chars[board.y : board.bottom]]


@pytest.mark.parametrize("size", [(80, 24), (120, 35), (160, 48)])
@pytest.mark.parametrize("name", CLEARS)
def test_a_clear_is_named_once_in_the_lower_half_of_the_well_and_then_goes(name, size):
    recorder = cleared(name)
    canvas, view = shown(recorder, size)
    rows = well_rows(canvas, view)
    assert any(f" {name} " in row for row in rows[len(rows) // 2 :])
    assert text_of(canvas).count(f" {name} ") == 1 + (name == "Tetris")  # and the title
    view.draw(CALLOUT_MS)
    assert name not in "".join(well_rows(canvas, view))


@pytest.mark.parametrize(
    ("name", "colour"), [("Single", ""), ("Tetris", COLOURS["I"]), ("T-spin Double", COLOURS["T"])]
)
def test_a_hard_clear_gets_a_band_and_lights_the_walls_briefly(name, colour):
    canvas, view = shown(cleared(name))
    board = view.board
    y = board.y + next(y for y, row in enumerate(well_rows(canvas, view)) if name in row)
    assert canvas.styles[y][board.x].paper == canvas.styles[y][board.right].paper == colour
    view.draw(1000)
    assert (canvas.styles[y][board.x].paper, canvas.styles[y][board.right].paper) == (colour, "")


def test_without_animations_the_walls_stay_dark():
    canvas, view = shown(cleared("Tetris"), look=Appearance(animations=False))
    assert not canvas.styles[view.board.y][view.board.right].paper


def test_the_name_gives_way_to_the_falling_piece():
    recorder = cleared("Tetris")
    canvas, view = shown(recorder)
    while recorder.game.drop_distance:
        recorder.game.act(500, "soft")
        view.draw(500)
        piece, board = recorder.game.piece, view.board
        painted = marks(canvas, board)
        for x, y in piece.cells:
            if y < 20:
                char, style = painted[board.x + 2 * x, board.bottom - 1 - y]
                assert (char, style.paper) == ("", COLOURS[piece.shape])
    assert "» Tetris «" in "".join(well_rows(canvas, view))


@pytest.mark.parametrize(("size", "stack"), [((80, 24), 16), ((60, 20), 1)])
def test_with_no_room_in_the_well_it_stands_beside_it(size, stack):
    recorder = cleared("T-spin Double")
    recorder.game.board = Board.from_picture(["#........."] * stack)
    canvas, view = shown(recorder, size)
    assert "T-spin Double" in text_of(canvas) and "spin" not in "".join(well_rows(canvas, view))
