import json

import pytest

from arcade.draw.look import Appearance
from arcade.games.tetris.bots.hint import hint_for
from arcade.games.tetris.bots.keys import press_all
from arcade.games.tetris.bots.moves import moves_of
from arcade.games.tetris.puzzles import generator, kinds
from arcade.games.tetris.puzzles.generator import GRADES, generate, has_a_piece_to_spare, is_obvious
from arcade.games.tetris.puzzles.lessons import LESSONS
from arcade.games.tetris.rules.puzzle import PuzzleWell
from arcade.games.tetris.rules.start import StartingPosition
from arcade.kit.game import Rng
from arcade.replay.log import GameLogError, parse
from arcade.replay.recorder import verify
from tests.support.contract import check_contract
from tests.support.games import drawn, puzzle, recorder_of, solved

TWO_OS = "######..../######....||OO|perfect 2|right wall,drop,right,right,drop"
SLOT = "####....../###...####/####.#####||T|spin 2|cw,floor,cw,drop"


def after(text, presses="", **more):
    well = PuzzleWell(StartingPosition.parse(text), **more)
    press_all(well, presses.replace("-", " ").split(",") if presses else [])
    return well


def follow_the_hints(well):
    for _ in range(well.pieces_left):
        if well.outcome == "running":
            press_all(well, [*hint_for(well)[1], "drop"])
    return well.status().outcome


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.title)
def test_a_lesson_is_solved_by_its_solution_and_by_its_hints_but_not_by_dropping(lesson):
    solution = StartingPosition.parse(lesson.position).solution
    assert after(lesson.position, ",".join(solution)).outcome == "won"
    assert follow_the_hints(after(lesson.position)) == "won"
    assert after(lesson.position, "drop,drop,drop").outcome == "lost"


@pytest.mark.parametrize("grade", GRADES)
def test_every_puzzle_is_solved_by_its_solution_and_few_are_obvious(grade):
    puzzles = [generate(seed, grade) for seed in range(12)]
    for start in puzzles:
        assert StartingPosition.parse(start.text) == start
        assert after(start.text, ",".join(start.solution)).outcome == "won"
        assert follow_the_hints(after(start.text)) == "won"
    assert {start.goal.kind for start in puzzles} == {"perfect", "spin", "dig"}
    assert len(set(puzzles)) == 12 and generate(0, grade) == puzzles[0]
    assert not any(map(has_a_piece_to_spare, puzzles))
    assert grade < 2 or sum(map(is_obvious, puzzles)) <= 2
    assert min(len(start.queue) for start in puzzles) >= (2, 2, 3, 3, 4)[grade - 1]


def test_no_dull_kind_is_set_and_the_spins_of_the_lessons_are():
    puzzles = [generate(seed, 2) for seed in range(40)]
    assert {("spin", 2), ("spin", 3)} <= {start.goal for start in puzzles}
    for start in puzzles:
        spins = moves_of(start.board.bits, "T", "full") if start.goal.kind == "spin" else ()
        assert all(len(start.board.lock(move.piece)[1]) < start.goal.rows for move in spins)
    digs = [kinds.dig(Rng(seed), 3) for seed in range(20)]
    assert {line.goal.rows for line in digs if line} == {2}


def test_a_puzzle_with_a_piece_to_spare_is_known():
    assert has_a_piece_to_spare(
        StartingPosition.parse("####....../###...####/####.#####||OT|spin 2|")
    )
    assert not has_a_piece_to_spare(StartingPosition.parse("###...####/####.#####||OT|spin 2|"))


def test_any_way_that_meets_the_goal_solves_it_and_the_hint_follows_that_way():
    well = after(TWO_OS, "right,right,drop")
    assert hint_for(well)[1] == ("right wall",) and follow_the_hints(well) == "won"
    assert hint_for(after(TWO_OS, "left-wall,drop")) is None


@pytest.mark.parametrize(
    ("text", "presses", "outcome"),
    [
        (SLOT, "cw,floor,cw,drop", "won"),
        ("###...####/####.#####||T|spin 2|", "half,drop", "lost"),  # two lines, but no spin
        (SLOT.replace("spin 2", "spin 3"), "cw,floor,cw,drop", "lost"),
        ("###....###/#.########||I|dig 1|", "drop", "lost"),  # not the lowest row
        ("#........./###....###||I|perfect 2|", "drop", "lost"),
        ("#........./###....###||I|dig 1|", "drop", "won"),
    ],
)
def test_what_meets_a_goal(text, presses, outcome):
    assert after(text, presses).outcome == outcome


