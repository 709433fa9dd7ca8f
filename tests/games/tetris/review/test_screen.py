import pytest

from tests.support.fake_terminal import Player
from tests.support.games import finished, keep, saved_log


def reviewing(size=(80, 24)):
    return Player("tetris --seed 1", size=size).top_out().sees("V review").wait(1000).keys("v")


@pytest.mark.parametrize("size", [(44, 16), (80, 24), (160, 48)])
def test_one_key_on_a_result_shows_each_move_beside_a_better_one(size):
    ada, seen = reviewing(size).sees("Review, 1 of", "Played", "Better", "Hold"), set()
    while ada.screen not in seen:
        seen.add(ada.screen)
        wells = ada.screen.rpartition("\n")[0]
        assert wells.count("<>") == (8 if size[0] < 160 else 32), ada.screen
        ada.keys("right")
    assert len(seen) > 1
    ada.keys("q").sees("Another round?")


def test_a_moment_is_tried_again_in_practice_and_leaves_no_unfinished_game(scores):
    ada = reviewing().keys("right", "enter").sees("from a review").keys("h").sees("Hint")
    ada.keys("space").sees("Pieces 1").keys("r").sees("from a review", "Pieces 0").keys("space")
    ada.keys("q").sees("Review, 2 of").keys("q", "y").sees("Tetris marathon", "Score 0")
    assert saved_log() is None and len(scores.entries()) == 1


def test_one_key_in_a_replay_does_too(scores):
    keep(scores, finished("tetris", "sprint", bot_ms=3000))
    ada = Player().open("Scores", "your games").keys("enter", "space").sees("V review")
    ada.keys("v").sees("Review, 1 of").keys("esc").sees("Paused")


def test_a_game_with_no_review_offers_none():
    Player("snake").keys("up").wait(9000).sees_no("review").keys("v").sees("Wrong choice")
