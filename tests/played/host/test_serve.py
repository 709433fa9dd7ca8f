"""`arcade serve`, visited with the real OpenSSH client."""

import os
import re
import shlex
import socket
import subprocess
import sys
import termios
import tomllib

import pytest

from tests.support.games import ROOT, saved_log
from tests.support.real.host import attempt
from tests.support.real.ssh import new_key, ssh
from tests.support.real.terminals import ARCADE, TIMEOUT, Pty, until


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


def test_a_port_in_use_gets_one_plain_line(serve):
    port = serve().port
    second = subprocess.run([*ARCADE, "serve", "--port", str(port)], capture_output=True, text=True)
    line = f"arcade: cannot listen on 127.0.0.1 port {port}: Address already in use\n"
    assert (second.returncode, second.stderr) == (1, line)


def test_nothing_is_forwarded(serve, key, tmp_path):
    server = serve()
    with socket.create_server(("127.0.0.1", 0)) as ours:
        target = f"127.0.0.1:{ours.getsockname()[1]}"
        assert "open failed" in attempt(server, key, "-W", target).stderr
        for listener in ("127.0.0.1:0", tmp_path / "socket"):
            options = "-N", "-o", "ExitOnForwardFailure=yes", "-R", f"{listener}:{target}"
            assert "forwarding failed" in attempt(server, key, *options).stderr


def test_a_visitors_environment_moves_no_file_and_their_text_stays_text(serve, own, key, tmp_path):
    server, elsewhere = serve(), tmp_path / "elsewhere"
    client = ssh(server.port, "ada", key, "-t", "-o", f"SetEnv=ARCADE_SCORES={elsewhere}")
    terminal = own(Pty([*client, "tetris"], env={"TERM": "../\x1b[2J"})).expect(b"Score")
    terminal.send(b" q")
    assert terminal.wait() == 0 and b"38;5;" in terminal.output
    assert saved_log().setup.player == "ada" and not elsewhere.exists()
    server.expect("on ../?[2J for tetris")


def test_a_mistake_in_a_command_ends_that_visit_alone(serve, key):
    server = serve()
    for _ in range(2):
        result = attempt(server, key, "-qtt", command="tetris --daily --seed 1")
        assert (result.returncode, result.stderr.count("\n")) == (1, 1)
        assert "--seed" in result.stderr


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
        waiting = own(socket.create_connection(address, TIMEOUT))
        assert waiting.recv(99).startswith(b"SSH-2.0")


def test_idleness_is_about_keys_and_not_the_terminals_replies(serve, tmux, key):
    serve("--idle-seconds", 3).visit(tmux, "ada", key, "snake --mode wrap").expect("Score 0")
    tmux.keys("Up").expect("idle for 3 seconds", "status=1")
    assert tmux.ask("alternate_on") == "0"


def test_a_connection_that_starts_no_game_is_let_go(serve, key):
    server = serve(prelude="from arcade.host import host; host.LOGIN_SECONDS = 2")
    assert "no game was started within 2 seconds" in attempt(server, key, "-N").stderr


def test_a_huge_window_and_a_flood_of_input(serve, own, key):
    client = [*ssh(serve().port, "ada", key, "-t"), "tetris"]
    own(Pty(["sh", "-c", f"stty cols 999; {shlex.join(client)}"])).expect(b"600x200 at most")
    terminal = own(Pty(client)).expect(b"Score")
    termios.tcsetwinsize(terminal.fd, (60_000, 60_000))
    terminal.expect(b"Score", len(terminal.output)).send(b"." * 40_000)
    terminal.expect(b"too much input")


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
    assert project["optional-dependencies"]["serve"][0] == "asyncssh>=2.24.1,<2.26"


def test_without_the_extra_it_says_how_to_install_it():
    bare = [sys.executable, "-S", "-m", "arcade", "serve"]
    result = subprocess.run(bare, capture_output=True, text=True, cwd=ROOT)
    assert result.returncode == 1 and "[serve]" in result.stderr
