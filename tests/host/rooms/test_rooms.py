"""Finding a room, arranging it, and playing in it."""

import json

import pytest

from arcade.host.rooms.room_match import COUNT_IN_MS
from tests.support.games import TETRIS_ROOMS
from tests.support.rooms import LUNCH, actions, lose, match_of


def test_two_people_play_see_the_result_and_go_again(host, scores):
    ada, bob = host.visit("ada", LUNCH), host.visit("bob", "tetris --room LUNCH")
    ada.sees("room lunch", "bob", "ssh -t HOST tetris --room lunch").sees_no("Ready")
    cy = host.visit("cy", LUNCH).keys("enter")
    ada.keys("enter").wait(10_000).sees("Waiting for bob")
    cy.keys("q")
    bob.sees("Ready").keys("enter", "left", gap=0).sees("Starts in 3")
    assert actions(host) == []
    host.wait(COUNT_IN_MS)
    lose(bob).wait(2000).sees("GAME OVER", "ada wins", "2nd bob", "rematch")
    ada.sees("YOU WIN", "1st ada").sees_no("Ready")
    assert [member.wins for member in host.lobby.rooms[0].members] == [1, 0]
    ada.keys("enter")
    bob.keys("enter").sees("Starts in")
    assert [(row.player, row.outcome) for row in scores.entries()] == [
        ("ada", "won"),
        ("bob", "lost"),
    ]
    assert list(scores.titles()) == [TETRIS_ROOMS]


def test_each_person_has_a_row_that_leads_to_the_replay(host, cli, tmp_path, folder):
    ada, bob, cy = match_of(host, "ada", "bob", "cy")
    lose(ada), lose(cy).wait(2000)
    rows = json.loads(cli("scores", "--json")[1])
    listed = [(row["player"], row["outcome"], row["place"]) for row in rows]
    assert listed == [("ada", "lost", 3), ("bob", "won", 1), ("cy", "lost", 2)]
    assert "2nd of 3" in cli("replay", rows[2]["id"], "--verify")[1]
    title, _, *listed = cli("scores")[1].splitlines()
    assert "`league` ranks the players" in title and [row.split()[0] for row in listed] == ["-"] * 3
    cli("replay", rows[1]["id"], "--export", tmp_path / "match.log")
    assert "lunch" not in (tmp_path / "match.log").read_text()
    for number, source in enumerate((tmp_path / "match.log", folder)):
        other = "--scores", tmp_path / f"other{number}"
        assert "3 added, 0 already" in cli("scores", *other, "--import", source)[1]
        assert "0 added, 3 already" in cli("scores", *other, "--import", source)[1]
        assert json.loads(cli("scores", *other, "--json")[1]) == rows
    dee = host.visit("dee").open("Scores", "high scores").sees("see the league").keys("enter")
    dee.sees("every attempt", "1st", "3rd").sees_no("Wins", "bests").keys("enter").sees(
        "Tab next player"
    )
    first = dee.keys("space").screen
    assert dee.keys("tab").screen != first == dee.keys("tab", "tab").screen
    assert not bob.has_left


def test_a_match_against_bots_alone_is_kept_but_counts_nowhere(host, scores):
    (ada,) = match_of(host, "ada", command=f"{LUNCH} --bots 2 --level 3")
    lose(ada).wait(2000).sees("The bots win", "Bot B, level 3")
    assert [(entry.ranked, entry.figures["place"]) for entry in scores.entries()] == [(False, 3)]


def test_one_key_joins_the_fullest_open_room_of_its_game(host):
    ada = host.visit("ada").keys("m").sees('Tetris room "open1"')
    for _ in range(7):
        ada.keys("b", gap=0)
    host.visit("bob").keys("m").sees('room "open2"')
    host.visit("cy", "tetris --room open2")
    host.visit("dee", LUNCH), host.visit("eve", LUNCH), host.visit("fay", LUNCH)
    ada.keys("x")
    host.visit("gus").keys("m").sees('room "open2"', "bob", "cy")
    host.visit("hal").open("People", "snake match").sees("Snake room")


def test_a_named_room_is_shown_to_nobody_else(host):
    ada = host.visit("ada").open("People", "named room").keys(*"lunch", "space", "2", "enter")
    ada.sees("--room 'lunch 2'")
    others = [host.visit("bob"), host.visit("cy", "watch ada")]
    others[0].sees("in a Tetris room", "no public rooms")
    for _ in range(2):
        assert not any("lunch" in other.screen for other in others)
        ada.keys("b", "enter").wait(4000)


