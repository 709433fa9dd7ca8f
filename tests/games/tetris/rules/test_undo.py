"""An undo in practice takes back what a piece did to the chain and the combo."""

from arcade.games.tetris.rules.practice import PracticeWell
from arcade.games.tetris.rules.start import StartingPosition

SHAFT = "/".join(["#########."] * 9)
DOWN_THE_SHAFT = "cw right right right right drop"
ASIDE = "left left left drop"


def points_for(well, actions):
    """Less those of the hard drop."""
    *moves, last = actions.split()
    for action in moves:
        well.act(0, action)
    before = well.score + 2 * well.drop_distance
    well.act(0, last)
    return well.score - before


def test_an_undone_tetris_is_not_back_to_back_with_itself():
    well = PracticeWell(1, start=StartingPosition.parse(f"{SHAFT}||II"))
    assert points_for(well, DOWN_THE_SHAFT) == 800
    assert points_for(well, f"undo {DOWN_THE_SHAFT}") == 800


def test_an_undo_gives_back_the_combo_that_a_piece_broke():
    well = PracticeWell(1, start=StartingPosition.parse(f"{SHAFT}||II"))
    points_for(well, DOWN_THE_SHAFT)
    assert points_for(well, ASIDE) == 0
    assert points_for(well, f"undo {DOWN_THE_SHAFT}") == 800 * 1.5 + 50
