"""Every match ends by itself. `arcade admin stop` relies on that, as it has no time limit."""

import itertools

import pytest

from arcade.games.snake.rules.match import GROWTH_FROM_MS
from arcade.games.snake.rules.match_board import HEIGHT, WIDTH
from arcade.games.tetris.rules.match import SUDDEN_DEATH_MS
from arcade.kit.setup import SHARES, Seat
from tests.support.games import bots_match, recorder_of

MINUTE = 60_000


@pytest.mark.parametrize("share", [max(SHARES), min(SHARES)])
def test_tetris_players_who_never_attack_are_ended_by_sudden_death(share):
    seats = (Seat("ada", share=share), Seat("bob", share=share))
    recorder = recorder_of("tetris", "versus", seats=seats)
    recorder.auto_players = bots_match("tetris", [16, 16], seed=1).auto_players
    for well in recorder.game.wells:
        well._cancel = lambda rows: 0  # no attack is left to send
    recorder.advance(6 * MINUTE)
    assert recorder.over and recorder.log.clock > SUDDEN_DEATH_MS


def test_tetris_players_cannot_keep_a_piece_from_locking_for_ever():
    recorder = recorder_of("tetris", "versus", seats=(Seat("ada"), Seat("bob")))
    keys = itertools.cycle(["left", "cw", "right", "hold"])
    for ms in range(0, 6 * MINUTE, 100):
        recorder.advance(ms)
        key = next(keys)
        recorder.act(f"1 {key}"), recorder.act(f"2 {key}")
    assert recorder.over


def test_snakes_that_avoid_each_other_grow_until_one_has_no_room():
    """Each goes round and round a tour of its own half of the board."""
    recorder = recorder_of("snake", "versus", seats=(Seat("ada"), Seat("bob")))
    match, half = recorder.game, HEIGHT // 2

    def way_from(x, y):
        row = y % half
        if x == 0:
            return "up" if row else "right"
        if row % 2 == 0:
            return "down" if x == WIDTH - 1 else "right"
        return "down" if x == 1 and row < half - 1 else "left"

    while not recorder.over and recorder.log.clock < 8 * MINUTE:
        for seat, snake in enumerate(match.snakes):
            way = way_from(*snake.body[-1])
            is_backwards = {way, snake.heading} == {"left", "right"}
            recorder.act(f"{seat + 1} {'down' if is_backwards else way}")
        recorder.advance(match.due())
    assert recorder.over and recorder.log.clock > GROWTH_FROM_MS + 2 * MINUTE
