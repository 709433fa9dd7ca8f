"""The ghost and the hint, the warning before a fast NES game, and a lesson's key bar."""

import pytest

from arcade.games.tetris.puzzles.lessons import LESSONS
from arcade.games.tetris.views.cells import COLOURS, GHOST_CELL, HINT, STONE, tiles_for
from tests.support.fake_terminal import FakeTerminal, Player
from tests.support.tetris.views import LOOKS

WARNING = "cannot sense held"
KEYS = {"cw": "^", "ccw": "Z", "half": "A", "floor": "F", "hold": "C", "drop": "Space"}


@pytest.mark.parametrize("scale", [1, 2])
@pytest.mark.parametrize("look", LOOKS, ids=str)
def test_the_ghost_the_hint_and_the_stack_have_shapes_of_their_own(look, scale):
    tiles = tiles_for(look, scale)
    ghost, hint, *stack = (tiles[kind].rows for kind in (GHOST_CELL, HINT, COLOURS["T"], STONE))
    assert ghost != hint and ghost not in stack and hint not in stack
    assert set("".join(ghost)) == ({":"} if look.ascii else {"░"})


@pytest.mark.parametrize(
    ("level", "has_releases", "is_warned"),
    [(18, False, True), (8, False, False), (18, True, False)],
)
def test_a_fast_nes_game_warns_before_it_starts(monkeypatch, level, has_releases, is_warned):
    monkeypatch.setattr(FakeTerminal, "offers_releases", has_releases)
    ada = Player(f"tetris --mode nes --level {level}").sees("Move to start")
    assert (WARNING in ada.screen) == is_warned
    ada.keys("left").sees_no(WARNING)


@pytest.mark.parametrize("number", range(1, len(LESSONS) + 1))
def test_a_lessons_key_bar_has_every_key_of_its_solution(number):
    bar = Player(f"tetris --lesson {number}").screen.splitlines()[-1]
    shown = {key for hint in bar.split("  ") if hint.strip() for key in hint.split()[0].split("/")}
    presses = LESSONS[number - 1].rest.rpartition("|")[2].split(",")
    assert {KEYS.get(press, "<>") for press in presses} | {"?", "Q"} <= shown
