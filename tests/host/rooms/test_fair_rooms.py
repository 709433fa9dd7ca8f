"""What counts in a room was agreed to, was played, and was between different people."""

import pytest

from arcade.host.rooms.room_match import COUNT_IN_MS
from arcade.host.rooms.roster import IDLE_MS, WAIT_FOR_THE_REST_MS
from tests.support.rooms import LUNCH, lose, match_of


@pytest.mark.parametrize(
    ("game", "keys"),
    [
        ("tetris", ["left"]),
        ("tetris", ["b"]),
        ("tetris", ["down", "+"]),
        ("tetris", ["down", "x"]),
        ("tetris", ["down"] * 3 + ["x"]),
        ("snake", ["end", "up", "up", "right"]),
        ("snake", ["end", "up", "right"]),
        ("snake", ["end", "right"]),
    ],
    ids=[
        "handicap",
        "new bot",
        "bot's level",
        "one bot less",
        "one person less",
        "speed",
        "teams",
        "series",
    ],
)
def test_any_change_of_terms_takes_every_ready_back(host, game, keys):
    ada, bob, _ = (host.visit(name, f"{game} --room a --bots 1") for name in ("ada", "bob", "cy"))
    bob.keys("enter")
    ada.keys("enter", *keys)
    room = host.lobby.rooms[0]
    assert not any(member.is_ready for member in room.members if member.person)
    bob.sees("The options have changed", "Enter when you are ready").wait(60_000)
    assert not room.match


def test_a_key_that_changes_nothing_leaves_everybody_ready(host):
    ada, bob = (host.visit(name, LUNCH) for name in ("ada", "bob"))
    bob.keys("enter")
    ada.keys("right", "+", "down", "enter").sees("Starts in")


def test_enter_does_not_agree_to_terms_that_were_not_on_the_screen(host):
    ada, bob = (host.visit(name, LUNCH) for name in ("ada", "bob"))
    bob.stalled = True
    ada.keys("left", "enter")
    bob.stalled = False
    bob.keys("enter").sees("3/4 garbage", "Enter when you are ready").keys("enter").sees(
        "Starts in"
    )


def test_a_handicap_is_neither_shed_by_leaving_nor_brought_back_unseen(host):
    ada, bob = (host.visit(name, LUNCH) for name in ("ada", "bob"))
    ada.keys("down", "left")
    bob.keys("q")
    ada.keys("enter").sees("Ready").sees_no("3/4 garbage")
    host.visit("bob", LUNCH).keys("enter")
    ada.sees("3/4 garbage", "The options have changed")


@pytest.mark.parametrize("way", ["ctrl-c", "q", "hang up"])
@pytest.mark.parametrize("people", [["ada"], ["ada", "cy"]])
def test_leaving_during_the_count_in_is_no_match(host, scores, way, people):
    *others, bob = (host.visit(name, LUNCH) for name in (*people, "bob"))
    for player in (*others, bob):
        player.keys("enter", gap=0)
    bob.wait(COUNT_IN_MS - 1).sees("Starts in 1")
    bob.hang_up() if way == "hang up" else bob.keys(way, gap=0)
    others[0].wait(600_000).sees("bob left before the start").sees_no("YOU WIN", "Ready")
    assert scores.entries() == [] and not any(one.wins for one in host.lobby.rooms[0].members)


def test_leaving_once_it_has_begun_is_a_loss(host, scores):
    _, bob = match_of(host, "ada", "bob")
    bob.keys("ctrl-c").wait(2000)
    assert [(row.outcome, row.ranked) for row in scores.entries()] == [
        ("won", True),
        ("lost", True),
    ]


def wins_in(host):
    return {member.name: member.wins for member in host.lobby.rooms[0].members}


def test_a_new_bot_starts_with_no_wins_and_a_person_comes_back_to_theirs(host):
    (ada,) = match_of(host, "ada", command=f"{LUNCH} --bots 1")
    lose(ada).wait(2000)
    assert wins_in(host) == {"ada": 0, "Bot A": 1}
    assert ada.keys("home", "x", "b").screen.count("Bot A, ") == 1
    assert "left" not in ada.screen
    assert wins_in(host) == {"ada": 0, "Bot A": 0}
    bob = host.visit("bob", LUNCH).keys("enter")
    ada.keys("x").keys("enter"), bob.keys("enter").wait(COUNT_IN_MS)
    lose(ada).wait(2000)
    bob.keys("q")
    assert host.visit("bob", LUNCH).screen.count("bob") == 1 and wins_in(host)["bob"] == 1


