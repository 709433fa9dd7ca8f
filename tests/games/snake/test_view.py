"""What Snake looks like, at every scale."""

import re

import pytest

from arcade.draw.look import GROUNDS, Appearance
from arcade.games.snake.rules.arena import HEADINGS, SnakeArena
from arcade.games.snake.rules.solo import LEVEL_WAIT_MS, SnakeDifficulty, SoloSnakeGame
from arcade.games.snake.views.cells import FRUIT_COLOUR
from arcade.games.snake.views.solo import SnakeView
from tests.support.colours import WHITE, contrast
from tests.support.games import drawn, recorder_of
from tests.support.snake.views import COLOUR, LOOKS, MONO, Shown

MODES = ["normal", "classic", "wrap", "maze"]


def window(scale):
    """For a board of 30x12."""
    return (60 * scale + 2, 12 * scale + 4) if scale else (32, 10)


def snake(heading="right", length=3, obstacles=()):
    arena = SnakeArena(30, 12, (10, 6), heading, length, obstacles=frozenset(obstacles))
    game = SoloSnakeGame(1, [arena], SnakeDifficulty(1))
    game.fruits = [((20, 2),)]
    return game


def steer(game, *turns):
    for turn in turns:
        game.act(0, turn)
        game.tick()
    return game


@pytest.mark.parametrize("size", [(45, 30), (60, 20), (80, 24), (41, 16)])
@pytest.mark.parametrize("mode", MODES)
def test_every_mode_fits_a_small_window_with_all_its_figures(mode, size):
    game = recorder_of("snake", mode).game
    assert all(need <= has for need, has in zip(SnakeView.needs(game), size, strict=True))
    shown = Shown(game, size)
    assert all(word in shown.text for word in ["Score 0", "Best 300", "Speed", "Time 0:00", *"┌┘"])
    assert not shown.text.splitlines()[shown.view.bar_row].strip()


@pytest.mark.parametrize("board", ["4x4", "5x9", "39x20", "200x200"])
def test_score_and_best_stay_in_the_least_window(board):
    game = recorder_of("snake", "normal", options={"size": board}).game
    game.fruit = 12
    text = Shown(game, SnakeView.needs(game)).text
    assert all(word in text for word in ["Score 120", "Best 300", *"┌┘"])


@pytest.mark.parametrize("mode", [*MODES, "sprint"])
def test_the_help_explains_each_figure(mode):
    recorder = recorder_of("snake", mode)
    labels = re.findall(r"([A-Z][a-z ]*) \S+", drawn(recorder).strip().splitlines()[0])
    assert [label for label, _ in recorder.mode.figure_help] == labels


@pytest.mark.parametrize(
    ("speed", "fruit", "shown"), [(4, 0, "4 "), (4, 80, "7 "), (9, 0, "9 "), (9, 80, "9+")]
)
def test_the_speed_shown_rises_with_the_pace(speed, fruit, shown):
    recorder = recorder_of("snake", "normal", options={"speed": speed})
    recorder.game.fruit = fruit
    assert f"Speed {shown}" in drawn(recorder)


@pytest.mark.parametrize("look", [COLOUR, MONO])
@pytest.mark.parametrize("scale", [1, 2, 3, 4])
def test_the_face_shows_its_direction(scale, look):
    assert len({Shown(snake(way), window(scale), look).cell(10, 6) for way in HEADINGS}) == 4


@pytest.mark.parametrize("scale", [2, 3, 4, 5])
def test_the_tail_tapers_and_head_and_fruit_are_centred(scale):
    shown = Shown(snake("down"), window(scale))
    widths = [sum(row) for row in shown.pixels(10, 4)]
    assert widths == sorted(widths) and 0 < widths[0] < widths[-1]
    below_the_leaf = shown.pixels(20, 2)[scale:]
    assert all(any(row) and row == row[::-1] for row in shown.pixels(10, 6) + below_the_leaf)


@pytest.mark.parametrize(("scale", "look"), [(0, COLOUR), (1, COLOUR), (1, MONO)])
def test_the_lanes_of_a_coil_differ(scale, look):
    shown = Shown(steer(snake("down", length=7), "right", "up", "up", "up"), window(scale), look)
    assert shown.cell(10, 4) != shown.cell(11, 4)


@LOOKS
@pytest.mark.parametrize("half", [0, 1])
def test_half_cells_keep_things_apart(look, half):
    game = snake(obstacles=[(3, half)])
    game.fruits = [((20, half),)]
    shown = Shown(steer(game, *["down", "right", "right"] * half), window(0), look)
    cells = [game.body[-1], game.body[-2], game.food, (3, half), (25, 8)]
    marks = [shown.cell(*cell)[0][0] for cell in cells]
    assert len({mark if look.coloured else mark[0] for mark in marks}) == len(cells)


@LOOKS
def test_half_cells_show_which_half_holds_a_wall_or_the_fruit(look):
    pictures = set()
    for wall, food in [(0, 0), (0, 1), (1, 0)]:
        game = snake(obstacles=[(3, wall)])
        game.fruits = [((20, food),)]
        shown = Shown(game, window(0), look)
        pictures.add(str(shown.everything) if look.coloured else shown.text)
    assert len(pictures) == 3


