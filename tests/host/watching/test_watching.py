"""Seeing who is on, and watching them."""

import re

import pytest

from tests.support.fake_terminal import Player
from tests.support.games import entry_of, finished, keep
from tests.support.rooms import LUNCH, match_of


def board(player):
    """Without the key bar, and the hints of keys beside the well."""
    return [re.sub(r"\b[A-Z]: .*", "", row).rstrip() for row in player.screen.splitlines()[:-1]]


def test_the_start_screen_follows_the_hall_and_is_silent_otherwise(host, set_time):
    set_time("2026-12-29 12:00")
    ada = host.visit("ada").sees("Nobody else is online")
    bob = host.visit("bob", "tetris --mode sprint")
    ada.sees("bob    Tetris sprint")
    host.visit("cy").keys("m")
    host.lobby.add_record(entry_of(finished(), player="dee", score=120))
    ada.wait(0).sees("Tetris 1/8, waiting: cy", "dee    Snake normal", "120")
    frames = ada.terminal.frames
    bob.keys("left", "space").wait(5000)
    assert ada.terminal.frames == frames and ada.sleep_ms > 3600_000
    bob.keys("q")
    ada.sees_no("bob")


def test_what_people_play_lines_up_after_long_and_wide_names(host):
    ada = host.visit("ada")
    for name in ("bob", "guest~0123abcd", "山田花子"):
        host.visit(name, "tetris")
    ada.sees("bob            Tetris", "guest~0123abcd Tetris", "山田花子       Tetris")


def test_a_crowd_is_counted_and_any_of_it_can_be_chosen(host):
    ada = host.visit("ada")
    for number in range(12):
        host.visit(f"p{number}", "snake")
    ada.sees("more, under People").open("People", "watch").keys("end").sees("Who is online")
    host.visitors[1].keys("q")
    ada.sees_no("p0 ").keys("enter").sees("Watching p11")


def test_a_watcher_sees_the_game_and_cannot_act(host):
    bob = host.visit("bob", "tetris").keys("left")
    ada = host.visit("ada").click("bob").sees("Watching bob")
    before = board(bob.sees("1 watching"))
    ada.keys("space", "left", "r", gap=0)
    assert board(bob) == before
    bob.keys("space", "right", gap=100)
    assert board(ada) == board(bob) != before
    ada.resize(44, 14).sees("Score").keys("q")
    bob.sees_no("watching")


def test_a_watcher_follows_from_game_to_game(host):
    bob = host.visit("bob")
    ada = host.visit("ada", "watch BOB").sees("Watching bob", "not playing")
    bob.keys("enter", "left", "p")
    ada.sees("Watching bob: Paused", "Score 0")
    assert ada.terminal.deadline is None
    bob.keys("q", "q")
    ada.sees("They have left")
    assert "nobody called bob" in host.visit("cy", "watch bob").error


def test_a_watcher_follows_a_player_into_their_next_visit(host):
    bob = host.visit("bob", "tetris").keys("left")
    ada = host.visit("ada", "watch bob")
    bob.keys("q")
    ada.sees("They have left")
    bob = host.visit("bob", "snake").keys("up").sees("1 watching")
    ada.sees("Watching bob", "Length").keys("q")
    assert ada.has_left and bob.sees_no("watching")


def test_a_paused_sprint_is_hidden_from_watchers_too(host):
    bob = host.visit("bob", "tetris --mode sprint").keys("space", "p")
    host.visit("bob", "watch bob").sees("Paused").sees_no("[]")
    assert not bob.has_left


def test_a_setting_turns_watching_off_at_once(host):
    bob = host.visit("bob", "tetris").keys("left", "p", "o")
    ada = host.visit("ada", "watch bob").sees("Score")
    bob.click("Let others watch").keys("esc").sees("Paused").sees_no("watching")
    ada.sees("turned watching off").sees_no("Score")


def test_only_live_play_keeps_a_watcher_awake(host):
    bob, woken = host.visit("bob", "tetris").keys("left"), []
    ada = host.visit("ada", "watch bob")
    ada.session.keep_awake = lambda: woken.append(host.clock)
    bob.wait(1000).keys("p")
    paused_at = host.clock
    host.wait(5000)
    ada.resize(90, 30)
    assert woken and max(woken) < paused_at


