"""Linking, renaming and dropping keys, with the real OpenSSH client."""

import re

import asyncssh
import pytest

from tests.support.games import finished, keep
from tests.support.real.host import attempt, name_given
from tests.support.real.ssh import new_key


@pytest.fixture
def desktop(tmp_path):
    return new_key(tmp_path / "desktop")


def ask(server, key, command, typed=""):
    return attempt(server, key, "-q", command=command, typed=typed)


def code_for(server, key):
    """The remote command of the one line that `link` prints."""
    result = ask(server, key, "link")
    assert (result.returncode, result.stderr) == (0, "")
    return re.fullmatch(rf"ssh -p {server.port} 127.0.0.1 (link \w+)\n", result.stdout)[1]


def test_a_new_machine_is_linked_at_once(serve, key, desktop, tmp_path):
    server = serve()
    assert name_given(server, "ada", key) == "ada"
    command = code_for(server, key)
    assert ask(server, desktop, command).stdout == "This key now plays as ada.\n"
    assert name_given(server, "ubuntu", desktop) == "ada"
    again = ask(server, new_key(tmp_path / "third"), command)
    assert again.returncode == 1 and "wrong, used, or over" in again.stderr
    assert command.split()[1] not in server.expect("ada links the key").log
    for remote in ("link", command):
        assert "you came with none" in ask(server, None, remote).stderr


@pytest.mark.parametrize("has_terminal", [False, True])
def test_a_machine_that_has_played_is_told_how_and_asked_first(
    serve, new_tmux, key, desktop, scores, has_terminal
):
    server, tmux = serve(), new_tmux()
    name_given(server, "ada", key)
    server.visit(tmux, "ada", desktop, "snake --mode classic").expect("Score 0")
    tmux.keys("Up").expect("GAME OVER")
    tmux.keys("n").expect("If you are ada, run this on your other machine", "status=0")
    (twin,) = [entry.player for entry in scores.entries()]
    open_meanwhile = server.visit(new_tmux(), "ada", desktop)
    open_meanwhile.expect(f"Playing as {twin}")
    command = code_for(server, key)
    for typed in ("", "n\n", "\n"):
        refused = ask(server, desktop, command, typed)
        assert refused.returncode == 1 and f"has played as {twin}" in refused.stdout
    assert scores.entries()[0].player == twin
    if has_terminal:
        server.visit(tmux, "ada", desktop, command).expect("Link it to ada? (y/n)")
        tmux.keys("y").expect(f"now plays as ada, with the games of {twin}", "status=0")
    else:
        assert ask(server, desktop, command, "Y\n").returncode == 0
    assert scores.entries()[0].player == "ada"
    open_meanwhile.expect("Playing as ada (")


def test_authorized_keys_hold_for_a_link(serve, key, desktop, tmp_path):
    forced = new_key(tmp_path / "forced")
    lines = [key.with_suffix(".pub").read_text(), forced.with_suffix(".pub").read_text()]
    (tmp_path / "keys").write_text('{}command="snake" {}'.format(*lines))
    server = serve("--authorized-keys", tmp_path / "keys")
    command = code_for(server, key)
    assert "Permission denied" in attempt(server, desktop, command=command).stderr
    assert "needs a terminal" in ask(server, forced, command).stderr


def test_the_settings_change_a_name_and_drop_a_key_on_every_server(
    serve, new_tmux, key, desktop, scores, cli, tmp_path
):
    server, second, tmux = serve(), serve(), new_tmux()
    name_given(server, "bob", new_key(tmp_path / "bobs"))
    keep(scores, finished(player=name_given(server, "ubuntu", key)))
    assert cli("admin", "link", "ubuntu", f"{desktop}.pub")[0] == 0
    elsewhere = second.visit(new_tmux(), "x", desktop)
    elsewhere.expect("Playing as ubuntu")
    server.visit(tmux, "ubuntu", key).expect("Playing as ubuntu")
    tmux.keys("End").expect("change a setting")
    tmux.keys("Enter").expect("> Name")
    tmux.keys("Enter").expect("Enter save")
    tmux.keys(*"Bob", "Enter").expect("the name Bob is in use")
    tmux.keys(*"ada", "Enter").expect("You are now ada")
    elsewhere.expect("Playing as ada")
    assert scores.entries()[0].player == "ada"
    fingerprint = asyncssh.read_public_key(f"{desktop}.pub").get_fingerprint()
    tmux.keys("Down", "Enter").expect("this one", fingerprint[:19])
    tmux.keys("Enter", "Down", "Enter").expect("Remove it? (y/n)", fingerprint)
    tmux.keys("y").expect("The key is removed")
    elsewhere.expect("this key was dropped", "status=1")
    assert name_given(second, "ada", desktop).startswith("ada~")
    server.expect("ubuntu changes their name to ada").expect(f"ada drops the key {fingerprint}")


def test_somebody_whose_name_has_no_key_is_sent_to_the_operator(serve, tmux, key, scores):
    keep(scores, finished(player="zoe"))
    serve().visit(tmux, "zoe", key).expect("If you are zoe, ask the operator to link your key")


def test_the_page_of_keys_is_whole_in_a_small_window(serve, new_tmux, key):
    server, tmux = serve(), new_tmux(size=(44, 16))
    server.visit(tmux, "ada", key, "tetris").expect("Score")
    tmux.keys("p", "o", "Down", "Enter").expect("this one", "machine.")
    tmux.keys("Down").expect("link`", "other.")
