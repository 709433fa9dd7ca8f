"""The order of going out gives the places, in a match of either game."""

import pytest

from arcade.games.tetris import Board
from arcade.kit.matches.match import LEAVE, from_seat
from arcade.kit.setup import Seat
from tests.support.games import recorder_of
from tests.support.snake.matches import match_from

NAMES = "ada", "bob", "cy", "dee"

either_game = pytest.mark.parametrize("game", ["tetris", "snake"])


def after_leaving(game, *seats):
    """One leaves every 100 ms."""
    recorder = recorder_of(game, "versus", seats=tuple(map(Seat, NAMES)))
    for seat in seats:
        recorder.act(from_seat(seat, LEAVE))
        recorder.advance(recorder.log.clock + 100)
    return recorder


@either_game
def test_the_places_are_listed_best_first_and_each_result_names_its_seat(game):
    recorder = after_leaving(game, 1, 0, 3)
    places = [("1st", "cy"), ("2nd", "dee"), ("3rd", "ada"), ("4th", "bob")]
    assert recorder.game.places() == places
    figures = [recorder.status(seat).figures for seat in range(4)]
    assert [(one["seat"], one["place"]) for one in figures] == [(1, 3), (2, 4), (3, 1), (4, 2)]
    assert all(map(recorder.game.has_place, range(4)))


@either_game
def test_a_seat_that_is_out_cannot_better_its_place_by_leaving_again(game):
    match = after_leaving(game, 0, 1).game
    match.act(200, from_seat(0, LEAVE))
    assert [match.place_of(seat) for seat in (0, 1)] == [4, 3]


@either_game
def test_the_next_seat_to_look_at_is_a_living_one_until_the_match_is_over(game):
    assert after_leaving(game, 1).game.seat_after(0) == 2
    assert after_leaving(game, 1, 0, 3).game.seat_after(0) == 1


def test_a_snake_is_credited_with_each_snake_that_runs_into_it():
    match = match_from("..b.c.. ..B.C.. aaaaaA. ....... dD.....")
    match.tick()
    assert match.living == [0, 3] and match.status(0).figures["knockouts"] == 2


def test_each_gap_of_sudden_death_is_a_tenth_shorter_in_whole_milliseconds():
    recorder = recorder_of("tetris", "versus", seats=(Seat("ada"), Seat("bob")))
    match, sent = recorder.game, set()
    for ms in range(0, 204_000, 250):
        for well in (match.playfield(0), match.playfield(1)):  # kept empty, so that both last
            well.board = Board()
            well.drop_distance = well.board.room_below(well.piece)
        recorder.advance(ms)
        sent |= {garbage.ms for garbage in match.playfield(0).waiting}
    assert sorted(sent) == [185_000, 189_500, 193_550, 197_195, 200_475, 203_427]
