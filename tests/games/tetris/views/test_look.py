"""What the Tetris views draw, in every window and every look."""

import re
from itertools import chain, product

import pytest

from arcade.draw.digits import large_digits
from arcade.draw.look import ACCENT, PLAIN, Appearance, Style
from arcade.draw.region import GRID_DOT
from arcade.draw.text import tenths
from arcade.games.tetris.views.cells import COLOURS, GRID, NES_PALETTES, PALE_STONE, STONE
from tests.support.colours import BLACK, WHITE, contrast, rgb
from tests.support.games import ENDING_MODES, drawn, recorder_of, text_of
from tests.support.tetris.views import LOOKS, SCENE, marks, shown

TETRIS = [mode for game, mode in ENDING_MODES if game == "tetris" and mode != "puzzle"]
XTERM = {
    "red": (205, 0, 0),
    "green": (0, 205, 0),
    "yellow": (205, 205, 0),
    "blue": (0, 0, 238),
    "magenta": (205, 0, 205),
    "cyan": (0, 205, 205),
    "white": (229, 229, 229),
    "black": BLACK,
}


def played(mode, ms=6000):
    recorder = recorder_of("tetris", mode, bot=True)
    recorder.advance(ms)
    return recorder


@pytest.mark.parametrize("theme", ["default", "colorblind"])
def test_in_eight_colours_pieces_and_garbage_stand_out_on_black_and_on_white(theme):
    for name in {*COLOURS.values(), STONE, PALE_STONE, *chain(*NES_PALETTES)}:
        _, basic = Appearance(theme=theme, colours=8).shade(name)
        if basic:  # or else it is the terminal's own ink. Seven pieces cannot do without yellow.
            assert contrast(XTERM[basic], BLACK) >= 2.2, name
            assert contrast(XTERM[basic], WHITE) >= 1.7, name


def test_the_default_pieces_and_garbage_also_stand_out_on_white():
    for name in {*COLOURS.values(), STONE, PALE_STONE, *chain(*NES_PALETTES)}:
        assert contrast(rgb(Appearance(), name, BLACK), WHITE) >= 2, name


@pytest.mark.parametrize("size", [(80, 24), (40, 16)])
@pytest.mark.parametrize("mode", ["marathon", "dig"])
def test_in_eight_colours_nothing_is_paper_that_would_not_show(mode, size):
    canvas, view = shown(played(mode, 3000), size, Appearance(colours=8))
    styles = [style for _, style in marks(canvas, view.region.area).values()]
    assert all(Appearance(colours=8).shade(style.paper)[1] for style in styles if style.paper)


@pytest.mark.parametrize("look", LOOKS, ids=str)
@pytest.mark.parametrize("mode", TETRIS)
def test_every_window_has_the_well_the_score_and_the_next_piece(mode, look):
    recorder = played(mode)
    least_width, least_height = recorder.mode.view.needs(recorder.game)
    assert least_width <= (44 if mode == "versus" else 40) and least_height <= 16
    widths = [least_width, 45, 53, 54, 60, 75, 80, 101, 120, 200]
    for width, height in product(widths, [least_height, 16, 20, 23, 24, 30, 35, 46, 60]):
        canvas, view = shown(recorder, (width, height), look)
        text, board = text_of(canvas), view.board
        best = "300 bot" if mode == "versus" and "Best win" in text else "Best 300 "
        assert f"Score {recorder.status().score} " in text and best in text, text
        assert "Next" in text and ("Bot" in text) == (mode == "versus"), text
        assert board.y >= 0 and board.bottom < view.bar_row <= height, text
        if view.bar_row < height:
            assert not marks(canvas, view.region.area._replace(y=view.bar_row, height=1)), text
        else:  # The key bar gives up its row only to a well that is one row short.
            assert height in ((16, 30) if mode == "classic" else (23,)), text
        assert not any(row[0].strip() or row[-1].strip() for row in canvas.chars), text
        for row in canvas.chars[board.y : board.bottom]:
            wall = "|" if look.ascii else "│"
            left_walls = (wall, "!") if mode == "survival" else (wall,)  # for waiting garbage
            assert row[board.x - 1] in left_walls and row[board.right] == wall, text


@pytest.mark.parametrize(
    ("mode", "size", "board"),
    [
        ("marathon", (45, 30), (20, 20)),
        ("versus", (45, 30), (20, 20)),
        ("marathon", (60, 20), (10, 10)),
        ("versus", (120, 35), (20, 20)),
        ("marathon", (200, 60), (40, 40)),
        ("classic", (80, 24), (18, 14)),
        ("classic", (60, 20), (18, 14)),
    ],
)
def test_the_well_is_as_large_as_fits(mode, size, board):
    assert shown(played(mode, 0), size)[1].board[2:] == board


@pytest.mark.parametrize("size", [(44, 16), (80, 24), (120, 35)])
@pytest.mark.parametrize("mode", ["dig", "versus", "classic"])
def test_a_view_that_followed_the_game_shows_what_a_fresh_one_does(mode, size):
    recorder = played(mode, 0)
    canvas, view = shown(recorder, size)
    for ms in range(0, 9000, 130):
        recorder.advance(ms)
        view.draw(recorder.log.clock)
    assert marks(canvas, view.region.area) == marks(shown(recorder, size)[0], view.region.area)


