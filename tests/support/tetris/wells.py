"""Tetris wells that are set up for one move."""

from arcade.games.tetris.bots.moves import Move, each_place, landings
from arcade.kit.game import catch_up
from tests.support.games import scene_from

TETRIS = "#......... " + "#########o " * 4
SINGLE = "#......... ######oooo"


def place(well, picture, shape, rotation):
    well.board, well.piece = scene_from(picture, shape, rotation)
    well.drop_distance = well.board.room_below(well.piece)
    return well


def play(well, *inputs):
    for ms, action in inputs:
        catch_up(well, ms)
        well.act(ms, action)
    return well


def points_for(well, picture, shape, rotation, *actions):
    before = place(well, picture, shape, rotation).score
    play(well, *[(0, action) for action in (*actions, "drop")])
    return well.score - before


def generated(well):
    return [
        Move.at(well.piece.shape, rotation, place, spin)
        for rotation, spin, places in landings(well.board.bits, well.piece)
        for place in each_place(places)
    ]
