"""Who has a place in a room, who gets it back, and what a match leaves behind."""

import pytest

from arcade.core.events import Key
from arcade.host.rooms.room_match import COUNT_IN_MS
from arcade.ui.session import NewGameRefused
from tests.support.rooms import LUNCH, match_of


def is_anybody_awaited(host):
    return any(member.is_away for member in room_of(host).members)


def room_of(host):
    (room,) = host.lobby.rooms
    return room


def wins_in(room):
    return {member.name: member.wins for member in room.members}


def names_in(room):
    return [member.name for member in room.members]


def give_up(player):
    return player.keys("q", "y").wait(2000)


def hold(player, key):
    """On a terminal that reports releases, until the key has begun to repeat."""
    player.terminal.offers_releases = player.terminal.reports_releases = True
    return player.send(Key(key)).wait(200)


@pytest.mark.parametrize("key", ["key of ada", "her other key"])
def test_a_dropped_seat_goes_back_to_its_player_with_any_of_their_keys(host, key):
    ada, _ = match_of(host, "ada", "bob")
    ada.hang_up()
    host.visit("ada", LUNCH, key=key).sees("give up").keys("left")
    assert room_of(host).match.recorder.log.actions == ["1 left"]
    assert names_in(room_of(host)) == ["ada", "bob"] and not is_anybody_awaited(host)


@pytest.mark.parametrize(("name", "key"), [("cy", "their own"), ("guest~2", None)])
@pytest.mark.parametrize("dropped_key", ["their own", None])
def test_nobody_else_gets_a_dropped_seat(host, name, key, dropped_key):
    dropped, bob = host.visit("guest~1", LUNCH, key=dropped_key), host.visit("bob", LUNCH)
    dropped.keys("enter"), bob.keys("enter").wait(COUNT_IN_MS)
    dropped.hang_up()
    host.visit(name, LUNCH, key=key).sees("Watching").keys("left", "space")
    assert room_of(host).match.recorder.log.actions == []
    assert names_in(room_of(host)) == ["guest~1", "bob", name]


def test_only_the_winner_comes_back_to_their_wins(host):
    ada, bob = match_of(host, "ada", "bob")
    give_up(bob), ada.keys("q")
    host.visit("cy", LUNCH), host.visit("guest~1", LUNCH, key=None), host.visit("ada", LUNCH)
    assert wins_in(room_of(host)) == {"bob": 0, "cy": 0, "guest~1": 0, "ada": 1}


def test_whoever_is_sent_out_stays_out_with_any_key_from_any_address(host):
    ada, _, cy = (host.visit(name, LUNCH) for name in ("ada", "bob", "cy"))
    ada.keys("down", "x", "enter")
    give_up(cy.keys("enter").wait(COUNT_IN_MS))
    assert "sent out" in host.visit("bob", LUNCH, key="another", address="192.0.2.9").error
    assert names_in(room_of(host)) == ["ada", "cy"]


def test_wins_add_up_from_match_to_match(host):
    ada, bob = match_of(host, "ada", "bob")
    give_up(bob)
    for loser in (ada, bob):
        ada.keys("enter"), bob.keys("enter").wait(COUNT_IN_MS)
        give_up(loser)
    assert wins_in(room_of(host)) == {"ada": 2, "bob": 1}


def test_a_draw_is_nobodys_win(host):
    ada, bob = match_of(host, "ada", "bob")
    ada.keys("q", gap=0), bob.keys("q", gap=0)
    ada.keys("y", gap=0), bob.keys("y").wait(2000).sees("A draw")
    assert wins_in(room_of(host)) == {"ada": 0, "bob": 0}


def test_a_match_that_is_ended_before_it_is_over_is_nobodys_win(host):
    match_of(host, "ada", "bob")
    room = room_of(host)
    room.give_up(room.members[1], host.clock)
    room.end_match(host.clock)
    assert wins_in(room) == {"ada": 0, "bob": 0} and room.last_match is None


def test_a_dropped_seat_is_freed_when_the_match_ends_and_holds_up_no_rematch(host):
    ada, bob, cy = match_of(host, "ada", "bob", "cy")
    cy.hang_up()
    give_up(ada), give_up(bob)
    assert names_in(room_of(host)) == ["ada", "bob"] and not is_anybody_awaited(host)
    ada.keys("enter"), bob.keys("enter").sees("Starts in 3")


def test_one_key_passes_over_a_room_that_has_sent_the_player_out(host):
    ada = host.visit("ada").keys("m")
    host.visit("bob").keys("m")
    ada.keys("down", "x")
    host.visit("bob").keys("m").sees("room open2")
    assert [names_in(room) for room in host.lobby.rooms] == [["ada"], ["bob"]]


def test_a_games_match_item_passes_over_an_open_room_of_another_game(host):
    host.visit("ada").go_to("Snake").keys("m").sees("Snake room")
    host.visit("bob").open("People", "tetris match").sees("Tetris room")
    assert [names_in(room) for room in host.lobby.rooms] == [["ada"], ["bob"]]


def test_one_key_leads_to_the_players_own_place_before_a_fuller_room(host):
    for name in ("ada", "bob"):
        host.visit(name).keys("m")
    first = host.lobby.rooms[0]
    while first.is_open:
        first.add_bot()
    older = host.visit("dee").keys("m").sees("room open2")
    first.send_out(first.members[-1], host.clock)
    host.visit("dee").keys("m").sees("room open2")
    older.sees("A newer login")
    assert "dee" not in names_in(first)


