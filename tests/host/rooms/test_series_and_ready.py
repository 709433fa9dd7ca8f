"""A series belongs to its players, and nobody plays a match that they have walked away from."""

import pytest

from arcade.host.rooms.room_match import COUNT_IN_MS
from arcade.host.rooms.roster import READY_MS, WAIT_FOR_THE_REST_MS
from tests.support.rooms import LUNCH, lose, match_of, play_again, row_of


@pytest.fixture
def one_nil(host):
    """ada has opened the room, and bob leads."""
    ada, bob = (host.visit(name, f"{LUNCH} --series 2") for name in ("ada", "bob"))
    play_again(host, bob, ada)
    return ada.sees("bob leads 1-0").sees_no("on hold", "new series"), bob


def test_a_new_opponent_gets_a_new_series(host, one_nil):
    ada, bob = one_nil
    ada.keys("q")
    cy = (
        host.visit("cy", LUNCH)
        .sees("The next match starts a new series")
        .sees("when you are ready")
    )
    play_again(host, bob, cy)
    cy.sees("bob leads 1-0").sees_no("wins the series")


def test_a_series_waits_for_its_players_through_other_matches(host, one_nil):
    ada, bob = one_nil
    ada.keys("q")
    cy = host.visit("cy", LUNCH)
    play_again(host, cy, bob), play_again(host, cy, bob)
    bob.sees("cy wins the series 2-0"), cy.keys("q")
    ada = host.visit("ada", LUNCH).sees("an earlier series. bob leads 1-0").sees_no("cy wins the")
    assert row_of(ada, "2nd bob").endswith(" 1 |")
    play_again(host, bob, ada)
    ada.sees("bob wins the series 2-0")


@pytest.mark.parametrize("step, back", [("right", "left"), ("left", "right")])
def test_the_opener_cannot_wipe_a_series_by_changing_its_length(host, one_nil, step, back):
    ada, bob = one_nil
    ada.keys("end", step)
    bob.sees("The series is on hold", "back to 2")
    ada.keys(back)
    bob.sees("bob leads 1-0", "Enter for the next match").sees_no("on hold")
    play_again(host, bob, ada)
    ada.sees("bob wins the series 2-0")


def test_nor_by_playing_a_bot_while_the_other_is_not_ready(host, one_nil):
    ada, bob = one_nil
    ada.keys("b", "enter").wait(WAIT_FOR_THE_REST_MS + COUNT_IN_MS)
    lose(ada).wait(3000).keys("home", "x")
    play_again(host, bob, ada)
    ada.sees("bob wins the series 2-0")


def test_somebody_who_only_watches_does_not_interrupt_a_series(host, one_nil):
    ada, bob = one_nil
    host.visit("cy", LUNCH)
    ada.keys("enter"), bob.keys("enter").sees("It starts in").sees_no("new series")
    lose(ada.wait(WAIT_FOR_THE_REST_MS + COUNT_IN_MS)).wait(3000).sees("bob wins the series 2-0")


def test_ready_runs_out_after_a_minute_and_the_player_is_asked_again(host):
    ada = host.visit("ada", LUNCH).keys("enter", gap=0).wait(READY_MS - 1).sees("Ready")
    ada.wait(1).sees("Are you still there?").sees_no("Ready")
    assert ada.terminal.bells == 0 and ada.session.waits_for_a_match
    bob = host.visit("bob", LUNCH).wait(10_000)
    assert ada.terminal.bells == 1
    bob.keys("enter").wait(WAIT_FOR_THE_REST_MS + COUNT_IN_MS).sees("Waiting for ada")
    assert ada.terminal.bells == 2 and not host.lobby.rooms[0].match
    ada.keys("enter").sees("Starts in 3")


def test_any_key_keeps_ready_for_another_minute(host):
    ada = host.visit("ada", LUNCH).keys("enter").wait(READY_MS - 1000).keys("down", gap=0)
    ada.wait(READY_MS - 1).sees("Ready").wait(1).sees_no("Ready")