def test_a_listed_room_starts_without_the_slow_who_then_watch(host):
    ada, bob, cy = (host.visit(name).keys("m") for name in ("ada", "bob", "cy"))
    ada.keys("enter").wait(30_000).sees_no("starts in")
    bob.keys("enter", gap=0).wait(19_000).sees("It starts in 1 s")
    ada.keys("enter", gap=0).wait(5000).sees_no("starts in").keys("enter", gap=0).wait(20_000)
    cy.sees("Watching ada").keys("tab").sees("Watching bob").wait(COUNT_IN_MS).keys("space")
    late = host.visit("dee").keys("m").sees("Watching ada")
    assert actions(host) == []
    lose(ada).wait(2000)
    late.sees("bob wins").sees_no("GAME OVER")


def test_the_say_is_the_openers_and_passes_on(host):
    ada, bob, cy = (host.visit(name, LUNCH) for name in ("ada", "bob", "cy"))
    bob.keys("b", "left", "x").sees_no("Bot", "3/4 garbage")
    ada.keys("left", "b", "+", "+", "up", "x")
    bob.sees("3/4 garbage", "Bot A, level 3").sees_no("cy")
    cy.sees("sent out")
    assert "sent out" in host.visit("cy", LUNCH).error
    ada.keys("q")
    bob.keys("left", "left", "enter")
    seats = host.lobby.rooms[0].match.game.seats
    assert tuple(seats) == (("bob", 0, 50, 0), ("Bot A", 3, 100, 0))


def test_a_ninth_person_waits_for_a_seat(host):
    players = [host.visit(f"p{number}", LUNCH) for number in range(9)]
    players[8].keys("enter").sees("Every seat is taken").sees_no("Ready")
    players[0].keys("q")
    players[8].keys("enter").sees("Ready")


def test_a_small_window_cannot_be_ready(host):
    bob = host.visit("bob", LUNCH)
    ada = host.visit("ada", LUNCH).keys("enter").sees("Ready").resize(40, 16).sees_no("Ready")
    bob.keys("enter")
    ada.sees("too small").keys("enter")
    bob.sees("Waiting for ada").keys("enter")
    ada.resize(80, 24).keys("enter").resize(20, 5)
    assert not host.lobby.rooms[0].members[1].is_ready


def test_a_seat_is_given_up_only_after_a_question(host):
    ada, bob, cy = match_of(host, "ada", "bob", "cy")
    ada.keys("q").sees("Give up your seat? (y/n)").keys("n", "y", "p", "r", "left")
    assert actions(host) == ["1 left"]
    ada.keys("q", "y").sees("You are out: 3rd")
    bob.keys("ctrl-c").wait(2000)
    cy.sees("YOU WIN", "left")


@pytest.mark.parametrize("command", [LUNCH, ""])
def test_a_dropped_seat_plays_on_and_its_key_gets_it_back(host, command):
    ada, bob = match_of(host, "ada", "bob")
    well = host.lobby.rooms[0].match.game.playfield(0)
    ada.hang_up().wait(30_000)
    assert well.figures["pieces"] == 1
    assert [host.lobby.awaits(name) for name in ("ada", "bob")] == [True, False]
    host.visit("ada~1234", command, key="another").sees_no("give up")
    host.visit("ada", command).sees("give up").keys("space")
    assert well.figures["pieces"] == 2 and not bob.has_left


def test_a_newer_login_takes_the_seat_from_a_link_that_only_seems_alive(host):
    ada, _ = match_of(host, "ada", "bob")
    host.visit("ada", LUNCH).keys("left")
    ada.sees("A newer login").keys("right")
    assert ada.has_left and actions(host) == ["1 left"]


def test_a_frozen_link_delays_nobody_and_its_keys_are_dropped(host):
    ada, bob = match_of(host, "ada", "bob")
    ada.keys("left").freeze().wait(4000).keys("space", "space")
    bob.keys("right")
    ada.thaw().keys("right").sees_no("stalled", "Paused")
    assert actions(host) == ["1 left", "2 right", "1 right"]


def test_a_match_that_everybody_has_lost_touch_with_is_still_stored(host, scores):
    for player in match_of(host, "ada", "bob"):
        player.hang_up()
    host.wait(600_000)
    assert [entry.outcome for entry in scores.entries()] == ["draw", "draw"]
    assert host.lobby.rooms == []


def test_a_snake_room_plays_at_the_speed_that_was_set(host):
    ada = host.visit("ada", "snake --room lunch").sees("Speed: 4").sees_no("handicap")
    bob = host.visit("bob", "snake --room lunch")
    ada.keys("down", "down", "right", "enter")
    bob.sees("Speed: 5").keys("enter").wait(COUNT_IN_MS).keys("up").wait(5000).sees("ada wins")
    assert host.lobby.rooms[0].last_match.recorder.log.setup.options == {"speed": 5}
