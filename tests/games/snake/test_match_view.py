import re

import pytest

from arcade.draw.canvas import Canvas
from arcade.draw.look import Appearance
from arcade.draw.region import Region
from arcade.games.snake.rules.match import MatchSnake
from arcade.games.snake.views.cells import SEAT_COLOURS
from arcade.kit.setup import Seat
from arcade.kit.view import Title, ViewContext
from arcade.ui.app import context_of
from tests.support.games import bots_match, drawn, recorder_of, text_of

LOOKS = [
    Appearance(),
    Appearance(ascii=True),
    Appearance(theme="mono"),
    Appearance(colours=8, animations=False),
]
SIZES = [(41, 14), (80, 24), (200, 55)]


def against(bots):
    return recorder_of("snake", "versus", options={"bots": bots})


def test_the_followed_snake_is_drawn_as_in_solo_and_the_others_by_number():
    text = drawn(against(2), context=ViewContext(Title("Title"), "0:09.000", seat=1))
    assert text.count("@@") == 1 and ("<>[]@@ < You" in text or "You > @@[]<>" in text)
    assert "1111" in text and "3333" in text and "2222" not in text
    assert "Score 0" in text and "Best 0:09.000" in text


@pytest.mark.parametrize("size", SIZES)
def test_the_pointer_goes_with_the_first_step(size):
    recorder = against(7)
    assert "You" in drawn(recorder, size)
    recorder.advance(160)
    assert "You" not in drawn(recorder, size)


def test_a_watcher_is_told_whose_snake_it_is():
    text = drawn(against(1), context=ViewContext(Title("Title"), is_watched=True))
    assert "You" not in text and text.count("ada") == 2 and "Best" not in text


def test_two_on_a_keyboard_each_find_theirs():
    pair = recorder_of("snake", "versus", options={"players": 2})
    text = drawn(pair, context=context_of(pair.log.setup, {}))
    assert all(words in text for words in ("@1", "@2", "[]", "{}", "Player 1", "3333"))


def test_a_cover_hides_the_fruit_and_the_rivals():
    recorder = against(1)
    recorder.advance(160)
    for covered in (False, True):
        text = drawn(recorder, context=ViewContext(Title("Title"), covered=covered))
        assert ("()" in text, "2222" in text, "@@" in text) == (not covered, not covered, True)


def test_a_crash_shows_briefly_and_its_place_stays():
    recorder = bots_match("snake", [15, 15, 15], seed=1)
    recorder.auto_players.pop()
    recorder.game.snakes[2] = MatchSnake([(2, 0), (1, 0), (0, 0)], "left")
    while recorder.game.is_in(2):
        recorder.advance(recorder.due())
    assert all(words in drawn(recorder) for words in ("XX", "p3 hit the wall", "#3 p3  3rd"))
    recorder.advance(recorder.log.clock + 1000)
    assert "XX" not in drawn(recorder) and "#3 p3  3rd" in drawn(recorder)


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("count", [2, 3, 8])
def test_long_and_wide_names_stay_within_the_border(size, count):
    seats = tuple(Seat("蛇" * 20 + str(seat)) for seat in range(count))
    text = drawn(recorder_of("snake", "versus", seats=seats), size, Appearance())
    assert all(text.count(corner) == 1 for corner in "┌┐└┘")
    borders = "".join(row for row in text.splitlines() if "┌" in row or "└" in row)
    assert all(f"#{seat + 1} 蛇" in borders for seat in range(1, count))
    assert re.match("┌[─ ]*蛇", borders.strip())  # The player's own snake has no number.


@pytest.mark.parametrize("theme", ["default", "colorblind"])
def test_each_seat_has_a_colour_of_its_own(theme):
    assert len({Appearance(theme=theme).shade(colour)[0] for colour in SEAT_COLOURS}) == 8


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("look", LOOKS)
def test_only_changes_are_drawn_and_they_add_up_to_a_fresh_picture(size, look):
    recorder = bots_match("snake", [1] * 8, seed=2)

    def new_view():
        canvas = Canvas(*size, look)
        return canvas, recorder.mode.view(
            recorder.game, Region(canvas), ViewContext(Title("Title"), seat=3)
        )

    canvas, view = new_view()
    recorder.auto_players.pop()  # so that one crashes
    for now in range(0, 20_000, 730):
        recorder.advance(now)
        view.draw(now)
        fresh, fresh_view = new_view()
        fresh_view.draw(now)
        assert text_of(canvas) == text_of(fresh)
        assert not look.ascii or text_of(canvas).isascii()
        canvas.take_changes()
        view.draw(now)
        assert canvas.take_changes() == (False, [])
    assert recorder.game.out_ms


def test_a_wreck_shows_again_after_a_snake_has_passed_over_it():
    recorder = against(2)
    match, canvas = recorder.game, Canvas(80, 24, Appearance(ascii=True, animations=False))
    match.food = [(30, 19), (31, 19)]
    match.snakes[0] = MatchSnake([(4, 4), (3, 4)], "left")
    match.snakes[1] = MatchSnake([(20, 10), (21, 10)], "right")
    match.snakes[2] = MatchSnake([(1, y) for y in range(6, -1, -1)], "up")
    view = recorder.mode.view(match, Region(canvas), ViewContext(Title("Title")))
    for turn in ("left", "left", "down", "right", "right", "right"):
        match.act(0, f"1 {turn}")
        match.tick()
        view.draw(match.out_ms[2])
    assert match.is_in(0)
    rows = text_of(canvas).splitlines()[view.board.y :]
    assert [row[view.board.x + 2 :][:2] for row in rows[:7]] == ["XX", "::", "()", *["::"] * 4]
