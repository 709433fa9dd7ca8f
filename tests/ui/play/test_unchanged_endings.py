"""A game may end without changing anything on the screen."""

import pytest

from tests.support.fake_terminal import Player
from tests.support.rooms import match_of

QUESTION = "Another round? (y/n)"


@pytest.mark.parametrize("answering", [True, False])
def test_the_guides_game_ends_when_its_lamp_goes_out(lit_side, scores, answering):
    ada = Player("lamps --seed 1", answering=answering).keys(lit_side).sees("Score 1")
    ada.wait(3000).sees("GAME OVER", QUESTION)
    assert scores.entry(1).score == 1


def test_the_guides_game_ends_on_a_wrong_key(lit_side):
    ada = Player("lamps --seed 1").keys(lit_side)
    game = ada.app.loop._painted.controller.shown().game
    ada.keys("right" if game.lit == "left" else "left").wait(1100).sees(QUESTION)


def test_an_ending_that_came_while_the_link_hung_is_taken_back(lit_side, scores):
    ada = Player("lamps --seed 1").keys(lit_side).freeze().wait(5000)
    ada.thaw().sees("the connection stalled").sees_no(QUESTION)
    assert not scores.entries()


def test_a_match_in_a_room_ends_although_no_frame_is_sent(host, monkeypatch):
    ada, bob = match_of(host, "ada", "bob")
    show = ada.terminal.show
    monkeypatch.setattr(ada.terminal, "show", lambda canvas: show(canvas) and False)
    bob.keys("q", "y").wait(3000)
    ada.sees("YOU WIN", "rematch")
