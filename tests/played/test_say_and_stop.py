"""`arcade admin say` and `stop`, and a quiet hour, with real ssh clients."""

import json
import time

from tests.played.test_matches import get_ready
from tests.support.games import saved_log
from tests.support.host import attempt
from tests.support.terminals import TIMEOUT, until

BRIEF = "import arcade.serve.{0}; arcade.serve.{0}.{1} = {2}"


def test_say_shows_plain_text_on_every_screen_for_a_while(serve, visit, cli):
    server = serve(prelude=BRIEF.format("lobby_tasks", "_SAY_SECONDS", 3))
    ada, bob = visit(server, "ada", "tetris"), visit(server, "bob", "")
    ada.expect("Score"), bob.expect("Playing as bob")
    status, output, _ = cli("admin", "say", "Cake\nat", "four \x1b[2J")
    assert (status, output) == (0, "Said to 2 visitors: Cake at four ?[2J\n")
    ada.expect("Score", "The operator says: Cake at four ?[2J")
    bob.expect("Playing as bob", "Cake at four")
    ada.expect_no("Cake").expect("Q quit"), server.expect("Said to 2 visitors")


def test_stop_lets_a_match_end_keeps_every_game_and_says_why(serve, visit, cli, key):
    server = serve(prelude=BRIEF.format("stopping", "_FOR_THE_RESULT_SECONDS", 2))
    ada, bob = (visit(server, name, "tetris --room a") for name in ("ada", "bob"))
    cy = visit(server, "cy", "tetris")
    cy.expect("Score"), cy.keys("Left")
    get_ready(ada, bob)
    assert cli("admin", "stop", "new", "version")[0] == 0
    for player in (ada, bob, cy):
        player.expect("The operator is stopping the host after the matches", "new version")
    late = attempt(server, key, "-tt", user="dee")
    assert late.returncode == 1 and "stopping the host (new version)" in late.stdout + late.stderr
    bob.keys("q", "y")
    ada.expect("YOU WIN", "no match can start")
    for player in (ada, bob, cy):
        player.expect("arcade: the operator is stopping the host (new version)")
    assert server.process.wait(TIMEOUT) == 0 and saved_log().actions == ["left"]
    assert [row["player"] for row in json.loads(cli("league", "--json")[1])] == ["ada", "bob"]


def test_stop_waits_only_so_long_and_not_at_all_with_no_match(serve, visit, cli):
    server = serve(prelude=BRIEF.format("stopping", "MOST_SECONDS", 1))
    get_ready(*[visit(server, name, "tetris --room a") for name in ("ada", "bob")])
    cli("admin", "stop")
    assert server.process.wait(TIMEOUT) == 0 and cli("scores", "--json")[1] == "[]\n"
    server = serve()
    assert cli("admin", "stop")[0] == server.process.wait(TIMEOUT) == 0


def test_those_who_wait_outlast_the_idle_limit_and_hear_the_bell(serve, visit):
    server = serve("--idle-seconds", 3)
    ada, bob = visit(server, "ada", "tetris --room a"), visit(server, "bob", "snake --room a")
    ada.expect("when you are ready"), ada.keys("Enter")
    bob.expect("when you are ready"), bob.keys("p")
    visit(server, "cy", "tetris --room b").expect("idle for 3 seconds")
    time.sleep(4)
    assert "ada leaves" not in server.log and "bob leaves" not in server.log
    assert bob.ask("window_bell_flag") == "0"
    dee = visit(server, "dee", "snake --room a")
    bob.expect("dee has come to your Snake room")
    until(lambda: bob.ask("window_bell_flag") == "1")
    bob.keys("m").expect("Snake room a"), dee.expect("bob")
    ada.keys("Enter").expect("idle for 3 seconds")


def test_a_result_has_its_rating_and_a_restarted_host_has_the_league_and_who_was_here(serve, visit):
    server = serve()
    ada, bob = (visit(server, name, "tetris --room a") for name in ("ada", "bob"))
    get_ready(ada, bob)
    bob.keys("q", "y"), ada.expect("Rating 1559 +59", "gave up")
    server.close()
    visit(serve(), "bob", "").expect("Tetris league  1 ada 1559 new", "Lately  ada just now")
