import re

import pytest

from arcade.games.tetris.puzzles.generator import grade_of
from arcade.games.tetris.puzzles.lessons import LESSONS
from tests.support.fake_terminal import Player
from tests.support.games import keep, puzzle, saved_log, solved
from tests.support.tetris.puzzles import KEYS, PUZZLE, well_of

KEYS |= {"cw": "x", "ccw": "z", "half": "a", "hold": "c", "left": "left", "right": "right"}


def solve(player):
    presses = well_of(player).start.solution
    return player.keys(*map(KEYS.get, presses), gap=250).wait(1500).sees("SOLVED")


def test_the_lessons_come_first_and_then_the_series(scores):
    ada = Player(PUZZLE)
    for number, lesson in enumerate(LESSONS, 1):
        solve(ada.sees(f"Lesson {number}", lesson.title)).sees_no("record").keys("y")
    solve(ada.sees("Puzzle 13")).sees("Next: puzzle 14").keys("n")
    Player(PUZZLE).sees("Puzzle 14")
    Player(PUZZLE, name="bob").sees("Lesson 1 ")
    assert [entry.score for entry in scores.entries()] == list(range(1, 14))


def test_a_lesson_can_be_chosen_and_loses_no_progress(scores):
    keep(scores, solved(puzzle(furthest=30)))
    ada = solve(Player("tetris --lesson 11")).keys("y").sees("Lesson 12")
    solve(ada).sees("last lesson").keys("y").sees("Puzzle 32")


def test_help_holds_the_series_where_it_is_with_another_puzzle(scores):
    keep(scores, solved(puzzle(furthest=12)))
    ada = Player(PUZZLE).sees("Puzzle 14")
    first = well_of(ada).start
    solve(ada.keys("h").sees("Hint")).sees("no help").keys("y").sees("Puzzle 14")
    assert well_of(ada).start != first
    solve(ada.keys("g", "y").sees("The solution").wait(30_000).sees("Now you try")).sees("no help")
    ada.keys("y", "g", "y").wait(30_000).keys("g").wait(30_000).sees("Not solved")
    ada.keys("y").sees("Puzzle 14")


def test_r_retries_the_same_puzzle_and_it_sleeps_between_keys():
    ada = Player(PUZZLE).sees("R retry", "G answer", "H hint", "U undo", "F floor")
    ada.keys("space", "space", gap=400).sees("Undo to go back").keys("r").sees("2 pieces left")
    assert ada.wait(5000).terminal.deadline is None
    solve(ada).sees("Undos 1")


def test_retry_follows_the_players_restart_key(config):
    config.write_text('[keys.tetris]\nrestart = "t"\nhold = "g"')
    Player(PUZZLE).sees("T retry", "I answer").keys("space", "t").sees("2 pieces left")


def test_a_puzzle_that_is_left_comes_back_as_it_was():
    ada = Player(f"{PUZZLE} --seed 5").keys("space")
    board = well_of(ada).board
    ada.keys("q")
    assert "position" in saved_log().setup.options
    assert well_of(Player(f"{PUZZLE} --seed 5").sees("Resume?").keys("y")).board == board


def test_the_days_puzzle_is_under_today_and_counts_once(scores):
    ada = Player().open("Today", "Tetris puzzle").sees("Worth 100")
    assert well_of(ada).start == well_of(Player(f"{PUZZLE} --daily", name="bob")).start
    solve(ada.keys("space", "u").sees("Worth 90")).sees("Daily streak: 1 day").keys("y")
    solve(ada).sees("Not ranked:").keys("n")
    assert re.search(r"Tetris puzzle +90", ada.screen)
    Player(PUZZLE).sees("Lesson 1 ")


def test_all_its_pieces_can_be_seen_whatever_the_settings_and_the_window(config):
    config.write_text("previews = 0")
    hardest = (seed for seed in range(200) if grade_of(seed, 0) == 5)
    seed = next(seed for seed in hardest if len(puzzle(deal="chosen", seed=seed).game.previews) > 4)
    ada = Player(f"{PUZZLE} --seed {seed}").sees("- Next -")
    ada.resize(44, 16).sees(f"Next {''.join(well_of(ada).previews)}")


@pytest.mark.parametrize("moves", [(), ("left",)])
def test_g_asks_before_it_makes_the_days_puzzle_worthless(moves):
    ada = Player("tetris --mode puzzle --daily").keys(*moves, "g", "g")
    ada.sees("0 points", "Show it? (y/n)").keys("n").sees("Worth 100").sees_no("Paused")
    assert (saved_log().actions if moves else saved_log()) == (list(moves) or None)
    ada.keys("g", "y").wait(30_000).sees("Worth 0", "Now you try")
    ada.keys("g").sees_no("Show it?")


def test_g_asks_in_the_series_too_but_not_in_a_lesson(scores):
    Player("tetris --mode puzzle").keys("g").sees_no("Show it?").keys("q")
    keep(scores, solved(puzzle(furthest=11, player="bob")))
    Player("tetris --mode puzzle", name="bob").keys("g").sees("will not", "Show it? (y/n)")


def test_the_days_puzzle_pays_ten_points_however_many_undos_it_took(scores):
    ada = Player(f"{PUZZLE} --daily")
    for _ in range(12):
        ada.keys("space", "u", gap=400)
    solve(ada.sees("Worth 10"))
    assert scores.entry(1).score == 10
