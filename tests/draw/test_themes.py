"""Every theme can be read on the terminals that it is made for, on the real screens."""

from itertools import combinations, product

import pytest

from arcade.draw.look import GROUNDS, Appearance
from arcade.draw.palette import COLOURS, NO_COLOURS, theme_named, theme_names
from arcade.games.snake.views import cells as snake
from arcade.games.tetris.views import cells as tetris
from arcade.settings import every_colour
from tests.support.colours import EYES, TERMINALS, contrast, distance, rgb
from tests.support.fake_terminal import Player
from tests.support.games import finished, keep
from tests.support.results import just_ended

THEMES = [name for name in theme_names() if name != NO_COLOURS]
FOR_THE_COLOUR_BLIND = [name for name in THEMES if name.startswith("colorblind")]
LEAST_CONTRAST, LEAST_DISTANCE = 3, 14
# Blocks are judged apart from text, and the rest is only texture.
NOT_TEXT = set(" ▀▄█■▒░·┴┬‹›ˆˇ▘▝▖▌▞▛▗▚▐▜▙▟")  # noqa: RUF001
ON_THE_SNAKE_BOARD = (
    *(snake.GREEN, snake.LIGHT_GREEN, snake.HEAD_COLOUR, snake.DEAD_COLOUR),
    *(snake.FRUIT_COLOUR, snake.WALL_COLOUR, *snake.PORTAL_COLOURS, *snake.SEAT_COLOURS),
)


def screens(folder, scores):
    """The canvas of each kind of screen."""
    keep(scores, finished("snake", "maze", bot_ms=30_000))
    ada = Player(ascii=False)
    for tab, item in [("Snake", "maze"), ("Today", ""), ("Today", "share"), ("Scores", "")]:
        yield ada.go_to(tab, item).terminal.shown
        if item == "share" or tab == "Scores":
            yield ada.keys("enter").terminal.shown
            ada.keys("esc")
    yield ada.open("Settings").terminal.shown
    for command in (
        "snake --demo --seed 3 --size large --portals --fruit 5",
        "snake --demo --seed 3 --mode versus --bots 7",
        "tetris --demo --seed 3 --mode versus --level 9",
        "tetris --mode nes --level 18",
    ):
        yield Player(command, ascii=False).wait(3000).terminal.shown
    yield just_ended(folder, finished("tetris", "ultra")).sees("New record").terminal.shown


@pytest.mark.parametrize("theme", THEMES)
def test_all_text_on_the_screens_can_be_read(theme, config, folder, scores):
    config.write_text(f'theme = "{theme}"')
    styles = {
        style: char
        for canvas in screens(folder, scores)
        for chars, row in zip(canvas.chars, canvas.styles, strict=True)
        for char, style in zip(chars, row, strict=True)
        if char not in NOT_TEXT and style.ink != tetris.GRID
    }
    look, faint = Appearance(theme=theme), []
    assert len(styles) > 15
    for kind, (style, char) in product(theme_named(theme).backgrounds, styles.items()):
        backgrounds, text = TERMINALS[kind]
        for background in backgrounds:
            ratio = contrast(rgb(look, style.ink, text), rgb(look, style.paper, background))
            faint += [(char, style, kind, round(ratio, 2))] * (ratio < LEAST_CONTRAST)
    assert not faint


@pytest.mark.parametrize("theme", THEMES)
def test_pieces_and_garbage_stand_out_on_the_terminal(theme):
    look, (backgrounds, _) = Appearance(theme=theme), TERMINALS[theme_named(theme).backgrounds[0]]
    blocks = [*tetris.COLOURS.values(), tetris.STONE, tetris.PALE_STONE]
    for name, background in product(blocks, backgrounds):
        assert contrast(rgb(look, name), background) >= LEAST_CONTRAST, name


@pytest.mark.parametrize("theme", THEMES)
def test_all_that_is_on_the_snake_board_stands_out_on_its_ground(theme):
    look = Appearance(theme=theme)
    for name, ground in product(ON_THE_SNAKE_BOARD, GROUNDS):
        assert contrast(rgb(look, name), rgb(look, ground)) >= LEAST_CONTRAST, name


def groups_to_tell_apart():
    yield [*tetris.COLOURS.values()]
    yield from tetris.NES_PALETTES
    yield snake.PORTAL_COLOURS
    yield snake.GREEN, snake.HEAD_COLOUR, snake.FRUIT_COLOUR, snake.WALL_COLOUR
    yield snake.SEAT_COLOURS[:7]
    yield "good", "bad"


def closest_pair(theme, eye):
    look, (_, text) = Appearance(theme=theme), TERMINALS[theme_named(theme).backgrounds[0]]
    return min(
        (distance(rgb(look, one, text), rgb(look, other, text), eye), one, other)
        for group in groups_to_tell_apart()
        for one, other in combinations(group, 2)
    )


@pytest.mark.parametrize("theme", THEMES)
def test_colours_that_mean_different_things_look_different(theme):
    assert closest_pair(theme, "normal") >= (LEAST_DISTANCE,)


@pytest.mark.parametrize("eye", EYES)
@pytest.mark.parametrize("theme", FOR_THE_COLOUR_BLIND)
def test_they_also_differ_for_a_colour_blind_player(theme, eye):
    assert closest_pair(theme, eye) >= (LEAST_DISTANCE,)


def test_the_simulation_finds_what_the_default_theme_confuses():
    assert closest_pair("default", "deuteranopia") < (LEAST_DISTANCE,)


def test_the_nes_white_is_the_colour_of_the_terminals_text_and_never_grey():
    for theme, palette in product(THEMES, tetris.NES_PALETTES):
        assert Appearance(theme=theme).block_of(palette[2]).reverse


@pytest.mark.parametrize("theme", theme_names())
def test_a_theme_names_only_colours_that_exist(theme):
    data = theme_named(theme)
    assert {*data.colours, *data.basic} <= set(every_colour())
    assert all(value in COLOURS or value in range(16, 256) for value in data.colours.values())


def test_the_light_theme_has_a_pale_board():
    look = Appearance(theme="light")
    assert min(min(rgb(look, ground)) for ground in GROUNDS) > 220