def test_the_held_piece_comes_last_and_the_last_cannot_be_held():
    well = after("######....||OI|perfect 1|", "hold,left-wall,drop")
    assert (well.piece.shape, well.held, well.pieces_left) == ("O", None, 1)
    press_all(well, ["hold"])
    assert (well.piece.shape, well.held) == ("O", None)


def test_undo_and_retry_bring_the_goal_back_and_cost_points():
    text = "###....###/###....###||II|dig 2|"
    well = after(text, "floor,undo,drop")
    assert (well.undos, well.goal_left.rows) == (0, 1)
    press_all(well, ["undo", "drop", "left wall", "drop"])
    assert (well.outcome, well.status().outcome) == ("lost", "running")
    press_all(well, ["retry", "hint"])
    well.act(0, "hint I 0 3 -2")
    press_all(well, ["hint", "hint", "drop", "drop"])
    assert well.status()[:2] == (100 - 2 * 10 - 25, "won")


def test_in_the_series_a_hint_holds_a_player_back_but_not_in_a_lesson():
    def score(actions, **more):
        well = after(SLOT, **more)
        for action in actions:
            well.act(0, action)
        press_all(well, ["cw", "floor", "cw", "drop"])
        return well.status().score

    hint = ["hint", "hint T 2 3 0 full"]
    assert score([], number=20) == score(["hint", "hint unknown"], number=20) == 20
    assert score(hint, number=20) == 0
    assert score(hint, number=5, is_a_lesson=True) == 5


def test_the_solution_plays_itself_out_whatever_is_pressed_and_a_second_time_ends_it():
    recorder = recorder_of("tetris", "puzzle", options={"position": TWO_OS})
    for action in ("drop", "solution", "left", "drop", "undo"):
        recorder.act(action)
    recorder.advance(1200)
    assert recorder.game.figures["pieces"] == 1 and not recorder.over
    recorder.advance(60_000)
    assert (recorder.game.pieces_left, recorder.game.points, recorder.over) == (2, 0, False)
    recorder.act("solution")
    recorder.advance(120_000)
    assert recorder.game.board.rows == () and verify(recorder.log)[:2] == (0, "lost")


def test_the_series_climbs_through_the_grades():
    grades = [generator.grade_of(1, number) for number in range(len(LESSONS) + 1, 43)]
    assert grades == sorted([*GRADES] * 6)
    assert {generator.grade_of(seed, 500) for seed in range(30)} == {3, 4, 5}


@pytest.mark.parametrize("deal", ["chosen", "daily"])
def test_a_seed_sets_everybody_the_same_puzzle(deal):
    for seed in range(3):
        starts = {puzzle(furthest=best, deal=deal, seed=seed).game.start for best in (0, 12, 90)}
        assert len(starts) == 1


def test_a_log_needs_no_generator(monkeypatch):
    data = solved(puzzle()).log.encode()
    monkeypatch.setattr(generator, "generate", None)
    assert verify(parse(data)).score == 21


@pytest.mark.parametrize(
    "position", ["", "||T", "|||dig 1|", "||T|dig 0|", "||T|dig 1|fly", f"||{'T' * 8}|dig 1|", 5]
)
def test_a_log_with_a_bad_puzzle_is_refused(position):
    header = {"format": 1, "game": "tetris", "mode": "puzzle", "rules": 1, "seed": 1}
    with pytest.raises(GameLogError, match="a puzzle must be"):
        parse(json.dumps(header | {"options": {"position": position}}).encode())


@pytest.mark.parametrize("options", [{"lesson": 8}, {"number": 30}], ids=str)
def test_a_real_puzzle_keeps_the_contract(options):
    options = options | {"position": LESSONS[7].position}
    assert check_contract("tetris", "puzzle", options=options)["ended"]


@pytest.mark.parametrize("number", range(len(LESSONS)))
def test_a_lesson_can_be_read_whole_and_in_a_small_window_its_help_has_it(number):
    recorder, advice = puzzle(furthest=number), LESSONS[number].advice
    assert all(word in drawn(recorder, look=Appearance()) for word in advice.split())
    assert "? shows advice" in drawn(recorder, (44, 16))
    assert recorder.mode.controls(recorder.log.setup).help == advice


def test_a_logs_puzzle_that_blocks_the_first_piece_can_be_drawn():
    position = "/".join([".#########"] * 22) + "||T|spin 2|"
    assert "Not solved" in drawn(recorder_of("tetris", "puzzle", options={"position": position}))