@pytest.mark.parametrize("look", LOOKS, ids=str)
def test_the_ghost_is_in_the_terminals_own_ink_on_a_grid(look):
    canvas, view = shown(played("marathon", 0), look=look)
    floor = marks(canvas, view.board._replace(y=view.board.bottom - 1, height=1)).values()
    ghost, dot = ("::", ".") if look.ascii else ("░░", GRID_DOT)
    assert "".join(char for char, _ in floor) == dot * 2 + ghost * 4 + dot
    assert set(floor) == {(ghost[0], PLAIN), (dot, Style(GRID))}


@pytest.mark.parametrize("size", [(44, 16), (80, 24), (120, 35), (160, 48)])
@pytest.mark.parametrize("mode", TETRIS)
def test_blocks_are_painted_since_full_block_glyphs_leave_seams(mode, size):
    assert "█" not in text_of(shown(played(mode), size)[0])


def test_garbage_shows_its_rows():
    recorder = recorder_of("tetris", "dig")
    canvas, view = shown(recorder)
    papers = [style.paper for _, style in marks(canvas, view.board).values()]
    assert papers.count(STONE) == papers.count(PALE_STONE) == 90
    assert drawn(recorder, look=Appearance(colours=8)).count("▒▒") == 45
    canvas, view = shown(recorder, (60, 20))
    assert ("▄", PALE_STONE, STONE) in {
        (char, style.ink, style.paper) for char, style in marks(canvas, view.board).values()
    }


@pytest.mark.parametrize(
    ("mode", "label", "goal", "fraction"),
    [
        ("marathon", "Lines", "0", ""),
        ("sprint", "Time", "0:00", ".0"),
        ("ultra", "Time left", "2:00", ""),
        ("dig", "Time", "0:00", ".0"),
    ],
)
def test_the_goal_leads_in_large_digits_and_is_said_once(mode, label, goal, fraction):
    recorder = recorder_of("tetris", mode)
    canvas, _ = shown(recorder)
    picture = "\n".join(
        "".join("#" if style.paper == ACCENT.ink else "." for style in row) for row in canvas.styles
    )
    assert any(
        rows and all(row in picture for row in rows)
        for rows in (large_digits(goal, space) for space in range(30))
    )
    assert label in text_of(canvas) and f"{label} {goal}" not in text_of(canvas)
    assert f"{label} {goal}{fraction} " in drawn(recorder)  # in ASCII


def test_a_sprints_clock_wakes_for_each_tenth_and_stops_at_the_finish():
    recorder = recorder_of("tetris", "sprint")
    canvas, view = shown(recorder, look=Appearance(ascii=True))
    assert view.draw(1234) == 1300 and "Time 0:01.2 " in text_of(canvas)
    recorder = played("sprint", 600_000)
    assert f"Time {tenths(recorder.game.ended_ms)} " in drawn(recorder)


@pytest.mark.parametrize("size", [(40, 16), (60, 20), (80, 24)])
def test_the_coach_hides_no_clock_and_keeps_off_the_edge(size):
    recorder = recorder_of("tetris", "sprint")
    for action in ("left", "right", "left", "left", "drop"):
        recorder.advance(recorder.log.clock + 200)
        recorder.act(action)
    text = drawn(recorder, size, context=SCENE._replace(settings={"coach": True}))
    assert " 2 wasted keys " in text and "Time 0:01" in text


def test_large_digits_shrink_and_then_give_way():
    assert large_digits("7", 3) == ["###", "..#", "..#", "..#", "..#"]
    assert [len(large_digits("120", space)[0]) for space in (20, 19, 13)] == [20, 14, 11]
    assert not large_digits("120", 10)


def test_pieces_a_second_falls_while_nothing_is_placed():
    recorder = recorder_of("tetris", "marathon")
    recorder.advance(1000)
    recorder.act("drop")
    canvas, view = shown(recorder)
    assert "Pieces/s 1.00" in text_of(canvas)
    view.draw(4000)
    assert "Pieces/s 0.25" in text_of(canvas)


@pytest.mark.parametrize("size", [(44, 16), (45, 30), (80, 24)])
def test_a_covered_race_shows_no_piece(size):
    canvas, view = shown(played("versus"), size, context=SCENE._replace(covered=True))
    assert "piece" not in str([style for _, style in marks(canvas, view.region.area).values()])


@pytest.mark.parametrize("mode", [mode for mode in TETRIS if mode != "versus"])
def test_help_explains_figures_that_are_on_the_screen(mode):
    recorder = recorder_of("tetris", mode)
    labels, text = [label for label, _ in recorder.mode.figure_help], drawn(recorder)
    assert all(re.search(rf"{label} +\d", text) for label in labels)
    assert "Best" in labels and ("Wasted keys" in labels) == ("Wasted keys" in text)


def test_help_explains_the_figures_of_a_match():
    recorder = recorder_of("tetris", "versus", options={"bots": 3})
    text = drawn(recorder, size=(120, 30), context=SCENE)
    for label in ("Rows sent", "Attack/min", "Back-to-back", "Pieces/s", "Best win", "Target"):
        assert f"{label} " in text and label in dict(recorder.mode.figure_help)
