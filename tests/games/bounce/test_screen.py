"""Bounce as a player sees it."""

import pytest

from arcade.core.events import MouseEvent
from arcade.games.bounce.planets import ANGLES, sprite
from tests.support.fake_terminal import Player


def arrow(player, mark="▼"):
    rows = player.screen.splitlines()
    [place] = [(row.index(mark), y) for y, row in enumerate(rows) if mark in row]
    return place


def resting(size=(80, 24)):
    return Player("bounce", size=size, ascii=False).wait(20_000)


@pytest.mark.parametrize("size", [(40, 16), (80, 24)])
def test_it_says_that_the_mouse_throws_and_its_buttons_work(size):
    ada = resting(size).sees("Throw a planet with the mouse", "Friction is on")
    assert ada.click("Add").wait(100).sees("Sun").click("Quit").has_left


def test_an_arrow_points_at_the_chosen_planet():
    ada = resting().keys("+").wait(60_000)
    for name in ("Sun", "Earth"):
        x, y = arrow(ada.sees(name))
        ada.keys("tab").sees_no(name)
        ada.send(MouseEvent("press", x, y + 2)).wait(50).sees(f"{name}, held")
        ada.send(MouseEvent("release", x, y + 2)).wait(60_000).keys("tab")


def test_the_arrow_goes_under_a_planet_at_the_ceiling():
    ada = resting().keys("space", *["up"] * 30).sees_no("▼")
    assert 4 < arrow(ada, "▲")[1] < 10


def test_the_mouse_works_once_the_help_has_closed():
    ada = resting()
    x, y = arrow(ada)
    ada.keys("?").sees("push or carry").keys("esc").sees_no("Paused")
    assert "drags" in ada.terminal.features
    ada.send(MouseEvent("press", x, y + 2)).wait(50).sees("Earth, held")


def test_a_click_ends_a_pause_and_takes_hold():
    ada = resting()
    x, y = arrow(ada)
    ada.keys("p").send(MouseEvent("wheel up", x, y)).sees("Paused")
    ada.send(MouseEvent("press", x, y + 2)).wait(50).sees("Earth, held").sees_no("Paused")


@pytest.mark.parametrize("diameter", [5, 10, 18])
def test_saturn_has_rings_on_both_sides_however_it_rolls(diameter):
    for angle in range(ANGLES):
        xs, ys, _ = zip(*sprite("Saturn", diameter, angle, False), strict=True)
        assert min(xs) < -1 and max(xs) > diameter and max(ys) < diameter
