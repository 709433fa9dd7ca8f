"""Whole matches between real ssh clients."""

from tests.support.real.playing import get_ready, places
from tests.support.real.ssh import Link


def test_tetris_with_a_slow_link_a_dropped_one_and_a_watcher(serve, visit, own, cli):
    server, command = serve("--public-address", "127.0.0.1"), "tetris --room lunch break"
    slow, frail = own(Link(server.port, 0.3, 0.05)), own(Link(server.port))
    ada = visit(server, "ada", command)
    ada.expect(f"ssh -t -p {server.port} 127.0.0.1 tetris --room 'lunch break'")
    bob, cy = visit(server, "bob", command, slow), visit(server, "cy", command, frail)
    get_ready(ada, bob, cy)
    dee = visit(server, "dee", "watch ada")
    dee.expect("Watching ada"), ada.expect("1 watching")
    frail.close()
    server.expect("cy leaves")
    bob.keys(*["Space"] * 16, gap=0.25).expect("You are out: 3rd")
    cy = visit(server, "cy", command)
    cy.expect("give up")
    ada.keys(*["Space"] * 16, gap=0.2).expect("GAME OVER", "cy wins")
    cy.expect("YOU WIN")
    server.expect("ends: 1st cy, 2nd ada, 3rd bob; game 1")
    assert places(cli) == {"cy": 1, "ada": 2, "bob": 3} and "lunch" not in server.log
    assert all(cli("replay", number, "--verify")[0] == 0 for number in (1, 2, 3))


def test_snake_with_a_slow_link_and_a_dropped_one(serve, visit, own, cli):
    server, command = serve(), "snake --room lunch --speed 1"
    slow, frail = own(Link(server.port, 0.3, 0.05)), own(Link(server.port))
    ada, bob = visit(server, "ada", command, slow), visit(server, "bob", command, frail)
    get_ready(ada, bob)
    frail.close()
    server.expect("bob leaves")
    bob = visit(server, "bob", command)
    bob.expect("give up")
    ada.keys("Up").expect("GAME OVER", "bob wins")
    bob.expect("YOU WIN")
    server.expect("ends: 1st bob, 2nd ada")
    assert places(cli) == {"bob": 1, "ada": 2}


def test_a_server_that_stops_leaves_no_result(serve, visit, cli, folder):
    server = serve()
    ada, bob = (visit(server, name, "tetris --room lunch") for name in ("ada", "bob"))
    get_ready(ada, bob)
    ada.keys("Space")
    server.close()
    ada.expect("the host is stopping")
    assert places(cli) == {} and not list(folder.glob("unfinished*/*"))


def test_the_start_screen_follows_and_watching_is_not_idleness(serve, visit):
    server = serve("--idle-seconds", 4)
    ada = visit(server, "ada", "")
    ada.expect("Nobody else is online")
    bob = visit(server, "bob", "tetris")
    ada.expect("bob    Tetris marathon")
    bob.expect("Score"), bob.keys("Left")
    cy = visit(server, "cy", "watch bob")
    bob.keys(*["Left", "Right"] * 6, gap=0.5)
    ada.expect("idle for 4 seconds"), cy.expect("Watching bob")


def test_a_top_bot_plays_in_a_room(serve, visit, cli):
    server = serve()
    ada = visit(server, "ada", "tetris --room a --bots 1 --level 20")
    ada.expect("when you are ready", "level 20"), ada.keys("Enter")
    ada.expect("give up"), ada.expect_no("Starts in")
    ada.keys(*["Space"] * 16, gap=0.4).expect("GAME OVER")
    server.expect("ends: 1st Bot A, 2nd ada")
    assert cli("replay", 1, "--export", "-")[1].count(" 2 drop") > 3