@LOOKS
@pytest.mark.parametrize("scale", [0, 1, 2])
def test_a_step_repaints_only_the_ends(scale, look):
    game = SoloSnakeGame(1, [SnakeArena(150, 4, (139, 1), length=140)], SnakeDifficulty(1))
    shown = Shown(game, (150 * (2 * scale or 1) + 10, 12), look)
    assert shown.view.board.width == 150 * (2 * scale or 1)
    shown.canvas.take_changes()
    steer(game, "right")
    shown.view.draw(0)
    columns = {x - shown.view.board.x for x, *_ in shown.canvas.take_changes()[1]}
    assert {x // (2 * scale or 1) for x in columns} == {0, 1, 139, 140}


@LOOKS
@pytest.mark.parametrize("size", [(45, 30), (80, 24), (160, 44)])
@pytest.mark.parametrize("mode", ["wrap", "maze"])
def test_a_fresh_view_matches_one_that_followed_the_game(mode, size, look):
    recorder = recorder_of("snake", mode, bot=True, options={"speed": 9})
    follower = Shown(recorder.game, size, look)
    for frame, now in enumerate(range(0, 16_000, 70)):
        recorder.advance(now)
        follower.view.draw(now)
        if frame % 12 == 0:
            assert Shown(recorder.game, size, look, now).everything == follower.everything
    assert recorder.game.fruit > 10


@pytest.mark.parametrize("length", [1, 2])
def test_the_shortest_snakes_move_and_are_left_alone_between_steps(length):
    game = snake(length=length)
    shown = Shown(game, window(2))
    for turn in ("up", "left", "down"):
        steer(game, turn)
        shown.view.draw(0)
        assert shown.everything == Shown(game, window(2)).everything
    shown.canvas.take_changes()
    shown.view.draw(0)
    assert not any(shown.canvas.take_changes())


@pytest.mark.parametrize("animations", [True, False])
@pytest.mark.parametrize("scale", [0, 1, 2])
def test_all_of_it_dies_together(scale, animations):
    game, look = snake(obstacles=[(11, 6)]), Appearance(animations=animations)
    shown = Shown(game, window(scale), look)
    alive = {cell: shown.cell(*cell) for cell in game.body}
    now, frames = steer(game, "right").ended_ms, []
    while now:
        now = shown.view.draw(now)
        frames.append({shown.cell(*cell) != alive[cell] for cell in game.body})
    assert frames[0] == frames[-1] == {True} and all(len(frame) == 1 for frame in frames)


@pytest.mark.parametrize("size", [(80, 24), (45, 30)])
def test_a_cleared_maze_says_so_and_counts_in(size):
    game = recorder_of("snake", "maze").game
    shown = Shown(game, size)
    assert shown.wake is None
    while game.level == 0:
        now, game.fruits = game.due(), [(game.arena.step(game.body[-1], game.heading),)]
        game.tick()
    cleared = now
    for beat in "321":
        now = shown.view.draw(now)
        assert f"0:01.0 ★★★  Go in {beat}" in shown.text and "pillars, 2 of 8" in shown.text
    assert now == cleared + LEVEL_WAIT_MS
    assert shown.view.draw(now) is None and "Go in" not in shown.text


@pytest.mark.parametrize("title", ["Snake " + "long" * 30, "Snake \x1b[2J" + "蛇" * 40])
def test_a_long_title_is_cut_inside_the_border(title):
    shown = Shown(snake(), (40, 12), title=title)
    top = shown.text.splitlines()[shown.view.board.y - 1].strip()
    assert top.startswith("┌ Snake") and top.endswith("┐") and "~" in top and top.isprintable()


# As xterm shows them.
BASIC = {"black": 0, "red": 0xCD0000, "green": 0x00CD00, "yellow": 0xCDCD00, "blue": 0x0000EE}
BASIC |= {"magenta": 0xCD00CD, "cyan": 0x00CDCD, "white": 0xE5E5E5}
DARK = (0x16, 0x16, 0x1D)


@pytest.mark.parametrize("theme", ["default", "colorblind"])
def test_in_eight_colours_everything_stands_out_on_dark_and_on_white(theme):
    game, look = steer(snake(obstacles=[(3, 3)]), "up"), Appearance(theme=theme, colours=8)
    shown = Shown(game, window(1), look)
    # Of the basic eight only red and magenta reach 3 on both, and fruit and walls have those.
    least = dict.fromkeys(game.body, 1.9) | {(3, 3): 3, game.food: 3}
    for cell, ratio in least.items():
        style = shown.cell(*cell)[0][0][1]
        colour = tuple(BASIC[look.shade(style.paper or style.ink)[1]].to_bytes(3))
        assert min(contrast(colour, ground) for ground in (DARK, WHITE)) >= ratio, style


@pytest.mark.parametrize("scale", [1, 2])
def test_the_ground_is_chequered_and_the_fruit_has_its_colour(scale):
    shown = Shown(snake(), window(scale))
    assert {shown.cell(x, 9)[0][0][1].paper for x in (0, 1)} == set(GROUNDS)
    foot = shown.cell(20, 2)[-1]
    if scale == 1:
        assert (foot[0][0], foot[0][1].ink) == ("●", FRUIT_COLOUR)
    else:
        assert all(style.paper == FRUIT_COLOUR for _, style in foot[1:3])


@LOOKS
@pytest.mark.parametrize("scale", [0, 1, 2])
def test_a_crash_is_marked_on_what_was_hit_even_the_title(scale, look):
    game = snake()
    steer(game, "right", "right", "right", "right", "up")
    while game.outcome == "running":
        game.tick()
    shown = Shown(game, window(scale), look, now=game.ended_ms + 1000)
    x = shown.view.focus.x
    assert shown.canvas.chars[shown.view.board.y - 1][x] == "X"
