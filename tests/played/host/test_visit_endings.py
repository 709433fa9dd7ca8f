"""However a visit ends, its game is kept, its terminal is given back, and the others play on."""

import os
import signal

import pytest

from tests.support.real.playing import (
    RESUME,
    assert_given_back,
    dropped_a_piece,
    head_column,
    journal,
)
from tests.support.real.ssh import Link, new_key, ssh
from tests.support.real.terminals import Pty, children_of, until


@pytest.mark.parametrize("ending", ["link", "SIGTERM", "SIGKILL"])
def test_the_game_resumes(serve, new_tmux, key, tmp_path, folder, ending):
    server, first, second = serve(), new_tmux(), new_tmux()
    dropped_a_piece(server.visit(first, "ada", key, "tetris")).expect("Time 0:02")
    assert not children_of(server.process.pid)
    if ending == "link":
        os.kill(first.pid, signal.SIGKILL)
        server.expect("ada leaves")
    else:
        server.process.send_signal(getattr(signal, ending))
        first.expect("the host is stopping" if ending == "SIGTERM" else "status=255")
        before, server = server, serve()
        assert server.fingerprint == before.fingerprint
    assert journal(folder).clock >= (1000 if ending == "SIGKILL" else 2000)
    server.visit(second, "ada", new_key(tmp_path / "other"), "tetris").expect("Move to start")
    second.keys("q").expect("status=0")
    server.visit(second, "ada", key, "tetris").expect(RESUME, "Score 38")
    assert (folder / "host" / "ssh_host_ed25519_key").stat().st_mode & 0o777 == 0o600


def test_a_snake_is_taken_back_from_a_stall(serve, tmux, own, key, scores, folder):
    server = serve()
    link = own(Link(server.port))
    snake = "snake --ascii --size 14x6 --speed 3 --seed 2"
    server.visit(tmux, "ada", key, snake, link).expect("Score 0")
    tmux.keys("Right").expect_no("Move to start")
    start = head_column(tmux.screen())
    until(lambda: head_column(tmux.screen()) > start)
    link.flowing.clear()
    seen = tmux.keys("Up").still()
    clocks = []

    def is_taken_back():
        clocks.append(journal(folder).clock)
        return clocks[-1] < max(clocks)

    until(is_taken_back)
    link.flowing.set()
    back = tmux.still("Paused: the connection stalled")
    assert head_column(back) <= head_column(seen)
    assert not scores.entries() and set(journal(folder).actions) <= {"right"}
    tmux.keys("q").expect("status=0")


def test_a_game_goes_from_visit_to_visit_and_to_a_local_process_and_back(serve, new_tmux, key):
    server, here, there = serve(), new_tmux(), new_tmux()
    dropped_a_piece(server.visit(here, "ada", key, "tetris"))
    # The first is taken while it runs, and the others while they sleep in a pause.
    for taker in ("visit", "visit", "local", "visit"):
        if taker == "visit":
            server.visit(there, "ada", key, "tetris")
        else:
            there.arcade("tetris --name ada")
        there.expect(RESUME)
        here.expect("taken over", "status=1")
        there.keys("y").expect("Paused", "Score 38")
        here, there = there, here


def test_the_terminal_is_given_back(serve, own, key):
    server = serve()
    for game, ending in [("tetris", b"q"), ("bounce", b"\x03"), ("bounce", None)]:
        terminal = own(Pty([*ssh(server.port, "ada", key, "-qt"), game])).expect(b"quit")
        terminal.send(b"\x1b[D")
        terminal.expect(b"?1004h" if game == "tetris" else b"?1002h")
        terminal.send(ending) if ending else server.process.terminate()
        assert terminal.wait() == (0 if ending else 1)
        assert_given_back(terminal)


BUG_IN_A_MOVE = """
from arcade.games.tetris.rules.well import Well
Well._lock = None
"""
# asyncio cannot carry this exception from a thread as it carries the others.
BUG_IN_A_JOB = """
from arcade.settings.store import SettingsStore
SettingsStore.save = lambda *_: next(iter([]))
"""


@pytest.mark.parametrize(
    ("bug", "keys", "logged"),
    [
        (BUG_IN_A_MOVE, b" ", "TypeError"),
        (BUG_IN_A_JOB, b"po\x1b[B\x1b[B\x1b[C", "RuntimeError: StopIteration"),
    ],
    ids=["in a move", "in a job"],
)
def test_a_bug_ends_one_visit_with_one_line(serve, tmux, own, key, folder, bug, keys, logged):
    server = serve(prelude=bug)
    server.visit(tmux, "bob", None, "snake --mode wrap").expect("Score 0")
    terminal = own(Pty([*ssh(server.port, "ada", key, "-qt"), "tetris"])).expect(b"Score")
    terminal.send(b"x" + keys)
    assert terminal.wait() == 1 and journal(folder).actions == ["cw"]
    assert_given_back(terminal)
    last_words = terminal.output.rpartition(b"\x1b[?25h")[2]
    assert last_words.startswith(b"arcade: the host has a fault") and last_words.count(b"\n") == 1
    server.expect(f"ada meets a fault: {logged}")
    tmux.keys("Up", "p").expect("Paused")


def test_a_guests_game_is_gone_with_the_visit_or_after_a_restart(serve, new_tmux, key, folder):
    def journals():
        return len(list(folder.glob("unfinished*/*.log")))

    server, owner, guest = serve(), new_tmux(), new_tmux()
    dropped_a_piece(server.visit(owner, "ada", key, "tetris"))
    dropped_a_piece(server.visit(guest, "bob", None, "tetris")).keys("q").expect("status=0")
    assert journal(folder).setup.player == "ada"
    dropped_a_piece(server.visit(guest, "bob", None, "tetris"))
    until(lambda: journals() == 2)
    serve()  # a second server on the folder leaves the first one's guests alone
    assert journals() == 2
    server.process.kill()
    server.process.wait()
    serve()
    assert journal(folder).setup.player == "ada"


def test_one_who_leaves_while_being_let_in_takes_no_game_over(serve, new_tmux, key, tmp_path):
    gate = tmp_path / "gate"
    server = serve(
        prelude=f"""
import os, time
from arcade.terminal import capabilities
real = capabilities.capabilities_of
def held_up(term, environment):
    while os.path.exists({str(gate)!r}):
        open({str(gate)!r} + ".reached", "w").close()
        time.sleep(0.01)
    return real(term, environment)
capabilities.capabilities_of = held_up
"""
    )
    playing, leaving = new_tmux(), new_tmux()
    dropped_a_piece(server.visit(playing, "ada", key, "tetris"))
    gate.touch()
    server.visit(leaving, "ada", key, "tetris")
    until(gate.with_suffix(".reached").exists)
    os.kill(leaving.pid, signal.SIGKILL)
    leaving.expect("status=")
    playing.keys("p").expect("Paused")  # by now the host has heard of the other's end
    gate.unlink()
    server.expect("they left before their game began")
    playing.keys("q").expect("status=0")
