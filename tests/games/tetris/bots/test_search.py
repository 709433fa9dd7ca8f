"""The search, the hints, and the bots of levels 16 to 20."""

import json
from collections import Counter
from statistics import median

import pytest

from arcade.games.tetris.bots.evaluation import ATTACK
from arcade.games.tetris.bots.hint import hint_for
from arcade.games.tetris.bots.keys import press_all
from arcade.games.tetris.bots.ladder import LadderBot
from arcade.games.tetris.bots.search import BeamSearch, Position
from arcade.games.tetris.fumen import position_in
from arcade.games.tetris.rules.practice import PracticeWell
from arcade.games.tetris.rules.start import StartingPosition
from arcade.kit.thinking import ThinkingQueue
from arcade.replay.log import GameLogError, parse
from arcade.replay.recorder import Recorder
from tests.support.games import bots_match, drawn, recorder_of

READY_SLOT = "v115@HhB8HeA8CeH8AeG8JeAgWaAFLDmClcJSAVDEHBEooR?BUoAVBJ3jFDs/AAA"


def well_at(text):
    return PracticeWell(1, start=StartingPosition.parse(text))


def best_line(text, width=8, **changes):
    return BeamSearch(Position.of(well_at(text))._replace(**changes), ATTACK, width).run()


def top_bot(level=16, **fields):
    """Its opponent's well never moves."""
    recorder = recorder_of("tetris", "versus", options={"level": level}, **fields)
    recorder.game.wells[0].due = lambda: 10**9
    return recorder


def test_the_hint_is_the_t_spin_double_and_names_its_keys():
    recorder = recorder_of("tetris", "practice", options={"fumen": position_in(READY_SLOT)})
    recorder.act("hint")
    text = drawn(recorder)
    assert "to the floor" in text and text.count("rotate clockwise") == 2
    assert text.count("<>") == 4
    press_all(recorder.game, [*hint_for(recorder.game)[1], "drop"])
    assert recorder.game.last_clear.names() == ["T-spin Double"]


def test_a_hint_stays_through_its_hold_and_changes_when_it_is_out_of_reach():
    well = well_at("##......../#...######/##.#######|T|OISZJL")
    well.act(0, "hint")
    move, way = hint_for(well)
    assert (way[0], move.spin) == ("hold", "full")
    well.act(0, "hold")
    assert well.shows_hint and hint_for(well) == (move, way[1:])
    well = well_at("####.#####/####.#####/####.#####/####.#####|I|I")
    assert hint_for(well)[1] == ("ccw",)
    press_all(well, ["hold"])
    well.board = StartingPosition.parse("/".join(["...#.#####"] * 8) + "||").board
    press_all(well, ["cw", "left wall", "floor"])
    assert max(x for x, _ in hint_for(well)[0].piece.cells) < 3


def test_it_finds_a_perfect_clear_and_a_t_spin_triple():
    line = best_line("####....##/####...###/######.###|O|JTSZS")
    assert [placement.stack for _, placement in line.steps][1] == 0
    line = best_line("##......../#........./#.########/#..#######/#.########||TOSZJL")
    assert len(line.steps[0][1].cleared) == 3


def test_waiting_garbage_makes_it_clear_rows_that_it_would_have_saved():
    text = "/".join(["#########."] * 9) + "|O|LJSZOL"

    def lines(rows_waiting):
        steps = best_line(text, rows_waiting=rows_waiting).steps
        return sum(len(placement.cleared) for _, placement in steps[:2])

    assert lines(0) == 0 and lines(9) >= 2


def test_it_digs_out_of_garbage():
    recorder = top_bot()
    for _ in range(10):
        recorder.game.wells[1].receive(0, 1, sender=0)
    recorder.advance(40_000)
    well = recorder.game.wells[1]
    assert well.outcome == "running" and sum("#" in row for row in well.board.rows) <= 2


def test_level_20_attacks_under_the_fastest_gravity(cli):
    _, output, _ = cli("bot", "tetris", "--strength", 20, "--pieces", 450, "--json")
    figures = json.loads(output)
    assert figures["lines"] > 160 and not figures["top_outs"] and figures["sent"] > 0.75 * 450


@pytest.mark.parametrize("level", [16, 20])
def test_its_pace_is_a_persons_and_its_keys_are_spread_out(level):
    recorder = top_bot(level)
    recorder.advance(15_000)
    figures, log = recorder.game.wells[1].figures, recorder.log
    assert 2.3 * 15 < figures["pieces"] <= 3.5 * 15 and figures["t_spins"] >= 3
    turns = Counter(ms for ms, action in zip(log.times, log.actions, strict=True) if "cw" in action)
    assert max(turns.values()) == 1


def test_under_fast_gravity_it_steers_before_the_piece_has_fallen():
    recorder = recorder_of("tetris", "marathon", options={"level": 15})
    recorder.auto_players.append(LadderBot(1, 0, 16))
    recorder.advance(4000)
    since_the_drop, last_drop = [], 0
    for ms, action in zip(recorder.log.times, recorder.log.actions, strict=True):
        last_drop = ms if action == "drop" else last_drop
        since_the_drop += [ms - last_drop] * (action in ("left", "right"))
    assert len(since_the_drop) > 10 and median(since_the_drop) < recorder.game.gravity_ms


def test_a_seed_repeats_however_the_thinking_is_sliced():
    whole, sliced, queue = top_bot(id="a"), top_bot(id="a"), ThinkingQueue()
    whole.advance(8000)
    sliced.think_in(queue)
    slices = 0
    for ms in range(0, 8001, 50):
        sliced.advance(ms)
        slices += queue.use_idle_time()
    assert slices > 60 and sliced.log.encode() == whole.log.encode()


def test_it_goes_on_from_any_moment_at_which_it_is_resumed():
    recorder = recorder_of("tetris", "versus", options={"level": 16})
    for ms in range(0, 9000, 277):
        recorder.advance(ms)
        recorder = Recorder(recorder.log)
    well = recorder.game.wells[1]
    assert well.figures["pieces"] >= 24 and well.figures["lines"] >= 4


def test_level_16_beats_level_12():
    recorder = bots_match("tetris", [12, 16], seed=1)
    recorder.advance(180_000)
    assert recorder.game.leaders == [1]


@pytest.mark.parametrize(("game", "top"), [("tetris", 20), ("snake", 15)])
def test_each_game_has_its_own_top_level(game, top):
    def log_with(level):
        seats = [{"name": "a", "level": one, "share": 100} for one in (0, level)]
        header = {"format": 1, "game": game, "mode": "versus", "rules": 2, "seed": 1}
        return parse(json.dumps(header | {"deal": "random", "seats": seats}).encode())

    assert Recorder(log_with(top)).auto_players
    with pytest.raises(GameLogError, match=f"from 0 to {top}"):
        log_with(top + 1)
