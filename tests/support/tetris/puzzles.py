"""Tetris puzzles, on a fake terminal and with none."""

from arcade.games.tetris.bots.keys import first_playable
from arcade.games.tetris.bots.moves import Move
from arcade.games.tetris.rules.puzzle import hinted_moves
from tests.support.games import recorder_of

PUZZLE = "tetris --mode puzzle"
KEYS = {"left wall": "s", "right wall": "d", "floor": "f", "soft": "down", "drop": "space"}
KEY_NAMES = KEYS | {"cw": "x", "ccw": "z", "half": "a", "hold": "c"}


def well_of(player):
    return player.app.loop._painted.controller.shown().game


DEEP_DIG = "####.#####/#.########/########.#/.#########||OSZ|dig 4|"


def asked(position, *actions):
    recorder = recorder_of("tetris", "puzzle", options={"position": position})
    for action in (*actions, "hint"):
        recorder.act(action)
    recorder.advance(0)
    return recorder


def next_presses(well):
    move = Move(*hinted_moves()[well.hint_answer])
    return *first_playable(well, [move], well.unbound)[1], "drop"
