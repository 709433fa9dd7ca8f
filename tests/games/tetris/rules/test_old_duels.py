"""One player against one bot under rules 1."""

import pytest

from arcade.games.tetris.rules.board import Board
from arcade.games.tetris.rules.match import TetrisMatch
from arcade.games.tetris.rules.old_duel import Rules1BotDuel
from arcade.kit.game import catch_up
from arcade.kit.setup import Seat
from arcade.replay.log import parse
from tests.support.games import DATA, recorder_of
from tests.support.tetris.wells import TETRIS, place


def old_duel():
    return recorder_of("tetris", "versus", rules=1).game


def waiting(game):
    return [[garbage.rows for garbage in well.waiting] for well in game.wells]


@pytest.mark.parametrize(
    ("fields", "kind"),
    [
        ({"rules": 1, "options": {"level": 3}}, Rules1BotDuel),
        ({"rules": 1, "options": {"bots": 2}}, TetrisMatch),
        ({"rules": 1, "seats": (Seat("a"), Seat("b", 1))}, TetrisMatch),
        ({}, TetrisMatch),
    ],
)
def test_no_other_game_gets_its_rules(fields, kind):
    assert type(recorder_of("tetris", "versus", **fields).game) is kind


def test_all_garbage_rises_at_once_after_a_lock_that_clears_nothing():
    game = old_duel()
    place(game.wells[0], TETRIS, "I", 1)
    game.act(0, "drop")
    game.wells[1].receive(0, 6, sender=0)
    assert waiting(game) == [[], [4, 6]]
    game.act(0, "rival drop")
    rows = game.wells[1].board.rows
    assert [len(set(rows[:6])), len(set(rows[6:10]))] == [1, 1] and rows[0] != rows[6]
    assert rows[9].count("#") == 9 and waiting(game) == [[], []]


def test_an_attack_first_cancels_waiting_garbage():
    game = old_duel()
    for rows in (1, 2):
        game.wells[0].receive(0, rows, sender=1)
    place(game.wells[0], TETRIS, "I", 1)
    game.act(0, "drop")
    assert waiting(game) == [[], [1]]


def test_it_ends_at_the_very_moment_of_a_top_out():
    game = old_duel()
    game.wells[1].board = Board.from_picture(["#........."] * 18)
    game.wells[1].receive(0, 23, sender=0)
    game.act(5, "rival drop")
    assert (game.status().outcome, game.due(), game.ended_ms) == ("won", None, 5)
    assert "place" not in game.status().figures


def test_of_two_that_top_out_together_the_player_loses():
    recorder = recorder_of("tetris", "versus", rules=1)
    recorder.auto_players.clear()
    recorder.advance(10**6)
    assert [recorder.status(seat).outcome for seat in (0, 1)] == ["lost", "won"]


def test_it_has_no_sudden_death():
    game = old_duel()
    for well in game.wells:
        well.due = lambda: 10**6
    catch_up(game, 10**6 - 1)
    assert waiting(game) == [[], []]


@pytest.mark.parametrize("number", [1, 2, 3])
def test_a_recorded_one_is_written_back_as_it_was(number):
    data = (DATA / "replays" / f"tetris-versus-{number}.log").read_bytes()
    assert parse(data).encode() == data