@pytest.mark.parametrize("key", [None, "their own"])
def test_whoever_is_sent_out_does_not_walk_back_in_as_a_guest(host, key):
    ada = host.visit("ada", LUNCH)
    host.visit("guest~1", LUNCH, key=key, address="192.0.2.7")
    ada.keys("down", "x")
    assert "sent out" in host.visit("guest~2", LUNCH, key=None, address="192.0.2.7").error
    host.visit("guest~3", LUNCH, key=None, address="192.0.2.8").sees('room "lunch"')
    host.visit("bob", LUNCH, address="192.0.2.7").sees('room "lunch"')


def test_a_named_room_starts_without_an_opener_who_has_gone_to_lunch(host):
    ada, bob, cy = (host.visit(name, LUNCH) for name in ("ada", "bob", "cy"))
    bob.keys("enter"), cy.keys("enter", gap=0).wait(WAIT_FOR_THE_REST_MS - 1000)
    assert "Any other key makes them wait" in " ".join(ada.screen.split())
    ada.keys("x", gap=0).wait(WAIT_FOR_THE_REST_MS - 1)
    assert not host.lobby.rooms[0].match
    bob.wait(1).sees("Starts in 3")


@pytest.mark.parametrize("last_key", ["x", "enter"])
def test_the_say_passes_from_an_idle_opener_and_comes_back(host, last_key):
    ada = host.visit("ada", LUNCH).keys(last_key, gap=0)
    bob = host.wait(1000).visit("bob", LUNCH).wait(IDLE_MS - 1001).sees_no("add bot")
    bob.wait(1).sees("add bot").keys("home", "x", "b").sees("ada", "Bot A")
    ada.sees_no("add bot").keys("x").sees("add bot", "Bot A")
    bob.sees_no("add bot").wait(10 * IDLE_MS)
    assert ada.terminal.deadline is bob.terminal.deadline is None


def test_the_end_of_a_match_does_not_give_the_say_back_to_an_opener_who_sat_it_out(host):
    ada, bob, cy = (host.visit(name, LUNCH) for name in ("ada", "bob", "cy"))
    bob.keys("enter"), cy.keys("enter").wait(WAIT_FOR_THE_REST_MS).wait(COUNT_IN_MS + IDLE_MS)
    lose(cy).wait(2000)
    bob.sees("YOU WIN", "add bot"), ada.sees_no("add bot")


def test_one_player_has_one_seat_under_any_key_or_name(host):
    with host.changing_the_players() as record:
        record.register_together(["ubuntu", "ada"])
    first = host.visit("ubuntu", LUNCH, key="laptop")
    second = host.visit("ada", key="desktop")
    second.open("People", "named room").keys(*"lunch", "enter")
    first.sees("A newer login")
    assert list(wins_in(host)) == ["ada"]


def test_a_link_between_two_seats_gives_one_up(host):
    _, twin, _ = match_of(host, "ada", "ada~1", "bob")
    with host.changing_the_players() as record:
        record.join("ada~1", "ada")
    twin.wait(0).sees("under your other key")
    assert host.lobby.rooms[0].match.game.living == [0, 2]


@pytest.mark.parametrize("game", ["tetris", "snake"])
def test_after_a_renaming_a_room_shows_only_the_new_name_and_keeps_the_wins(host, game):
    rude, bob = match_of(host, "rude", "bob", command=f"{game} --room a")
    cy, dee = host.visit("cy", "watch rude"), host.visit("dee")
    host.rename("rude", "ruder")
    for screen in (bob, cy, dee):
        screen.sees("ruder").sees_no("rude ")
    bob.keys("q", "y").wait(2000).sees("ruder wins")
    rude.keys("q")
    host.rename("ruder", "polite")
    for screen in (bob, cy, dee):
        screen.sees("polite").sees_no("rude")
    host.visit("polite", f"{game} --room a")
    assert wins_in(host) == {"bob": 0, "polite": 1}


def test_a_seat_that_plays_on_alone_is_given_up_when_its_player_is_expelled(host, scores):
    ada, cheat = match_of(host, "ada", "cheat")
    cheat.hang_up()
    host.lobby.expel(lambda person: person.name == "cheat", host.clock)
    ada.wait(2000).sees("YOU WIN")


def test_a_result_that_is_not_stored_says_so_until_it_is(host):
    ada, bob = match_of(host, "ada", "bob")
    lose(bob).wait(2000)
    room = host.lobby.rooms[0]
    room.note_storing(room.last_match, "the disk is full")
    ada.wait(0).sees("YOU WIN", "not stored yet", "the disk is full")
    room.note_storing(room.last_match, "")
    ada.wait(0).sees_no("not stored")


def test_the_frames_of_a_match_look_no_names_up(host, monkeypatch):
    match_of(host, "ada", "bob", command="snake --room a")
    looked_up = []
    monkeypatch.setattr(host.players, "name_now", lambda name: looked_up.append(name) or name)
    host.wait(500)
    assert not looked_up