def test_ready_runs_out_also_while_no_screen_wakes(host):
    ada, bob = host.visit("ada", LUNCH).keys("enter"), host.visit("bob", LUNCH)
    room = host.lobby.rooms[0]
    room.set_ready(bob.session.member, True, host.clock + READY_MS)
    assert not room.match and not ada.session.member.is_ready


def test_a_countdown_stops_if_one_of_the_two_has_been_idle_for_a_minute(host):
    ada = host.visit("ada", LUNCH).keys("enter", gap=0).wait(READY_MS - 10_000)
    host.visit("cy", LUNCH)
    bob = host.visit("bob", LUNCH).keys("enter").sees("It starts in")
    bob.wait(WAIT_FOR_THE_REST_MS).sees("Waiting for the others").sees_no("It starts in")
    assert ada.terminal.bells == 2


def test_the_room_says_beforehand_that_uneven_teams_are_not_rated(host):
    host.register("ada", "bob", "cy", "dee")
    ada, bob, cy = (host.visit(name, f"{LUNCH} --teams 2") for name in ("ada", "bob", "cy"))
    ada.sees("Not rated: the teams are of different sizes")
    host.visit("dee", LUNCH).sees("The next match is rated")
    for player in (ada, bob, cy):
        player.keys("enter")
    bob.sees("Not rated, if it starts with only those who are ready")
    bob.wait(WAIT_FOR_THE_REST_MS).sees("Not rated. Starts in")
    lose(bob.wait(COUNT_IN_MS)).wait(3000).sees("North wins").sees_no("Rating 1")
    assert host.lobby.league.matches and not host.lobby.league.rows("tetris")


def test_whether_a_match_is_rated_leaves_out_somebody_who_plays_alone(host):
    host.visit("guest~1", LUNCH, key=None).keys("p")
    ada, bob = (host.visit(name, LUNCH) for name in ("ada", "bob"))
    ada.keys("enter").wait(WAIT_FOR_THE_REST_MS)
    bob.sees("The next match is rated").keys("enter").sees("Rated. Starts in")


def test_giving_up_is_a_loss_in_the_room_though_the_team_wins(host):
    host.register("ada", "bob", "cy", "dee")
    ada, bob, cy, dee = match_of(host, "ada", "bob", "cy", "dee", command=f"{LUNCH} --teams 2")
    ada.wait(2000).keys("q", "y"), lose(bob), lose(dee).wait(3000)
    ada.sees("GAME OVER  North wins   Rating 1475 -25"), cy.sees("YOU WIN   Rating 1566 +66")
    assert [member.wins for member in host.lobby.rooms[0].members] == [0, 0, 1, 0]


def test_a_notice_never_hides_the_question_about_giving_up(host):
    ada, bob = (host.visit(name, LUNCH) for name in ("ada", "bob"))
    host.lobby.announce("The operator says: pizza")
    bob.keys("enter"), ada.keys("enter").sees("Rated. Starts in 3")
    ada.wait(COUNT_IN_MS).sees("pizza").keys("q", gap=0).sees("Give up your seat? (y/n)")
    host.lobby.announce("The operator says: more pizza")
    ada.wait(7000).sees("Give up your seat? (y/n)").keys("n").sees("more pizza")


@pytest.mark.parametrize("words", ["The operator says: pizza " * 4, "ピザ", ""])
def test_a_notice_and_a_call_fit_a_window_of_any_size(host, words):
    ada = host.visit("ada", LUNCH).keys("p")
    bob = host.visit("bob", LUNCH if not words.isascii() or not words else "")
    host.lobby.announce(words)
    for size in [(columns, rows) for columns in range(1, 30) for rows in (1, 2, 24)]:
        for player in (ada, bob):
            assert not player.resize(*size).wait(3000).has_left
    ada.resize(80, 24).wait(0)
    assert "pizza" in ada.screen or "takes you there" in ada.wait(0).screen + ada.wait(3000).screen
