"""A game is never lost by accident: leaving, giving up, takeovers and stalls."""

import pytest

from tests.support.fake_terminal import Player
from tests.support.games import entry_of, finished, saved_log

RESUME = "Resume? (y/n)"
GIVE_UP = "Give it up? (y/n)"


def started(command="tetris"):
    return Player(command).keys("space", "c", "space").sees("Score 7")


@pytest.mark.parametrize("ending", ["q", "ctrl-c", "hang up", "kill"])
def test_the_game_comes_back_paused(ending):
    ada = started().wait(2500)
    if ending == "hang up":
        assert ada.hang_up().has_left
    elif ending != "kill":
        assert ada.keys(ending).has_left
    assert saved_log().clock >= (1860 if ending == "kill" else 2860)
    Player("tetris").sees(RESUME, "Score 7").keys("y").sees("Paused", "Score 7")


@pytest.mark.parametrize(
    ("mode", "how_far"),
    [
        ("ultra", "Score 74 after 0:02"),
        ("sprint", "Played for 0:02"),
        ("versus", "Played for 0:02"),
    ],
)
def test_the_question_gives_a_score_only_where_the_score_is_ranked(mode, how_far):
    command = f"tetris --mode {mode} --seed 1"
    Player(command).keys("space", "c", "space").wait(2500).keys("q")
    Player(command).sees(RESUME, how_far)


def test_no_key_leaves_nothing_and_no_gives_the_game_up(scores):
    Player("tetris").keys("q")
    assert saved_log() is None
    started().keys("q")
    assert Player("tetris").sees(RESUME).keys("q").has_left
    Player("tetris").sees(RESUME).keys("n").sees(GIVE_UP).keys("y").sees("Score 0")
    assert saved_log() is None and not scores.entries()


@pytest.mark.parametrize(
    ("rows", "flags", "asks"),
    [
        ({}, "", True),
        ({"bob": 5000}, "", True),
        ({"bob": 5000, "ada": 10}, "", True),
        ({"ada": 5000}, "", False),
        ({}, "--seed 1", False),
    ],
)
def test_r_asks_before_it_throws_away_a_first_or_best_score(scores, rows, flags, asks):
    for player, score in rows.items():
        scores.add(entry_of(finished("tetris", "marathon", player=player), score=score), b"")
    assert (GIVE_UP in Player(f"tetris {flags}").keys("space", "r").screen) == asks


def test_giving_up_a_record_asks_once_more(scores):
    scores.add(entry_of(finished("tetris", "marathon"), score=10), b"")
    started().keys("r").sees(GIVE_UP).keys("n").sees("Paused", "Score 7").keys("q")
    Player("tetris").keys("n").sees(GIVE_UP).keys("y").sees("Score 0", "Best 10")


@pytest.mark.parametrize(
    ("mode", "ms", "asks"),
    [("marathon", 30_000, True), ("marathon", 29_999, False), ("sprint", 30_000, False)],
)
@pytest.mark.parametrize("by_leaving", [False, True])
def test_giving_up_a_long_game_asks_first_unless_it_is_a_race(mode, ms, asks, by_leaving):
    ada = Player(f"tetris --mode {mode}").keys("left", gap=ms).keys("q" if by_leaving else "r")
    if by_leaving:
        ada = Player(f"tetris --mode {mode}").keys("n")
    ada.sees(GIVE_UP if asks else "Move to start")


@pytest.mark.parametrize("paused", [False, True])
def test_a_new_login_takes_the_game_over(scores, paused):
    old = started().keys(*["p"] * paused)
    new = Player("tetris").sees(RESUME)
    old.send() if paused else old.wait(1000)
    assert "taken over" in old.error
    new.keys("y", "p").wait(1200).top_out()
    assert len(scores.entries()) == 1


def test_a_new_round_leaves_another_windows_game_alone():
    waiting, playing = Player("tetris"), started()
    waiting.keys("r").sees_no(RESUME)
    playing.wait(2000).sees("Score 7")


def test_an_unreadable_journal_is_set_aside_with_a_message(folder):
    started().keys("q")
    next(folder.glob("unfinished*/*")).write_text("junk\n")
    ada = Player("tetris").sees("set aside").keys("x").sees("Move to start")
    assert next(folder.glob("unfinished*/*.unreadable")).name in ada.notes[0]


@pytest.mark.parametrize("width", [30, 9])
def test_a_stall_takes_the_game_back_and_drops_what_was_typed_into_it(scores, width):
    ada = Player(f"snake --size {width}x6 --seed 2").keys("right", gap=500)
    seen = ada.screen.splitlines()
    ada.freeze().keys("up", "p", "left", "r", "down", gap=1600).thaw()
    ada.wait(5000).sees("Paused: the connection stalled")
    assert next(row for row in ada.screen.splitlines() if "@@" in row) in seen
    assert not scores.entries() and saved_log().actions == ["right"]
    ada.keys("p").wait(9000).sees("GAME OVER")


@pytest.mark.parametrize(("leaving", "stored"), [("hang up", False), ("ctrl-c", True)])
def test_a_death_counts_only_if_the_player_was_there(scores, leaving, stored):
    ada = Player("snake --mode classic").keys("up", gap=400).stop_answering().wait(200)
    ada.hang_up() if leaving == "hang up" else ada.keys(leaving)
    assert (len(scores.entries()), saved_log() is None) == (stored, stored)


def test_the_quit_key_gets_through_a_frozen_link():
    ada = Player("snake").keys("right").stop_answering().wait(2000)
    assert not ada.keys("p").sees("stalled").has_left and ada.keys("q").has_left


def test_a_terminal_that_never_answers_simply_plays(scores):
    ada = Player("snake", answering=False).keys("right").wait(7000)
    assert ada.sees("GAME OVER") and len(scores.entries()) == 1


def test_a_stall_that_takes_the_only_move_back_leaves_no_game():
    Player("tetris").stop_answering().keys("space").wait(2000).sees("stalled").keys("q")
    assert saved_log() is None


def test_a_newer_versions_game_is_mentioned_also_from_the_start_screen(folder):
    started().keys("q")
    path = next(folder.glob("unfinished*/*"))
    path.write_text(path.read_text().replace('"format": 1', '"format": 99'))
    Player().keys("enter").sees("format 99")
