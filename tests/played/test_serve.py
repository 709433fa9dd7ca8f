"""`arcade serve`, visited with the real OpenSSH client."""

import asyncio
import os
import re
import select
import shlex
import signal
import socket
import subprocess
import sys
import termios
import tomllib
from pathlib import Path

import pytest

from tests.played.test_endings import RESUME
from tests.support.games import ROOT
from tests.support.host import attempt, connect, start
from tests.support.ssh import new_key, ssh
from tests.support.terminals import ARCADE, PATIENCE, Pty, alive, children_of, until


@pytest.fixture
def key(tmp_path):
    return new_key(tmp_path / "key")


def test_a_name_belongs_to_the_first_key(serve, tmux, key, tmp_path, scores):
    server = serve()
    for identity in (key, new_key(tmp_path / "other"), None, key):
        server.visit(tmux, "ada", identity, "snake --mode classic").expect("Score 0")
        tmux.keys("Up").expect("GAME OVER")
        tmux.keys("n").expect("status=0")
    players = " ".join(entry.player for entry in scores.entries())
    assert re.fullmatch(r"ada ada~\w{4} guest~\w{8} ada", players)
    server.visit(tmux, "bob", key).expect("marathon")
    tmux.resize(30, 10).expect("too small")


@pytest.mark.parametrize("ending", ["link", "SIGTERM", "SIGKILL"])
def test_the_game_resumes_and_no_child_is_left(serve, new_tmux, key, tmp_path, folder, ending):
    server, first, second = serve(), new_tmux(), new_tmux()
    server.visit(first, "ada", key, "tetris").expect("Score 0")
    first.keys("Space").expect("Score 38")
    (child,) = children_of(server.process.pid)
    if ending == "link":
        os.kill(first.pid, signal.SIGKILL)
    else:
        server.process.send_signal(getattr(signal, ending))
        first.expect("the host is stopping" if ending == "SIGTERM" else "status=255")
        before, server = server, serve()
        assert server.fingerprint == before.fingerprint
    until(lambda: not alive(child))
    server.visit(second, "ada", new_key(tmp_path / "other"), "tetris").expect("Move to start")
    second.keys("q").expect("status=0")
    server.visit(second, "ada", key, "tetris").expect(RESUME, "Score 38")
    assert (folder / "host" / "ssh_host_ed25519_key").stat().st_mode & 0o777 == 0o600


def test_anything_but_a_game_gets_one_line(serve, key):
    server = serve()
    for options, command, why in [
        (["-tt"], "sh -c id", "not allowed"),
        (["-tt"], "snake --level /etc/passwd", "not allowed"),
        (["-s"], "sftp", "games only"),
        ([], "tetris", "ssh -t"),
    ]:
        result = attempt(server, key, "-o", "LogLevel=quiet", *options, command=command)
        assert (result.returncode, result.stderr.count("\n")) == (1, 1) and why in result.stderr


def test_nothing_is_forwarded(serve, key, tmp_path):
    server = serve()
    with socket.create_server(("127.0.0.1", 0)) as ours:
        target = f"127.0.0.1:{ours.getsockname()[1]}"
        assert "open failed" in attempt(server, key, "-W", target).stderr
        for listener in ("127.0.0.1:0", tmp_path / "socket"):
            options = "-N", "-o", "ExitOnForwardFailure=yes", "-R", f"{listener}:{target}"
            assert "forwarding failed" in attempt(server, key, *options).stderr


def test_only_drawing_gets_into_the_environment_and_text_stays_text(serve, own, key):
    server = serve()
    client = ssh(server.port, "ada", key, "-t", "-o", "SetEnv=ARCADE_SCORES=/x EXTRA=1 NO_COLOR=1")
    own(Pty([*client, "tetris"], env={"TERM": "../\x1b[2J"})).expect(b"Score")
    environment = (
        Path(f"/proc/{children_of(server.process.pid)[0]}/environ").read_text().split("\0")
    )
    assert {"TERM=xterm-256color", "NO_COLOR=1"} <= set(environment)
    assert not {"EXTRA=1", "ARCADE_SCORES=/x"} & set(environment) and "\x1b" not in server.log


def test_authorized_keys_admit_only_those(serve, key, tmp_path):
    server = serve("--authorized-keys", f"{key}.pub")
    assert "ssh -t" in attempt(server, key).stderr
    for stranger in (new_key(tmp_path / "other"), None):
        assert "Permission denied" in attempt(server, stranger).stderr


