from itertools import permutations

import pytest

from arcade.games.tetris.bots.hint import hint_for
from arcade.games.tetris.bots.keys import press_all
from arcade.games.tetris.bots.perfect import perfect_clear
from arcade.games.tetris.bots.search import Position
from arcade.games.tetris.rules.board import SHAPES
from arcade.games.tetris.rules.practice import PracticeWell
from arcade.games.tetris.rules.start import StartingPosition
from tests.support.games import drawn, recorder_of

I_HELD = "LLL.....SS/LOO....SST/JOO...ZZTT/JJJ....ZZT|I"
I_PLACED = "LLLI....SS/LOOI...SST/JOOI..ZZTT/JJJI...ZZT|"
ORDERS = ["".join(order) for order in permutations(SHAPES, 4)]


def well_at(opener, order):
    return PracticeWell(1, start=StartingPosition.parse(f"{opener}|{order}"))


def has_a_perfect_clear(well):
    return bool(perfect_clear(Position.of(well), most_pieces=4))


def test_it_finds_as_many_perfect_clears_as_are_published_for_the_opener():
    """The published rates are 84.6% with the I held, and 61.2% with it standing at the side.

    That is 711 and 514 of the 840 orders. Our 180-degree turn adds a few.
    """
    assert sum(has_a_perfect_clear(well_at(I_HELD, order)) for order in ORDERS) == 717
    assert sum(has_a_perfect_clear(well_at(I_PLACED, order)) for order in ORDERS) == 514


@pytest.mark.parametrize("opener", [I_HELD, I_PLACED])
def test_following_the_hint_makes_every_perfect_clear_that_is_in_sight(opener):
    wells = list(filter(has_a_perfect_clear, (well_at(opener, one) for one in ORDERS[::17])))
    assert len(wells) > 21
    for well in wells:
        while well.board.bits and well.figures["pieces"] < 4:
            press_all(well, [*hint_for(well)[1], "drop"][:1])
        assert well.figures["perfect_clears"] == 1


def test_the_hint_says_that_it_is_going_for_a_perfect_clear():
    recorder = recorder_of("tetris", "practice", options={"fumen": f"{I_PLACED}|TJLO"})
    recorder.act("hint")
    assert "Perfect clear" in drawn(recorder) and "in 3 pieces" in drawn(recorder)
