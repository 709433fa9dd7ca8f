"""No two puzzles in a row set the same task, and a player can choose what to practise."""

from collections import Counter
from itertools import pairwise

import pytest

from arcade.games.tetris.puzzles.generator import task_in
from arcade.replay.dealing import daily_seed
from arcade.replay.log import parse
from tests.support.fake_terminal import Player
from tests.support.games import finished, keep, puzzle, setup_of
from tests.support.tetris.puzzles import KEY_NAMES, PUZZLE, well_of


def solve(player):
    presses = well_of(player).start.solution
    return player.keys(*[KEY_NAMES.get(press, press) for press in presses]).wait(2000)


@pytest.fixture
def past_the_lessons(scores):
    keep(scores, finished("tetris", "puzzle", options={"lesson": 12}))


def test_the_series_never_repeats_a_task_even_over_a_quit_or_a_puzzle_given_up(
    past_the_lessons, scores, cli
):
    ada, tasks = Player(PUZZLE), []
    for count in range(36):
        tasks.append(task_in(well_of(ada).start))
        if count % 3 == 0:
            solve(ada).keys("y")
        elif count % 3 == 1:
            solve(ada).keys("n")
            ada = Player(PUZZLE)
        else:
            ada.keys("left", "q")
            ada = Player(PUZZLE).sees("Resume?").keys("n")
    assert all(one != other for one, other in pairwise(tasks))
    assert len(set(tasks)) == 4 and max(Counter(tasks).values()) <= 18
    assert all(cli("replay", entry.id, "--verify")[0::2] == (0, "") for entry in scores.entries())


def test_the_daily_puzzles_take_turns_at_the_tasks():
    days = [f"2028-02-{day}" for day in (27, 28, 29)] + ["2028-03-01", "2028-03-02"]
    seeds = [daily_seed(setup_of("tetris", "puzzle", deal="daily"), day) for day in days]
    tasks = [task_in(puzzle(deal="daily", seed=seed).game.start) for seed in seeds]
    assert len(set(tasks[:4])) == 4 and tasks[4] == tasks[0]


@pytest.mark.parametrize(
    ("kind", "grade", "task", "pieces"),
    [
        ("perfect", 5, "Clear every block", 6),
        ("dig", 1, "Clear the bottom", 3),
        ("tsd", 4, "Make a T-spin double", 4),
        ("tst", 1, "Make a T-spin triple", 2),  # The nearest grade that has one.
        ("spin", 5, "Clear the bottom 2", 3),
    ],
)
def test_a_chosen_kind_and_grade_come_again_and_again(kind, grade, task, pieces):
    ada = Player(f"tetris --kind {kind} --grade {grade}")
    for _ in range(3):
        solve(ada.sees(task, f"{pieces} pieces left").sees_no("Worth")).sees("SOLVED").keys("y")


def test_practising_does_not_move_a_player_on_in_the_series(past_the_lessons, scores):
    solve(Player("tetris --grade 1")).keys("y", "left", "q")
    assert [entry.ranked for entry in scores.entries()] == [True, False]
    assert parse(scores.log(2)).setup.options["grade"] == 1
    Player(PUZZLE).sees("Puzzle 13").sees_no("Resume?")


def test_the_start_screen_offers_them_and_a_lesson_takes_neither(cli):
    ada = Player().go_to("Tetris", "puzzle").keys("tab", "down", "right", "right", "right")
    ada.sees("You practise T-spin doubles").keys("enter").sees("Make a T-spin double")
    assert (
        "a lesson, or a kind and a grade, but not both"
        in cli("tetris", "--lesson", 1, "--kind", "dig")[2]
    )
