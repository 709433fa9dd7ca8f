"""Putting late inputs into a running game."""

import math
from unittest.mock import Mock

from arcade.draw.canvas import Canvas
from arcade.draw.look import Appearance
from arcade.draw.region import Region
from arcade.games.tetris.bots.ladder import LadderBot
from arcade.games.tetris.engines.opponent import SeatedEngine
from arcade.kit.setup import Seat
from arcade.kit.view import Title, ViewContext
from arcade.replay.correction import CorrectableGame, HeldKeys
from tests.support.games import bots_match, drawn, recorder_of, text_of

NO_HELD_KEYS = HeldKeys(Mock(due=lambda game: None), None)
PAIR = (Seat("ada"), Seat("bob"))


def late_game(name, mode, **fields):
    game = CorrectableGame(recorder_of(name, mode, **fields))
    game.expect_late_inputs(0, 0)
    return game


def press(game, ms, action, seat=0):
    with game.at(ms, seat, NO_HELD_KEYS):
        game.recorder.act(action)


def inputs_of(game):
    log = game.recorder.log
    return list(zip(log.times, log.actions, strict=True))


def first_crash_ms(game):
    left_alone = game.recorder.mode.start(game.recorder.log.setup)
    while not left_alone.out_ms:
        left_alone.tick()
    return min(left_alone.out_ms.values())


def test_a_late_input_goes_in_among_the_later_ones_of_other_seats():
    game = late_game("tetris", "versus", seats=PAIR)
    game.advance(1100)
    game.recorder.act("2 drop")
    game.advance(1200)
    press(game, 990, "1 left")
    assert inputs_of(game) == [(990, "1 left"), (1100, "2 drop")]
    assert game.recorder.log.clock == 1200 and game.recorder.game.wells[1].locked_ms == 1100


def test_a_seats_inputs_keep_their_order_and_go_back_250_ms_at_most():
    game = late_game("tetris", "marathon")
    game.advance(2000)
    press(game, 100, "left"), press(game, 1900, "cw"), press(game, 1800, "drop")
    assert inputs_of(game) == [(1750, "left"), (1900, "cw"), (1900, "drop")]


def test_an_input_with_no_event_after_it_needs_no_copy_of_the_game():
    game = late_game("tetris", "marathon")
    game.advance(1300)
    before = game.recorder.game
    press(game, 1100, "left")
    assert game.recorder.game is before and inputs_of(game) == [(1100, "left")]


def test_a_loss_is_in_doubt_until_every_late_seat_has_passed_its_moment():
    game = late_game("snake", "versus", seats=PAIR)
    crash_ms = first_crash_ms(game)
    game.expect_late_inputs(1, 0)
    game.advance(crash_ms + 100)
    game.expect_late_inputs(0, crash_ms)
    game.advance(crash_ms + 101)
    assert game.doubt_ms == crash_ms and game.recorder.game.living == [0, 1]
    game.expect_late_inputs(1, crash_ms)
    assert game.due() == crash_ms + 101
    game.advance(crash_ms + 101)
    assert game.recorder.over and game.recorder.log.clock == crash_ms + 1


def test_the_certain_part_of_the_log_ends_before_a_loss_that_is_still_in_doubt():
    game = late_game("snake", "versus", seats=PAIR)
    crash_ms = first_crash_ms(game)
    game.advance(crash_ms + 200)
    press(game, crash_ms + 100, "1 up")
    assert game.certain_position == (0, crash_ms - 1)


def test_a_bot_whose_top_out_is_in_doubt_stops_playing():
    game = late_game("tetris", "versus")
    game.recorder.game.wells[1].receive(0, 40, None)
    while not game.doubt_ms:
        game.advance(game.ms + 100)
    assert game.recorder.opponents[0].due(game.recorder.game) is None


def test_a_long_snake_whose_crash_is_in_doubt_is_drawn_whole_while_the_others_step():
    recorder = bots_match("snake", [15, 15], seed=1)
    while len(recorder.game.snakes[0].body) < 8:
        recorder.advance(recorder.log.clock + 160)
    del recorder.auto_players[0]
    recorder.game.doubt_losses_after(recorder.log.clock)
    canvas = Canvas(80, 24, Appearance(ascii=True))
    view = recorder.mode.view(recorder.game, Region(canvas), ViewContext(Title("Title"), "0"))
    while recorder.log.clock < recorder.game.in_doubt.get(0, math.inf) + 500:
        recorder.advance(recorder.log.clock + 160)
        view.draw(recorder.log.clock)
        assert text_of(canvas) == drawn(recorder)


def test_an_outside_opponent_plans_its_piece_again_after_a_pause_has_taken_keys_back():
    game = late_game("tetris", "versus", seats=PAIR)
    bot = LadderBot(1, 1, 16)
    game.recorder.add_opponent(SeatedEngine(Mock(wraps=bot, trouble=""), game.recorder.game, 1))
    game.advance(100)
    paused_ms = game.ms
    while len(game.recorder.log.actions) < 2:
        game.advance(game.ms + 1)
    taken_back = game.recorder.log.actions.copy()
    game.stop_at(paused_ms)
    assert not game.recorder.log.actions
    game.advance(1000)
    assert game.recorder.log.actions[: len(taken_back)] == taken_back


def test_watchers_are_250_ms_behind_and_their_game_is_never_replaced():
    game = late_game("snake", "wrap")
    game.advance(1000)
    watched, ms = game.for_watchers(1000)
    assert (watched.steps, ms) == (4, 750)
    press(game, 750, "up")
    game.advance(1100)
    assert game.for_watchers(1100) == (watched, 850) and watched.heading == "up"