def test_a_watcher_of_a_match_can_follow_any_seat(host):
    for player in [host.visit(name, "tetris --room lunch") for name in ("ada", "bob")]:
        player.keys("enter")
    cy = host.visit("cy", "watch bob").sees("Watching bob").sees_no("You")
    cy.keys("tab").sees("Watching ada")


def test_the_help_speaks_of_matches_on_a_host_alone(host):
    host.visit("ada").keys("?").sees("find a match", "private rooms")
    Player().keys("?").sees("The arcade").sees_no("find a match", "private rooms")


@pytest.mark.parametrize("game", ["tetris", "snake"])
def test_a_watcher_keeps_the_result_until_the_next_game(host, game):
    ada, bob = match_of(host, "ada", "bob", command=f"{game} --room a")
    cy = host.visit("cy", "watch bob")
    bob.keys("q", "y").wait(60_000)
    cy.sees("ada wins").sees_no("not playing")
    assert cy.terminal.deadline is None
    ada.keys("enter"), bob.keys("enter")
    cy.sees_no("ada wins")
    ada.keys("ctrl-c")
    cy.sees("not playing")


def test_a_watcher_keeps_the_result_of_a_solo_game(host):
    bob = host.visit("bob", "tetris")
    ada = host.visit("ada", "watch bob")
    bob.top_out().keys("n")
    ada.sees("Watching bob: GAME OVER", "Score")


def test_whoever_looks_on_moves_from_a_seat_that_is_out(host):
    _, bob, _ = match_of(host, "ada", "bob", "cy")
    late, watcher = host.visit("dee", LUNCH).keys("tab"), host.visit("eve", "watch bob")
    bob.keys("q", "y").wait(1000).sees("You are out: 3rd")
    for screen in (late, watcher):
        screen.sees("Watching bob")
    bob.wait(1200).sees("You are out: 3rd. Watching cy")
    for screen in (late, watcher):
        screen.sees("Watching cy").keys("tab").sees("Watching ada").keys("tab").sees("Watching cy")


def test_a_watcher_stays_with_a_match_that_their_player_has_left(host):
    ada, bob, _ = match_of(host, "ada", "bob", "cy")
    watcher = host.visit("eve", "watch bob")
    bob.keys("ctrl-c").wait(2200)
    watcher.sees("Watching cy")
    ada.keys("q", "y").wait(200)
    watcher.sees("cy wins")


@pytest.mark.parametrize(("game", "mark"), [("tetris", "bob offline "), ("snake", "bob  offline")])
@pytest.mark.parametrize("loss", ["dropped", "frozen"])
def test_an_opponent_whose_link_is_lost_is_marked_until_they_are_back(host, game, mark, loss):
    command = f"{game} --room a" + " --speed 1" * (game == "snake")
    ada, bob = match_of(host, "ada", "bob", command=command)
    watcher = host.visit("cy", "watch ada")
    ada.sees_no("off")
    (bob.hang_up() if loss == "dropped" else bob.freeze()).wait(2500)
    for screen in (ada, watcher):
        screen.sees(mark, "bob is offline")
    (host.visit("bob", command) if loss == "dropped" else bob.thaw()).wait(200)
    for screen in (ada, watcher):
        screen.sees_no("off")


def test_open_tables_follow_the_operator(host, scores, cli):
    for player, bot_ms in (("ada", 5000), ("rude", 20_000)):
        keep(scores, finished(player=player, bot_ms=bot_ms, options={"size": "19x10"}))
    card = host.visit("cy", size=(120, 40)).go_to("Snake")
    index = host.visit("dee").open("Scores", "high scores")
    table = host.visit("eve").open("Scores", "high scores").keys("enter")
    for screen in (card, index, table):
        screen.sees("rude")
    cli("admin", "remove", 2)
    host.lobby.note_changed_tables(host.clock)
    for screen in (card, index, table):
        screen.wait(0).sees("ada").sees_no("rude")


def test_a_renaming_reaches_the_watchers_of_a_paused_match_against_bots(host):
    host.visit("rude", "tetris --mode versus").keys("left").wait(4000).keys("left", "p")
    cy = host.visit("cy", "watch rude").sees("Paused", "- rude -")
    host.rename("rude", "polite")
    cy.sees("- polite -").sees_no("rude")
