import os
import re

import pytest

from arcade.draw.canvas import Canvas
from arcade.draw.look import Appearance
from arcade.draw.region import Region
from arcade.games.tetris.review.view import ReviewView
from arcade.kit.view import ViewContext
from arcade.scores.journals.unfinished import JournalFolder
from tests.support.fake_terminal import Player
from tests.support.games import finished, keep, recorder_of, saved_log, text_of
from tests.support.tetris.reviews import SLOT, reviewed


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


def in_practice(position, *keys, **more):
    log = recorder_of("tetris", "practice", options={"fumen": position}).log
    JournalFolder(os.environ["ARCADE_SCORES"]).start(log.setup).save(log)
    return Player(**more).open("Scores", "unfinished").keys("enter", *keys)


def test_practice_is_reviewed_while_it_goes_on():
    ada = Player("tetris --mode practice --seed 4").sees("V: review moves")
    ada.keys("v").sees("no clear mistake").keys("enter", "space", "space", "space", "p")
    ada.sees("V review").keys("v").sees("Review, 1 of", "Played")
    ada.keys("enter").sees("from a review").sees_no("V: review").keys("v", "q", "q")
    ada.sees("Pieces 3").sees_no("Paused").keys("space").sees("Pieces 4")


def test_a_player_who_has_bound_v_reviews_with_another_key(config):
    config.write_text('[keys.tetris]\nhold = "v"\n')
    Player("tetris --mode practice").sees("W: review moves").keys("w").sees("no clear mistake")


def test_space_steps_through_the_better_line_to_its_t_spin():
    ada = in_practice(f"{SLOT}|J|OLTSZI", "left", "left", "space", "v")
    ada.sees("Better, move 1 of 3", "Back-to-back").sees_no("T-spin Double")
    ada.keys("space", "space").sees("move 3 of 3", "T-spin Double", "back to the first")
    ada.keys("backspace").sees("move 2 of 3").keys("space", "space").sees("move 1 of 3")


def picture_of(scene, look):
    canvas = Canvas(80, 20, look)
    ReviewView(scene, Region(canvas), ViewContext()).draw(0)
    return canvas


def test_the_picture_has_the_stacks_colours_the_waiting_garbage_and_the_run():
    position = "ZZ......../L...IIIIOO/LL.SSSJJOO|J|OLTSZI"
    (move,) = reviewed("versus", position, "left,left,drop", chain=2, rows_waiting=3)
    first = picture_of(move.steps[0], Appearance())
    papers = {style.paper for row in first.styles for style in row[17:39]}
    assert {"piece_z", "piece_i", "piece_s", "piece_j"} <= papers
    assert re.search(r"Back-to-back.*\n +on\b.*Garbage waiting.*\n +3 rows", text_of(first), re.S)
    assert text_of(first).count("!") == 2 * 3
    risen = text_of(picture_of(move.steps[1], Appearance(ascii=True)))
    assert "gaps not known" in risen and risen.count("[]" * 10) == 3
