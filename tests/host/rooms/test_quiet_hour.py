"""Waiting in a room while playing alone, and the row of news over any screen."""

import time

import pytest

from arcade.scores.players.snapshot import PlayersSnapshot, RegisteredPlayer
from tests.support.games import saved_log
from tests.support.rooms import LUNCH, match_of


def waiting(host, command=LUNCH, name="ada", **how):
    return host.visit(name, command, **how).keys("p").sees("You are waiting in a Tetris room")


def test_a_bell_says_who_has_come_and_one_key_goes_there_with_the_game_kept(host):
    ada = waiting(host).open("Tetris", "marathon").keys("space", "left", "m").sees("Score")
    assert not ada.terminal.bells and ada.session.waits_for_a_match
    bob = host.visit("bob", LUNCH).sees("ada, playing alone")
    ada.sees("Score", "bob has come to your Tetris room", "M takes you there")
    assert ada.terminal.bells == 1
    ada.keys("right", "m").sees('Tetris room "lunch"').sees_no("playing alone", "takes you there")
    assert saved_log().actions == ["drop", "left", "right"]
    ada.keys("enter"), bob.keys("enter").sees("Starts in")
    ada.keys("q", "q").sees("On this host").keys("enter").sees("Resume?")


def test_no_match_starts_with_somebody_who_has_stepped_out(host):
    ada = host.visit("ada", LUNCH).keys("enter", "p")
    host.visit("bob", LUNCH).keys("enter").wait(50_000).sees("Waiting for ada, who has been called")
    ada.sees("bob is ready in your Tetris room")


def test_the_others_wait_for_somebody_who_is_called_but_only_for_so_long(host):
    ada = waiting(host)
    bob, cy = (host.visit(name, LUNCH).keys("enter") for name in ("bob", "cy"))
    bob.sees("It starts in 20 s").wait(20_000).sees("Starts in 3").keys("q")
    bob.keys("enter"), cy.keys("enter").sees("Starts in 3").keys("q")
    ada.keys("m", "p")
    bob.keys("enter"), cy.keys("enter").sees("It starts in 20 s")


def test_the_call_goes_with_whoever_made_it_and_leaves_the_screen_as_it_was(host):
    ada = waiting(host).open("Snake", "normal")
    before, bob = ada.screen, host.visit("bob", LUNCH)
    host.visit("cy", LUNCH).sees("bob"), ada.sees("bob and cy have come")
    host.visitors[-1].keys("q"), bob.keys("q")
    assert ada.screen == before
    ada.keys("m").sees("Move to start")


def test_the_bell_does_not_ring_on_and_on(host):
    ada = waiting(host)
    for _ in range(10):
        host.visit("bob", LUNCH).keys("q", gap=1000)
    assert ada.terminal.bells == 2


def test_those_who_were_there_already_make_no_call(host):
    host.visit("bob", LUNCH)
    assert not waiting(host).sees_no("takes you there").terminal.bells


def test_the_bell_also_rings_for_somebody_who_is_ready_in_the_room(host):
    ada, bob = host.visit("ada", LUNCH).keys("enter"), host.visit("bob", LUNCH)
    assert (ada.terminal.bells, bob.terminal.bells) == (1, 0)
    assert ada.session.waits_for_a_match and not bob.session.waits_for_a_match


def test_a_player_whose_game_uses_m_gets_another_key(host):
    ada = waiting(host)
    ada.app.settings = ada.app.settings.rebound("tetris", {"drop": ["m"]})
    ada.open("Tetris", "marathon")
    host.visit("bob", LUNCH)
    ada.sees("F2 takes you there").keys("m", "f2").sees('Tetris room "lunch"')
    assert saved_log().actions == ["drop"]


def test_so_does_one_who_is_typing(host):
    ada = waiting(host).open("People", "named room")
    host.visit("bob", LUNCH)
    ada.keys("m", "m").sees("mm", "F2 takes you there")


@pytest.mark.parametrize("leave", [lambda ada: ada.keys("q"), lambda ada: ada.hang_up()])
def test_the_place_is_given_up_with_the_visit(host, leave):
    leave(waiting(host))
    assert not host.lobby.rooms


def test_but_a_seat_in_a_match_outlasts_a_dropped_link(host):
    ada, bob = (host.visit(name).keys("m") for name in ("ada", "bob"))
    ada.keys("enter"), bob.keys("enter").wait(4000).hang_up()
    host.visit("bob").sees("give up")


