import tracemalloc

import pytest

from arcade.draw.look import Appearance
from arcade.games.tetris.bots.hint import hint_for
from arcade.games.tetris.bots.keys import press_all
from arcade.games.tetris.bots.moves import Move
from arcade.games.tetris.rules.practice import PracticeWell
from arcade.replay.log import parse
from arcade.replay.recorder import Recorder, verify
from arcade.scores.table_id import ScoreTableId
from tests.support.contract import check_contract
from tests.support.games import DATA, drawn, finished, recorder_of, result_contents


def press(game, actions):
    for number, action in enumerate(actions.split()):
        game.act(1000 * number, action)
    return game


def state(game):
    return game.board, game.piece, game.held, game.can_hold, game.previews, game.status()


def follow_the_hint(game):
    move, way = hint_for(game)
    press_all(game, [*way, "drop"])
    return move


def test_only_a_hard_drop_locks():
    game = press(PracticeWell(1), "soft " * 25 + "left right " * 20)
    assert game.due() is None and game.is_grounded and not game.figures["pieces"]


def test_undo_retraces_every_piece_with_its_hold_queue_and_score():
    game, states = PracticeWell(1), []
    for number in range(50):
        states.append(state(game))
        follow_the_hint(press(game, "hold" * (number % 3 == 0)))
    assert game.figures["lines"] >= 10
    for before in [*reversed(states), states[0]]:
        assert state(press(game, "undo")) == before


def test_undo_after_a_top_out_takes_back_only_the_last_piece():
    game = PracticeWell(1)
    while game.outcome == "running":
        before = state(game)
        press(game, "drop")
    assert game.status().outcome == "running"
    assert state(press(game, "drop undo")) == before


def test_hints_lead_to_their_place_and_a_piece_costs_little_memory():
    game = PracticeWell(2)
    tracemalloc.start()
    for _ in range(60):
        assert follow_the_hint(game).is_same(Move(game.last_lock[1], game.last_spin))
    with_them = tracemalloc.get_traced_memory()[0]
    del game
    freed = with_them - tracemalloc.get_traced_memory()[0]
    tracemalloc.stop()
    assert freed < 60 * 600


def test_the_drill_takes_a_faulty_piece_back_and_leaves_the_hold():
    game = press(PracticeWell(1, is_drill=True), "hold")
    before = state(game)
    assert state(press(game, "left right drop")) == before
    assert (game.retries, game.fault) == (1, (2, ()))
    assert press(game, "drop").figures["pieces"] == 1
    assert press(PracticeWell(1), "left right drop").figures["pieces"] == 1


def test_a_drill_on_a_position_keeps_the_contract():
    options = {"drill": "on", "fumen": "###....###/###....###|T|IIO"}
    assert check_contract("tetris", "practice", options=options, examples=4)["pieces"]


@pytest.mark.parametrize("look", [Appearance(), Appearance(theme="mono"), Appearance(ascii=True)])
@pytest.mark.parametrize("size", [(40, 13), (45, 30), (80, 24), (120, 35), (200, 60)])
def test_a_hint_shows_in_every_window(look, size):
    recorder = recorder_of(
        "tetris", "practice", options={"fumen": "/".join([".#########"] * 4) + "||I"}
    )
    plain = drawn(recorder, size, look)
    recorder.act("hint")
    text = drawn(recorder, size, look)
    assert "Score 0" in plain and "drop" not in plain
    assert "to left wall" in text and "drop" in text, text
    assert size != (80, 24) or text.count("<>" if look.ascii else "⊏⊐") == 4


@pytest.mark.parametrize(("lines", "variant"), [(20, "20 lines"), (40, ""), (100, "100 lines")])
def test_each_sprint_has_its_goal_table_and_splits(lines, variant):
    recorder = finished("tetris", "sprint", 200_000, options={"lines": lines} if variant else {})
    assert lines <= recorder.status().figures["lines"] < lines + 4
    assert ScoreTableId.of(recorder.log.setup).name.partition(", ")[2] == variant
    splits = result_contents(recorder).highlights
    last = {20: 10, 40: 30, 100: 80}[lines]  # The time at the goal is the result's main figure.
    assert len(splits) <= 4 and splits[-1][0] == f"{last} lines"


def test_the_stored_samples_open():
    def sample(name):
        return parse((DATA / "practice" / f"{name}.log").read_bytes())

    assert verify(sample("sprint-20")).outcome == "won"
    game = Recorder(sample("undos")).game
    assert (game.board.rows, game.retries) == (("..IIII....",), 2)
    assert press(game, "undo").board.rows == ()
    game = Recorder(sample("fumen")).game
    assert (game.figures["lines"], game.board.rows) == (1, ("######....",) * 3)
    assert (game.held, game.piece.shape) == ("T", "O")
