"""How large a board is drawn, and what is on it besides the snake."""

import pytest

from arcade.games.snake.rules.arena import SnakeArena
from arcade.games.snake.rules.solo import SnakeDifficulty, SoloSnakeGame
from arcade.games.snake.views.cells import PORTAL_COLOURS
from tests.support.fake_terminal import Player
from tests.support.games import finished, recorder_of, saved_log
from tests.support.results import just_ended
from tests.support.snake.views import ASCII, COLOUR, Shown


def game_of(options, **fields):
    return recorder_of("snake", "normal", options=options, **fields).game


@pytest.mark.parametrize(
    ("window", "small", "large"),
    [
        ((80, 23), (76, 20), (78, 20)),
        ((80, 24), (76, 20), (78, 20)),
        ((120, 35), (114, 30), (117, 30)),
        ((140, 45), (133, 35), (117, 30)),
        ((160, 45), (152, 40), (156, 40)),
    ],
)
def test_a_board_grows_with_the_window(window, small, large):
    for size, wanted in (("19x10", small), ("39x20", large)):
        assert Shown(game_of({"size": size}), window).view.board[2:] == wanted


@pytest.mark.parametrize("window", [(80, 24), (100, 30), (120, 35), (140, 45), (44, 16)])
@pytest.mark.parametrize("options", [{"size": "19x10"}, {"size": "15x15", "walls": "on"}, {}])
def test_step_by_step_drawing_gives_the_same_picture_as_drawing_at_once(window, options):
    recorder = recorder_of("snake", "normal", bot=True, options=options)
    shown = Shown(recorder.game, window)
    for ms in range(160, 12_000, 160):
        recorder.advance(ms)
        shown.view.draw(ms)
        assert shown.everything == Shown(recorder.game, window, now=ms).everything


def test_the_large_board_has_round_fruit_a_tail_and_coloured_rings():
    assert "●" in Shown(game_of({}), (80, 24)).text
    game = game_of({"portals": "on", "fruit": 3})
    shown = Shown(game, (80, 24))
    assert [char for char, _ in shown.cell(*game.body[0])[0]] == ["◄", " "]
    for colour, pair in zip(PORTAL_COLOURS, game.fruits, strict=False):
        for cell in pair:
            assert [(c, style.ink) for c, style in shown.cell(*cell)[0]] == [
                ("⊂", colour),
                ("⊃", colour),
            ]


@pytest.mark.parametrize("look", [COLOUR, ASCII])
def test_the_points_show_where_a_fruit_was_eaten_and_then_go(look):
    recorder = recorder_of("snake", "normal", bot=True)
    while not recorder.game.fruit:
        recorder.advance(recorder.log.clock + 20)
    shown = Shown(recorder.game, (80, 24), look)
    head, rows = shown.view.focus, shown.text.splitlines()
    assert "+10" in rows[head.y - 1][head.x - 2 : head.right + 2]
    assert "+10" not in Shown(recorder.game, (80, 24), look._replace(animations=False)).text
    recorder.advance(recorder.log.clock + 900)
    shown.view.draw(recorder.log.clock)
    assert recorder.game.fruit == 1 and "+10" not in shown.text


@pytest.mark.parametrize("x", range(39))
def test_a_crash_into_the_top_never_covers_the_title(x):
    game = SoloSnakeGame(1, [SnakeArena(39, 20, (x, 0), "up")], SnakeDifficulty(4))
    game.tick()
    border = Shown(game, (80, 24), ASCII, now=9000, title="snake sprint").text.splitlines()[1]
    assert "XX" in border and " Snake sprint " in border


def test_the_menu_shows_each_maze_and_says_that_you_can_draw_your_own():
    ada = Player(ascii=False).go_to("Snake", "maze").sees("draw your own").keys("tab")
    pictures = set()
    for _ in range(8):
        pictures.add(tuple(row[17:41] for row in ada.screen.splitlines()[9:19]))
        ada.keys("right")
    assert len(pictures) == 8


@pytest.mark.parametrize(
    ("key", "options"), [("r", {"level": "pillars", "speed": 7}), ("y", {"speed": 7})]
)
def test_r_retries_the_maze_of_the_crash_and_y_starts_over(folder, key, options):
    recorder = finished("snake", "maze", bot_ms=22_000, options={"speed": 7})
    assert recorder.game.arena.name == "pillars"
    ada = just_ended(folder, recorder).sees("R retry this maze")
    ada.sees_no("Beat").keys(key, "down", "q")  # The result would cut that caption in two.
    assert saved_log().setup.options == options