def test_the_place_is_given_up_on_going_to_another_room(host):
    waiting(host).open("People", "snake match").sees("Snake room")
    assert [room.definition.name for room in host.lobby.rooms] == ["snake"]


def test_going_to_play_alone_takes_no_seat_from_another_window(host):
    playing, _ = match_of(host, "ada", "bob", command="snake --room other")
    waiting(host), playing.sees("give up")


def test_somebody_who_is_sent_out_while_away_is_told(host):
    bob = host.visit("bob", LUNCH)
    ada = waiting(host).open("Snake", "normal")
    bob.keys("enter", "down", "x")
    ada.sees_no("takes you there").keys("q").sees("You were sent out")
    assert ada.person.activity == "the start screen"


@pytest.mark.parametrize(("theirs", "mine"), [("Snake", "Tetris"), ("Tetris", "Snake")])
def test_m_finds_whoever_is_waiting_in_either_game(host, theirs, mine):
    ada = host.visit("ada").go_to(theirs).keys("m", "p")
    host.visit("bob").go_to(mine).keys("m").sees(f"{theirs} room", "ada, playing alone")
    ada.sees(f"bob has come to your {theirs} room")


def test_m_prefers_those_who_wait_to_a_fuller_room_that_plays(host):
    for player in [host.visit(name).keys("m") for name in ("ada", "bob")]:
        player.keys("enter")
    host.visit("cy").open("People", "snake match")
    host.visit("dee").go_to("Tetris").keys("m").sees("Snake room", "cy")


def test_m_leads_back_to_ones_own_room_unless_somebody_waits_in_another(host):
    ada = (
        host.visit("ada").keys("m", "p").sees("M your room").keys("m").sees("room open1").keys("p")
    )
    host.visit("bob").open("People", "snake match")
    ada.keys("m").sees("Snake room", "bob")
    assert len(host.lobby.rooms) == 1


def test_the_start_screen_says_who_was_here_lately(host):
    now = time.time()
    seen = {"bob": now - 300, "cy": now - 3 * 86400, "rude": now, "ada": now, "dee": now - 7200}
    host.register(*seen)
    host.lobby.note_seen(seen | {"guest~0123abcd": now})
    with host.changing_the_players() as record:
        record.ban("rude", "key of rude")
    ada = host.visit("ada").sees("Earlier bob 5 min ago", "dee 2 h ago", "cy 3 days ago")
    ada.sees_no("rude", "ada just", "guest~")
    host.visit("bob")
    ada.sees("Earlier dee").sees_no("bob 5 min")
    host.rename("dee", "eve")
    ada.sees("Earlier eve").sees_no("dee")


def test_players_who_have_no_id_yet_are_still_told_apart(host):
    """An upgraded host knows its players only from names.json while the score file is locked."""
    known = [RegisteredPlayer((name,), {f"key of {name}": ""}) for name in ("ada", "bob")]
    host.players = PlayersSnapshot(known)
    host.lobby.note_seen({"ada": time.time(), "bob": time.time() - 300})
    host.visit("ada").sees("Earlier bob 5 min ago").sees_no("ada just")


def test_an_announcement_shows_over_play_a_row_at_a_time_and_takes_no_key(host):
    ada = host.visit("ada", "tetris", size=(44, 16)).keys("left", "p")
    before = ada.screen
    host.lobby.announce("The first part of it is rather too long, and this is the rest.")
    ada.wait(0).sees("The first part", " ...").sees_no("the rest").keys("m").wait(3000).sees(
        "the rest"
    )
    assert ada.screen.splitlines()[:-1] == before.splitlines()[:-1]
    host.lobby.announce("")
    assert ada.wait(0).screen == before and ada.terminal.deadline is None


def test_a_key_bar_that_has_changed_gets_a_turn(host):
    ada, _, _ = match_of(host, "ada", "bob", "cy")
    host.lobby.announce("Cake at four")
    ada.wait(10_000).sees("Cake").keys("q", "y").wait(3000).sees("You are out")
    ada.wait(10_000).sees("Cake")


def test_a_host_that_is_stopping_starts_no_match(host):
    ada, bob = host.visit("ada", LUNCH), host.visit("bob", LUNCH)
    host.lobby.close(host.clock)
    ada.keys("enter"), bob.keys("enter").sees("The host is stopping")
    host.visit("cy", "snake --room new --bots 1").keys("enter").sees("The host is stopping")
    assert not host.lobby.matches
