"""Nobody sees a daily deal that they can still play for rank, unless they give that attempt up."""

import os

import pytest

from arcade.host.accounts.registry import PlayerRegistry
from arcade.replay.dealing import day_of_seed
from arcade.scores.daily.tries import guests_from
from arcade.scores.folder import NOWHERE, of_this_account
from arcade.ui.session import Session
from tests.support.fake_terminal import Player
from tests.support.games import finished, keep
from tests.support.sealed import (
    DAY,
    NEXT_DAY,
    SEED,
    SPRINT,
    daily_game,
    has_the_attempt,
    keep_bobs_games,
)

QUESTION = "Look, and give up your ranked attempt? (y/n)"
SEALED, A_BOARD = "This would spoil a daily game", "Hold"


@pytest.fixture(autouse=True)
def noon(set_time, config):
    set_time(f"{DAY} 12:00")
    config.write_text('name = "ada"')


@pytest.fixture
def bobs(scores, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    keep_bobs_games(scores)


def from_the_tables():
    ada = Player().open("Scores", "high scores").keys("a")  # Bob lost, so his table has no leader.
    rows = [row for row in ada.screen.splitlines() if "Tetris" in row]
    ada.keys("home", *["down"] * ("sprint" not in rows[0]))
    return ada.keys("enter", "enter")


SCREENS = {
    "a replay in the tables": from_the_tables,
    "a challenge by number": lambda: Player("tetris --race 1"),
    "a challenge from a file": lambda: Player("tetris --race bob.log"),
    "the demo of its seed": lambda: Player(f"tetris --demo --seed {SEED}"),
    "its seed": lambda: Player(f"tetris --mode sprint --seed {SEED}"),
    "its seed at another level": lambda: Player(f"tetris --level 9 --seed {SEED}"),
    "its seed in practice": lambda: Player(f"tetris --mode practice --seed {SEED}"),
    "its seed against bots": lambda: Player(f"tetris --mode versus --seed {SEED}"),
}
every_screen = pytest.mark.parametrize("way_in", SCREENS.values(), ids=SCREENS)


@every_screen
@pytest.mark.parametrize("answer", ["n", "esc"])
def test_no_shows_nothing_and_costs_nothing(bobs, way_in, answer):
    ada = way_in().sees(QUESTION, "daily Tetris sprint").sees_no(A_BOARD)
    ada.keys(answer).sees_no(A_BOARD)
    assert not ada.error and (ada.has_left or QUESTION not in ada.screen)
    assert has_the_attempt()


@every_screen
def test_yes_gives_the_attempt_up_before_anything_shows(bobs, scores, way_in):
    way_in().keys("y").sees(A_BOARD).hang_up()
    way_in().sees(A_BOARD).sees_no(SEALED)
    Player(SPRINT).sees("Not ranked").top_out()
    assert not scores.entries()[-1].ranked and has_the_attempt("cy")


@every_screen
@pytest.mark.parametrize("attempt", ["finished", "given up", "imported"])
def test_whoever_has_had_their_attempt_is_not_asked(bobs, scores, way_in, attempt):
    if attempt == "imported":
        keep(scores, daily_game("sprint", "ada"))
    elif attempt == "finished":
        Player(SPRINT).top_out()
    else:
        Player(SPRINT).keys("left", "r", "y", "q")
    way_in().sees(A_BOARD).sees_no(SEALED)


@every_screen
@pytest.mark.parametrize("day", [NEXT_DAY, "2027-03-01"])
def test_nobody_is_asked_about_a_past_day(bobs, set_time, way_in, day):
    set_time(f"{day} 00:00")
    way_in().sees(A_BOARD).sees_no(SEALED)
    assert has_the_attempt()


@every_screen
@pytest.mark.parametrize("day", [DAY, "2027-03-01"])
def test_an_unfinished_attempt_cannot_look_ahead(bobs, set_time, way_in, day):
    Player(SPRINT).keys("left", "q")
    set_time(f"{day} 13:00")
    way_in().sees(SEALED, "Finish it first").sees_no(A_BOARD).keys("y").sees_no(A_BOARD)
    Player().open("Scores", "unfinished").keys("d", "y")
    way_in().sees(A_BOARD)


@pytest.mark.parametrize("day", [DAY, "2027-03-01"])
def test_a_refused_look_leaves_the_unfinished_attempt_ranked(scores, set_time, day):
    Player("tetris --daily").keys("left", "q")
    Player("tetris --daily --demo").sees("Finish it first").keys("y")
    set_time(f"{day} 13:00")
    Player().open("Scores", "unfinished").keys("enter", "p").wait(1300).top_out()
    assert scores.entry(1).ranked


def test_with_no_score_folder_nothing_is_ranked_and_so_nothing_is_sealed(monkeypatch):
    monkeypatch.setenv("ARCADE_SCORES", NOWHERE)
    Player("tetris --daily --demo").sees(A_BOARD)


@pytest.mark.parametrize("size", [(40, 16), (47, 16), (48, 16), (80, 24)])
def test_the_question_fits_any_window(size):
    ada = Player(f"tetris --seed {SEED}", size=size).sees(SEALED, "ranked.", "up your")
    row = next(row.strip() for row in ada.screen.splitlines() if "(y/n)" in row)
    assert row.startswith("| ") and row.endswith(" |")


def test_today_says_what_became_of_the_attempt():
    Player(f"tetris --seed {SEED}").keys("y", "q")
    ada = Player().go_to("Today").sees("Tetris sprint  seen, not ranked", "Streak 0 days")
    assert ada.screen.count("not played yet") == 2
    ada.open("Today", "share").sees("Tetris sprint  seen, not ranked")


def test_the_seed_in_another_game_counts_too():
    Player(f"snake --seed {SEED}").sees(QUESTION).keys("y", "q")
    assert not has_the_attempt()


def test_another_daily_game_opens_nothing(bobs):
    Player("tetris --daily").top_out()
    Player("tetris --race 1").sees(QUESTION)


@pytest.mark.parametrize("game", ["tetris", "snake"])
def test_the_daily_demo_asks_and_keeps_its_deal_after_midnight(set_time, game):
    assert Player(f"{game} --daily --demo").sees(QUESTION).keys("n").has_left
    ada = Player(f"{game} --daily --demo").keys("y", gap=0).sees("Demo 1x", DAY)
    opening = ada.screen
    set_time(f"{NEXT_DAY} 00:01")
    assert ada.wait(3000).keys("r", gap=0).screen == opening


@pytest.mark.parametrize(
    ("seed", "day"),
    [
        (SEED, DAY),
        (20261229, ""),
        (2**48, ""),
        (123456780000000000, ""),
        (202612299999999999, ""),
        (2**63 - 1, ""),
    ],
)
def test_only_a_seed_that_a_daily_game_can_have_is_sealed(seed, day):
    assert day_of_seed(seed) == day
    assert (QUESTION in Player(f"tetris --seed {seed}").screen) == bool(day)


@pytest.mark.parametrize(
    ("when", "looks", "is_ranked"),
    [
        (f"{DAY} 13:00", True, False),
        (f"{NEXT_DAY} 00:01", True, False),
        (f"{NEXT_DAY} 00:01", False, True),
        ("2027-01-05 12:00", True, False),
    ],
)
def test_a_game_that_waits_for_its_first_move_is_not_ranked_after_a_look(
    bobs, set_time, when, looks, is_ranked
):
    waiting = Player(SPRINT)
    set_time(when)
    if looks:
        Player("tetris --race 1").keys("y").sees(A_BOARD)
    assert ("Not ranked" not in waiting.keys("left").screen) == is_ranked


def test_a_look_at_an_old_deal_writes_nothing(bobs, folder, set_time):
    set_time("2027-01-05 12:00")
    from_the_tables().sees(A_BOARD)
    assert not list(folder.glob("tries*"))


def test_nothing_shows_if_the_look_cannot_be_recorded(bobs, folder):
    with open(of_this_account(str(folder), "tries"), "w"):
        ada = Player("tetris --race 1").keys("y")
    assert ada.sees("given up just now").keys("x").sees_no(A_BOARD).has_left


def test_a_look_is_on_the_disk_before_the_deal_shows(monkeypatch):
    ada, screens = Player(f"tetris --seed {SEED}"), []
    monkeypatch.setattr(os, "fsync", lambda _: screens.append(ada.screen))
    ada.keys("y").sees(A_BOARD)
    assert screens and QUESTION in screens[0]


def test_a_best_game_that_was_imported_with_the_daily_seed_is_not_raced(scores):
    Player(SPRINT).keys("left", "q")
    keep(scores, finished("tetris", "marathon", seed=SEED))
    Player("tetris --race best").sees("Finish it first").keys("x").sees("No race")


def test_a_look_follows_a_new_name_on_your_own_terminal(config):
    Player(f"tetris --seed {SEED}", name=None).keys("y", "q")
    config.write_text('name = "zed"')
    assert not has_the_attempt(name=None)


@pytest.fixture
def registry(folder):
    (folder / "host").mkdir(parents=True)
    registry = PlayerRegistry(str(folder))
    for name in ("ada", "twin"):
        registry.admit(f"key of {name}", name)
    return registry


def test_a_look_follows_a_new_name_on_a_host(registry):
    Player(f"tetris --seed {SEED}").keys("y", "q")
    registry.change_own_name("ada", "zed")
    assert not has_the_attempt("zed")
    Player(f"tetris --seed {SEED}", name="zed").sees(A_BOARD)


@pytest.mark.parametrize("has_begun", [False, True])
def test_a_look_with_another_key_counts_once_that_is_linked(registry, scores, has_begun):
    if has_begun:
        Player(SPRINT).keys("left", "q")
    Player(f"tetris --seed {SEED}", name="twin").keys("y", "q")
    registry.link("ada", "key of twin")
    ada = Player(SPRINT)
    if has_begun:
        ada.keys("y", "p").wait(1300)
    ada.sees("Not ranked")


class Guest(Session):
    remembers_the_player = False
    other_names = [guests_from("192.0.2.1")]


def test_a_guest_cannot_look_and_come_back_as_another():
    Player(f"tetris --seed {SEED}", name="guest~1", session=Guest()).keys("y", "q")
    assert not has_the_attempt("guest~2", session=Guest())


def test_a_guest_cannot_look_ahead_in_a_second_window():
    Player(SPRINT, name="guest~1", session=Guest()).keys("left", "p")
    Player(f"tetris --seed {SEED}", name="guest~2", session=Guest()).sees("from one address")
    assert "not over" in Player(SPRINT, name="guest~3", session=Guest()).keys("left").error


# Watching


@pytest.mark.parametrize("theirs", ["waiting", "running", "over", "a chosen seed"])
def test_watching_asks(host, theirs):
    if theirs == "a chosen seed":
        host.visit("bob", f"tetris --seed {SEED}").keys("y")
    else:
        bob = host.visit("bob", SPRINT).keys(*["left"] * (theirs != "waiting"))
        if theirs == "over":
            bob.top_out()
    ada = host.visit("ada", "watch bob").sees(
        "bob's game would show the daily Tetris sprint", QUESTION
    )
    assert ada.keys("n").sees_no(A_BOARD).has_left and has_the_attempt()
    host.visit("ada", "watch bob").keys("y").sees("Watching bob", A_BOARD)
    assert not has_the_attempt()


def test_a_watcher_is_asked_when_a_daily_game_begins_and_again_for_the_next(host):
    bob = host.visit("bob").open("Tetris", "marathon")
    ada = host.visit("ada", "watch bob").sees(A_BOARD)
    bob.keys("q").open("Today", "Tetris sprint")
    ada.sees(QUESTION).sees_no(A_BOARD)
    assert not bob.person.watchers
    ada.keys("y").sees(A_BOARD)
    bob.keys("left").top_out().keys("y")
    ada.sees(A_BOARD)
    bob.keys("q").open("Today", "Tetris puzzle")
    ada.sees("Tetris puzzle", QUESTION)


def test_a_watcher_who_has_played_is_not_asked_and_one_who_is_playing_is_refused(host):
    host.visit("bob", SPRINT).keys("left", "p")
    ada = host.visit("ada", SPRINT).keys("left")
    host.visit("ada", "watch bob").sees("Finish it first").sees_no(A_BOARD)
    ada.top_out()
    host.visit("ada", "watch bob").sees("Watching bob", A_BOARD)


def test_practice_from_the_review_of_a_daily_game_is_sealed_for_a_watcher(host):
    bob = host.visit("bob", SPRINT).top_out().wait(1000).keys("v", "enter").sees("from a review")
    host.visit("ada", "watch bob").sees(QUESTION)
    assert bob.keys("q").sees("Review, 1 of")


def test_a_watcher_sees_nothing_of_a_demo(host, bobs):
    host.visit("bob", f"tetris --demo --seed {SEED}").sees(A_BOARD)
    host.visit("ada", "watch bob").sees("not playing just now").sees_no(A_BOARD)