def test_a_held_key_stops_when_its_players_link_drops(host):
    ada, _ = match_of(host, "ada", "bob")
    actions = room_of(host).match.recorder.log.actions
    hold(ada, "down").hang_up()
    before = len(actions)
    host.wait(3000)
    assert len(actions) == before > 1


def test_a_held_key_stops_when_its_players_link_stalls(host):
    ada, bob = match_of(host, "ada", "bob")
    actions = room_of(host).match.recorder.log.actions
    hold(ada, "down").freeze().wait(2000).sees("The connection stalled")
    before = len(actions)
    bob.wait(3000).sees("ada is offline")
    assert len(actions) == before > 1


def test_no_match_starts_behind_the_help(host):
    ada, bob = (host.visit(name, LUNCH) for name in ("ada", "bob"))
    ada.keys("enter", "?")
    bob.keys("enter").wait(50_000).sees("Waiting for ada")
    ada.keys("esc", "enter").sees("Starts in 3")


def test_nobody_can_be_ready_while_there_is_no_room_for_the_result(host, monkeypatch):
    def refuse():
        raise NewGameRefused("the disk is full")

    ada, bob = (host.visit(name, LUNCH) for name in ("ada", "bob"))
    with monkeypatch.context() as full:
        full.setattr(ada.session, "check_disk", refuse)
        ada.keys("enter").sees("the disk is full")
        bob.keys("enter").wait(50_000).sees("Waiting for ada")
    ada.keys("enter").sees("Starts in 3")


def test_a_key_puts_off_the_start_only_in_a_named_room_and_from_somebody_not_ready(host):
    def three(command):
        first, second, slow = (host.visit(name + command[-1], command) for name in "abc")
        first.keys("enter", gap=0), second.keys("enter", gap=0)
        return second, slow

    host.visit("opener").keys("m")
    (_, slow), (ready, _) = three("tetris --room open1"), three(LUNCH)
    host.wait(19_000)
    slow.keys("z", gap=0), ready.keys("z", gap=0)
    assert not any(room.match for room in host.wait(999).lobby.rooms)
    assert all(room.match for room in host.wait(1).lobby.rooms)


def test_the_twenty_seconds_start_again_at_the_key(host):
    ada, bob, cy = (host.visit(name, LUNCH) for name in ("ada", "bob", "cy"))
    ada.keys("enter"), bob.keys("enter").wait(5000)
    for player in (ada, bob, cy):
        player.stalled = True  # no screen looks at the room before the time is up
    room = room_of(host)
    room.note_key(room.members[2], host.clock)
    room.advance(host.clock + 19_999)
    assert not room.match
    room.advance(host.clock + 20_000)
    host.wait(0)
    assert [seat.name for seat in room.match.game.seats] == ["ada", "bob"]


def test_a_handicap_stops_at_25_percent_and_can_be_taken_off_again(host):
    ada = (
        host.visit("ada", LUNCH)
        .keys(*["left"] * 4)
        .sees("1/4 garbage", "ada has a handicap, and gets only 1/4 of the garbage")
    )
    ada.keys(*["right"] * 3).sees_no("Handicap", "has a handicap")
    assert "garbage" not in ada.sees("handicap to help ada").screen


def test_bots_fill_eight_seats_and_no_more(host):
    host.visit("ada", f"{LUNCH} --bots 7").keys("b")
    assert len(room_of(host).members) == 8


def test_a_room_in_which_all_are_idle_is_led_by_the_last_to_press_a_key(host):
    ada, bob = (host.visit(name, LUNCH) for name in ("ada", "bob"))
    bob.wait(1000).keys("z").wait(60_000)
    room_of(host).advance(host.clock)
    bob.wait(0).sees("add bot"), ada.sees_no("add bot")


def test_a_seat_is_no_longer_offline_once_its_player_is_back(host):
    ada, bob, cy = match_of(host, "ada", "bob", "cy")
    ada.hang_up(), cy.hang_up()
    bob.wait(200).sees("2 are offline")
    host.visit("ada", LUNCH)
    bob.wait(200).sees("cy is offline")


def test_a_player_who_is_out_is_not_waited_for_or_led_back_to_the_match(host):
    ada, _, _ = match_of(host, "ada", "bob", "cy")
    give_up(ada).hang_up()
    assert names_in(room_of(host)) == ["bob", "cy"] and not is_anybody_awaited(host)
    host.visit("ada").sees_no("Watching", "You are out")


def test_leaving_after_going_out_changes_no_place(host, scores):
    ada, bob, _ = match_of(host, "ada", "bob", "cy")
    actions = room_of(host).match.recorder.log.actions
    give_up(ada).keys("q"), give_up(bob)
    assert actions == ["1 leave", "2 leave"]
    assert [entry.figures["place"] for entry in scores.entries()] == [3, 2, 1]


def test_a_link_pools_the_wins_of_both_names_in_a_room_with_a_bot(host):
    ada, twin = match_of(host, "ada", "ada~1")
    give_up(twin)
    ada.keys("enter"), twin.keys("enter").wait(COUNT_IN_MS)
    give_up(ada).keys("b")
    for _ in range(2):
        with host.changing_the_players() as record:
            record.join("ada~1", "ada")
        assert wins_in(room_of(host)) == {"ada": 2, "Bot A": 0}
