from collections import Counter

import pytest

from arcade.games.snake import normal
from arcade.games.snake.rules.arena import SnakeArena
from arcade.games.snake.rules.solo import SnakeDifficulty, SoloSnakeGame
from tests.support.games import drawn, finished, recorder_of, side_by_side

STEPS = {
    "a step": (3, {}, [], 1, """
        .....  .....
        ooH..  .ooH.
        ....*  ....*"""),
    "eating grows": (3, {}, [], 1, """
        ooH*.  oooH."""),
    "a reversal is ignored": (3, {}, ["left"], 1, """
        ooH.*  .ooH*"""),
    "a U-turn within one step": (3, {}, ["up", "left"], 2, """
        ....*  .Ho.*
        ooH..  ..o.."""),
    "a repeat does not take a step": (3, {}, ["right", "up", "up", "left"], 2, """
        ....*  .Ho.*
        ooH..  ..o.."""),
    "a fourth turn is dropped": (3, {}, ["up", "right", "down", "right"], 4, """
        ....*  ...o*
        ooH..  ...o.
        .....  ...H."""),
    "the tail's cell is safe": (4, {}, ["up", "left", "down"], 3, """
        ....*  ..oo*
        oooH.  ..Ho."""),
    "the edges lead round": (3, {"wraps": True}, [], 2, """
        ...*  ...*
        ooH.  H.oo"""),
}  # fmt: skip


def snake_from(picture, length, **arena):
    rows = picture.split()
    places = {char: (x, y) for y, row in enumerate(rows) for x, char in enumerate(row)}
    game = SoloSnakeGame(
        1,
        [SnakeArena(len(rows[0]), len(rows), places["H"], length=length, **arena)],
        SnakeDifficulty(1),
    )
    game.fruits = [(places["*"],)]
    return game


def run(game, turns, steps):
    for turn in turns:
        game.act(0, turn)
    for _ in range(steps):
        game.tick()
    return game


@pytest.mark.parametrize(
    ("length", "arena", "turns", "steps", "pictures"), STEPS.values(), ids=STEPS
)
def test_steps(length, arena, turns, steps, pictures):
    before, after = side_by_side(pictures)
    game = run(snake_from(before, length, **arena), turns, steps)
    chars = dict.fromkeys(game.body, "o") | {game.body[-1]: "H"}
    rows = [
        "".join(chars.get((x, y), ".") for x in range(len(after[0]))) for y in range(len(after))
    ]
    assert (rows, game.outcome) == ([row.replace("*", ".") for row in after], "running")


def test_walls_obstacles_and_the_body_kill():
    assert run(snake_from("*ooH", 3), [], 1).outcome == "lost"
    assert run(snake_from("ooH.*", 3, obstacles=frozenset({(3, 0)})), [], 1).outcome == "lost"
    assert run(snake_from("*.... ooooH", 5), ["up", "left", "down"], 3).outcome == "lost"


def test_food_is_drawn_evenly_from_the_free_cells():
    foods = Counter(
        SoloSnakeGame(seed, [SnakeArena(4, 2, (2, 0))], SnakeDifficulty(1)).food
        for seed in range(1000)
    )
    assert set(foods) == {(3, 0), (0, 1), (1, 1), (2, 1), (3, 1)} and min(foods.values()) > 160


def test_a_full_board_is_a_win_and_says_so():
    recorder = finished(bot_ms=10**6, options={"size": "16x4"})
    assert recorder.status().outcome == "won" and "The board is full" in drawn(recorder)


def test_classic_is_the_qt_original():
    game = recorder_of("snake", "classic").game
    assert (game.arena.width, game.arena.height, game.due(), game.heading) == (15, 15, 500, "right")
    assert list(game.body) == [(x, 0) for x in range(5)]
    game.fruits = [((5, 0),)]
    assert run(game, [], 1).status().score == 1 and game.due() == 1000


def test_the_pace_rises_as_the_snake_grows():
    recorder = recorder_of("snake", "normal", bot=True)
    first = recorder.game.step_ms
    recorder.advance(60_000)
    assert recorder.game.step_ms < first


def test_ascii_glyphs():
    assert "<>[]@@" in (screen := drawn(recorder_of("snake", "maze")))
    assert "()" in screen and "##" in screen


def test_the_public_way_to_start_a_game():
    game = run(normal(1, width=8, height=4), ["up"], 1)
    assert (list(game.body), game.heading) == ([(1, 2), (2, 2), (2, 1)], "up")
