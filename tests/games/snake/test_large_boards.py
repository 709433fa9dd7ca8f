"""A large board costs little to start and to repaint, and looks the same however it was drawn."""

import pickle
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from arcade.draw.canvas import MIXED, Canvas
from arcade.draw.look import BOLD, CHOSEN, PLAIN, Appearance
from arcade.draw.region import Rect, Region
from arcade.games.snake.views import full_cells, half_cells
from arcade.kit.view import Title, ViewContext
from arcade.terminal.ansi_display import AnsiDisplay
from arcade.terminal.capabilities import TerminalCapabilities
from tests.support.games import recorder_of, text_of
from tests.support.model_terminal import ModelTerminal, joined

CONTEXT = ViewContext(Title("Title"), "0")


def calls_made_by(work):
    """Count calls of Python and built-in functions. That measures work on any machine."""
    calls, profiler = [], sys.getprofile()
    sys.setprofile(lambda frame, event, _: calls.append(event.endswith("call")))
    try:
        work()
    finally:
        sys.setprofile(profiler)
    return sum(calls)


@pytest.mark.parametrize("size", ["200x200", "118x66", "39x20"])
def test_a_restart_in_the_largest_window_does_no_work_for_each_cell(size):
    def restart():
        recorder = recorder_of("snake", "normal", options={"size": size})
        display = AnsiDisplay(lambda _: None, (600, 200), Appearance(), TerminalCapabilities())
        canvas = display.canvas(recorder.mode.view.needs(recorder.game))
        recorder.mode.view(recorder.game, Region(canvas), CONTEXT).draw(0)
        display.show(canvas)
        Region(Canvas(canvas.width, canvas.height, canvas.look)).copy(canvas, Region(canvas).area)

    restart()  # which loads the game and fills the caches
    assert calls_made_by(restart) < 25_000


def test_a_replays_snapshot_of_the_largest_board_is_small():
    game = recorder_of("snake", "normal", options={"size": "200x200"}).game
    assert len(pickle.dumps(game)) < 5 * 200 * 200


@pytest.mark.parametrize("look", [Appearance(), Appearance(ascii=True), Appearance(theme="mono")])
@pytest.mark.parametrize("window", [(45, 16), (80, 24), (170, 70)])
def test_a_board_looks_the_same_drawn_cell_by_cell_and_all_at_once(monkeypatch, window, look):
    options = {"size": "21x13", "walls": "on", "fruit": 3}
    recorder = recorder_of("snake", "normal", bot=True, options=options)
    recorder.advance(20_000)
    assert recorder.game.arena.obstacles

    def picture(many_cells):
        for module in (full_cells, half_cells):
            monkeypatch.setattr(module, "MANY_CELLS", many_cells)
        canvas = Canvas(*window, look)
        recorder.mode.view(recorder.game, Region(canvas), CONTEXT).draw(20_000)
        return canvas.chars, canvas.styles

    assert picture(many_cells=0) == picture(many_cells=10**6)


rows = st.lists(st.sampled_from(["ab  ab", "aaaaaa", "a山山a", "🐍🐍ab", "      "]), max_size=6)


@given(frames=st.lists(rows, max_size=4))
def test_rows_that_repeat_each_other_arrive_whatever_they_replace(frames):
    terminal = ModelTerminal((9, 7), joined)
    display = AnsiDisplay(terminal.write, (9, 7), Appearance(), TerminalCapabilities())
    canvas = display.canvas((9, 7))
    for frame in frames:
        canvas.clear()
        for y, text in enumerate(frame):
            Region(canvas).move(1, y).text(text)
        display.show(canvas)
        assert "\n".join(map("".join, terminal.rows)) == text_of(canvas)


def test_a_stroke_of_several_styles_is_clipped_and_split_for_curses():
    canvas = Canvas(6, 1, Appearance())
    region = Region(canvas).part(Rect(1, 0, 4, 1))
    region.stamp_mixed(-1, 0, "abcdef", [CHOSEN, BOLD, BOLD, PLAIN, CHOSEN, BOLD])
    _, strokes = canvas.take_changes()
    assert strokes == [(1, 0, "bcde", MIXED)]
    assert list(canvas.split_by_style(strokes)) == [
        (1, 0, "bc", BOLD),
        (3, 0, "d", PLAIN),
        (4, 0, "e", CHOSEN),
    ]
