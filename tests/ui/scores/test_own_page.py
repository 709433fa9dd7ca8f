"""A player's own figures, which are all derived from their stored games."""

import re
from itertools import chain

import pytest

from arcade.draw.look import GOOD
from tests.support.fake_terminal import Player
from tests.support.games import finished, keep
from tests.support.ladder import add_matches
from tests.support.results import just_ended
from tests.support.tables import GAME, SPRINT, add, bars


def page(**how):
    return Player(**how).open("Scores", "your page")


def words_on(player):
    return " ".join(player.screen.replace("|", " ").split())


def test_it_has_each_tables_games_best_and_mean_of_the_last_five(scores):
    add(scores, SPRINT, [{"ms": 1000 * seconds} for seconds in (30, 90, 40, 50, 60, 70, 81)])
    add(scores, GAME, [{"score": 10}, {"score": 40}, {"score": 999, "player": "bob"}])
    ada = page().keys("home").sees("The chosen row has 7 ranked games. Average of last 5: 1:00.2.")
    words = words_on(ada.keys("down").sees("has 2 ranked games. Average of last 2: 25."))
    assert "Tetris sprint 0:30.0 " in words and "Snake normal: large board 40 " in words


def test_totals_add_up_the_players_games_and_nobody_elses(scores):
    add(scores, SPRINT, [{"ms": 60_000}, {"ms": 120_000}, {"player": "bob"}])
    figures = SPRINT.status().figures
    words = words_on(page())
    assert f"Tetris 2 games in 3 min, {2 * figures['lines']} lines" in words
    assert "Snake" not in words.replace("in Snake maze", "") and "beat bot" not in words


def test_it_gives_the_highest_level_beaten_and_not_one_only_lost_to(scores):
    add_matches(scores, ("ada", 2, "won"), ("ada", 3, "won"), ("ada", 5, "lost"))
    add_matches(scores, ("bob", 9, "won"))
    page().sees("beat bot level 3 of 20", "Recent wins: 2 of 3")
    page(size=(120, 30)).sees("beat bot level 3 of 20")
    page(size=(44, 16)).sees("level 3")


def test_a_row_opens_the_players_own_top_ten(scores):
    add(scores, GAME, [{"score": 100 + n} for n in range(12)] + [{"score": 999, "player": "bob"}])
    ada = page().keys("enter").sees_no("bob")
    assert re.findall(r"ada +(1\d\d)", ada.screen) == [str(111 - n) for n in range(10)]
    ada.keys("y").sees(" 1  bob", " 2  ada").keys("esc").sees("Your page: ada")


def test_somebody_with_no_games_is_told_what_will_come():
    page().sees("Finish a game").sees_no("Enter").keys("enter", "esc").sees("> your page")


@pytest.mark.parametrize(
    ("own_best", "words"),
    [
        (None, ["This puts you 2nd of 2 players"]),
        (1, ["Your old best was 1", "This puts you 2nd of 2 players"]),
        (5000, ["Your best is 5000", "You are still 2nd of 2 players"]),
        (9999, ["Your best is 9999", "You are still 1st of 2 players"]),
    ],
)
def test_a_result_claims_only_a_place_that_the_game_won(folder, scores, own_best, words):
    add(scores, GAME, [{"score": 9000, "player": "bob"}, {"score": own_best or 0}])
    screen = just_ended(folder, finished()).screen
    claims = re.findall(r"(?:Your|You are|This puts you) [\w ,]+", screen)
    assert [claim.strip() for claim in claims] == words


def test_the_fastest_sprint_is_the_tallest_bar_and_stands_out(scores):
    add(scores, SPRINT, [{"ms": ms} for ms in (70_000, 50_000, 60_000, 80_000)])
    ada = page().keys("enter")
    heights = [bar.count("#") for bar in bars(ada.screen)]
    assert heights[1] > heights[2] > heights[0] > heights[3]
    canvas = ada.terminal.shown
    cells = zip(chain(*canvas.chars), chain(*canvas.styles), strict=True)
    assert sum(char == "#" and style.ink == GOOD.ink for char, style in cells) == 3 * heights[1]


def test_a_ladder_with_other_options_is_shown_if_it_is_the_only_one(scores):
    keep(scores, finished("tetris", "versus", bot_ms=0, options={"bots": 3}))
    page(size=(120, 30)).sees("bots beaten, 3 bots", "Recent wins: 0 of 1").sees_no("beat bot")
