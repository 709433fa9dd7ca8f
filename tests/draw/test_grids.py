"""What the games' boards share: half blocks, grids and colours."""

from unittest.mock import patch

import pytest

from arcade.draw.canvas import Canvas
from arcade.draw.grid import HalfBlockGrid
from arcade.draw.half_blocks import half_block
from arcade.draw.look import Appearance, Style
from arcade.draw.palette import COLOURS, NO_COLOURS, define_colour, theme_names
from arcade.draw.region import Region
from tests.support.games import text_of


@pytest.mark.parametrize(
    ("top", "bottom", "look", "expected"),
    [
        ("red", "blue", Appearance(), ("▄", Style("blue", "red"))),
        ("red", "red", Appearance(), (" ", Style(paper="red"))),
        ("", "red", Appearance(), ("▄", Style("red"))),
        # Among eight colours "muted" is the terminal's own, which would not show as paper.
        ("red", "muted", Appearance(colours=8), ("▄", Style("muted", "red"))),
        ("muted", "muted", Appearance(colours=8), (" ", Style(reverse=True))),
        ("red", "blue", Appearance(theme="mono"), (" ", Style(reverse=True))),
        ("red", "blue", Appearance(ascii=True), (":", Style("red"))),
    ],
)
def test_a_half_block_uses_only_paper_that_shows(top, bottom, look, expected):
    assert half_block(top, bottom, look) == expected


def test_a_grid_repaints_only_what_changes():
    canvas = Canvas(3, 1, Appearance(theme="mono"))
    grid = HalfBlockGrid(Region(canvas), Region(canvas).area)

    def repainted():
        return sorted(x for x, *_ in canvas.take_changes()[1])

    grid.show({(0, 0): "red", (1, 0): "red", (1, 1): "red"})
    assert (repainted(), text_of(canvas)) == ([0, 1], "▀  ")
    assert canvas.styles[0][1] == Style(reverse=True)
    grid.update({(0, 0): "red", (1, 0): "", (2, 1): "red"})
    assert (repainted(), text_of(canvas)) == ([1, 2], "▀▄▄")
    grid.show({(1, 1): "red", (2, 1): "red"})
    assert (repainted(), text_of(canvas)) == ([0], " ▄▄")


def test_a_game_adds_a_colour_to_every_theme_but_cannot_take_one_over():
    with patch.dict(COLOURS):
        define_colour("lamp", (220, "yellow"))
        define_colour("lawn", "green")
        for look in (Appearance(theme=theme) for theme in theme_names() if theme != NO_COLOURS):
            assert look.shade("lamp") == (220, "yellow")
            assert look.shade("lawn") == look.shade("green")
        assert Appearance().shade("lawn") != Appearance(theme="colorblind").shade("lawn")
        with pytest.raises(ValueError, match="already"):
            define_colour("red", (196, "red"))