@pytest.mark.parametrize(
    ("flag", "why"), [("--max-players", "is full"), ("--max-per-address", "too many connections")]
)
def test_one_visitor_too_many(serve, tmux, key, flag, why):
    server = serve(flag, 1)
    server.visit(tmux, "bob", key).expect("marathon")
    assert why in attempt(server, key, "-tt").stderr


def test_a_crowd_can_log_in_at_once(serve, own):
    address = "127.0.0.1", serve().port
    for _ in range(60):
        waiting = own(socket.create_connection(address, PATIENCE))
        assert waiting.recv(99).startswith(b"SSH-2.0")


def test_idleness_is_about_keys_and_not_the_terminals_replies(serve, tmux, key):
    serve("--idle-seconds", 3).visit(tmux, "ada", key, "snake --mode wrap").expect("Score 0")
    tmux.keys("Up").expect("idle for 3 seconds", "status=1")
    assert tmux.ask("alternate_on") == "0"


def test_a_connection_that_starts_no_game_is_let_go(serve, key):
    assert "no game was started within 20 seconds" in attempt(serve(), key, "-N").stderr


def test_a_huge_window_and_a_flood_of_input(serve, own, key):
    client = [*ssh(serve().port, "ada", key, "-t"), "tetris"]
    own(Pty(["sh", "-c", f"stty cols 999; {shlex.join(client)}"])).expect(b"600x200 at most")
    terminal = own(Pty(client)).expect(b"Score")
    termios.tcsetwinsize(terminal.fd, (60_000, 60_000))
    terminal.expect(b"Score", len(terminal.output)).send(b"." * 40_000)
    terminal.expect(b"too much input")


def write_until_blocked(terminal, limit):
    """Draw in the game's place, far faster than it can. Return how many bytes were taken."""
    fd, written = os.open(terminal, os.O_WRONLY | os.O_NONBLOCK | os.O_NOCTTY), 0
    while written < limit and select.select([], [fd], [], 1)[1]:
        written += os.write(fd, b"\0" * 4096)
    os.close(fd)
    return written


@pytest.mark.parametrize("window", [4096, 2**30], ids=["the SSH window fills", "the socket fills"])
def test_a_visitor_who_stops_reading_is_held_back_and_holds_up_nobody(serve, tmux, key, window):
    server, more_than_buffers_hold = serve(), 48 * 2**20

    async def visit():
        async with connect(server, "bob", key) as connection:
            game = await start(connection, window=window)
            (child,) = children_of(server.process.pid)
            # Nothing is awaited from here to the count, so this client reads nothing.
            written = write_until_blocked(f"/proc/{child}/fd/1", more_than_buffers_hold)
            assert 0 < written < more_than_buffers_hold
            server.visit(tmux, "ada", key, "tetris").expect("Score 0")
            tmux.keys("Space").expect("Score 38")
            while written:
                data = await asyncio.wait_for(game.stdout.read(2**20), PATIENCE)
                assert data
                written -= data.count(0)

    asyncio.run(visit())


def test_the_host_serves_on_when_nobody_reads_its_log(key):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    reading, writing = os.pipe()
    os.close(reading)
    command = [*ARCADE, "serve", "--port", str(port)]
    with subprocess.Popen(command, stdout=writing, stderr=subprocess.PIPE, cwd=ROOT) as server:
        os.close(writing)
        try:
            client = ssh(port, "ada", key)
            until(
                lambda: b"ssh -t" in subprocess.run(client, input=b"", capture_output=True).stderr
            )
        finally:
            server.terminate()
        assert server.stderr.read() == b""


@pytest.mark.parametrize("version", ["2.9.9", "2.24.0", "2.24.1", "2.100.0"])
def test_an_asyncssh_that_mixes_up_keys_is_refused(version):
    launcher = f"import asyncssh; asyncssh.__version__ = '{version}'; import arcade.__main__"
    command = [sys.executable, "-Wignore", "-c", launcher, "serve", "--authorized-keys", "nowhere"]
    result = subprocess.run(command, capture_output=True, text=True, cwd=ROOT)
    why = "nowhere" if version in ("2.24.1", "2.100.0") else f"2.24.1 or newer, not {version}"
    assert (result.returncode, result.stderr.count("\n")) == (1, 1) and why in result.stderr


def test_the_extra_brings_an_asyncssh_that_is_accepted():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    assert project["optional-dependencies"]["serve"] == ["asyncssh>=2.24.1"]


def test_without_the_extra_it_says_how_to_install_it():
    bare = [sys.executable, "-S", "-m", "arcade", "serve"]
    result = subprocess.run(bare, capture_output=True, text=True, cwd=ROOT)
    assert result.returncode == 1 and "[serve]" in result.stderr
