"""`arcade admin say` and `stop`, and a quiet hour, with real ssh clients."""

import json
import time

import pytest

from tests.support.games import saved_log
from tests.support.real.host import attempt
from tests.support.real.playing import get_ready
from tests.support.real.processes import a_match, end_a_saved_game, end_game, kill_at
from tests.support.real.terminals import TIMEOUT, until

BRIEF = "import arcade.host.{0}; arcade.host.{0}.{1} = {2}"
HOURS_PASS_WHILE_STOPPING = """
import time, types, arcade.host.admin.stopping as stopping
stopping.time = types.SimpleNamespace(monotonic=lambda: 100_000 * time.monotonic())
"""
# While the named file exists, neither a journal nor a game's row can be written.
FULL_DISK = f"""
{HOURS_PASS_WHILE_STOPPING}
import os, arcade.scores.journals.journal as journal, arcade.scores.store as scores

def failing(real, error):
    def call(*arguments, **named):
        if os.path.exists({{!r}}):
            raise error
        return real(*arguments, **named)
    return call

journal.write_whole = failing(journal.write_whole, OSError(28, "No space left on device"))
scores.insert = failing(scores.insert, scores.StoreError("the disk is full"))
"""


def test_say_shows_plain_text_on_every_screen_for_a_while(serve, visit, cli):
    server = serve(prelude=BRIEF.format("rooms.tasks", "_SAY_SECONDS", 3))
    ada, bob = visit(server, "ada", "tetris"), visit(server, "bob", "")
    ada.expect("Score"), bob.expect("Playing as bob")
    status, output, _ = cli("admin", "say", "Cake\nat", "four \x1b[2J")
    assert (status, output) == (0, "Said to 2 visitors: Cake at four ?[2J\n")
    ada.expect("Score", "The operator says: Cake at four ?[2J")
    bob.expect("Playing as bob", "Cake at four")
    ada.expect_no("Cake").expect("Q quit"), server.expect("Said to 2 visitors")


def test_stop_lets_a_match_end_keeps_every_game_and_says_why(serve, visit, cli, key):
    server = serve(prelude=BRIEF.format("admin.stopping", "_FOR_THE_RESULT_SECONDS", 2))
    ada, bob = (visit(server, name, "tetris --room a") for name in ("ada", "bob"))
    cy = visit(server, "cy", "tetris")
    cy.expect("Score"), cy.keys("Left")
    get_ready(ada, bob)
    status, output, _ = cli("admin", "stop", "new", "version")
    assert status == 0 and "waits for 1 running match" in output
    assert f"SIGTERM: `kill {server.process.pid}`" in output
    for player in (ada, bob, cy):
        player.expect(
            "The operator is stopping the host when the running matches end", "new version"
        )
    late = attempt(server, key, "-tt", user="dee")
    assert late.returncode == 1 and "stopping the host (new version)" in late.stdout + late.stderr
    bob.keys("q", "y")
    ada.expect("YOU WIN", "no match can start")
    for player in (ada, bob, cy):
        player.expect("arcade: the operator is stopping the host (new version)")
    assert server.process.wait(TIMEOUT) == 0 and saved_log().actions == ["left"]
    assert [row["player"] for row in json.loads(cli("league", "--json")[1])] == ["ada", "bob"]


def test_stop_has_no_time_limit_and_sigterm_says_what_it_cuts_off(serve, visit, cli):
    server = serve(prelude=HOURS_PASS_WHILE_STOPPING)
    ada, bob = (visit(server, name, "tetris --room a") for name in ("ada", "bob"))
    get_ready(ada, bob)
    cli("admin", "stop"), ada.expect("when the running matches end.")
    cli("admin", "stop", "lunch"), ada.expect("when the running matches end: lunch")
    assert server.process.poll() is None
    server.close()
    server.expect("on SIGTERM; matches under way: 1").expect("is cut off unfinished: ")
    assert cli("scores", "--json")[1] == "[]\n"


def test_stop_does_not_wait_with_no_match(serve, cli):
    server = serve()
    assert (
        cli("admin", "stop")[1]
        == "Told 0 visitors that the host is stopping. No match is running.\n"
    )
    assert server.process.wait(TIMEOUT) == 0


@pytest.fixture
def match_on_a_disk_that_can_fill(serve, visit, tmp_path):
    full = tmp_path / "full"
    server = serve(prelude=FULL_DISK.format(str(full)))
    ada, bob = (visit(server, name, "tetris --room a") for name in ("ada", "bob"))
    get_ready(ada, bob)
    return server, ada, bob, full


def test_stop_refuses_while_a_result_is_only_in_memory(match_on_a_disk_that_can_fill, serve, cli):
    (server, _, bob, full), other_server = match_on_a_disk_that_can_fill, serve()
    full.touch(), bob.keys("q", "y"), server.expect("not stored yet")
    status, _, complaint = cli("admin", "stop")
    assert status == 1 and "(1st ada, 2nd bob): " in complaint and "was not stopped" in complaint
    full.unlink(), server.expect("is game 1")
    assert "is to stop" not in server.log + other_server.log
    assert cli("admin", "stop")[0] == server.process.wait(TIMEOUT) == 0


def test_a_stopping_host_waits_for_a_result_to_be_stored(
    match_on_a_disk_that_can_fill, cli, scores
):
    server, ada, bob, full = match_on_a_disk_that_can_fill
    assert cli("admin", "stop")[0] == 0
    full.touch(), bob.keys("q", "y")
    server.expect("will not stop until it can store"), ada.expect("when the last results are saved")
    full.unlink()
    assert server.process.wait(TIMEOUT) == 0 and len(scores.entries()) == 2


def test_sigterm_logs_the_result_that_it_loses(match_on_a_disk_that_can_fill):
    server, _, bob, full = match_on_a_disk_that_can_fill
    full.touch(), bob.keys("q", "y"), server.expect("not stored yet").close()
    server.expect("that ended 1st ada, 2nd bob is lost: ")


def test_a_killed_hosts_finished_games_are_stored_at_its_next_start(serve, folder, scores):
    match = a_match()  # here, or both processes would give their games the same id
    kill_at("fsync", lambda: end_game(folder, match))
    kill_at("fsync", lambda: end_a_saved_game(folder, "guest~12345678"))
    serve()
    until(lambda: len(scores.entries()) == 3 and not list(folder.glob("unfinished*/*")))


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
    bob.keys("m").expect('Snake room "a"'), dee.expect("bob")
    ada.keys("Enter").expect("idle for 3 seconds")


def test_a_result_has_its_rating_and_a_restarted_host_has_the_league_and_who_was_here(serve, visit):
    server = serve()
    ada, bob = (visit(server, name, "tetris --room a") for name in ("ada", "bob"))
    get_ready(ada, bob)
    bob.keys("q", "y"), ada.expect("Rating 1559 +59", "gave up")
    server.close()
    visit(serve(), "bob", "").expect(
        "Tetris league  1 ada 1559 (new player)", "Earlier ada just now"
    )
