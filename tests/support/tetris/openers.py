"""Playing the opener trainer correctly."""

from arcade.games.tetris.bots.keys import first_playable


def right_presses(well):
    return *first_playable(well, [well.advice])[1], "drop"
