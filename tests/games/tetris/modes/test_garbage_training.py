"""Dig's lengths, and survival."""

import json
from itertools import cycle

import pytest

from arcade.games.tetris.modes.survival import LONGEST_WAIT_MS, SurvivalWell
from arcade.kit.game import catch_up
from tests.support.fake_terminal import Player
from tests.support.games import finished, keep, recorder_of
from tests.support.tetris.wells import TETRIS, place, play


def garbage_in(well):
    return sum("#" in row for row in well.board.rows)


@pytest.mark.parametrize(("rows", "table"), [(10, ", 10 rows"), (18, ""), (100, ", 100 rows")])
def test_dig_is_won_when_its_rows_are_gone(scores, rows, table):
    Player(f"tetris --rows {rows}").sees("Tetris dig", f"Lines left {rows}")
    options = {} if rows == 18 else {"rows": rows}
    recorder = finished("tetris", "dig", bot_ms=10**7, options=options, seed=2)
    status = recorder.status()
    assert status.outcome == "won" and recorder.game._holes._rng._draws == 1 + rows
    assert keep(scores, recorder).entry.table.name == f"Tetris dig{table}"


@pytest.mark.parametrize("rate", [1, 20, 300])
def test_survival_sends_garbage_at_the_chosen_rate(rate):
    well = SurvivalWell(1, rate)
    well._due, well._rise = 10**9, lambda now: well.waiting.clear()
    catch_up(well, 600_000)
    sent = well._rows_dealt - well._coming.rows
    assert 10 * rate - 4 < sent <= 10 * rate


def test_a_clear_cancels_waiting_garbage_and_any_other_lock_lets_it_rise():
    well = SurvivalWell(1, 120)
    catch_up(well, 4000)
    waiting = well.rows_waiting
    play(place(well, TETRIS, "I", 1), (4000, "drop"))
    assert well.rows_waiting == waiting - 4 > 0
    before = garbage_in(well)
    play(well, (4600, "drop"))
    assert garbage_in(well) >= before + waiting - 4


def test_garbage_that_has_waited_too_long_rises_and_lifts_the_piece():
    well = SurvivalWell(1, 60)
    first = well._coming
    play(well, *[(0, "soft")] * 19)
    well._due = 10**9  # The piece lies on the floor, as if its player kept it from locking.
    catch_up(well, first.ms + LONGEST_WAIT_MS - 1)
    assert not well.board.rows
    catch_up(well, first.ms + LONGEST_WAIT_MS)
    assert garbage_in(well) >= first.rows and well.board.fits(well.piece) and well.is_grounded


def test_placing_nothing_does_not_outlast_playing():
    idle, keys = recorder_of("tetris", "survival", options={"attack": 30}), cycle(["left", "right"])
    while not idle.over:
        idle.act(next(keys))
        idle.advance(idle.log.clock + 400)
    played = finished("tetris", "survival", bot_ms=10**6, options={"attack": 30})
    assert idle.log.clock < played.log.clock


def test_the_longest_game_ranks_first_in_the_table_of_its_rate(scores, cli):
    short = finished("tetris", "survival", bot_ms=0, options={"attack": 60}, player="bob")
    long = finished("tetris", "survival", bot_ms=15_000, options={"attack": 60})
    assert short.log.clock < long.log.clock
    keep(scores, short)
    table = keep(scores, long).entry.table
    assert [row.player for row in scores.leaders(table)] == ["ada", "bob"]
    assert {row["table"] for row in json.loads(cli("scores", "--json")[1])} == {
        "Tetris survival, 60 rows per minute"
    }
    assert cli("replay", 1, "--verify")[0] == 0
    cy = Player("tetris --attack 60", name="cy").sees("Best 0:").top_out()
    cy.sees("GAME OVER", "Time 0:", "s behind the record", "Attack/min")


def test_restarting_a_long_survival_asks_first():
    ada = Player("tetris --attack 5").keys("left").wait(31_000).keys("r")
    ada.sees("You have lasted 0:31", "Give it up? (y/n)")


def test_a_rate_out_of_range_is_refused(cli):
    assert cli("tetris", "--attack", 0)[2].strip().endswith("a number from 1 to 300")
