"""Tetris matches that are set up for one attack."""

from arcade.games.tetris.rules.match import TetrisMatch
from arcade.kit.game import catch_up
from arcade.kit.setup import Seat
from tests.support.tetris.wells import TETRIS, place, play


def match(seats=4, shares=()):
    shares = [*shares, *[100] * seats]
    return TetrisMatch(1, [Seat(f"p{seat}", 0, shares[seat]) for seat in range(seats)])


def aim(game, seat, picture=TETRIS):
    """Its next lock sends four rows, or one for a double: no chain or combo adds to them."""
    well = place(game.wells[seat], picture, *(("I", 1) if picture == TETRIS else ("O", 0)))
    well.chain, well.combo = 0, 0
    return well


def attack(game, seat, ms=0, picture=TETRIS):
    catch_up(game, ms)
    aim(game, seat, picture)
    play(game, (ms, f"{seat + 1} drop"))


def waiting(game):
    return [well.rows_waiting for well in game.wells]


def places(game):
    return [game.place_of(seat) for seat in range(len(game.seats))]


def frozen(game):
    for well in game.wells:
        well._due = 10**9
    return game
