"""The answers to a puzzle's hints, against a plain search that tries every move in a real well."""

from copy import deepcopy

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from arcade.games.tetris.bots.keys import first_playable, press_all
from arcade.games.tetris.puzzles.generator import generate
from arcade.games.tetris.puzzles.lessons import LESSONS
from arcade.games.tetris.rules.puzzle import NO_SOLUTION, PuzzleWell, hinted_moves
from arcade.games.tetris.rules.start import StartingPosition
from tests.support.tetris.puzzles import asked, next_presses
from tests.support.tetris.wells import generated


def is_solved_by_hints(position, *actions):
    recorder = asked(position, *actions)
    while recorder.game.hint_answer in hinted_moves() and recorder.game.outcome == "running":
        press_all(recorder.game, [*next_presses(recorder.game), "hint"])
        recorder.advance(0)
    return recorder.game.outcome == "won"


def after_each_move(well):
    held = deepcopy(well)
    held.act(0, "hold")
    for start in [well] if held.can_hold else [well, held]:
        for move in generated(start):
            after = deepcopy(start)
            press_all(after, [*first_playable(after, [move])[1], "drop"])
            yield after


def has_a_solution(well):
    if well.outcome != "running":
        return well.outcome == "won"
    return any(map(has_a_solution, after_each_move(well)))


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.title)
def test_hints_solve_a_lesson_with_and_without_its_known_solution(lesson):
    unsolved = StartingPosition.parse(lesson.position)._replace(solution=())
    assert is_solved_by_hints(lesson.position) and is_solved_by_hints(unsolved.text)


@pytest.mark.parametrize("seed", range(12))
def test_the_search_alone_solves_a_hard_puzzle(seed):
    assert is_solved_by_hints(generate(seed, 4)._replace(solution=()).text)


@settings(max_examples=10)
@given(st.integers(0, 1000), st.integers(0, 1000))
def test_no_solution_is_said_exactly_when_there_is_none(seed, choice):
    well = PuzzleWell(generate(seed, 1))
    while well.pieces_left > 2:
        wells = list(after_each_move(well))
        well = wells[choice % len(wells)]
    if well.outcome == "running":
        assert is_solved_by_hints(well.rest.text) == (is_solvable := has_a_solution(well))
        assert (asked(well.rest.text).game.hint_answer == NO_SOLUTION) != is_solvable


@pytest.mark.parametrize(
    "position",
    [
        "########..||OII|perfect 1|",
        "####....../###...####/####.#####||OOOOOOT|spin 2|",
        "#........./##..####../###..###../###.######||TOJ|spin 3|",
        "####....##||II|lines 1|",
    ],
    ids=["more rows than the goal names", "past the previews", "an untidy move", "lines"],
)
def test_it_misses_no_unusual_solution(position):
    assert asked(position).game.hint_answer != NO_SOLUTION


def test_a_known_solution_that_is_wrong_is_not_followed():
    assert is_solved_by_hints("....######||I|perfect 1|drop")
    assert asked("....######||O|perfect 1|drop").game.hint_answer == NO_SOLUTION


def test_a_hint_needs_only_keys_that_the_player_has():
    assert is_solved_by_hints(LESSONS[2].position, "unbound half")
    no_turns = [f"unbound {turn}" for turn in ("cw", "ccw", "half")]
    assert asked(LESSONS[4].position, *no_turns).game.hint_answer == NO_SOLUTION


def test_an_answer_that_nobody_asked_for_changes_nothing():
    well = PuzzleWell(StartingPosition.parse(LESSONS[0].position))
    well.act(0, "hint O 0 0 0")
    assert (well.points, well.hint_answer) == (100, None)
